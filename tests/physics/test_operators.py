"""Every operator against its adjoint, its finite differences and its closed forms."""

import numpy as np
import pytest
import torch
from scipy import sparse
from scipy.ndimage import convolve
from scipy.signal import convolve2d
from skimage.transform import radon

import invpriors as ip
from invpriors.physics.batches import inner, real_rows
from invpriors.physics.darcy import pressures
from invpriors.physics.operators import Weighted
from invpriors.solvers.problem import Problem
from tests.exact import dense_solve, relative_error
from tests.problems import GRID, OPERATORS, SHAPE, VARIATIONS, random

EVERY = OPERATORS | VARIATIONS
EVERY["weighted"] = lambda device: Weighted(OPERATORS["darcy"](device), random(2, 45).to(device))
LINEAR = [name for name, build in EVERY.items() if build("cpu").linear]


def images_for(operator, device, seed=0):
    return 0.1 * random(2, *operator.shape, seed=seed, dtype=operator.dtype).to(device)


@pytest.mark.parametrize("name", EVERY)
def test_the_linearization_is_the_derivative_and_has_its_adjoint(name, device):
    operator = EVERY[name](device)
    images, change = 0.5 + images_for(operator, device), images_for(operator, device, 1)
    jacobian = operator.linearize(images)
    predicted = jacobian(change)
    difference = operator(images + change / 2) - operator(images - change / 2)
    assert relative_error(predicted.cpu(), difference.cpu().numpy()) < 0.01

    measured = random(*predicted.shape, seed=2, dtype=predicted.dtype).to(device)
    back = jacobian.adjoint(measured)
    assert back.dtype == operator.dtype
    torch.testing.assert_close(inner(back, change), inner(measured, predicted), rtol=2e-3, atol=0)

    images.requires_grad_()
    inner(operator(images), measured).sum().backward()
    assert relative_error(images.grad.cpu(), back.cpu().numpy()) < 1e-3
    torch.testing.assert_close(jacobian(torch.stack([change, 2 * change]))[1], 2 * predicted)


@pytest.mark.parametrize("name", LINEAR)
def test_the_proximal_map_solves_the_normal_equations(name, device):
    operator = EVERY[name](device)
    images = images_for(operator, device)
    operator = operator.linearize(images)
    measured = operator(images_for(operator, device, 1))
    measured += measured.std() * random(*measured.shape, dtype=measured.dtype).to(device)
    damping = 0.3 * operator.power
    found = Problem(operator, measured).proximal(images, damping)
    gradient = operator.adjoint(measured - operator(found))
    assert relative_error(gradient.cpu(), (damping * (found - images)).cpu().numpy()) < 1e-3


def test_a_small_operator_has_its_matrix_and_a_large_one_is_never_made_dense():
    operator, images = VARIATIONS["odd fourier"]("cpu"), random(3, 9, 12)
    left, values, right = operator.spectrum
    rows = real_rows(operator(images), 1)
    torch.testing.assert_close(images.flatten(1) @ right.T * values @ left.T, rows)
    with pytest.raises(ip.InputError, match="not made dense"):
        ip.Blur(np.ones((3, 3)), (256, 256)).matrix  # noqa: B018


@pytest.mark.parametrize(("padding", "mode"), [("zeros", "constant"), ("circular", "wrap")])
@pytest.mark.parametrize("size", [(3, 5), (4, 2), (12, 11)])
def test_blur_is_scipys_convolution(padding, mode, size):
    image, kernel = random(*SHAPE).numpy(), random(*size, seed=1).numpy()
    blurred = ip.Blur(kernel, SHAPE, padding)(image)
    np.testing.assert_allclose(blurred, convolve(image, kernel, mode=mode), atol=2e-5)


@pytest.mark.parametrize("size", [(3, 5), (4, 2)])
def test_a_cropped_blur_is_the_valid_part_of_a_convolution(size):
    image, kernel = random(13, 17).numpy(), random(*size, seed=1).numpy()
    blurred = ip.CroppedBlur(kernel, image.shape)(image)
    np.testing.assert_allclose(blurred, convolve2d(image, kernel, "valid"), atol=2e-5)


@pytest.mark.parametrize("side", [20, 21])
def test_the_radon_transform_is_scikit_images(side):
    image, angles = random(side, side).numpy(), [0, 17.5, 90, 200]
    expected = radon(image, angles, circle=False).T
    np.testing.assert_allclose(ip.Radon(angles, side, len(expected[0]))(image), expected, atol=1e-4)


@pytest.mark.parametrize("name", OPERATORS)
def test_an_operator_takes_any_array_of_its_shape_and_no_other(name):
    operator, images = OPERATORS[name]("cpu"), (random(2, *SHAPE) > 0).numpy()
    expected = operator(torch.tensor(images[:, ::-1].copy()).float())
    torch.testing.assert_close(operator(images[:, ::-1]), expected)
    with pytest.raises(ip.InputError, match=r"must be \(sample, 12, 12\)"):
        operator(np.zeros((1, 24, 24)))


