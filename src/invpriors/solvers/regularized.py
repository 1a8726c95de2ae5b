"""min ½ ‖y − A x‖² + λ R(x) for a linear operator, with λ and the noise taken from the data.

A second iteration runs on slightly perturbed data. The difference between the two gives the fit's
degrees of freedom df (Ramani et al., 2008), and with them the noise σ² = ‖r‖² / (m − df). λ first
follows the evidence, λ ∝ σ² df / R(x). It then moves to the minimum of the predicted risk: Stein's
estimate where the noise is known, and else generalised cross-validation.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from invpriors.physics.batches import inner, per_sample, squared_norm, standard_normal
from invpriors.physics.operators import LinearOperator
from invpriors.priors.penalties import Tikhonov
from invpriors.priors.protocols import Penalty
from invpriors.solvers.problem import Estimate, Problem
from invpriors.solvers.proximal import PrimalDual

PERTURBATION = 0.004  # of the data's variation
LEAST_NOISE = 1e-4  # likewise; below it, single precision cannot tell the residual
# The best weight of a sum of lengths is about twice the evidence's. The search starts higher, since
# from below it can lose the noise altogether.
EVIDENCE_FACTOR, EVIDENCE_UPDATES, EVIDENCE_STEPS = 4.5, 5, 4
GRID_FACTOR, GRID_STEPS, MOST_MOVES = 2.0, 6, 10  # of the search for the least risk
FIRST_STEP_SIZE, STEP_SIZE = 0.5, 0.1  # in deviations of the image
RELAXATION = 1.8
LEAST_DAMPING, LITTLE_DAMPING = 3e-4, 3e-3  # against the operator's power
# The iteration ends once CHECK_STEPS change the image by less than NOISE_SHARE of a pixel's noise.
# TOLERANCES bound that change, in deviations of the image.
CHECK_STEPS, MOST_CHECKS = 4, 150
NOISE_SHARE, TOLERANCES = 0.25, (0.0005, 0.01)


class Fit(NamedTuple):
    """Images at one `weight`, and for each sample the residual's `squares`, df and the noise."""

    images: Tensor
    weight: Tensor
    squares: Tensor
    freedom: Tensor
    noise: Tensor

    @staticmethod
    def of(
        problem: Problem, weight: Tensor, images: Tensor, shift: Tensor, shifted: Tensor
    ) -> "Fit":
        """`images` solve the linear `problem`, and `shifted` the same with `shift` on its data."""
        response = inner(shift, problem.operator(shifted - images))
        freedom = problem.count * (response / (squared_norm(shift) + 1e-37)).clamp(1e-4, 1 - 1e-4)
        squares = squared_norm(problem.measured - problem.operator(images))
        return Fit(images, weight, squares, freedom, (squares / (problem.count - freedom)).sqrt())

    def evidence_weight(self, penalty: Penalty, variance: Tensor, factor: float) -> Tensor:
        """λ = σ² df / R(x), times `factor` for a sum of lengths, and within ten times the last."""
        wanted = variance * self.freedom / (penalty.degree * penalty(self.images) + 1e-30)
        wanted = wanted * (factor if penalty.degree == 1 else 1)
        return wanted.clamp(self.weight / 10, self.weight * 10)


class _Iteration:
    """The images of one problem, as they approach its solution."""

    def __init__(self, problem: Problem[LinearOperator], penalty: Penalty, start: Tensor) -> None:
        self.problem = problem
        self.penalty = penalty
        self.solver = PrimalDual(penalty, start, relaxation=RELAXATION)
        self.power = problem.operator.power
        self.closed_form = bool(problem.operator.proximal_map(problem.measured, self.power))

    def run(self, weight: Tensor, step_size: Tensor, steps: int) -> Tensor:
        """Take `steps` with this `weight`, and return the images."""
        solver = self.solver
        if isinstance(self.penalty, Tikhonov):  # its solution is one proximal map
            centre = self.penalty.centre.to(solver.images).expand_as(solver.images)
            solver.images = self.problem.proximal_map(weight, solver.images, 4 * steps)(centre)
            return solver.images
        step_size = step_size ** (2 - self.penalty.degree)
        inner_steps = self.problem.operator.warm_steps
        if not self.closed_form:  # conjugate gradients need damping, and more steps with little
            step_size = step_size.minimum(weight / (LEAST_DAMPING * self.power))
            if (weight / step_size < LITTLE_DAMPING * self.power).any():
                inner_steps += 3
        proximal = self.problem.proximal_map(weight / step_size, solver.images, inner_steps)
        for _ in range(steps):
            solver.step(proximal, step_size)
        return solver.images


