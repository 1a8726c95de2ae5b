"""Linear operators against their adjoints and SciPy, and every solver against a closed form."""

from dataclasses import dataclass

import numpy as np
import pytest
import torch
from invpriors.solvers.recovery import Recoverer, standard_scores
from scipy.optimize import brentq, minimize
from scipy.signal import convolve2d

from invpriors.physics import linear
from invpriors.physics.linear import Problem
from invpriors.solvers import classical, denoising, latent, networks, sampling
from invpriors.solvers.latent import LatentPosterior
from invpriors.studies.generative.comparison import Method
from invpriors.training.augmentation import shake_kernels
from invpriors.training.loop import Schedule

CPU, SHAPE = torch.device("cpu"), (8, 12)


def random(*shape, seed=0):
    return torch.randn(shape, generator=torch.Generator().manual_seed(seed))


OPERATORS = {
    "gaussian": lambda device: linear.gaussian_sensing(SHAPE, 30, 0, device),
    "tall": lambda device: linear.Matrix(random(150, 96).to(device), SHAPE),
    "blur": lambda device: linear.Blur(random(3, 5).to(device), SHAPE),
    "downsample": lambda device: linear.Downsample(2, SHAPE, device),
    "inpaint": lambda device: linear.Inpaint(random(*SHAPE).to(device) > 0),
}


@pytest.mark.parametrize("name", OPERATORS)
def test_each_operator_has_its_adjoint_and_its_spectrum(name, device):
    operator = OPERATORS[name](device)
    images, measured = (
        random(2, 3, *SHAPE).to(device),
        random(2, 3, operator.measurements).to(device),
    )
    left, right = (operator(images) * measured).sum(), (images * operator.adjoint(measured)).sum()
    assert float(left) == pytest.approx(float(right), rel=1e-4)
    left, values, right = operator.spectrum
    torch.testing.assert_close(
        images.flatten(2) @ right.T * values @ left.T, operator(images), atol=1e-3, rtol=0
    )


def test_blur_and_downsampling_are_what_their_names_say():
    image, kernel = random(*SHAPE), random(3, 5)
    blurred = linear.Blur(kernel, SHAPE)(image).view(SHAPE)
    np.testing.assert_allclose(blurred, convolve2d(image, kernel, "same"), atol=1e-5)
    assert linear.Downsample(2, SHAPE, CPU)(image)[7] == pytest.approx(image[2:4, 2:4].mean())


def test_tikhonov_solves_the_normal_equations():
    problem = Problem.simulated(OPERATORS["blur"](CPU), random(2, *SHAPE), 0.1, 0)
    matrix, ridge = problem.operator.matrix, 0.3 * problem.operator.gain**2 * torch.eye(96)
    wanted = problem.measured @ matrix @ (matrix.T @ matrix + ridge).inverse()
    torch.testing.assert_close(
        classical.tikhonov(problem, 0.3).flatten(1), wanted, atol=1e-4, rtol=0
    )


def test_l1_and_total_variation_denoise_as_their_closed_forms():
    everything, image = (
        linear.Inpaint(torch.ones(SHAPE, dtype=torch.bool)),
        0.5 + 0.1 * random(1, *SHAPE),
    )
    problem, cosines = Problem(everything, everything(image), 0), classical.cosines(image)
    for analysis, weight in ((classical.PIXELS, 0.5), (cosines, 0.1)):
        shrunk = analysis.adjoint(torch.nn.functional.softshrink(analysis.forward(image), weight))
        torch.testing.assert_close(
            classical.sparse(problem, analysis, weight, 300), shrunk, atol=1e-3, rtol=0
        )
    step = torch.where(torch.arange(12) < 4, 0.9, 0.1).expand(
        1, *SHAPE
    )  # each side moves by λ / its width
    found = classical.sparse(
        Problem(everything, everything(step), 0), classical.GRADIENT, 0.2, 1500
    )
    assert found[0, :, [0, -1]].mean(dim=0).tolist() == pytest.approx([0.85, 0.125], abs=1e-3)


@dataclass
class LinearGenerator:
    basis: torch.Tensor
    offset: torch.Tensor | float = 0

    @property
    def latent(self):
        return len(self.basis)

    def __call__(self, latents):
        return torch.tensordot(latents, self.basis, 1) + self.offset


