"""Published ways to solve an inverse problem with a denoiser, and sampling from its prior.

Images are in the denoiser's units, in which they lie within [0, 1].
"""

from collections.abc import Callable, Iterable
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor

from invpriors.errors import InputError
from invpriors.physics.batches import squared_norm
from invpriors.physics.operators import LinearOperator
from invpriors.priors.diffusion import LEAST_NOISE
from invpriors.priors.protocols import Denoiser
from invpriors.solvers.gauss_newton import Iterate, gauss_newton
from invpriors.solvers.problem import NONLINEARITY, Problem

DATA_STEPS = 8  # of conjugate gradients, where the operator has no closed form


def noise_levels(first: float | Tensor, last: float, steps: int) -> list[float]:
    """A geometric schedule of deviations."""
    return np.geomspace(float(first), last, steps).tolist()


def diffuse(
    denoiser: Denoiser,
    shape: tuple[int, ...],
    steps: int,
    loss: Callable[[Tensor], Tensor] | None = None,
) -> Tensor:
    """Ancestral sampling of images of `shape` (sample, ...).

    Each step also descends `loss` of the denoised images, if there is one.
    """
    generator = torch.Generator().manual_seed(0)
    levels = noise_levels(2 * denoiser.most_noise, LEAST_NOISE, steps)

    def noise() -> Tensor:
        return torch.randn(shape, generator=generator).to(denoiser.mean)

    noisy = denoiser.mean + levels[0] * noise()
    for level, following in pairwise([*levels, 0]):
        with torch.enable_grad():
            clean = denoiser(noisy.requires_grad_(loss is not None), level)[0]
            if loss and not clean.requires_grad:
                raise InputError(
                    "Diffusion sampling needs a denoiser that torch can differentiate."
                )
            gradient = torch.autograd.grad(loss(clean), noisy)[0] if loss else 0
        kept = (following / level) ** 2
        mean = (clean.lerp(noisy, kept) - level * gradient).detach()
        noisy = mean + following * (1 - kept) ** 0.5 * noise()
    return noisy


def posterior_sampling(denoiser: Denoiser, problem: Problem, weight: float, steps: int) -> Tensor:
    """Chung et al.'s DPS: one sample, steered by the gradient of `weight` ‖y − f(x̂)‖ / gain."""
    operator = problem.operator
    gain = operator.linearize(problem.start).gain

    def loss(images: Tensor) -> Tensor:
        residual = operator(operator.project(images)) - problem.measured
        return weight * (residual.flatten(1).norm(dim=1) / gain).sum()

    return operator.project(diffuse(denoiser, problem.start.shape, steps, loss))


def plug_and_play(
    denoiser: Denoiser, problem: Problem, start: Tensor, levels: Iterable[Tensor | float]
) -> Tensor:
    """Venkatakrishnan et al.'s ADMM, with the denoiser at each of the noise `levels` in turn."""
    clean = fitted = start
    dual = torch.zeros_like(clean)
    for level in levels:
        fitted = _data_step(problem, clean - dual, level, fitted)
        clean = denoiser(fitted + dual, level)[0]
        dual = dual + fitted - clean
    return problem.operator.project(clean)


def _data_step(problem: Problem, images: Tensor, level: Tensor | float, guess: Tensor) -> Tensor:
    """The mode given the data, of a Gaussian of the deviation `level` about `images`.

    A nonlinear operator takes one Gauss-Newton step from `guess`.
    """
    if problem.operator.linear:
        return problem.proximal_map((problem.deviation / level) ** 2, guess, DATA_STEPS)(images)

    def damping(current: Iterate) -> Tensor:
        return (problem.deviation.hypot(NONLINEARITY * problem.size(current.residual)) / level) ** 2

    def update(jacobian: LinearOperator, current: Iterate) -> Tensor:
        linear = problem.linearized(jacobian, current.point, current.residual)
        return linear.proximal(images, damping(current))

    def cost(trial: Iterate, current: Iterate) -> Tensor:
        return squared_norm(trial.residual) + damping(current) * squared_norm(trial.point - images)

    return gauss_newton(problem.operator, problem.measured, guess, update, 1, cost, (1, 0.3))[
        -1
    ].point
