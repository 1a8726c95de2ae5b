"""The Born iterative method and its distorted form, Gauss-Newton, under a smooth penalty."""

import torch
from torch import Tensor
from torch.nn.functional import interpolate

from invpriors.physics.batches import per_sample, squared_norm
from invpriors.physics.geometry import Grid
from invpriors.physics.operators import LinearOperator, Map, Operator, Weighted
from invpriors.priors.penalties import Tikhonov, TotalVariation
from invpriors.solvers.gauss_newton import Iterate, gauss_newton
from invpriors.solvers.problem import Problem
from invpriors.solvers.proximal import fista, largest_eigenvalue

INNER_STEPS, POWER_STEPS = 60, 6
STEP_SIZES = (
    1,
    0.5,
    0.2,
)  # the last is taken in any case, since it leaves a stall sooner than none
LEAST_MISFIT = 0.02  # keeps a weight on the penalty where the data can be fitted exactly
SMOOTHING = 2.0  # of total variation, in contrast for each width of the domain


def relative_problem(operator: Operator, fields: Tensor) -> Problem[Weighted]:
    """The problem of `fields` (scene, frequency, transmitter, receiver), which are NaN in gaps.

    Each frequency is weighted to a norm of 1, so a residual's norm is its relative misfit.
    """
    known = fields.isfinite()
    measured = fields.where(known, 0)
    norm = torch.linalg.vector_norm(measured, dim=(2, 3), keepdim=True)
    weights = (known / norm).where(norm > 0, 0)
    return Problem(Weighted(operator, weights), weights * measured)


def born_iterations(
    problem: Problem,
    weight: float,
    steps: int,
    total_variation: bool,
    centre: Tensor | float = 0,
    unit: float = 1,
) -> list[Tensor]:
    """The contrast (scene, y, x) after each of `steps` on a `relative_problem`, from its start.

    Each step aims to lower misfit² / 2 + `weight` · misfit₀² · R, where misfit₀ is that before the
    step; so the penalty follows the noise, which need not be known. R is total variation on a
    domain of width 1, or else half the mean square of the distance from `centre`. It takes the
    contrast over `unit`, which is the background's |ε|.
    """
    rows, columns = problem.operator.shape
    frequencies = problem.measured.shape[1]
    penalty: Tikhonov | TotalVariation = Tikhonov(centre=centre)
    if total_variation:
        penalty = TotalVariation(smoothing=unit * SMOOTHING / columns)
    weight /= unit * (rows if total_variation else unit * rows * columns)

    def strength(current: Iterate) -> Tensor:
        return weight * (squared_norm(current.residual) + frequencies * LEAST_MISFIT**2)

    def update(jacobian: LinearOperator, current: Iterate) -> Tensor:
        factor = per_sample(strength(current), current.point)
        bound = factor * penalty.lipschitz
        return penalized_step(
            problem, jacobian, current, lambda x: factor * penalty.gradient(x), bound, INNER_STEPS
        )

    def cost(trial: Iterate, current: Iterate) -> Tensor:
        return squared_norm(trial.residual) / 2 + strength(current) * penalty(trial.point)

    iterates = gauss_newton(
        problem.operator, problem.measured, problem.start, update, steps, cost, STEP_SIZES, True
    )
    return [iterate.point for iterate in iterates[1:]]


def penalized_step(
    problem: Problem,
    jacobian: LinearOperator,
    current: Iterate,
    gradient: Map,
    lipschitz: Tensor,
    steps: int,
) -> Tensor:
    """`steps` of FISTA on the linearized problem, under a penalty with that `gradient`."""
    contrast = current.point
    step_size = 1 / (1.3 * largest_eigenvalue(jacobian, contrast + 1, POWER_STEPS) + lipschitz)

    def step(point: Tensor) -> Tensor:
        of_data = jacobian.adjoint(jacobian(point - contrast) - current.residual)
        return problem.operator.project(point - step_size * (of_data + gradient(point)))

    has_data = per_sample(squared_norm(current.residual) > 0, contrast)
    return fista(step, contrast, steps).where(has_data, contrast)


def resampled(contrast: Tensor, grid: Grid) -> Tensor:
    """Images (scene, y, x) of the same domain on `grid`."""
    if contrast.is_complex():
        return torch.complex(resampled(contrast.real, grid), resampled(contrast.imag, grid))
    size = (grid.rows, grid.columns)
    return interpolate(contrast[:, None], size, mode="bilinear", antialias=True)[:, 0]
