"""Published ways to solve an inverse problem with a denoiser, and sampling from its prior."""

from collections.abc import Callable
from itertools import pairwise
from typing import Protocol

import numpy as np
import torch
from torch import Generator, Tensor

from invpriors.physics.linear import Problem
from invpriors.priors.diffusion import LEAST_NOISE


class ImageDenoiser(Protocol):
    mean: Tensor
    most_noise: Tensor

    def __call__(self, noisy: Tensor, deviation: Tensor | float) -> tuple[Tensor, Tensor]: ...


def noise_levels(first: float | Tensor, last: float, steps: int) -> list[float]:
    return np.geomspace(float(first), last, steps).tolist()


def diffuse(
    denoiser: ImageDenoiser, count: int, steps: int, loss: Callable[[Tensor], Tensor] | None = None
) -> Tensor:
    """Ancestral sampling. Each step also descends `loss` of the denoised image, if there is one."""
    generator, shape = Generator().manual_seed(0), (count, *denoiser.mean.shape)
    levels = noise_levels(2 * denoiser.most_noise, LEAST_NOISE, steps)

    def noise() -> Tensor:
        return torch.randn(shape, generator=generator).to(denoiser.mean)

    noisy = denoiser.mean + levels[0] * noise()
    for level, following in pairwise([*levels, 0]):
        with torch.enable_grad():
            clean = denoiser(noisy.requires_grad_(loss is not None), level)[0]
            pull = torch.autograd.grad(loss(clean), noisy)[0] if loss else 0
        kept = (following / level) ** 2
        noisy = (clean.lerp(noisy, kept) - level * pull).detach() + following * (
            1 - kept
        ) ** 0.5 * noise()
    return noisy


def posterior_sampling(
    denoiser: ImageDenoiser, problem: Problem, weight: float, steps: int
) -> Tensor:
    """Chung et al.'s DPS: one sample, steered by the gradient of ‖y − A x̂‖."""
    operator = problem.operator

    def loss(images: Tensor) -> Tensor:
        return weight * (operator(images) - problem.measured).norm(dim=1).sum() / operator.gain

    return diffuse(denoiser, len(problem.measured), steps, loss)


def plug_and_play(denoiser: ImageDenoiser, problem: Problem, level: float, steps: int) -> Tensor:
    """Venkatakrishnan et al.'s ADMM. The denoiser's noise falls to `level`, and stays there."""
    clean = denoiser.mean.expand(len(problem.measured), -1, -1)
    dual = torch.zeros_like(clean)
    for now in [*noise_levels(1, level, steps // 2), *[level] * (steps // 2)]:
        fitted = problem.pulled(clean - dual, (problem.noise / now) ** 2)
        clean = denoiser(fitted + dual, now)[0]
        dual = dual + fitted - clean
    return clean
