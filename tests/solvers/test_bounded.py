"""Penalised solutions with a given weight, against their closed forms."""

import pytest
import torch
from torch.nn.functional import softshrink

from invpriors.physics import linear
from invpriors.priors.penalties import Sparsity, Tikhonov, TotalVariation
from invpriors.solvers.bounded import bounded
from invpriors.solvers.problem import Problem
from tests.gaussian import OPERATORS, SHAPE, random


def test_tikhonov_solves_the_normal_equations():
    problem = Problem.simulated(OPERATORS["blur"], random(2, *SHAPE), 0.1, 0)
    matrix = problem.operator.matrix
    ridge = 0.3 * problem.operator.gain**2 * torch.eye(96)
    wanted = problem.rows @ matrix @ (matrix.T @ matrix + ridge).inverse()
    found = bounded(problem, Tikhonov(), 0.3, 0)
    torch.testing.assert_close(found.flatten(1), wanted, atol=1e-4, rtol=0)


def denoised(image, penalty, weight, steps):
    identity = linear.Mask(torch.ones(SHAPE))
    return bounded(Problem(identity, identity(image)), penalty, weight, steps)


@pytest.mark.parametrize(("basis", "weight"), [("pixels", 0.5), ("cosines", 0.1)])
def test_l1_denoises_by_soft_thresholding(basis, weight):
    image = 0.5 + 0.1 * random(1, *SHAPE)
    penalty = Sparsity(basis=basis)
    shrunk = penalty.transform_adjoint(softshrink(penalty.transform(image), weight))
    torch.testing.assert_close(denoised(image, penalty, weight, 300), shrunk, atol=1e-3, rtol=0)


def test_total_variation_moves_each_side_of_a_step_by_the_weight_over_its_width():
    step = torch.where(torch.arange(12) < 4, 0.9, 0.1).expand(1, *SHAPE)
    found = denoised(step, TotalVariation(), 0.2, 1500)
    assert found[0, :, [0, -1]].mean(dim=0).tolist() == pytest.approx([0.85, 0.125], abs=1e-3)