@pytest.fixture
def gaussian():
    """A linear generator's posterior, with its exact mean and covariance in z."""
    generator = LinearGenerator(0.1 * random(4, *SHAPE, seed=1))
    problem = Problem.simulated(OPERATORS["gaussian"](CPU), generator(random(3, 4, seed=2)), 2.0, 0)
    system = problem.operator(generator.basis)
    covariance = (system @ system.T / 4 + torch.eye(4)).inverse()
    return (
        LatentPosterior(generator, problem, 4),
        problem.measured @ system.T @ covariance / 4,
        covariance,
    )


def test_latent_descent_finds_the_gaussian_mode(gaussian):
    posterior, mean, _ = gaussian
    generator, problem = posterior.generator, posterior.problem
    torch.testing.assert_close(
        latent.latent_descent(posterior, 200), generator(mean), atol=2e-3, rtol=0
    )
    system = problem.operator(generator.basis)
    bora = problem.measured @ system.T @ (system @ system.T + 0.1 * 30 * torch.eye(4)).inverse()
    torch.testing.assert_close(
        latent.bora_protocol(generator, problem, 1000, 3), generator(bora), atol=2e-3, rtol=0
    )


def test_the_gradient_of_latent_descent_is_that_of_the_closed_form(gaussian):
    posterior, _, covariance = gaussian
    posterior.problem.measured.requires_grad_()
    latent.differentiable_descent(posterior, 20)[0, 2, 3].backward()
    system = posterior.problem.operator(posterior.generator.basis)
    wanted = system.T @ covariance @ posterior.generator.basis[:, 2, 3] / 4
    torch.testing.assert_close(posterior.problem.measured.grad[0], wanted)


def test_projected_gradient_finds_the_least_squares_image_in_the_range(gaussian):
    generator, problem = gaussian[0].generator, gaussian[0].problem
    fit = torch.linalg.lstsq(problem.operator(generator.basis).T, problem.measured.T).solution.T
    found = latent.projected_gradient(generator, problem, 0.5, 900, slack=1e-3)
    torch.testing.assert_close(found, generator(fit), atol=5e-3, rtol=0)


def test_pulse_finds_the_best_fit_on_the_sphere(gaussian):
    generator, problem = gaussian[0].generator, gaussian[0].problem.first(1)
    system = problem.operator(generator.basis).double()

    def ridge(weight):
        return (
            problem.measured.double()
            @ system.T
            @ (system @ system.T + weight * torch.eye(4)).inverse()
        )

    least = float(torch.linalg.eigvalsh(system @ system.T)[0])
    wanted = ridge(brentq(lambda weight: float(ridge(weight).norm()) - 2, 1e-6 - least, 1e5))
    torch.testing.assert_close(
        latent.pulse(generator, problem, 3, 300)[:, 0], generator(wanted.float()), atol=3e-3, rtol=0
    )


@pytest.mark.parametrize("sampler", [sampling.langevin, sampling.tempered_mcmc])
def test_samplers_find_the_gaussian_mean_and_deviation(gaussian, sampler):
    posterior, mean, covariance = gaussian
    basis = posterior.generator.basis
    deviation = torch.einsum("ayx,ab,byx->yx", basis, covariance, basis).sqrt()
    found = sampler(posterior, 2500)
    assert ((found.image - posterior.generator(mean)) / deviation).square().mean().sqrt() < 0.2
    assert (found.deviation / deviation).mean() == pytest.approx(1, abs=0.1)


def test_blind_deconvolution_finds_the_image_and_the_kernel():
    first, second = shake_kernels(2, 5, torch.Generator().manual_seed(1))
    images = LinearGenerator(random(3, *SHAPE), random(*SHAPE, seed=1))
    kernels = LinearGenerator(0.2 * (first - second)[None], first + second)
    image, kernel = images(random(2, 3, seed=3)), kernels(torch.tensor([[1.2], [-0.8]]))
    kernel = kernel / kernel.sum(dim=(1, 2), keepdim=True)
    found = latent.blind_deconvolution(images, kernels, linear.convolve(image, kernel), 0.01, 300)
    torch.testing.assert_close(found, (image, kernel), atol=0.02, rtol=0)


