"""Searching a generator's range for the image that explains the measurements (slides 19 to 24)."""

import threading
from dataclasses import dataclass
from functools import cached_property
from math import prod

import torch
from torch import Tensor
from torch.nn.functional import normalize

from invpriors.physics.batches import per_sample, real_rows, squared_norm
from invpriors.physics.linear import Mask, Matrix, convolve
from invpriors.physics.operators import Operator
from invpriors.priors.protocols import Generator
from invpriors.solvers.descent import best, descend, successive_halving
from invpriors.solvers.gauss_newton import Iterate, gauss_newton, gaussian_step
from invpriors.solvers.problem import NONLINEARITY, Estimate, Problem

DRAWS, NONLINEAR_DRAWS = 2048, 384  # from the prior, that are tried against the data
STARTS = 8  # the best of those, which go on
DRAWN_PIXELS = 2**22  # at a time
BORA_WEIGHT = 0.1  # of ‖z‖² against the mean squared residual
LEAST_NOISE = 1e-3  # relative to the data
NEWTON_STEP_SIZES = (1, 0.3)
FORWARD_MODE = threading.Lock()  # torch has one level of forward derivatives for all threads


def random_latents(*shape: int, device: torch.device | None, seed: int = 0) -> Tensor:
    """Standard normal numbers that are the same on every device."""
    return torch.randn(shape, generator=torch.Generator().manual_seed(seed)).to(device)


class LatentOperator(Operator):
    """z → f(g(z)): from latents (..., latent) to the measurements as real rows (..., row)."""

    def __init__(self, operator: Operator, generator: Generator) -> None:
        self.operator = operator
        self.generator = generator
        self.shape = (generator.latent,)

    def images(self, latents: Tensor) -> Tensor:
        """The generator's images, in the operator's shape and within its physical limits."""
        images = self.generator(latents).reshape(*latents.shape[:-1], *self.operator.shape)
        return self.operator.project(images.to(self.operator.dtype))

    def __call__(self, latents: Tensor) -> Tensor:
        measured = self.operator(self.images(latents))
        return real_rows(measured, measured.ndim - latents.ndim + 1)

    def data_size(self, problem: Problem) -> Tensor:
        """The root mean square (sample,) of the data, or a small share of a typical image's."""
        typical = self(problem.rows.new_zeros(1, *self.shape)).square().mean().sqrt()
        return problem.size(problem.measured).maximum(0.01 * typical).clamp(min=1e-15)

    def tangents(self, latents: Tensor) -> Tensor:
        """The images' derivatives (latent, sample, ...), for `latents` (sample, latent)."""
        units = torch.eye(latents.shape[1]).to(latents)[:, None].repeat(1, len(latents), 1)
        with FORWARD_MODE:
            return torch.func.jvp(self.images, (latents.repeat(len(units), 1, 1),), (units,))[1]

    def linearize(self, latents: Tensor) -> Matrix:
        columns = self.operator.linearize(self.images(latents))(self.tangents(latents))
        return Matrix(real_rows(columns, columns.ndim - 2).permute(1, 2, 0), self.shape)


