"""The prior of scenes and its solver, on rods that a few seconds of training can teach."""

import numpy as np
import pytest
import torch

import invpriors as ip
from invpriors.physics.cylinder_series import cylinder_contrast, cylinder_series
from invpriors.physics.noise import add_noise
from invpriors.physics.subdivided import Subdivided
from invpriors.priors.gaussian_updates import projected_update
from invpriors.solvers.exemplars import ExemplarData
from invpriors.solvers.prior_hopping import PriorHopping
from tests.exact import relative_error

GRID, RADIUS = ip.Grid.square(20, 1.28), 0.22


def rods(count, seed):
    random = np.random.default_rng(seed)
    centres, values = random.uniform(-0.35, 0.35, (count, 2)), random.choice([1.5, 2.5], count)
    images = [
        cylinder_contrast(GRID, c, RADIUS, e, 4) for c, e in zip(centres, values, strict=True)
    ]
    captions = ["a dense rod" if value > 2 else "a light rod" for value in values]
    return np.array(images, np.float32), captions, list(zip(centres, values, strict=True))


@pytest.fixture(scope="module")
def prior():
    return ip.train_prior(*rods(400, 0)[:2], steps=150)


def test_an_update_is_the_gaussian_posteriors_mean(device):
    torch.manual_seed(0)
    rows, variance = torch.randn(1, 5, 1, 3, 4).to(device), torch.rand(1, 1, 3, 4).to(device)
    residual, noise = torch.randn(1, 5).to(device), torch.tensor([0.3], device=device)
    matrix = rows.view(5, 12)
    precision = matrix.T @ matrix / 0.09 + torch.diag(1 / variance.flatten())
    expected = torch.linalg.solve(precision, matrix.T @ residual[0] / 0.09)
    step = projected_update(rows, residual, variance, noise).step
    torch.testing.assert_close(step.flatten(), expected, atol=1e-3, rtol=0)


def test_the_noise_is_what_lies_outside_the_exemplars_span():
    torch.manual_seed(0)
    data = torch.randn(300, 10) @ torch.randn(10, 60)
    exemplars = ExemplarData(data[:200])
    found = exemplars.likeliest_noise(data[200:] + 0.05 * torch.randn(100, 60))
    assert len(exemplars.basis) == 10 and float(found.median()) == pytest.approx(0.05, rel=0.1)


@pytest.mark.parametrize("polarization", ["TM", "TE"])
def test_the_fast_rows_are_the_adjoints_also_on_subdivided_cells(polarization):
    torch.manual_seed(0)
    rigs = [
        ip.Rig(f, np.array([[2.0, 0]]), np.array([[0, 2.0], [-2, 1]]), polarization)
        for f in (2e8, 3e8)
    ]
    operator = Subdivided(ip.MultiFrequencyScattering(GRID, rigs, lossy=True), 2)
    jacobian = operator.linearize(torch.rand(2, 10, 10) + 0j)
    directions = torch.randn(3, 2, 1, 2, dtype=torch.complex64)
    expected = [jacobian.adjoint(each.expand(2, -1, -1, -1)) for each in directions]
    assert relative_error(jacobian.rows_along(directions), torch.stack(expected, 1).numpy()) < 1e-5


@pytest.mark.parametrize("transmitters", [2, 6])
def test_one_prior_beats_total_variation_on_rigs_that_it_never_saw(prior, transmitters, device):
    truth, _, known = rods(3, 1)
    rig = ip.Rig.circular(2.5e8, transmitters, 9)
    fields = torch.tensor(np.array([cylinder_series(rig, c, RADIUS, e) for c, e in known]))
    fields = add_noise(fields, 25, torch.Generator().manual_seed(0)).to(device)
    fields[:, 0, 3] = torch.nan
    plain, learned = (ip.solve(ip.Scattering(GRID, rig), fields, each) for each in (None, prior))
    errors = [relative_error(each.image.cpu(), truth) for each in (plain, learned)]
    assert errors[1] < min(0.3, 0.8 * errors[0])
    assert (
        (learned.image.cpu() - torch.tensor(truth)).abs() < 2 * learned.deviation.cpu()
    ).float().mean() > 0.85


def test_a_caption_decides_what_the_data_leave_open(prior):
    prior.cpu()
    noisy = prior.mean[None]
    light, dense = (
        prior.given(f"a {word} rod")(noisy, 2.0)[0].sum() for word in ("light", "dense")
    )
    assert dense > 1.05 * light and not prior.told.any()


def test_sharp_measurements_use_it_as_a_denoiser(prior):
    truth = torch.tensor(rods(2, 2)[0])
    seen = torch.rand(20, 20, generator=torch.Generator().manual_seed(0)) > 0.5
    found = ip.solve(ip.Mask(seen), truth, prior.cpu(), noise=0.01).image
    assert relative_error(found, truth.numpy()) < 0.5 * relative_error(truth * seen, truth.numpy())


def test_frequencies_that_the_priors_cells_cannot_resolve_are_used_too(prior):
    truth, _, ((centre, value),) = rods(1, 3)
    rigs = [ip.Rig.circular(frequency, 3, 8) for frequency in (2.5e8, 6e8)]
    fields = torch.tensor(np.array([[cylinder_series(r, centre, RADIUS, value) for r in rigs]]))
    with torch.no_grad():
        found = PriorHopping(prior.cpu(), GRID, rigs)(fields.to(torch.complex64))
    assert relative_error(found.image, truth) < 0.2
