"""Proximal iterations for a batch of convex problems: FISTA, and Chambolle and Pock's."""

import torch
from torch import Tensor

from invpriors.physics.batches import per_sample
from invpriors.physics.operators import LinearOperator, Map
from invpriors.priors.protocols import Penalty


def fista(step: Map, start: Tensor, steps: int) -> Tensor:
    """`step` is one gradient step on the smooth part, followed by the other part's proximal map."""
    current = ahead = start
    for number in range(steps):
        previous, current = current, step(ahead)
        ahead = current + number / (number + 3) * (current - previous)
    return current


def largest_eigenvalue(operator: LinearOperator, start: Tensor, steps: int) -> Tensor:
    """Of AᵀA for each sample, by power iteration from the images `start`.

    The result broadcasts against those, and is a little too low.
    """
    vector = start
    for _ in range(steps):
        vector = operator.adjoint(operator(vector))
        size = per_sample(vector.flatten(1).abs().double().norm(dim=1).float(), start)
        vector = vector / size.clamp(min=1e-20)
    return size.clamp(min=1e-20)


class PrimalDual:
    """Chambolle and Pock's iteration for min F(x) + λ R(x), on `images` (sample, ...).

    F enters through its proximal map. `project` confines the images to a convex set, in the limit.
    A `relaxation` between 1 and 2 lengthens every step (Condat, 2013).
    """

    def __init__(
        self, penalty: Penalty, start: Tensor, project: Map | None = None, relaxation: float = 1
    ) -> None:
        self.penalty = penalty
        self.project = project
        self.relaxation = relaxation
        self.images = self._primal = start
        self._dual = torch.zeros_like(penalty.transform(start))
        self._constraint = torch.zeros_like(start)

    def step(self, proximal: Map, step_size: Tensor | float) -> Tensor:
        """Take one step, and return the images. λ may change from one step to the next.

        `proximal`(v) is argmin F(x) + λ ‖x − v‖² / (2 `step_size`). Every step size converges; for
        a sum of lengths the fastest is a fraction of the images' contrast.
        """
        penalty = self.penalty
        step_size = per_sample(step_size, self.images)
        dual_step = 1 / (step_size * (penalty.transform_bound + bool(self.project)))
        ahead = self._primal.lerp(self.images, 2)
        dual = self._dual.addcmul(penalty.transform(ahead), dual_step)
        self._dual = self._relaxed(self._dual, penalty.dual_proximal(dual, dual_step))
        gradient = penalty.transform_adjoint(self._dual)
        if self.project:
            shifted = ahead.addcdiv(self._constraint, dual_step)
            multiplier = (shifted - self.project(shifted)).mul_(dual_step)
            self._constraint = self._relaxed(self._constraint, multiplier)
            gradient = gradient + self._constraint
        self._primal = self._relaxed(self._primal, self.images)
        self.images = proximal(self._primal.addcmul(gradient, step_size, value=-1))
        return self.images

    def _relaxed(self, old: Tensor, new: Tensor) -> Tensor:
        return new if self.relaxation == 1 else old.lerp(new, self.relaxation)
