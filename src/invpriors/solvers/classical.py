"""Tikhonov, L1 and total variation: min ‖y − A x‖² / (2 g²) + weight · R(x), with A's gain g."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from scipy.fft import dct
from torch import Tensor
from torch.nn.functional import pad

from invpriors.physics.linear import Problem

BALANCE = 0.3  # of the primal step against the dual one, for pixels of about 1


class Analysis(NamedTuple):
    """R(x) sums the lengths of `forward`(x) along its first axis; `power` bounds ‖forward‖²."""

    forward: Callable[[Tensor], Tensor]
    adjoint: Callable[[Tensor], Tensor]
    power: float


def differences(images: Tensor) -> Tensor:
    """(..., y, x) → (2, ..., y, x), and zero across the far edges."""
    return torch.stack([pad(images.diff(dim=-2), (0, 0, 0, 1)), pad(images.diff(dim=-1), (0, 1))])


def differences_adjoint(steps: Tensor) -> Tensor:
    down, across = pad(steps[0, ..., :-1, :], (0, 0, 1, 1)), pad(steps[1, ..., :-1], (1, 1))
    return -down.diff(dim=-2) - across.diff(dim=-1)


def cosines(like: Tensor) -> Analysis:
    rows, columns = (
        torch.from_numpy(dct(torch.eye(n).numpy(), axis=0, norm="ortho")).to(like)
        for n in like.shape[-2:]
    )
    return Analysis(lambda x: (rows @ x @ columns.T)[None], lambda c: rows.T @ c[0] @ columns, 1)


PIXELS = Analysis(lambda images: images[None], lambda values: values[0], 1)
GRADIENT = Analysis(differences, differences_adjoint, 8)


def tikhonov(problem: Problem, weight: float) -> Tensor:
    """R(x) = ‖x‖² / 2, in closed form."""
    zero = problem.measured.new_zeros(len(problem.measured), *problem.operator.shape)
    return problem.pulled(zero, weight * problem.operator.gain**2)


def sparse(problem: Problem, analysis: Analysis, weight: float, steps: int) -> Tensor:
    """Within [0, 1], by Chambolle and Pock's iteration with an exact step on the data."""
    primal, dual = BALANCE / weight, weight / BALANCE / (analysis.power + 1)
    images = ahead = tikhonov(problem, weight)
    slopes, bounds = torch.zeros_like(analysis.forward(images)), torch.zeros_like(images)
    for _ in range(steps):
        slopes.add_(analysis.forward(ahead), alpha=dual)
        slopes /= slopes.square().sum(dim=0).sqrt_().div_(weight).clamp_(min=1)
        bounds.add_(ahead, alpha=dual).sub_(bounds.clamp(0, dual))
        moved = images - primal * (analysis.adjoint(slopes) + bounds)
        previous, images = images, problem.pulled(moved, problem.operator.gain**2 / primal)
        ahead = 2 * images - previous
    return images.clamp(0, 1)
