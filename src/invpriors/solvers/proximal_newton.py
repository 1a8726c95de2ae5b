"""min ½ ‖y − f(x)‖² + λ R(x) for a nonlinear operator, with λ and the noise taken from the data.

Each Gauss-Newton step solves the linearized problem by FISTA, within the operator's physical
limits. λ follows the evidence as in `regularized`, and the linearization's error counts as noise.
"""

import torch
from torch import Tensor

from invpriors.physics.batches import per_sample, squared_norm, standard_normal
from invpriors.physics.operators import LinearOperator
from invpriors.priors.protocols import Penalty
from invpriors.solvers.gauss_newton import Iterate, gauss_newton
from invpriors.solvers.problem import NONLINEARITY, Estimate, Problem
from invpriors.solvers.proximal import fista, largest_eigenvalue
from invpriors.solvers.regularized import Fit, perturbation

STEPS, STEP_SIZES = 25, (1, 0.5, 0.2, 0.05)
INNER_STEPS, POWER_STEPS = 60, 8
EVIDENCE_FACTOR = 2.0
# Of ‖r‖² / R after one gradient step. It is low, since from above the evidence can take all the
# data for noise.
FIRST_WEIGHT = 2e-4
LEAST_MISFIT = 1e-3  # to which the perturbation of the data is scaled


def proximal_newton(problem: Problem, penalty: Penalty) -> Estimate:
    """The penalised solution, and the noise. The penalty's own `weight` is λ, if it has one."""
    operator = problem.operator
    fits: list[Fit] = []

    def minimum(
        jacobian: LinearOperator, data: Tensor, start: Tensor, weight: Tensor, step_size: Tensor
    ) -> Tensor:
        """Each step takes one step of the penalty's dual problem, from where the last one ended."""
        threshold = per_sample(weight, start) * step_size + 1e-30
        dual_step = 1 / (threshold * penalty.transform_bound)
        dual = torch.zeros_like(penalty.transform(start))
        shrinkage = torch.zeros_like(start)

        def step(images: Tensor) -> Tensor:
            nonlocal dual, shrinkage
            moved = images.addcmul(jacobian.adjoint(data - jacobian(images)), step_size)
            coefficients = penalty.transform(operator.project(moved - shrinkage))
            dual = penalty.dual_proximal(dual.addcmul_(coefficients, dual_step), dual_step)
            shrinkage = threshold * penalty.transform_adjoint(dual)
            return operator.project(moved - shrinkage)

        return fista(step, start, INNER_STEPS)

    def update(jacobian: LinearOperator, current: Iterate) -> Tensor:
        start = current.point
        misfit = problem.size(current.residual)
        linear = problem.linearized(jacobian, start, current.residual)
        step_size = 1 / (1.3 * largest_eigenvalue(jacobian, standard_normal(start), POWER_STEPS))
        if penalty.weight is not None:
            weight = torch.full_like(misfit, penalty.weight)
        elif fits:
            noise = fits[-1].noise if problem.noise is None else problem.deviation
            variance = noise.square() + (NONLINEARITY * misfit).square()
            weight = fits[-1].evidence_weight(penalty, variance, EVIDENCE_FACTOR)
        else:
            moved = start + step_size * jacobian.adjoint(current.residual)
            weight = FIRST_WEIGHT * squared_norm(current.residual) / (penalty(moved) + 1e-30)
        shift = perturbation(linear, misfit + LEAST_MISFIT * problem.size(problem.measured))
        images, shifted = (
            minimum(jacobian, data, start, weight, step_size)
            for data in (linear.measured, linear.measured + shift)
        )
        fits[:] = [Fit.of(linear, weight, images, shift, shifted)]
        return images

    def cost(trial: Iterate, _: Iterate) -> Tensor:
        return squared_norm(trial.residual) / 2 + fits[-1].weight * penalty(trial.point)

    last = gauss_newton(operator, problem.measured, problem.start, update, STEPS, cost, STEP_SIZES)[
        -1
    ]
    noise = (squared_norm(last.residual) / (problem.count - fits[-1].freedom)).sqrt()
    return Estimate(last.point, noise=noise)
