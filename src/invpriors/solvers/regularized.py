"""min ½ ‖y − f(x)‖² + λ R(x) for a penalty R, with λ and the noise taken from the data.

A second iteration runs on slightly perturbed data. The difference between the two gives the fit's
degrees of freedom df (Ramani et al., 2008), and with them the noise σ² = ‖r‖² / (m − df). λ first
follows the evidence, λ ∝ σ² df / R(x). For a linear operator it then moves to the minimum of the
predicted risk: Stein's estimate where the noise is known, and else generalised cross-validation.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from invpriors.physics.batches import inner, per_sample, squared_norm, standard_normal
from invpriors.physics.operators import LinearOperator, Map, Operator
from invpriors.priors.penalties import Tikhonov
from invpriors.priors.protocols import Penalty
from invpriors.solvers.gauss_newton import Iterate, gauss_newton
from invpriors.solvers.problem import NONLINEARITY, Estimate, Problem
from invpriors.solvers.proximal import PrimalDual
from functools import cached_property

PERTURBATION = 0.004  # of the data's variation
LEAST_NOISE = 1e-4  # likewise; below it, single precision cannot tell the residual
# On the evidence's weight of a sum of lengths: the best on average, and one from which the search
# for the least risk starts, since from below it can lose the noise altogether.
BEST_FACTOR, HIGH_FACTOR = 2.0, 4.5
EVIDENCE_UPDATES, EVIDENCE_STEPS = 4, 4
GRID_FACTOR, GRID_STEPS, MOST_MOVES = 2.0, 6, 10  # of the search for the least risk
FIRST_STEP_SIZE, STEP_SIZE = 0.5, 0.1  # in deviations of the image
CHECK_STEPS, MOST_CHECKS = 4, 150
# The search ends once those steps change the image by less than a share of a pixel's noise, but by
# no less and no more than these shares of the image's deviation.
NOISE_SHARE, TOLERANCES = 0.25, (0.0005, 0.01)
BOUNDED_STEP_SIZE = 0.3  # for pixels within [0, 1]
RELAXATION = 1.8
NEWTON_STEPS, LINEAR_STEPS = 20, 20
NEWTON_STEP_SIZES = (1, 0.5, 0.2, 0.05)


class _Iteration:
    """The images of one linear problem, as they approach its solution."""

    def __init__(
        self, problem: Problem[LinearOperator], penalty: Penalty, start: Tensor, project: Map | None
    ) -> None:
        self.problem = problem
        self.penalty = penalty
        self.images = start
        closed_form = isinstance(penalty, Tikhonov) and not project
        self.solver = None if closed_form else PrimalDual(penalty, start, project, RELAXATION)

    def run(self, weight: Tensor, step_size: Tensor, steps: int) -> Tensor:
        """Take `steps` with this `weight`, and return the images."""
        if not self.solver:
            centre = self.penalty.proximal(self.images, torch.inf)
            self.images = self.problem.proximal_map(weight, self.images, 4 * steps)(centre)
            return self.images
        step_size = step_size ** (2 - self.penalty.degree)
        proximal = self.problem.proximal_map(weight / step_size, self.images)
        for _ in range(steps):
            self.images = self.solver.step(proximal, step_size)
        return self.images


class _Fit(NamedTuple):
    """Images at one `weight`, and for each sample the residual's `squares`, df and the noise."""

    images: Tensor
    weight: Tensor
    squares: Tensor
    freedom: Tensor
    noise: Tensor


