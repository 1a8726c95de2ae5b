"""The Gauss-Newton iteration, for a batch of independent nonlinear least-squares problems."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from invpriors.physics.batches import per_sample, squared_norm
from invpriors.physics.operators import Operator

MORE_TRUST, LESS_TRUST = 2, 0.1  # factors after a step that was kept, and one that was not


class Iterate(NamedTuple):
    """Each has a first axis of samples. `residual` is y − f(`point`).

    `trust` starts at 1, and rises while steps succeed. `sample` numbers the rows in the batch.
    """

    point: Tensor
    residual: Tensor
    trust: Tensor
    sample: Tensor

    @staticmethod
    def start(point: Tensor, residual: Tensor) -> "Iterate":
        """The first iterate, where its residual is known already."""
        sample = torch.arange(len(point), device=point.device)
        return Iterate(point, residual, torch.ones_like(sample, dtype=point.real.dtype), sample)


# From the Jacobian at an iterate, and that iterate, to the solution of the linearized problem.
Update = Callable[[Any, Iterate], Tensor]
# The cost (sample,) of the first iterate, with any weights as the second one sets them.
Cost = Callable[[Iterate, Iterate], Tensor]


def gauss_newton(
    operator: Operator,
    measured: Tensor,
    start: Tensor | Iterate,
    update: Update,
    steps: int,
    cost: Cost = lambda trial, _: squared_norm(trial.residual),
    step_sizes: Sequence[float] = (1,),
    always_move: bool = False,
    tolerance: Tensor | None = None,
) -> list[Iterate]:
    """Linearize, let `update` solve the linear problem under its prior, and move towards that.

    Each sample takes the first of `step_sizes` that lowers its `cost`. If none does it stays, or
    with `always_move` takes the last. A sample stops once its residual's norm is within its
    `tolerance`; the operator must then be the same for all samples. Returns all iterates, from the
    start on.
    """
    if not isinstance(start, Iterate):
        point = operator.project(start)
        start = Iterate.start(point, measured - operator(point))
    iterates = [start]
    for _ in range(steps):
        current = whole = iterates[-1]
        if tolerance is not None:
            unsolved = squared_norm(whole.residual) > tolerance.square()
            if not unsolved.any():
                break
            current = Iterate(*(part[unsolved] for part in whole))
        goal = update(operator.linearize(current.point), current)
        moved = current
        before = cost(current, current)
        waiting = torch.ones_like(current.sample, dtype=torch.bool)
        for step_size in step_sizes:
            share = per_sample(step_size * waiting, goal).to(goal.dtype)
            point = operator.project(moved.point.lerp(goal, share))
            residual = measured[current.sample] - operator(point)
            trial = current._replace(point=point, residual=residual)
            kept = cost(trial, current) < before
            kept = waiting & (kept | (always_move and step_size == step_sizes[-1]))
            moved = Iterate(
                *(a.where(per_sample(kept, a), b) for a, b in zip(trial, moved, strict=True))
            )
            waiting = waiting & ~kept
            if not waiting.any():
                break
        moved = moved._replace(trust=moved.trust * torch.where(waiting, LESS_TRUST, MORE_TRUST))
        if tolerance is not None:
            moved = Iterate(
                *(a.index_copy(0, moved.sample, b) for a, b in zip(whole, moved, strict=True))
            )
        iterates.append(moved)
    return iterates


def gaussian_step(
    jacobian: Tensor, residual: Tensor, noise: Tensor, variance: Tensor | None = None
) -> Tensor:
    """The mean of x ~ N(0, diag `variance`) given `residual` = `jacobian` x + white `noise`.

    The shapes are (sample, row, unknown), (sample, row), (sample,) and (sample, unknown). Without a
    `variance` it is 1, and the system is that of the rows or of the unknowns, whichever are fewer.
    """
    weighted = jacobian if variance is None else jacobian * variance[:, None]
    wide = variance is not None or jacobian.shape[1] <= jacobian.shape[2]
    gram = (weighted @ jacobian.mT if wide else jacobian.mT @ jacobian).to(torch.float64, copy=True)
    gram.diagonal(dim1=1, dim2=2).add_(noise.double().square()[:, None])
    target = residual[..., None] if wide else jacobian.mT @ residual[..., None]
    solved = torch.cholesky_solve(target.double(), torch.linalg.cholesky_ex(gram).L).to(jacobian)
    return (solved.mT @ weighted)[:, 0] if wide else solved[..., 0]
