import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from invpriors.errors import InputError
from invpriors.physics.cylinder_series import cylinder_contrast, cylinder_series
from invpriors.physics.geometry import PAPER_GRID, Grid, Rig
from invpriors.physics.noise import add_noise
from invpriors.physics.scattering import Scattering
from tests.exact import dense_solve, relative_error

RIG = Rig.circular()
OPERATOR = Scattering(PAPER_GRID, RIG)


def single(contrast):
    return torch.from_numpy(contrast).to(torch.cfloat if np.iscomplexobj(contrast) else torch.float)


@pytest.mark.parametrize("permittivity", [2, 3, 4, 5, 2 - 0.5j, 5 - 2j])
@pytest.mark.parametrize(("centre", "radius"), [((0.17, -0.11), 0.3), ((-0.31, 0.26), 0.2)])
def test_field_matches_cylinder_series(permittivity, centre, radius, device):
    contrast = single(cylinder_contrast(PAPER_GRID, centre, radius, permittivity))
    field = OPERATOR(contrast[None].to(device))[0].cpu()
    assert relative_error(field, cylinder_series(RIG, centre, radius, permittivity)) < 0.006


def test_a_scene_many_wavelengths_wide_matches_the_series():
    grid, rig = Grid.square(160, 0.15), Rig.circular(10e9, 3, 24, 1.67)
    contrast = single(cylinder_contrast(grid, (0.004, 0), 0.065, 2, samples=8))
    field = Scattering(grid, rig)(contrast[None])[0]
    assert relative_error(field, cylinder_series(rig, (0.004, 0), 0.065, 2)) < 0.02


def test_digit_scenes_match_a_dense_solve(scenes, device):
    images = scenes[:16].images()
    fields = OPERATOR(torch.from_numpy(images).to(device)).cpu()
    for field, image in zip(fields, images, strict=True):
        assert relative_error(field, dense_solve(PAPER_GRID, RIG, image)) < 1e-4


@given(
    rows=st.integers(1, 22),
    columns=st.integers(2, 22),
    strength=st.floats(0.01, 30),
    loss=st.floats(0, 1),
    seed=st.integers(0, 100),
)
def test_any_grid_rig_and_loss_matches_a_dense_solve(rows, columns, strength, loss, seed):
    random = np.random.default_rng(seed)
    grid = Grid(rows, columns, 0.01, centre_y=0.3, centre_x=-0.1)
    rig = Rig(4e8, random.uniform(1, 2, (2, 2)), random.uniform(-2, -1, (3, 2)))
    contrast = strength * random.random((rows, columns)) * (1 - 1j * loss)
    field = Scattering(grid, rig, tolerance=1e-9)(torch.from_numpy(contrast)[None])[0]
    assert relative_error(field, dense_solve(grid, rig, contrast)) < 1e-8


def test_a_strong_resonant_scatterer_matches_a_dense_solve():
    grid = Grid.square(40, 0.8)
    contrast = cylinder_contrast(grid, (0.02, 0), 0.36, 35)
    field = Scattering(grid, RIG)(single(contrast)[None])[0]
    assert relative_error(field, dense_solve(grid, RIG, contrast)) < 2e-4


def test_swapping_antennas_keeps_the_field(scenes):
    random = np.random.default_rng(0)
    here, there = random.uniform(1, 3, (3, 2)), random.uniform(-3, -1, (5, 2))
    contrast = torch.from_numpy(scenes[:4].images()) * (1 - 0.3j)
    out = Scattering(PAPER_GRID, Rig(3e8, here, there))(contrast)
    back = Scattering(PAPER_GRID, Rig(3e8, there, here))(contrast)
    assert relative_error(back.mT, out.numpy()) < 1e-4


@pytest.mark.parametrize("dtype", [torch.float64, torch.complex128])
def test_gradient_matches_finite_differences(dtype, device):
    operator = Scattering(Grid(5, 11, 0.04), Rig.circular(3e8, 2, 3), tolerance=1e-12)
    contrast = 2 * torch.rand(2, 5, 11, dtype=dtype, generator=torch.Generator().manual_seed(0))
    contrast[0, :, 3:] = 0  # empty cells, and below an empty scene, have a gradient too
    contrast = torch.cat([contrast, 0 * contrast[:1]]).conj().resolve_conj().to(device)
    assert torch.autograd.gradcheck(
        lambda x: 1e4 * operator(x), contrast.requires_grad_(), fast_mode=True, rtol=1e-5
    )


def test_a_field_does_not_depend_on_the_rest_of_its_batch(scenes):
    images = torch.from_numpy(scenes[:40].images())
    images[7] = 0
    together, alone = OPERATOR(images), torch.cat([OPERATOR(x[None]) for x in images])
    assert not together[7].any()
    assert relative_error(alone, together.numpy()) < 1e-6


def test_two_threads_give_the_fields_of_one():
    contrast = 4 * torch.rand(6, 64, 64, generator=torch.Generator().manual_seed(0))
    threads, fields = torch.get_num_threads(), []
    for count in (1, 2):
        torch.set_num_threads(count)
        fields.append(OPERATOR(contrast))
    torch.set_num_threads(threads)
    assert relative_error(fields[1], fields[0].numpy()) < 1e-5


def test_a_scene_that_does_not_converge_is_an_error(scenes):
    operator = Scattering(PAPER_GRID, RIG, tolerance=1e-9, iterations=1)
    with pytest.raises(InputError, match="scene 0 did not converge"):
        operator(torch.from_numpy(scenes[:1].images()))


@pytest.mark.parametrize(("value", "message"), [(60, "too coarse"), (torch.nan, "NaN")])
def test_an_unusable_scene_is_named(value, message):
    contrast = torch.zeros(3, 64, 64)
    contrast[2, 5, 5] = value
    with pytest.raises(InputError, match=f"scene 2 .*{message}"):
        OPERATOR(contrast)


@pytest.mark.parametrize("dtype", [torch.float, torch.cfloat])
def test_noise_has_the_asked_level_in_each_sample(dtype):
    signal = torch.tensor([[1.0], [50.0]], dtype=dtype).expand(2, 20000)
    noise = add_noise(signal, 20, torch.Generator().manual_seed(0)) - signal
    assert noise.abs().square().mean(dim=1).sqrt().tolist() == pytest.approx([0.1, 5], rel=0.02)