class _WeightSearch:
    """Two iterations side by side, on the data and on perturbed data."""

    def __init__(
        self,
        problem: Problem[LinearOperator],
        penalty: Penalty,
        start: Tensor | None = None,
        project: Map | None = None,
    ) -> None:
        self.problem = problem
        self.penalty = penalty
        uniform = problem.uniform_image()
        self.variation = problem.size(problem.measured - problem.operator(uniform))
        self.variation += 1e-3 * problem.size(problem.measured) + 1e-18
        rough = problem.proximal_map(0.02 * problem.operator.power, uniform, 4)(uniform)
        self.contrast = _deviation(rough - uniform) + 1e-3 * _deviation(rough) + 1e-18
        if start is not None:
            self.contrast = self.contrast.maximum(_deviation(start - uniform))
        start = rough if start is None else start
        self.start = start
        self.project = project

    @cached_property
    def main(self) -> _Iteration:
        return _Iteration(self.problem, self.penalty, self.start, self.project)

    @cached_property
    def probe(self) -> Tensor:
        return standard_normal(self.problem.measured, seed=1) * self.problem.live

    @cached_property
    def twin(self) -> _Iteration:
        shift = per_sample(PERTURBATION * self.variation, self.probe) * self.probe
        perturbed = replace(self.problem, measured=self.problem.measured + shift)
        return _Iteration(perturbed, self.penalty, self.start, self.project)

    def fit(self, weight: Tensor, step_size: float, steps: int) -> _Fit:
        """Advance both iterations with this `weight`."""
        problem = self.problem
        images, shifted = (
            each.run(weight, step_size * self.contrast, steps) for each in (self.main, self.twin)
        )
        response = inner(self.probe, problem.operator(shifted - images))
        share = response / (PERTURBATION * self.variation * squared_norm(self.probe) + 1e-30)
        freedom = problem.count * share.clamp(1e-4, 1 - 1e-4)
        squares = squared_norm(problem.measured - problem.operator(images))
        noise = (squares / (problem.count - freedom)).sqrt()
        return _Fit(images, weight, squares, freedom, noise)

    def by_evidence(
        self, factor: float, weight: Tensor | None = None, model_error: Tensor | float = 0
    ) -> _Fit:
        """Iterate λ = `factor` σ² df / R(x), from `weight`. `model_error` adds to the noise."""
        problem, degree = self.problem, self.penalty.degree
        if weight is None:
            weight = (0.05 * self.variation) ** 2 / (0.2 * self.contrast) ** degree
        for step_size in np.geomspace(FIRST_STEP_SIZE, STEP_SIZE, EVIDENCE_UPDATES):
            fit = self.fit(weight, step_size, EVIDENCE_STEPS)
            noise = fit.noise if problem.noise is None else problem.deviation
            variance = noise.square() + model_error**2 + (LEAST_NOISE * self.variation) ** 2
            wanted = variance * fit.freedom / (degree * self.penalty(fit.images) + 1e-30)
            wanted = wanted * (factor if degree == 1 else 1)
            weight = wanted.clamp(weight / 10, weight * 10)
        return fit._replace(weight=weight)

    def by_risk(self, weight: Tensor) -> _Fit:
        """Walk from `weight` along a grid while the risk falls: first down, or else up."""
        best = self.fit(weight * GRID_FACTOR**0.5, STEP_SIZE, GRID_STEPS)
        least = self._risk(best)
        factor = torch.full_like(weight, 1 / GRID_FACTOR)
        behind, ahead = (torch.full_like(least, torch.nan) for _ in range(2))
        for move in range(MOST_MOVES):
            walking = ahead.isnan()
            fit = self.fit(best.weight * factor.where(walking, 1), STEP_SIZE, GRID_STEPS)
            risk = self._risk(fit)
            better = walking & (risk < least)
            best = _Fit(
                *(a.where(per_sample(better, a), b) for a, b in zip(fit, best, strict=True))
            )
            behind = least.where(better, behind)
            least = risk.where(better, least)
            if move:
                ahead = risk.where(walking & ~better, ahead)
            else:
                behind = behind.where(better, risk)
                factor = factor.where(better, GRID_FACTOR)
            if not ahead.isnan().any():
                break
        vertex = (behind - ahead) / (2 * (behind + ahead - 2 * least))  # of a parabola
        return best._replace(weight=best.weight * factor ** vertex.nan_to_num(0, 0, 0))

    def _risk(self, fit: _Fit) -> Tensor:
        if self.problem.noise is None:
            return fit.noise.square() / (1 - fit.freedom / self.problem.count)
        return fit.squares + 2 * self.problem.deviation.square() * fit.freedom

    def converged(self, weight: Tensor, start: Tensor, step_size: float) -> Tensor:
        """The solution for `weight`. Each sample stops on its own, once it hardly changes."""
        problem = self.problem
        iteration = _Iteration(problem, self.penalty, start, None)
        images = start
        moving = torch.ones_like(weight, dtype=torch.bool)
        for _ in range(MOST_CHECKS):
            new = iteration.run(weight, step_size * self.contrast, CHECK_STEPS)
            noise = problem.size(problem.measured - problem.operator(new)) / problem.operator.power.sqrt()
            tolerance = (NOISE_SHARE * noise / self.contrast).clamp(*TOLERANCES)
            changed = _deviation(new - images) > tolerance * self.contrast
            images = new.where(per_sample(moving, new), images)
            moving &= changed
            step_size = max(step_size / 2, STEP_SIZE)
            if not moving.any():
                break
        return images