class GaussianDenoiser:
    """The exact one for independent pixels of mean 0.5."""

    mean, most_noise = torch.full(SHAPE, 0.5), torch.tensor(1.0)
    variance = torch.linspace(0.03, 0.1, 96).view(SHAPE) ** 2

    def __call__(self, noisy, deviation):
        trust = self.variance / (self.variance + deviation**2)
        return self.mean + trust * (noisy - self.mean), (trust * deviation**2).expand_as(noisy)

    def problem(self, name, count, noise):
        truth = self.mean + self.variance.sqrt() * random(count, *SHAPE, seed=5)
        problem = Problem.simulated(OPERATORS[name](CPU), truth, noise, 0)
        matrix = problem.operator.matrix
        covariance = (
            matrix.T @ matrix / noise**2 + self.variance.flatten().reciprocal().diag()
        ).inverse()
        pull = (problem.measured - problem.operator(self.mean)) @ matrix / noise**2
        return problem, truth, self.mean + (pull @ covariance).view_as(truth), covariance


def distance(found, wanted):
    return float((found - wanted).norm() / (wanted - 0.5).norm())


@pytest.mark.parametrize("name", ["gaussian", "inpaint", "downsample"])
def test_denoising_solvers_find_the_gaussian_answer(name):
    denoiser = GaussianDenoiser()
    problem, _, mean, _ = denoiser.problem(name, 4, 0.003)
    assert distance(denoising.plug_and_play(denoiser, problem, 0.06, 200), mean) < 0.02
    assert (
        distance(Recoverer(denoiser, problem.operator, 64, 30)(problem.measured, 0.003).image, mean)
        < 0.1
    )


def test_diffusion_draws_the_prior_and_with_data_the_posteriors_mean():
    denoiser = GaussianDenoiser()
    drawn = denoising.diffuse(denoiser, 400, 200)
    assert (drawn.var(dim=0) / denoiser.variance).mean() == pytest.approx(1, abs=0.2)
    problem, _, mean, _ = denoiser.problem("inpaint", 1, 0.003)
    many = Problem(problem.operator, problem.measured.expand(200, -1), problem.noise)
    assert distance(denoising.posterior_sampling(denoiser, many, 1.5, 300).mean(dim=0), mean) < 0.2


@pytest.mark.parametrize("name", ["gaussian", "tall", "blur"])
def test_our_intervals_cover_and_a_result_ignores_its_neighbours(name):
    denoiser = GaussianDenoiser()
    problem, truth, _, _ = denoiser.problem(name, 80, 0.2)
    recover = Recoverer(denoiser, problem.operator, 8, 12)
    found = recover.calibrated(problem.measured[:40], 0.2, truth[40:])
    covered = standard_scores(found.image, found.deviation, truth[:40]) < 1.645
    assert covered.float().mean() == pytest.approx(0.9, abs=0.03)
    torch.testing.assert_close(
        recover(problem.measured[7:8], 0.2).image[0], found.image[7], atol=1e-4, rtol=0
    )


def test_unknown_noise_is_found_where_the_data_show_it():
    denoiser = GaussianDenoiser()
    problem, _, mean, _ = denoiser.problem("tall", 10, 0.5)
    found = Recoverer(denoiser, problem.operator, 8, 12)(problem.measured, None)
    assert found.noise.median() == pytest.approx(0.5, rel=0.2)
    assert distance(found.image, mean) < 0.4


def test_both_networks_fit_what_they_are_given():
    images = LinearGenerator(random(3, *SHAPE))(random(500, 3)).sigmoid()
    problem = Problem.simulated(OPERATORS["gaussian"](CPU), images[:4], 0.01, 0)
    direct = networks.train_direct(
        problem.operator, 0.01, images[4:], 0, Schedule(150, 64, 5e-3, 0, "adamw"), 0
    )
    assert distance(direct(problem.measured), images[:4]) < 0.1
    fitted = problem.operator(networks.deep_image_prior(problem, 200))
    assert (fitted - problem.measured).norm() < 0.25 * problem.measured.norm()


def test_tuning_walks_to_the_best_weight():
    problem, truth, _, _ = GaussianDenoiser().problem("tall", 20, 2.0)
    weights = np.geomspace(1e-6, 1e2, 17).tolist()
    best = minimize(
        lambda w: float((classical.tikhonov(problem, 10 ** w[0]) - truth).norm()),
        [-1],
        method="Nelder-Mead",
    )
    assert np.log10(Method(classical.tikhonov, weights).tuned(problem, truth)) == pytest.approx(
        best.x[0], abs=0.4
    )
