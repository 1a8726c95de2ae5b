"""`solve`: every method with every operator, its own weights and noise, and its errors."""

import subprocess
import sys

import numpy as np
import pytest
import torch

import invpriors as ip
from invpriors.physics.linear import gaussian_kernel
from invpriors.physics.noise import add_noise
from invpriors.solvers.methods import METHODS
from tests.problems import (
    OPERATORS,
    SHAPE,
    VARIATIONS,
    LinearGenerator,
    Physics,
    SubspaceDenoiser,
    random,
)

AXIS = torch.linspace(-1, 1, 12)
CENTRES = [(-0.4, -0.4), (0.4, 0.3), (-0.3, 0.5)]
BUMPS = torch.stack(
    [(-((AXIS[:, None] - y) ** 2 + (AXIS - x) ** 2) / 0.25).exp() for y, x in CENTRES]
)
GENERATOR = LinearGenerator(0.2 * BUMPS, 0.5)
DENOISER = SubspaceDenoiser(GENERATOR)
TRUTH = GENERATOR(torch.tensor([[1.4, -1, 0.3], [-1.2, 1.3, -0.8]]))
SCATTERING_ONLY = ["born", "contrast-source", "back-propagation"]
TESTED_APART = ["recurrent", "restoration"]  # they take one kind of denoiser
# The prior, the method, and the most error relative to answering with the mean image. Priors that
# do not know the images get far only where the data determine most pixels.
SOLVERS = {
    "tikhonov": (ip.Tikhonov(centre=0.5), "proximal", 0.9),
    "sparsity": (ip.Sparsity(basis="cosines"), "proximal", 0.85),
    "total variation": (ip.TotalVariation(), "proximal", 0.7),
    **{name: (GENERATOR, name, 0.2) for name in METHODS["generator"]},
    **{name: (DENOISER, name, 0.2) for name in METHODS["denoiser"] if name not in TESTED_APART},
    "callable": (lambda noisy, level: DENOISER(noisy[:, 0], level)[0][:, None], None, 0.2),
    "deep-image-prior": (None, "deep-image-prior", 0.95),
}


def measure(operator, images=TRUTH, snr_db=45):
    return add_noise(operator(images), snr_db, torch.Generator().manual_seed(0))


def error(images, truth=TRUTH):
    return float((images - truth).norm() / (truth - 0.5).norm())


def test_the_table_has_every_method():
    listed = {method for _, method, _ in SOLVERS.values()} | {*SCATTERING_ONLY, *TESTED_APART}
    assert listed >= {name for own in METHODS.values() for name in own}


@pytest.mark.parametrize("name", OPERATORS)
@pytest.mark.parametrize("solver", SOLVERS)
def test_every_solver_works_with_every_operator(solver, name, monkeypatch):
    monkeypatch.setattr("invpriors.solvers.proximal_newton.STEPS", 8)
    prior, method, most = SOLVERS[solver]
    operator = OPERATORS[name]("cpu")
    measured = measure(operator, TRUTH[:1])
    found = ip.solve(operator, measured, prior, method)
    assert error(found.image, TRUTH[:1]) < most
    misfit = (measured - operator(found.image)).norm() / measured.norm()
    assert float(found.misfit) == pytest.approx(float(misfit), rel=0.02) and misfit < 0.04


@pytest.mark.parametrize("name", OPERATORS)
@pytest.mark.parametrize("method", SCATTERING_ONLY)
def test_the_methods_of_scattering_take_no_other_operator(method, name):
    operator = OPERATORS[name]("cpu")
    if name == "scattering":
        most = 0.6 if method == "back-propagation" else 0.05
        assert ip.solve(operator, measure(operator), method=method).misfit.max() < most
    else:
        with pytest.raises(ip.InputError, match="needs a Scattering operator"):
            ip.solve(operator, measure(operator), method=method)