def regularized(problem: Problem, penalty: Penalty) -> Estimate:
    """The penalised solution, and the noise. The penalty's own `weight` is λ, if it has one."""
    given = None if penalty.weight is None else torch.full_like(problem.count, penalty.weight)
    if not isinstance(problem.operator, LinearOperator):
        return _by_gauss_newton(problem, penalty, given)
    search = _WeightSearch(problem, penalty)
    if given is not None:
        images = search.converged(given, search.start, 2 * STEP_SIZE)
        return Estimate(images, noise=problem.size(problem.measured - problem.operator(images)))
    fit = search.by_risk(search.by_evidence(HIGH_FACTOR).weight)
    return Estimate(search.converged(fit.weight, fit.images, STEP_SIZE), noise=fit.noise)


def _by_gauss_newton(
    problem: Problem[Operator], penalty: Penalty, given: Tensor | None
) -> Estimate:
    """Each step solves the linearized problem, whose own error counts as noise."""
    operator, fits = problem.operator, list[_Fit]()

    def update(jacobian: LinearOperator, current: Iterate) -> Tensor:
        linear = problem.linearized(jacobian, current.point, current.residual)
        search = _WeightSearch(linear, penalty, current.point, operator.project)
        error = NONLINEARITY * problem.size(current.residual) / current.trust.clamp(0.1, 1)
        weight = given
        if weight is None:
            weight = search.by_evidence(
                BEST_FACTOR, fits[-1].weight if fits else None, error
            ).weight
        fits.append(search.fit(weight, STEP_SIZE, LINEAR_STEPS))
        return operator.project(fits[-1].images)

    def cost(trial: Iterate, _: Iterate) -> Tensor:
        return squared_norm(trial.residual) / 2 + fits[-1].weight * penalty(trial.point)

    last = gauss_newton(
        operator, problem.measured, problem.start, update, NEWTON_STEPS, cost, NEWTON_STEP_SIZES
    )[-1]
    noise = (squared_norm(last.residual) / (problem.count - fits[-1].freedom)).sqrt()
    return Estimate(last.point, noise=noise)


def _deviation(images: Tensor) -> Tensor:
    """The root mean square of each sample."""
    return (squared_norm(images) / images[0].numel()).sqrt()


def bounded(
    problem: Problem[LinearOperator], penalty: Penalty, weight: float, steps: int
) -> Tensor:
    """min ‖y − A x‖² / (2 g²) + `weight` R(x) for A's gain g, with images within [0, 1].

    Tikhonov's solution is the closed form, without those bounds.
    """
    damping = weight * problem.operator.gain**2
    images = problem.proximal(problem.start, damping)
    if isinstance(penalty, Tikhonov):
        return images
    solver = PrimalDual(penalty, images, lambda images: images.clamp(0, 1))
    proximal = problem.proximal_map(damping / BOUNDED_STEP_SIZE, images)
    for _ in range(steps):
        images = solver.step(proximal, BOUNDED_STEP_SIZE)
    return images.clamp(0, 1)
