"""The trained network from y to x, and the deep image prior."""

from invpriors.solvers import networks
from invpriors.solvers.problem import Problem
from invpriors.training.loop import Schedule
from tests.gaussian import OPERATORS, SHAPE, LinearGenerator, distance, random


def test_both_networks_fit_what_they_are_given():
    images = LinearGenerator(random(3, *SHAPE))(random(500, 3)).sigmoid()
    problem = Problem.simulated(OPERATORS["gaussian"], images[:4], 0.01, 0)
    direct = networks.train_direct(
        problem.operator, 0.01, images[4:], 0, Schedule(150, 64, 5e-3, 0, "adamw"), 0
    )
    assert distance(direct(problem.measured), images[:4]) < 0.1
    fitted = problem.operator(networks.deep_image_prior(problem, 200))
    assert (fitted - problem.measured).norm() < 0.25 * problem.measured.norm()
