"""Adam on many independent objectives at once."""

from collections.abc import Callable

import torch
from torch import Tensor

Objective = Callable[[Tensor], Tensor]  # (..., unknown) → (...)
MOMENTUM, SECOND_MOMENT = 0.9, 0.999


def value_and_gradient(objective: Objective, point: Tensor) -> tuple[Tensor, Tensor]:
    """The objective (...) at `point` (..., unknown), and its gradient there."""
    with torch.enable_grad():
        point = point.detach().requires_grad_()
        value = objective(point)
        return value.detach(), torch.autograd.grad(value.sum(), point)[0]


def descend(
    objective: Objective,
    start: Tensor,
    steps: int,
    rate: float,
    final_rate: float | None = None,
    project: Callable[[Tensor], Tensor] | None = None,
) -> Tensor:
    """Take `steps` of Adam from `start`. The rate goes linearly to `final_rate`, if it is given."""
    point = start
    mean, square = torch.zeros_like(start), torch.zeros_like(start)
    rates = torch.linspace(rate, rate if final_rate is None else final_rate, steps).tolist()
    for step, step_size in enumerate(rates, start=1):
        gradient = value_and_gradient(objective, point)[1]
        mean.lerp_(gradient, 1 - MOMENTUM)
        square.lerp_(gradient.square(), 1 - SECOND_MOMENT)
        scale = (square / (1 - SECOND_MOMENT**step)).sqrt_().add_(1e-8)
        point = point.addcdiv(mean, scale, value=-step_size / (1 - MOMENTUM**step))
        point = project(point) if project else point
    return point


def best(points: Tensor, values: Tensor, count: int) -> Tensor:
    """Of `points` (sample, start, unknown), the `count` with the least `values`, in that order."""
    chosen = values.topk(min(count, values.shape[1]), dim=1, largest=False).indices
    return points.take_along_dim(chosen[..., None], dim=1)


def successive_halving(
    objective: Objective, starts: Tensor, steps: int, rate: float = 0.15
) -> Tensor:
    """The best point (sample, 1, unknown), for about three times the work of `steps` on one start.

    All starts take a few steps, the best quarter of them more, and the best one the rest.
    """
    for share, survivors in ((0.15, max(starts.shape[1] // 4, 1)), (0.35, 1)):
        starts = descend(objective, starts, round(share * steps), rate)
        starts = best(starts, objective(starts), survivors)
    return descend(objective, starts, steps, rate, 0)
