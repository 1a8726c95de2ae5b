"""A penalty with a given weight on images within [0, 1]: the classical baseline of a comparison."""

from torch import Tensor

from invpriors.physics.operators import LinearOperator
from invpriors.priors.penalties import Tikhonov
from invpriors.priors.protocols import Penalty
from invpriors.solvers.problem import Problem
from invpriors.solvers.proximal import PrimalDual

STEP_SIZE = 0.3


def bounded(
    problem: Problem[LinearOperator], penalty: Penalty, weight: float, steps: int
) -> Tensor:
    """min ‖y − A x‖² / (2 g²) + `weight` R(x) for A's gain g, as images (sample, ...).

    Tikhonov's solution is the closed form, without the bounds.
    """
    damping = weight * problem.operator.gain**2
    images = problem.proximal(problem.start, damping)
    if isinstance(penalty, Tikhonov):
        return images
    solver = PrimalDual(penalty, images, lambda images: images.clamp(0, 1))
    proximal = problem.proximal_map(damping / STEP_SIZE, images)
    for _ in range(steps):
        images = solver.step(proximal, STEP_SIZE)
    return images.clamp(0, 1)