@dataclass(frozen=True)
class LatentPosterior:
    """z ~ N(0, I) and y ~ N(f(g(z)), `variance` I), with one variance or one for each sample.

    Latents are (sample, start, latent).
    """

    generator: Generator
    problem: Problem
    variance: Tensor | float

    @staticmethod
    def with_model_error(generator: Generator, problem: Problem, error: float) -> "LatentPosterior":
        """For a linear problem, and a generator that misses each pixel by about `error`."""
        variance = problem.deviation.square() + (error * problem.operator.gain) ** 2
        return LatentPosterior(generator, problem, variance)

    @staticmethod
    def of_bora(generator: Generator, problem: Problem) -> "LatentPosterior":
        """With Bora et al.'s weight on ‖z‖²."""
        return LatentPosterior(generator, problem, BORA_WEIGHT * problem.operator.rows)

    @cached_property
    def operator(self) -> LatentOperator:
        """The problem's operator, on latents."""
        return LatentOperator(self.problem.operator, self.generator)

    def misfit(self, latents: Tensor) -> Tensor:
        """The negative log-likelihood (sample, start), up to a constant."""
        squares = (self.operator(latents) - self.problem.rows[:, None]).square().sum(dim=-1)
        return squares / (2 * per_sample(self.variance, squares))

    def energy(self, latents: Tensor) -> Tensor:
        """The negative log-posterior (sample, start), up to a constant."""
        return self.misfit(latents) + latents.square().sum(dim=-1) / 2

    def starts(self, count: int = STARTS) -> Tensor:
        """The draws from the prior that fit best. All samples share the work of drawing them."""
        operator = self.problem.operator
        rows = self.problem.rows
        size = DRAWS if operator.linear else NONLINEAR_DRAWS
        draws = random_latents(size, self.generator.latent, device=rows.device)
        groups = draws.split(max(DRAWN_PIXELS // prod(operator.shape), 1))
        distances = torch.cat([torch.cdist(rows, self.operator(group)) for group in groups], dim=1)
        return draws[distances.topk(count, dim=1, largest=False).indices]

    def mode(self, steps: int) -> Tensor:
        """The best latents (sample, 1, latent) that Adam finds."""
        return successive_halving(self.energy, self.starts(), steps)


def latent_descent(posterior: LatentPosterior, steps: int) -> Tensor:
    """Eq. 6, with Bora et al.'s penalty on z: images (sample, ...)."""
    return posterior.operator.images(posterior.mode(steps)[:, 0])


def differentiable_descent(posterior: LatentPosterior, steps: int) -> Tensor:
    """The same images, whose gradient in the measurements is that of a Gauss-Newton step there."""
    operator = posterior.operator
    rows = posterior.problem.rows
    with torch.no_grad():
        latents = posterior.mode(steps)[:, 0]
    noise = torch.as_tensor(posterior.variance).to(rows).sqrt().expand(len(rows))
    jacobian = operator.linearize(latents).matrix
    return operator.images(latents + gaussian_step(jacobian, rows - rows.detach(), noise))


def latent_gauss_newton(
    operator: LatentOperator, problem: Problem, starts: Tensor, steps: int
) -> tuple[Tensor, Estimate]:
    """The best latents (sample, latent) from `starts` (sample, start, latent), and their images.

    The noise follows the residual, since it includes what the generator cannot draw. The deviation
    is that of Laplace's approximation.
    """
    copies = starts.shape[1]
    rows, count = (each.repeat_interleave(copies, dim=0) for each in (problem.rows, problem.count))
    least = LEAST_NOISE * operator.data_size(problem).repeat_interleave(copies)
    if problem.noise is not None:
        least = least.maximum(problem.deviation.repeat_interleave(copies))

    def noise(current: Iterate) -> Tensor:
        spare = (count - operator.shape[0]).maximum(count / 4)
        return (squared_norm(current.residual) / spare).sqrt().maximum(least)

    def update(jacobian: Matrix, current: Iterate) -> Tensor:
        """Levenberg-Marquardt: a second Gaussian, about the point, grows as the trust falls."""
        damping = NONLINEARITY / current.trust[:, None]
        centre = current.point * damping / (1 + damping)
        residual = current.residual + jacobian(current.point - centre)
        level = noise(current) * (1 + damping[:, 0]).sqrt()
        return centre + gaussian_step(jacobian.matrix, residual, level)

    def cost(trial: Iterate, current: Iterate) -> Tensor:
        return squared_norm(trial.residual) / noise(current).square() + squared_norm(trial.point)

    start = starts.flatten(0, 1)
    last = gauss_newton(operator, rows, start, update, steps, cost, NEWTON_STEP_SIZES)[-1]
    evidence = 2 * count * noise(last).log() + cost(last, last)
    chosen = evidence.view(-1, copies).argmin(dim=1) + last.sample[::copies]
    latents = last.point[chosen]
    level = noise(last)[chosen]
    whitened = operator.linearize(latents).matrix.double() / level[:, None, None]
    precision = whitened.mT @ whitened + torch.eye(latents.shape[1]).to(whitened)
    tangents = operator.tangents(latents).real.flatten(2).transpose(0, 1)
    factor = torch.linalg.cholesky(precision).float()
    deviation = torch.linalg.solve_triangular(factor, tangents, upper=False).norm(dim=1)
    images = operator.images(latents)
    return latents, Estimate(images, deviation.view(images.shape), level)


def bora_protocol(generator: Generator, problem: Problem, steps: int, restarts: int) -> Tensor:
    """Bora et al.'s own search: Adam at 0.01 from random starts, of which the least loss counts."""
    posterior = LatentPosterior.of_bora(generator, problem)
    shape = (len(problem.measured), restarts, generator.latent)
    ends = descend(
        posterior.energy, random_latents(*shape, device=problem.rows.device), steps, 0.01
    )
    return generator(best(ends, posterior.energy(ends), 1)[:, 0])


def projection(generator: Generator, images: Tensor, model_error: float) -> LatentPosterior:
    """The problem of finding `images` (sample, ...) themselves in the generator's range."""
    everything = Mask(torch.ones_like(images[0]))
    return LatentPosterior(generator, Problem(everything, images.flatten(1)), model_error**2)


def projected_gradient(
    posterior: LatentPosterior, step_size: Tensor | float, steps: int, model_error: float = 0.02
) -> Tensor:
    """Eqs. 7 to 9 with η = `step_size`: 1.5 √`steps` rounds, each with a projection as long."""
    operator = posterior.problem.operator
    measured = posterior.problem.measured
    rounds = round(steps**0.5 * 1.5)
    latents = posterior.starts(1)
    for rate in torch.linspace(0.15, 0.02, rounds).tolist():
        images = posterior.operator.images(latents[:, 0])
        gradient = operator.linearize(images).adjoint(measured - operator(images))
        moved = (images + per_sample(step_size, images) * gradient).real
        nearest = projection(posterior.generator, moved, model_error)
        latents = descend(nearest.energy, latents, rounds, rate, 0)
    return posterior.operator.images(latents[:, 0])


def pulse(posterior: LatentPosterior, answers: int, steps: int) -> Tensor:
    """Menon et al.: the best fits (sample, answer, ...) on the sphere ‖z‖² = its dimension."""

    def onto_sphere(latents: Tensor) -> Tensor:
        return posterior.generator.latent**0.5 * normalize(latents, dim=-1)

    def misfit(latents: Tensor) -> Tensor:
        return posterior.misfit(onto_sphere(latents))

    ends = descend(misfit, onto_sphere(posterior.starts(answers)), steps, 0.2, 0, onto_sphere)
    return posterior.operator.images(best(ends, misfit(ends), answers))


def blind_deconvolution(
    images: Generator, kernels: Generator, blurred: Tensor, noise: float, steps: int
) -> tuple[Tensor, Tensor]:
    """Asim et al.: the images and the kernels, each from its generator, that give `blurred`."""

    def drawn(latents: Tensor) -> tuple[Tensor, Tensor]:
        kernel = kernels(latents[..., images.latent :])
        kernel = kernel / kernel.sum(dim=(-2, -1), keepdim=True)
        return images(latents[..., : images.latent]), kernel

    def energy(latents: Tensor) -> Tensor:
        residual = convolve(*drawn(latents)) - blurred[:, None]
        return residual.square().sum(dim=(-2, -1)) / noise**2 + latents.square().sum(dim=-1)

    draws = random_latents(DRAWS, images.latent + kernels.latent, device=blurred.device)
    distances = torch.cdist(blurred.flatten(1), convolve(*drawn(draws)).flatten(1))
    starts = draws[distances.topk(2 * STARTS, largest=False).indices]
    return drawn(successive_halving(energy, starts, steps)[:, 0])