@pytest.mark.parametrize("name", VARIATIONS)
def test_total_variation_fits_the_data_of_every_other_operator(name, device):
    operator = VARIATIONS[name](device)
    truth = torch.zeros(1, *operator.shape, dtype=operator.dtype, device=device)
    truth[..., 2:7, 3:9] = 0.8 - 0.3j if operator.dtype.is_complex else 0.8
    found = ip.solve(operator, measure(operator, truth), ip.TotalVariation())
    assert found.misfit < 0.03 and (found.image - truth).norm() < 0.5 * truth.norm()


@pytest.fixture(scope="module")
def photograph():
    from matplotlib import cbook, image

    picture = image.imread(cbook.get_sample_data("grace_hopper.jpg")).mean(axis=2) / 255
    return torch.tensor(picture[:480, :480].reshape(1, 80, 6, 80, 6).mean(axis=(2, 4))).float()


@pytest.mark.parametrize("noise", [0.01, 0.04])
@pytest.mark.parametrize(
    "operator",
    [ip.Blur(gaussian_kernel(1.5), (80, 80)), ip.Mask(random(80, 80) > 0)],
    ids=["blur", "mask"],
)
def test_its_own_weight_is_within_half_a_decibel_of_the_best(operator, noise, photograph):
    clean = operator(photograph)
    measured = clean + noise * random(*clean.shape, seed=3)

    def decibels(weight):
        found = ip.solve(operator, measured, ip.TotalVariation(weight))
        return float(-10 * (found.image - photograph).square().mean().log10())

    assert decibels(None) > max(map(decibels, np.geomspace(3e-5, 0.1, 12))) - 0.5


@pytest.mark.parametrize(
    "prior",
    [ip.Tikhonov(), ip.TotalVariation(), GENERATOR, DENOISER],
    ids=lambda p: type(p).__name__,
)
@pytest.mark.parametrize("kind", [torch.float32, torch.complex64])
def test_the_noise_is_found_where_the_data_show_it(prior, kind):
    operator = ip.Matrix(random(600, 144, dtype=kind), SHAPE)
    measured = operator(TRUTH) + 0.3 * random(2, 600, seed=1, dtype=kind)
    assert ip.solve(operator, measured, prior).noise.tolist() == pytest.approx([0.3] * 2, rel=0.2)


def test_a_generators_deviation_is_that_of_the_gaussian_posterior():
    operator = OPERATORS["matrix"]("cpu")
    found = ip.solve(operator, operator(TRUTH) + 0.3 * random(2, 90, seed=1), GENERATOR, noise=0.5)
    system = operator(GENERATOR.basis) / 0.5
    covariance = (system @ system.T + torch.eye(3)).inverse()
    variance = torch.einsum("ayx,ab,byx->yx", GENERATOR.basis, covariance, GENERATOR.basis)
    torch.testing.assert_close(found.deviation[0], variance.sqrt(), rtol=1e-3, atol=1e-6)


def test_a_given_weight_gives_the_closed_forms():
    everything, step = ip.Mask(np.ones(SHAPE)), np.where(np.arange(12) < 4, 0.9, 0.1)
    images = np.broadcast_to(step, (1, *SHAPE))
    found = ip.solve(everything, images, ip.TotalVariation(0.2)).image
    assert found[0, 5, [0, -1]] == pytest.approx([0.85, 0.125], abs=5e-3)  # by λ / each width
    assert ip.solve(everything, images, ip.Sparsity(0.3)).image[0, 5] == pytest.approx(
        (step - 0.3).clip(0), abs=5e-3
    )
    assert ip.solve(everything, images, ip.Tikhonov(3)).image[0, 5] == pytest.approx(step / 4)
    shrunk = ip.TotalVariation().proximal(torch.tensor(step[None]).float(), 0.2)
    assert shrunk[0, [0, -1]].tolist() == pytest.approx([0.85, 0.125], abs=1e-3)


@pytest.mark.parametrize("name", ["blur", "matrix", "function"])
def test_a_result_does_not_depend_on_its_neighbours(name):
    operator = OPERATORS[name]("cpu")
    measured = measure(operator, snr_db=torch.tensor([40, 15]))
    together, alone = (ip.solve(operator, y).image[0] for y in (measured, measured[:1]))
    torch.testing.assert_close(together, alone, atol=5e-3, rtol=0)


