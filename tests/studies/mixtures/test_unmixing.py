"""The unmixing and cartography solvers, against general optimisers and scenes with known truth."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import minimize, nnls

from invpriors.studies.mixtures.radio.loss_fields import LossFields
from invpriors.studies.mixtures.radio.scenes import RadioSimulator
from invpriors.studies.mixtures.radio.scores import compare
from invpriors.studies.mixtures.unmixing.adaptive import (
    Materials,
    SmoothFields,
    Smoothness,
    own_spectra,
    unmix,
)
from invpriors.studies.mixtures.unmixing.deepgun import DeepGun, LatentStep, generators
from invpriors.studies.mixtures.unmixing.learning import learn
from invpriors.studies.mixtures.unmixing.libraries import read_library, water_reflectance
from invpriors.studies.mixtures.unmixing.published import (
    abundance_step,
    elmm,
    purest_pixels,
    vca_endmembers,
)
from invpriors.studies.mixtures.unmixing.pure_pixels import Subspace, vca
from invpriors.studies.mixtures.unmixing.scenes import SpectralSimulator
from invpriors.studies.mixtures.unmixing.scores import nrmse
from invpriors.studies.mixtures.unmixing.simplex import fcls

USUAL = SpectralSimulator(36, 3, 3, 3, 0.7, 6, 0, 30)


@pytest.fixture(scope="module")
def library():
    return read_library("earthlib", "validation")


def reduced(scene):
    return Subspace.of(scene.cube.reshape(-1, 180), scene.abundance.shape[2]).reduce(scene.cube)


@given(st.integers(2, 10), st.integers(0, 1000))
def test_fcls_and_nnls_are_exact(materials, seed):
    random = np.random.default_rng(seed)
    pixels, own = random.random((6, 12)), random.random((6, materials, 12))
    for pixel, spectra, positive, full in zip(
        pixels, own, fcls(pixels, own, False), fcls(pixels, own), strict=True
    ):
        np.testing.assert_allclose(positive, nnls(spectra.T, pixel)[0], atol=1e-5)
        heavy = nnls(np.vstack([spectra.T, np.full(materials, 1e4)]), np.append(pixel, 1e4))[0]
        np.testing.assert_allclose(full, heavy, atol=1e-5)


def test_vca_finds_the_pure_pixels():
    random = np.random.default_rng(0)
    abundance = np.vstack([np.eye(5), random.dirichlet(np.ones(5), 300)])
    assert sorted(vca(abundance @ random.random((5, 20)), 5)) == [0, 1, 2, 3, 4]


def test_the_abundance_step_flattens_an_edge_as_its_closed_form():
    left = np.where(np.arange(12) < 4, 0.9, 0.1) * np.ones((5, 1))
    cube = np.stack([left, 1 - left], axis=2)
    found = abundance_step(cube, np.eye(2), cube, 0.4, steps=3000)
    # Each side moves by λ / (2 width).
    assert found[2, [0, -1], 0] == pytest.approx([0.85, 0.125], abs=1e-3)


@pytest.fixture(scope="module")
def deepgun(library):
    cube = reduced(USUAL.draw(library, [0]))
    pure = purest_pixels(cube.reshape(36**2, -1), 3, 380)
    start = vca_endmembers(cube, 3, 380)
    return DeepGun(cube, start, generators(cube.reshape(36**2, -1)[pure], start, 4))


@pytest.mark.parametrize("smoothing", [0, 0.01])
def test_the_latent_step_reaches_what_lbfgs_does(deepgun, smoothing):
    cube, abundance = (torch.from_numpy(x[:3, :4]) for x in (deepgun.cube, deepgun.start))
    generator = deepgun.generator
    step = LatentStep(generator, cube, abundance, 0.01, smoothing)
    latents = start = generator.reference.repeat(3, 4, 1)
    for _ in range(8):
        latents = step(latents)

    def cost(flat):
        z = torch.from_numpy(flat).view_as(start).requires_grad_()
        misfit = (cube - (abundance[..., None] * generator(z)).sum(dim=2)).square().sum()
        rough = z.diff(dim=0).square().sum() + z.diff(dim=1).square().sum()
        total = misfit + 0.01 * (z - start).square().sum() + smoothing * rough
        return total.item(), torch.autograd.grad(total, z)[0].numpy().ravel()

    best = minimize(cost, start.numpy().ravel(), jac=True, method="L-BFGS-B")
    assert step.cost(latents).item() == pytest.approx(best.fun, rel=0.01)


def test_deepgun_lowers_its_cost_and_the_error_of_its_start(deepgun, library):
    truth = USUAL.draw(library, [0]).abundance
    found = deepgun(1e-4, 0.03, 3e-4)
    assert (np.diff(found.costs) < 1e-3).all()
    assert nrmse(found.abundance, truth) < 0.85 * nrmse(deepgun.start, truth)


def test_elmm_follows_a_change_of_brightness(library):
    truth, endmembers = USUAL.draw(library, [0]).abundance, np.random.default_rng(0).random((3, 9))
    cube = truth @ endmembers * np.linspace(0.75, 1.25, 36)[:, None, None]
    found = elmm(cube, endmembers, 0.1, 1e-3, 1).abundance
    assert nrmse(found, truth) < 0.75 * nrmse(fcls(cube, endmembers), truth)


def test_smooth_fields_have_their_adjoint_and_variance():
    random = np.random.default_rng(0)
    fields = SmoothFields(np.nonzero(random.random((30, 20)) < 0.8), Smoothness(0.2, 3))
    weights = random.normal(size=(*fields.knots, 400))
    values = random.normal(size=fields(weights).shape)
    assert (fields(weights) * values).sum() == pytest.approx(
        (weights * fields.adjoint(values)).sum()
    )
    assert fields(weights).var() == pytest.approx(0.8, rel=0.05)


def test_variation_off_the_simplex_does_not_move_the_abundances():
    """Each material varies along one direction, which plain FCLS takes for a change of shares."""
    random, places = np.random.default_rng(0), np.nonzero(np.ones((10, 10)))
    materials = Materials(
        random.random((3, 9)), 0.1 * random.normal(size=(3, 1, 9)), 1e-5, np.zeros(3)
    )
    truth = random.dirichlet([3] * 3, 100)
    own = materials.means + random.normal(size=(100, 3, 1)) * materials.modes[:, 0]
    found = unmix(np.vecmat(truth, own), places, materials, Smoothness(1))
    np.testing.assert_allclose(found.abundance, truth, atol=1e-4)
    spectra = own_spectra(found, materials, Smoothness(1))
    assert np.abs(np.vecmat(truth, spectra - own)).mean() < 0.015
    assert np.abs(fcls(np.vecmat(truth, own), materials.means) - truth).max() > 0.05


@pytest.mark.parametrize("roughness", [0, 1])
def test_our_method_tells_smooth_from_rough_and_beats_averaged_fcls(library, roughness):
    scene = replace(USUAL, roughness=roughness).draw(library, [1])
    model, _ = learn(scene.cube, 3)
    found = model.unmix(scene.cube.reshape(-1, 180), np.nonzero(np.ones((36, 36)))).abundance
    plain = fcls(reduced(scene), vca_endmembers(reduced(scene), 3, 250))
    assert (model.smoothness.roughness == 1) == bool(roughness)
    assert nrmse(found.reshape(36, 36, 3), scene.abundance) < 0.8 * nrmse(plain, scene.abundance)


def test_scenes_have_their_noise_and_share_no_spectrum_across_splits(library):
    scene = USUAL.draw(library, [0])
    clean = np.vecmat(scene.abundance, scene.spectra)
    assert np.linalg.norm(scene.cube - clean) / np.linalg.norm(clean) == pytest.approx(
        10**-1.5, rel=0.02
    )
    test = read_library("earthlib", "test")
    assert not {*map(bytes, test.spectra["water"])} & {*map(bytes, library.spectra["water"])}
    vegetation = library.spectra["vegetation"].mean(axis=0)
    assert np.interp(800, library.wavelengths, vegetation) > 4 * np.interp(
        670, library.wavelengths, vegetation
    )


def test_water_is_blue_when_clear_and_black_in_the_infrared():
    wavelengths = np.arange(400.0, 2500, 10)
    clear, muddy = (water_reflectance(wavelengths, *each, 0) for each in ((0, 0, 0), (5, 0.5, 30)))
    assert wavelengths[clear.argmax()] < 460 < 540 < wavelengths[muddy.argmax()] < 650
    assert muddy[wavelengths > 1200].max() < 1e-3


def test_radio_fields_have_their_path_loss_and_shadowing():
    world = RadioSimulator(21, 16, 2, 6, 10)
    fields, positions = world.loss_fields(3000, np.random.default_rng(0))
    distance = np.linalg.norm(world.cells - positions[:, None], axis=2)
    far, near = distance > 2, distance < 2
    assert np.polyfit(np.log(distance[far]), fields[far], 1)[0] == pytest.approx(-2.25, abs=0.05)
    assert (10 / np.log(10) * fields[near]).std() == pytest.approx(6, rel=0.05)


def test_without_shadowing_the_generator_recovers_a_map_far_better_than_interpolation():
    simulator = RadioSimulator(25, 32, 2, 0.1, 50)
    prior = LossFields(simulator.cells, *simulator.loss_fields(300, np.random.default_rng([0, 2])))
    found = compare(simulator, prior, 0.1, {"validation": 2, "test": 3, "noise": 0.01}, 0)
    errors = found["error"].mean(["seed", "scene"]).to_series()
    assert errors["ours"] < min(0.02, 0.3 * errors["better interpolator"])
