"""Whether complex measurements come from real images."""

import torch
from torch import Tensor

from invpriors.physics.batches import standard_normal
from invpriors.physics.operators import LinearOperator
from invpriors.solvers.problem import Problem

STRONGEST = 0.01  # the share of the measurements in which a phase would show
EXCESS = 3  # of their residual's power over the others'
ROUNDING = 1e-7  # of the data's power
STEPS = 60  # of conjugate gradients


def fits_real_image(operator: LinearOperator, measured: Tensor) -> bool:
    """Whether the best real image of `operator` leaves only noise of `measured` (1, ...).

    A phase leaves a residual that grows with the data, and noise does not. The fit of pure noise
    tells how much of each measurement a real image can absorb.
    """
    data = torch.cat([measured / measured.abs().max(), standard_normal(measured)])
    problem = Problem(operator, data)
    images = problem.proximal_map(1e-5 * operator.power, problem.start, STEPS)(problem.start)
    order = measured.abs().flatten().argsort(descending=True)
    squares = (data - operator(images)).abs().square().flatten(1)[:, order]
    count = max(int(STRONGEST * len(order)), 8)
    strongest, others = squares[:, :count].sum(dim=1), squares[:, count:].sum(dim=1)
    if strongest[1] < 0.1 * count:  # a real image fits any phase, so the data do not tell
        return False
    expected = strongest[1] * others[0] / others[1].clamp(min=1e-9)
    return bool(strongest[0] <= EXCESS * expected + ROUNDING * data[0].abs().square().sum())