@pytest.mark.parametrize("solver", [name for name in SOLVERS if name != "deep-image-prior"])
def test_every_solver_works_in_several_threads(solver):
    torch.set_num_threads(2)
    prior, method, most = SOLVERS[solver]
    operator = OPERATORS["matrix"]("cpu")
    assert error(ip.solve(operator, measure(operator), prior, method).image) < most


@pytest.mark.parametrize(("unit", "gain"), [(1e-6, 1), (3e4, 1e-5), (1, 1e5)])
def test_a_result_does_not_depend_on_the_units(unit, gain):
    matrix = random(90, 144)
    measured = measure(ip.Matrix(matrix, SHAPE), snr_db=30)
    usual = ip.solve(ip.Matrix(matrix, SHAPE), measured)
    scaled = ip.solve(ip.Matrix(gain * matrix, SHAPE), gain * unit * measured)
    torch.testing.assert_close(scaled.image / unit, usual.image, atol=5e-3, rtol=0)
    torch.testing.assert_close(scaled.noise / (gain * unit), usual.noise, rtol=0.05, atol=0)


@pytest.mark.parametrize("name", ["blur", "scattering"])
def test_nan_and_masked_values_are_gaps(name):
    operator = OPERATORS[name]("cpu")
    measured = measure(operator).numpy()
    gaps = random(*measured.shape, seed=4).numpy() > 1
    found = ip.solve(operator, np.where(gaps, np.nan, measured), GENERATOR)
    assert isinstance(found.image, np.ndarray) and error(torch.tensor(found.image)) < 0.1
    masked = np.ma.masked_array(np.where(gaps, 999, measured), gaps)
    np.testing.assert_array_equal(ip.solve(operator, masked, GENERATOR).image, found.image)


def test_a_physics_and_a_denoiser_work_by_duck_typing():
    physics = Physics("cpu")
    measured = physics.A(TRUTH[:, None] + 0.002 * random(2, 1, *SHAPE, seed=1))
    for prior in (SOLVERS["callable"][0], DENOISER, GENERATOR):
        assert error(ip.solve(physics, measured, prior).image[:, 0]) < 0.1


@pytest.mark.parametrize("prior", [None, ip.Tikhonov(), ip.Sparsity(), GENERATOR, DENOISER])
@pytest.mark.parametrize("name", ["blur", "scattering"])
def test_data_of_zeros_give_a_finite_image(name, prior):
    operator = OPERATORS[name]("cpu")
    found = ip.solve(operator, operator(0 * TRUTH[:1]), prior)
    assert found.image.isfinite().all() and found.noise.isfinite().all()
    if not isinstance(prior, ip.Generator | ip.Denoiser):
        assert found.image.abs().max() < 1e-6 and found.misfit == 0


BLUR = OPERATORS["blur"]("cpu")