class _WeightSearch:
    """Two iterations side by side, on the data and on perturbed data."""

    def __init__(
        self, problem: Problem, penalty: Penalty, start: Tensor, contrast: Tensor, variation: Tensor
    ) -> None:
        self.problem = problem
        self.penalty = penalty
        self.contrast = contrast
        self.variation = variation
        self.shift = perturbation(problem, variation)
        shifted = replace(problem, measured=problem.measured + self.shift)
        self.iterations = [_Iteration(each, penalty, start) for each in (problem, shifted)]

    def fit(self, weight: Tensor, step_size: float, steps: int) -> Fit:
        """Advance both iterations with this `weight`."""
        images, shifted = (x.run(weight, step_size * self.contrast, steps) for x in self.iterations)
        return Fit.of(self.problem, weight, images, self.shift, shifted)

    def by_evidence(self) -> Tensor:
        """The weight (sample,) after a few updates, during which the step size falls."""
        weight = (0.05 * self.variation) ** 2 / (0.2 * self.contrast) ** self.penalty.degree
        for step_size in np.geomspace(FIRST_STEP_SIZE, STEP_SIZE, EVIDENCE_UPDATES):
            fit = self.fit(weight, step_size, EVIDENCE_STEPS)
            noise = fit.noise if self.problem.noise is None else self.problem.deviation
            variance = noise.square() + (LEAST_NOISE * self.variation) ** 2
            weight = fit.evidence_weight(self.penalty, variance, EVIDENCE_FACTOR)
        return weight

    def by_risk(self, weight: Tensor) -> Fit:
        """Walk from `weight` along a grid while the risk falls: first down, or else up."""
        best = self.fit(weight * GRID_FACTOR**0.5, STEP_SIZE, GRID_STEPS)
        least = self._risk(best)
        factor = torch.full_like(weight, 1 / GRID_FACTOR)
        behind = ahead = torch.full_like(least, torch.nan)
        for move in range(MOST_MOVES):
            walking = ahead.isnan()
            fit = self.fit(best.weight * factor.where(walking, 1), STEP_SIZE, GRID_STEPS)
            risk = self._risk(fit)
            better = walking & (risk < least)
            best = Fit(*(a.where(per_sample(better, a), b) for a, b in zip(fit, best, strict=True)))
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

    def _risk(self, fit: Fit) -> Tensor:
        if self.problem.noise is None:
            return fit.noise.square() / (1 - fit.freedom / self.problem.count)
        return fit.squares + 2 * self.problem.deviation.square() * fit.freedom


def perturbation(problem: Problem, variation: Tensor) -> Tensor:
    """A small random change of the measurements, whose `variation` is (sample,)."""
    noise = standard_normal(problem.measured, seed=1) * problem.live
    return per_sample(PERTURBATION * variation, noise) * noise


def regularized(problem: Problem[LinearOperator], penalty: Penalty) -> Estimate:
    """The penalised solution, and the noise. The penalty's own `weight` is λ, if it has one."""
    return regularized_with_weight(problem, penalty)[0]


def regularized_with_weight(
    problem: Problem[LinearOperator], penalty: Penalty, checks: int = MOST_CHECKS
) -> tuple[Estimate, Tensor]:
    """The same, and λ (sample,). The last iteration ends after at most `checks`."""
    operator = problem.operator
    uniform = problem.uniform_image()
    start = problem.proximal_map(0.02 * operator.power + 1e-35, uniform, 4)(uniform)
    contrast = _rms(start - uniform) + 1e-3 * _rms(start) + 1e-12
    if penalty.weight is not None:
        weight = torch.full_like(contrast, penalty.weight)
        images = _converged(_Iteration(problem, penalty, start), weight, contrast, 2, checks)
        return Estimate(images), weight
    variation = problem.size(problem.measured - operator(uniform))
    variation += 1e-3 * problem.size(problem.measured) + 1e-12
    search = _WeightSearch(problem, penalty, start, contrast, variation)
    fit = search.by_risk(search.by_evidence())
    images = _converged(_Iteration(problem, penalty, fit.images), fit.weight, contrast, 1, checks)
    return Estimate(images, noise=fit.noise), fit.weight


def _converged(
    iteration: _Iteration, weight: Tensor, contrast: Tensor, longer: float, checks: int
) -> Tensor:
    """The solution for `weight`, with first steps `longer` times the usual.

    Each sample stops on its own, once it hardly changes.
    """
    problem = iteration.problem
    images = iteration.solver.images
    moving = torch.ones_like(weight, dtype=torch.bool)
    for check in range(checks):
        new = iteration.run(weight, STEP_SIZE * contrast * (1 if check else longer), CHECK_STEPS)
        if check.bit_count() <= 1:  # the residual soon settles
            squares = squared_norm(problem.measured - problem.operator(new))
            # While the fit is poor, the weight tells the noise better than the residual does.
            squares = squares.minimum(8 * weight * iteration.penalty(new))
            share = (
                NOISE_SHARE * (squares / (problem.count * problem.operator.power)).sqrt() / contrast
            )
        changed = _rms(new - images) > share.clamp(*TOLERANCES) * contrast
        images = new.where(per_sample(moving, new), images)
        moving &= changed
        if not moving.any():
            break
    return images


def _rms(images: Tensor) -> Tensor:
    return (squared_norm(images) / images[0].numel()).sqrt()
