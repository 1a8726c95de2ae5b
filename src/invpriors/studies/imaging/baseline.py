"""Total variation at its best: tuned with the truth, and told that no pixel is negative."""

import torch
from torch import Tensor

from invpriors.physics.operators import LinearOperator
from invpriors.priors.penalties import TotalVariation
from invpriors.solvers.problem import Problem
from invpriors.solvers.proximal import PrimalDual
from invpriors.solvers.regularized import regularized_with_weight
from invpriors.studies.imaging.problems import psnr

FACTOR, MOST_MOVES = 1.6, 12  # of the walk from the weight that the data suggest
STEPS, STEP_SIZE = 100, 0.01


def tuned_total_variation(problem: Problem[LinearOperator], truth: Tensor) -> Tensor:
    """The image of one sample, with the weight whose neighbours are both further from `truth`."""
    plain, weight = regularized_with_weight(problem, TotalVariation())

    def solved(move: int, start: Tensor) -> Tensor:
        solver = PrimalDual(TotalVariation(), start, torch.relu, relaxation=1.8)
        proximal = problem.proximal_map(weight * FACTOR**move / STEP_SIZE, start)
        for _ in range(STEPS):
            solver.step(proximal, STEP_SIZE)
        return solver.images.relu()

    def score(image: Tensor) -> float:
        return float(psnr(image, truth, problem.operator))

    images = {0: solved(0, plain.image)}
    for _ in range(MOST_MOVES):
        best = max(images, key=lambda move: score(images[move]))
        if not (untried := [move for move in (best - 1, best + 1) if move not in images]):
            break
        images[untried[0]] = solved(untried[0], images[best])
    return max([plain.image.relu(), *images.values()], key=score)