def test_a_large_sparse_matrix_of_scipy_stays_sparse():
    matrix, images = sparse.random_array((3000, 4096), density=0.002, rng=0), random(2, 64, 64)
    operator = ip.Matrix(matrix.tocsr(), (64, 64))
    np.testing.assert_allclose(operator(images).T, matrix @ images.flatten(1).T.numpy(), atol=1e-5)
    assert not operator.dense


def test_downsampling_averages_and_fourier_sampling_is_numpys_centred_transform():
    image, sampled = random(9, 12).numpy(), random(9, 12, seed=1).numpy() > 0
    assert ip.Downsample(3, (9, 12))(image)[1, 2] == pytest.approx(image[3:6, 6:9].mean())
    spectrum = np.fft.fftshift(np.fft.fft2(np.fft.ifftshift(image), norm="ortho"))
    np.testing.assert_allclose(ip.FourierSampling(sampled)(image), spectrum[sampled], atol=1e-5)


def test_scatterings_jacobian_is_the_derivative_of_a_dense_solve(device):
    rig, generator = ip.Rig.circular(4e8, 8, 20), np.random.default_rng(0)
    contrast, change = generator.random((2, *SHAPE)) / 2 - 0.3j * generator.random((2, *SHAPE))
    ahead, behind = (dense_solve(GRID, rig, contrast + e * change) for e in (1e-4, -1e-4))
    point, step = (
        torch.tensor(x[None], dtype=torch.complex64).to(device) for x in (contrast, change)
    )
    found = ip.Scattering(GRID, rig).linearize(point)(step)
    assert relative_error(found[0].cpu(), (ahead - behind) / 2e-4) < 1e-3


def test_flow_across_two_layers_converges_to_the_closed_form():
    errors = []
    for cells in (16, 32):
        axis = (np.arange(cells) + 0.5) / cells
        permeability = np.tile(np.where(axis < 0.5, 1.0, 30), (cells, 1))
        wave = np.sin(2 * np.pi * axis) * np.sin(np.pi * axis)[:, None]  # k p, whose flux is smooth
        (found,) = pressures(permeability, 5 * np.pi**2 * wave[None] / cells**2)
        errors.append(relative_error(found, wave / permeability))
    assert errors[1] < 0.005 and errors[0] / errors[1] == pytest.approx(4, rel=0.1)


def test_well_tests_match_the_sine_series_and_are_reciprocal():
    places, modes = np.array([12.5, 36.5]) / 48, np.pi * np.arange(1, 2000)
    along = np.sin(modes * places[:, None])
    terms = np.outer(along[0] * along[1], along[0] * along[1]) / (modes**2 + modes[:, None] ** 2)
    opposite = ip.Darcy(48, 2)(np.full((1, 48, 48), np.log10(5)))[0, 3]
    assert float(opposite.exp()) == pytest.approx(4 * terms.sum() / 5, rel=0.005)
    darcy = ip.Darcy(20, 3)
    found = pressures(10 ** np.random.default_rng(0).random((20, 20)), darcy.inflow)
    tests = found[:, darcy.well_rows, darcy.well_columns]
    assert np.allclose(tests, tests.T)


@pytest.mark.parametrize(
    ("function", "linear"),
    [
        (lambda x: x.cumsum(-1), True),
        (lambda x: x + 0.01, False),
        (torch.relu, False),
        (torch.tanh, False),
        (lambda x: x.clamp(-100, 100), False),
        (lambda x: x + 1e-3 * x**2, False),
    ],
)
def test_a_function_counts_as_linear_only_if_it_is(function, linear):
    assert ip.Function(function, SHAPE).linear == linear


def test_an_inexact_adjoint_of_a_physics_is_not_used():
    class Rough:
        A = staticmethod(lambda images: images.cumsum(-1))
        A_adjoint = staticmethod(lambda measured: measured)

    measured = random(1, *SHAPE)
    back = ip.Function(Rough, SHAPE).linearize(measured).adjoint(measured)
    torch.testing.assert_close(back, measured.flip(-1).cumsum(-1).flip(-1))


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: ip.Function(lambda x: x[::2, ::2], SHAPE), "on its own"),
        (lambda: ip.Function(lambda x: x / x.max(), SHAPE), "on its own"),
        (lambda: ip.Function(lambda x: x + torch.randn_like(x), SHAPE), "add no noise"),
        (lambda: ip.Function(lambda x: random(5, 144) @ x.flatten(), SHAPE), "first axis"),
        (lambda: ip.Matrix(np.ones((5, 100)), SHAPE), r"need \(measurement, 144\)"),
        (lambda: ip.Blur(np.ones(3), SHAPE), r"must be real, \(y, x\)"),
        (lambda: ip.Blur(np.ones((3, 3)), SHAPE, "same"), "'zeros' or 'circular'"),
        (lambda: ip.Blur(np.ones((3, 3)), (64, 64, 3)), "end in colour"),
        (lambda: ip.Mask(np.full(SHAPE, 0.5)), "only 0 and 1"),
        (lambda: ip.Downsample(5, SHAPE), "does not divide"),
    ],
)
def test_an_operator_that_cannot_work_is_refused(build, message):
    with pytest.raises(ip.InputError, match=message):
        build()