class Shift(ip.LinearOperator):
    shape = SHAPE

    def __call__(self, images):
        return images.roll(1, -1)

    adjoint = __call__


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"measured": TRUTH[0]}, "first axis counts the samples"),
        ({"measured": TRUTH[:0]}, "but this operator gives"),
        ({"measured": TRUTH + 0j}, "are complex, but this operator gives real"),
        ({"measured": TRUTH / 0}, "none may be infinite"),
        ({"measured": TRUTH * np.nan}, "needs a measurement"),
        ({"operator": np.eye(144)}, r"Matrix\(matrix, shape\)"),
        ({"operator": ip.Function(lambda x: x.detach(), SHAPE)}, "no gradient"),
        ({"operator": ip.Function(lambda x: np.sqrt(x.numpy() ** 2), SHAPE)}, "no gradient"),
        ({"operator": ip.Downsample(2, (8192, 8192))}, "too large"),
        ({"prior": "digits"}, "is no prior"),
        ({"prior": ip.TotalVariation}, "is no prior"),
        ({"prior": lambda noisy, level: noisy[0]}, "like its input"),
        ({"prior": lambda noisy, level: noisy, "method": "annealing"}, "gives variances"),
        ({"prior": LinearGenerator(random(2, 5, 5))}, r"prior's images are \(5, 5\)"),
        ({"prior": GENERATOR, "method": "proximal"}, "needs a penalty. For a generator"),
        ({"prior": GENERATOR, "method": "born"}, "takes no prior"),
        ({"method": "newton"}, "is no method"),
        ({"noise": -1}, "0 or more"),
        ({"noise": [1, 2, 3]}, "or for each"),
        ({"measured": [[1], [1, 2]]}, "not one array"),
        ({"measured": 255 * TRUTH, "prior": GENERATOR}, "Scale them to its units"),
        ({"prior": ip.Tikhonov(centre=np.zeros(5))}, "one number, or one image"),
        ({"prior": lambda noisy, level: noisy.dtype.kind}, "fails on a tensor"),
        ({"prior": lambda noisy, level: 100 * noisy}, "diverged"),
        ({"operator": ip.Function(torch.round, SHAPE)}, "no gradient"),
        ({"operator": ip.Matrix(np.full((12, 12), np.nan), 12), "measured": TRUTH[0]}, "NaN"),
        ({"operator": Shift()}, "adjoint is wrong"),
        ({"operator": ip.Mask(np.ones((9, 9, 3))), "measured": np.ones((1, 9, 9, 3))}, "colour"),
        ({"start": np.zeros(3)}, "start is"),
    ],
)
def test_what_cannot_work_gets_a_clear_error(arguments, message):
    with pytest.raises(ip.InputError, match=message):
        ip.solve(**{"operator": BLUR, "measured": TRUTH} | arguments)


def test_a_saturating_sensor_and_a_gamma_curve_are_inverted(photograph):
    truth = photograph[:, ::4, ::4]
    blur = ip.Blur(gaussian_kernel(0.6), (20, 20))
    assert not ip.Function(lambda x: blur(x).clamp(max=4095), (20, 20)).linear
    gamma = ip.Function(lambda x: x.clamp(min=0) ** (1 / 2.2), (20, 20))
    found = ip.solve(gamma, gamma(truth) + 0.01 * random(1, 20, 20))
    assert (found.image - truth).norm() < 0.05 * truth.norm() and found.noise.isfinite()


def test_stating_that_there_is_no_noise_does_no_harm(photograph):
    blur = ip.Blur(gaussian_kernel(2), (80, 80))
    unknown, known = (ip.solve(blur, blur(photograph), noise=noise) for noise in (None, 0))
    assert (known.image - photograph).norm() < 1.1 * (unknown.image - photograph).norm()
    misfits = [ip.solve(blur, blur(photograph), ip.TotalVariation(w)).misfit for w in (1e-4, 1e-6)]
    assert misfits[1] < misfits[0]


def test_it_works_in_inference_mode_and_takes_its_own_noise():
    with torch.inference_mode():
        operator = OPERATORS["function"]("cpu")
        found = ip.solve(operator, measure(operator), GENERATOR, "descent")
        assert (
            error(ip.solve(operator, measure(operator), GENERATOR, noise=found.noise).image) < 0.1
        )


def test_a_denoiser_refuses_complex_images():
    operator = VARIATIONS["lossy"]("cpu")
    with pytest.raises(ip.InputError, match="gives real images"):
        ip.solve(operator, operator(TRUTH), DENOISER)


def test_deblurring_512_by_512_fits_in_a_gigabyte():
    program = """
import numpy as np, invpriors as ip
truth = np.kron(np.random.default_rng(0).random((1, 16, 16)), np.ones((32, 32))).astype("f4")
blur = ip.Blur(np.ones((9, 9)) / 81, (512, 512))
blurred = blur(truth).numpy() + np.random.default_rng(1).normal(0, 0.01, truth.shape)
image = ip.solve(blur, blurred, ip.TotalVariation()).image
assert np.abs(image - truth).mean() < 0.3 * np.abs(blurred - truth).mean()
print(next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1])
"""
    if sys.platform != "linux":
        pytest.skip("it reads /proc")
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert int(done.stdout) < 1e6
