"""Searching a generator's range for the image that explains the measurements (slides 19 to 24)."""

from dataclasses import dataclass
from typing import Protocol

import torch
from torch import Generator, Tensor
from torch.nn.functional import normalize

from invpriors.physics.linear import Inpaint, Problem, convolve
from invpriors.solvers.descent import best, descend, race

BANK, STARTS = 2048, 8  # random images that are tried against the data, and the best that go on
BORA_WEIGHT = 0.1  # of ‖z‖² against the mean squared residual


class ImageGenerator(Protocol):
    latent: int

    def __call__(self, latents: Tensor) -> Tensor: ...


def random_latents(*shape: int, device: torch.device, seed: int = 0) -> Tensor:
    return torch.randn(shape, generator=Generator().manual_seed(seed)).to(device)


@dataclass(frozen=True)
class LatentPosterior:
    """z ~ N(0, I) and y ~ N(A g(z), `variance` I). Latents are (sample, start, latent)."""

    generator: ImageGenerator
    problem: Problem
    variance: float

    @staticmethod
    def allowing(generator: ImageGenerator, problem: Problem, slack: float) -> "LatentPosterior":
        """For a generator that misses each pixel by about `slack`."""
        return LatentPosterior(
            generator, problem, problem.noise**2 + (slack * problem.operator.gain) ** 2
        )

    @staticmethod
    def of_bora(generator: ImageGenerator, problem: Problem) -> "LatentPosterior":
        return LatentPosterior(generator, problem, BORA_WEIGHT * problem.operator.measurements)

    def misfit(self, latents: Tensor) -> Tensor:
        residual = self.problem.operator(self.generator(latents)) - self.problem.measured[:, None]
        return residual.square().sum(dim=-1) / (2 * self.variance)

    def energy(self, latents: Tensor) -> Tensor:
        return self.misfit(latents) + latents.square().sum(dim=-1) / 2

    def starts(self, count: int = STARTS) -> Tensor:
        """The draws from the prior that fit best. All samples share the work of drawing them."""
        measured = self.problem.measured
        bank = random_latents(BANK, self.generator.latent, device=measured.device)
        distances = torch.cdist(measured, self.problem.operator(self.generator(bank)))
        return bank[distances.topk(count, dim=1, largest=False).indices]

    def mode(self, steps: int) -> Tensor:
        return race(self.energy, self.starts(), steps)


def latent_descent(posterior: LatentPosterior, steps: int) -> Tensor:
    """Eq. 6, with Bora et al.'s penalty on z."""
    return posterior.generator(posterior.mode(steps)[:, 0])


def differentiable_descent(posterior: LatentPosterior, steps: int) -> Tensor:
    """The same image, whose gradient in the measurements is that of a Gauss-Newton step there."""
    generator, problem = posterior.generator, posterior.problem
    with torch.no_grad():
        latents = posterior.mode(steps)[:, 0]
    jacobian = torch.func.vmap(torch.func.jacfwd(lambda z: problem.operator(generator(z))))(latents)
    curvature = jacobian.mT @ jacobian + posterior.variance * torch.eye(generator.latent).to(
        latents
    )
    pull = jacobian.mT @ (problem.measured - problem.measured.detach())[..., None]
    return generator(latents + torch.cholesky_solve(pull, torch.linalg.cholesky(curvature))[..., 0])


def bora_protocol(generator: ImageGenerator, problem: Problem, steps: int, restarts: int) -> Tensor:
    """Their own search: Adam at 0.01 from random starts, of which the least loss counts."""
    posterior, measured = LatentPosterior.of_bora(generator, problem), problem.measured
    starts = random_latents(len(measured), restarts, generator.latent, device=measured.device)
    ends = descend(posterior.energy, starts, steps, 0.01)
    return generator(best(ends, posterior.energy(ends), 1)[:, 0])


def projection(generator: ImageGenerator, images: Tensor, slack: float) -> LatentPosterior:
    """The problem of finding `images` themselves in the generator's range."""
    everything = Inpaint(torch.ones_like(images[0], dtype=torch.bool))
    return LatentPosterior.allowing(generator, Problem(everything, images.flatten(1), 0), slack)


def projected_gradient(
    generator: ImageGenerator, problem: Problem, step: float, steps: int, slack: float = 0.02
) -> Tensor:
    """Eqs. 7 to 9, in √`steps` rounds. `step` is η, in units of the best one for a random A."""
    operator, rounds = problem.operator, round(steps**0.5 * 1.5)
    latents = LatentPosterior.allowing(generator, problem, slack).starts(1)
    size = step * operator.matrix.shape[1] / (operator.measurements * operator.gain**2)
    for rate in torch.linspace(0.15, 0.02, rounds).tolist():
        images = generator(latents[:, 0])
        moved = images + size * operator.adjoint(problem.measured - operator(images))
        latents = descend(projection(generator, moved, slack).energy, latents, rounds, rate, 0)
    return generator(latents[:, 0])


def pulse(generator: ImageGenerator, problem: Problem, answers: int, steps: int) -> Tensor:
    """Menon et al.: the best fits (sample, answer, y, x) on the sphere ‖z‖² = its dimension."""

    def onto_sphere(latents: Tensor) -> Tensor:
        return generator.latent**0.5 * normalize(latents, dim=-1)

    posterior = LatentPosterior(generator, problem, 1)

    def misfit(latents: Tensor) -> Tensor:
        return posterior.misfit(onto_sphere(latents))

    ends = descend(misfit, onto_sphere(posterior.starts(answers)), steps, 0.2, 0, onto_sphere)
    return generator(best(ends, misfit(ends), answers))


def blind_deconvolution(
    images: ImageGenerator, kernels: ImageGenerator, blurred: Tensor, slack: float, steps: int
) -> tuple[Tensor, Tensor]:
    """Asim et al.: the image and the kernel, each from its generator, that give `blurred`."""

    def drawn(latents: Tensor) -> tuple[Tensor, Tensor]:
        kernel = kernels(latents[..., images.latent :])
        return images(latents[..., : images.latent]), kernel / kernel.sum(
            dim=(-2, -1), keepdim=True
        )

    def energy(latents: Tensor) -> Tensor:
        residual = convolve(*drawn(latents)) - blurred[:, None]
        return residual.square().sum(dim=(-2, -1)) / slack**2 + latents.square().sum(dim=-1)

    bank = random_latents(BANK, images.latent + kernels.latent, device=blurred.device)
    distances = torch.cdist(blurred.flatten(1), convolve(*drawn(bank)).flatten(1))
    return drawn(race(energy, bank[distances.topk(2 * STARTS, largest=False).indices], steps)[:, 0])
