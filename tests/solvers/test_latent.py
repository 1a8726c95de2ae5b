"""Searches and Markov chains in a linear generator's range, against closed forms."""

import pytest
import torch
from scipy.optimize import brentq

from invpriors.physics import linear
from invpriors.solvers import latent, sampling
from invpriors.solvers.latent import LatentPosterior
from invpriors.solvers.problem import Problem
from invpriors.studies.generative.camera_shake import shake_kernels
from tests.gaussian import OPERATORS, SHAPE, LinearGenerator, random


@pytest.fixture
def gaussian():
    """A linear generator's posterior, with its exact mean and covariance in z."""
    generator = LinearGenerator(0.1 * random(4, *SHAPE, seed=1))
    problem = Problem.simulated(OPERATORS["gaussian"], generator(random(3, 4, seed=2)), 2.0, 0)
    system = problem.operator(generator.basis)
    covariance = (system @ system.T / 4 + torch.eye(4)).inverse()
    return (
        LatentPosterior(generator, problem, 4),
        problem.measured @ system.T @ covariance / 4,
        covariance,
    )


def test_latent_descent_finds_the_gaussian_mode(gaussian):
    posterior, mean, _ = gaussian
    generator = posterior.generator
    problem = posterior.problem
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
    generator = gaussian[0].generator
    problem = gaussian[0].problem
    fit = torch.linalg.lstsq(problem.operator(generator.basis).T, problem.measured.T).solution.T
    posterior = LatentPosterior.with_model_error(generator, problem, 1e-3)
    step_size = 0.5 * 96 / (30 * problem.operator.gain**2)
    found = latent.projected_gradient(posterior, step_size, 900, model_error=1e-3)
    torch.testing.assert_close(found, generator(fit), atol=5e-3, rtol=0)


def test_pulse_finds_the_best_fit_on_the_sphere(gaussian):
    generator = gaussian[0].generator
    problem = gaussian[0].problem[:1]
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
        latent.pulse(LatentPosterior(generator, problem, 1), 3, 300)[:, 0],
        generator(wanted.float()),
        atol=3e-3,
        rtol=0,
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
    image = images(random(2, 3, seed=3))
    kernel = kernels(torch.tensor([[1.2], [-0.8]]))
    kernel = kernel / kernel.sum(dim=(1, 2), keepdim=True)
    found = latent.blind_deconvolution(images, kernels, linear.convolve(image, kernel), 0.01, 300)
    torch.testing.assert_close(found, (image, kernel), atol=0.02, rtol=0)
