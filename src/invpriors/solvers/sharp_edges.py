"""Gauss-Newton steps that sharpen an image, under total variation that spares its own edges."""

from torch import Tensor

from invpriors.physics.batches import per_sample, squared_norm
from invpriors.physics.operators import LinearOperator
from invpriors.priors.penalties import TotalVariation
from invpriors.solvers.born import STEP_SIZES, penalized_step
from invpriors.solvers.gauss_newton import Iterate, gauss_newton
from invpriors.solvers.problem import Problem

WEIGHT = 1.2  # of the penalty, as in `born_iterations`
SMOOTHING = 0.1  # in contrast for each width of the domain
EDGE = 0.03  # the jump between cells, over the image's peak, at which its weight is halved
LEAST_MISFIT = 0.025


def sharpened(problem: Problem, steps: int, inner_steps: int, unit: float = 1) -> Tensor:
    """The contrast (scene, y, x) after `steps` on a `relative_problem`, from its start.

    Reweighting makes the penalty the logarithm of a jump, so a high edge costs little more than a
    low one. `unit` is the background's |ε|.
    """
    cells = problem.operator.shape[0]
    penalty = TotalVariation(smoothing=unit * SMOOTHING / cells)
    floor = problem.measured.shape[1] * LEAST_MISFIT**2

    def jumps(contrast: Tensor) -> Tensor:
        return penalty.lengths(penalty.transform(contrast))

    def weights(current: Iterate) -> Tensor:
        """Of each jump, (scene, y, x)."""
        strength = WEIGHT / (unit * cells) * (squared_norm(current.residual) + floor)
        edge = EDGE * current.point.abs().amax(dim=(1, 2), keepdim=True) + 1e-30
        return per_sample(strength, edge) / (
            1 + jumps(current.point).view(current.point.shape) / edge
        )

    def update(jacobian: LinearOperator, current: Iterate) -> Tensor:
        own = weights(current)

        def gradient(contrast: Tensor) -> Tensor:
            differences = penalty.transform(contrast)
            return penalty.transform_adjoint(differences * (own / penalty.lengths(differences)))

        bound = own.amax(dim=(1, 2), keepdim=True) * penalty.lipschitz
        return penalized_step(problem, jacobian, current, gradient, bound, inner_steps)

    def cost(trial: Iterate, current: Iterate) -> Tensor:
        weighted = weights(current) * jumps(trial.point).view(trial.point.shape)
        return squared_norm(trial.residual) / 2 + weighted.sum(dim=(1, 2))

    return gauss_newton(
        problem.operator, problem.measured, problem.start, update, steps, cost, STEP_SIZES, True
    )[-1].point
