"""Refinement's physics, its estimates of the noise, and its fit."""

import pytest
import torch

from invpriors.physics.cylinder_series import cylinder_series
from invpriors.physics.geometry import PAPER_GRID, Grid, Rig
from invpriors.physics.noise import add_white_noise
from invpriors.priors.semantic import Architecture
from invpriors.studies.scattering.language.wording import WORDINGS
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.refinement.linearization import CoarseJacobian, DistinctPairs
from invpriors.studies.scattering.refinement.refiner import Refiner
from invpriors.studies.scattering.refinement.solver import Refinement, likeliest_noise
from tests.exact import CENTRE, RADIUS, relative_error

CPU = torch.device("cpu")


def test_refinements_rows_are_distinct_and_its_jacobian_predicts_them(scenes):
    physics, images = (
        DistinctPairs(PAPER_GRID, Rig.circular(), CPU),
        torch.tensor(scenes[:4].images()),
    )
    assert len(physics.pairs) == 32 - 6
    change = physics(1.02 * images) - physics(images)
    assert relative_error(physics.linearize(images)(0.02 * images), change.numpy()) < 0.1


def test_reciprocity_reveals_the_noise_unless_it_was_averaged_away(scenes):
    physics = DistinctPairs(PAPER_GRID, Rig.circular(), CPU)
    clean = physics.scattering(torch.tensor(scenes[:1].images())).expand(500, -1, -1)
    noisy = add_white_noise(clean, 0.01, torch.Generator().manual_seed(0))
    assert float(physics.reciprocity_noise(noisy).square().mean()) == pytest.approx(5e-5, rel=0.1)
    noisy[:, :, ::2] = (noisy[:, :, ::2] + noisy[:, :, ::2].mT) / 2
    assert physics.reciprocity_noise(noisy).isnan().all()


def test_the_coarse_jacobian_has_its_adjoint():
    torch.manual_seed(0)
    jacobian, images, rows = (
        CoarseJacobian(torch.randn(2, 5, 3, 4)),
        torch.randn(2, 6, 8),
        torch.randn(2, 5),
    )
    torch.testing.assert_close(
        (jacobian(images) * rows).sum(), (images * jacobian.adjoint(rows)).sum()
    )


def test_without_reciprocity_the_likeliest_noise_is_that_of_a_linear_gaussian_problem():
    torch.manual_seed(0)
    jacobian = CoarseJacobian(
        torch.randn(200, 52, 10, 10) * torch.logspace(0, -2, 52)[:, None, None]
    )
    data = jacobian.on_coarse(torch.randn(200, 10, 10)) + 0.5 * torch.randn(200, 52)
    found = likeliest_noise(jacobian, data, torch.full((200, 10, 10), 3.0))
    assert float(found.median()) == pytest.approx(0.5, rel=0.1)


def test_refinement_fits_the_data_on_another_grid_and_rig_even_untrained(device):
    torch.manual_seed(0)
    grid, rig = Grid.square(34, 1.28), Rig.circular(3e8, 8, 24)
    texts, sizes = WORDINGS["objects"].texts(), Architecture(16, 1, 1, 8, 4)
    network = ScatteringNetwork("objects", sizes, grid, rig, texts).requires_grad_(False).to(device)
    fields = torch.tensor(cylinder_series(rig, CENTRE, RADIUS, 1.3)[None], dtype=torch.complex64)
    fields = add_white_noise(fields, 1e-5, torch.Generator().manual_seed(0))
    refinement = Refinement(network, Refiner(4, 2).to(device))
    refined = refinement(fields, network.encode(fields), torch.ones(1, 2))
    assert refined.image.shape == refined.deviation.shape == (1, 34, 34)
    physics = refinement.physics
    images = (physics.project(network.decode(network.encode(fields))), refined.image)
    before, after = ((physics(x) - physics.as_rows(fields.to(device))).norm() for x in images)
    assert after < 0.3 * before


def test_a_layer_slightly_below_zero_leaves_the_variance_positive():
    assert (Refiner(4, 1).start(torch.full((1, 2, 8, 8), -0.05)).variance > 0).all()
