"""A guard against a prior of whole images that does not suit a sample, by held-out measurements."""

from collections.abc import Callable
from dataclasses import replace

import torch
from torch import Tensor

from invpriors.physics.batches import per_sample
from invpriors.physics.linear import Matrix
from invpriors.physics.operators import LinearOperator
from invpriors.priors.penalties import TotalVariation
from invpriors.priors.protocols import Denoiser
from invpriors.solvers.problem import Estimate, Problem
from invpriors.solvers.regularized import regularized
from invpriors.solvers.restoration import restored

Solve = Callable[[Problem], Estimate]
HELD_OUT, LEAST_ROWS = 0.12, 60  # the share of the rows, and the rows that the test needs
EVIDENCE = 2.5  # a logarithm of a ratio of squared errors counts beyond this, over √(held-out rows)
USUAL_BRIGHTNESS = (0.6, 1.25)  # of the least and the largest of the prior's own images


def guarded(
    problem: Problem[LinearOperator], solve: Solve, trial: Solve, patches: Denoiser
) -> Estimate:
    """`solve`, except for samples whose held-out data total variation predicts better.

    Those are restored with the denoiser `patches`. Where the prior predicts worse than its
    deviations say, they widen. `trial` is `solve` without calibration, and the operator is dense.
    """
    operator = problem.operator
    found = solve(problem)
    live = (operator.matrix != 0).any(dim=1).nonzero()[:, 0]
    if len(live) < LEAST_ROWS or found.deviation is None or found.noise is None:
        return found
    order = live[torch.randperm(len(live), generator=torch.Generator().manual_seed(0))]
    held, kept = order.tensor_split([round(HELD_OUT * len(order))])
    fewer = Problem(Matrix(operator.matrix[kept], operator.shape), problem.rows[:, kept])
    rows = operator.matrix[held]

    def error(estimate: Estimate) -> Tensor:
        return (estimate.image.flatten(1) @ rows.T - problem.rows[:, held]).square().mean(dim=1)

    learned = error(trial(replace(fewer, noise=problem.noise)))
    plain = error(regularized(replace(fewer, noise=problem.noise), TotalVariation()))
    margin = torch.e ** (EVIDENCE / len(held) ** 0.5)
    expected = (found.deviation.flatten(1).square() @ rows.square().T).mean(dim=1) + found.noise**2
    widening = (learned / (margin * expected)).clamp(min=1).sqrt()
    image, noise = found.image.clone(), found.noise.clone()
    deviation = found.deviation * per_sample(widening, image)
    for sample in (margin * plain < learned).nonzero()[:, 0].tolist():
        own = restored(problem[sample : sample + 1], patches)
        assert own.deviation is not None and own.noise is not None
        image[sample], deviation[sample], noise[sample] = own.image, own.deviation, own.noise
    return Estimate(image, deviation, noise)


def at_usual_brightness(solve: Solve, images: Tensor, operator: LinearOperator) -> Solve:
    """`solve`, with samples that are fainter or brighter than all of `images` scaled to those."""
    usual = operator(images).flatten(1).norm(dim=1)
    low, high = USUAL_BRIGHTNESS[0] * usual.min(), USUAL_BRIGHTNESS[1] * usual.max()

    def scaled(problem: Problem) -> Estimate:
        signal = problem.rows.square().sum(dim=1)
        if problem.noise is not None:
            signal = (signal - problem.count * problem.deviation**2).maximum(0.1 * signal)
        size = (signal * operator.rows / problem.operator.rows).sqrt()
        factor = (size / usual.median()).where((size > 0) & ((size < low) | (size > high)), 1)
        noise = None if problem.noise is None else problem.deviation / factor
        measured = problem.measured / per_sample(factor, problem.measured)
        found = solve(Problem(problem.operator, measured, noise))
        return Estimate(*(None if x is None else x * per_sample(factor, x) for x in found))  # type: ignore[arg-type]

    return scaled
