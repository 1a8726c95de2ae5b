"""Born iterations: linearise the field, solve that regularised problem, and repeat."""

from collections.abc import Iterator
from typing import Protocol

import torch
from torch import Tensor

from invpriors.physics.sensitivity import Jacobian
from invpriors.solvers.classical import differences, differences_adjoint
from invpriors.solvers.proximal import fista
from invpriors.solvers.survey import Survey

INNER_STEPS = 60
POWER_STEPS = 6
LEAST_MISFIT = 0.02  # keeps a weight on the penalty where the data can be fitted exactly
ROUNDING = 2.0  # of the total variation's corner, in contrast for each width of the domain


class Penalty(Protocol):
    def __call__(self, contrast: Tensor) -> Tensor:
        """Its value for each scene."""

    def slope(self, contrast: Tensor) -> Tensor: ...

    def curvature(self, contrast: Tensor) -> float:
        """A bound on its second derivative."""


class Tikhonov:
    """Half the mean square of the distance from `centre`."""

    def __init__(self, centre: Tensor | float = 0) -> None:
        self.centre = centre

    def __call__(self, contrast: Tensor) -> Tensor:
        return (contrast - self.centre).abs().square().mean(dim=(1, 2)) / 2

    def slope(self, contrast: Tensor) -> Tensor:
        return (contrast - self.centre) * self.curvature(contrast)

    def curvature(self, contrast: Tensor) -> float:
        return 1 / contrast[0].numel()


class TotalVariation:
    """The mean length of the gradient, on a domain of width 1."""

    def __call__(self, contrast: Tensor) -> Tensor:
        return self._lengths(differences(contrast)).mean(dim=(1, 2)) * contrast.shape[2]

    def slope(self, contrast: Tensor) -> Tensor:
        steps = differences(contrast)
        return differences_adjoint(steps / self._lengths(steps)) / contrast.shape[1]

    def curvature(self, contrast: Tensor) -> float:
        return 8 / ROUNDING * contrast.shape[2] / contrast.shape[1]

    @staticmethod
    def _lengths(steps: Tensor) -> Tensor:
        squares = (steps * steps.conj()).real
        return (squares[0] + squares[1] + (ROUNDING / steps.shape[-1]) ** 2).sqrt()


def born_iterations(
    survey: Survey, start: Tensor, penalty: Penalty, weight: float, distorted: bool
) -> Iterator[Tensor]:
    """The endless iterates of the Born iterative method, or with `distorted` of Gauss-Newton.

    Each lowers misfit² / 2 + `weight` · misfit₀² · penalty, where misfit₀ is that before the step:
    the penalty so follows the noise, which need not be known.
    """
    contrast = survey.feasible(start)
    residuals = [band.residual(contrast) for band in survey.bands]
    while True:
        squared = _squared(residuals)
        strength = weight * (squared + LEAST_MISFIT**2)
        jacobians = [
            band.sensitivity.at(contrast) if distorted else band.sensitivity.born(contrast)
            for band in survey.bands
        ]
        goal = _linear_minimum(survey, jacobians, residuals, contrast, penalty, strength)
        before, waiting = squared / 2 + strength * penalty(contrast), squared > 0
        # A scene with no data at these frequencies has no misfit, and stays as it is.
        for share in (1, 0.5, 0.2):
            tried = contrast + share * (goal - contrast) * waiting[:, None, None]
            left = [band.residual(tried) for band in survey.bands]
            taken = waiting & (_squared(left) / 2 + strength * penalty(tried) < before)
            taken |= waiting & (share == 0.2)  # a short step leaves a stall sooner than none
            contrast = tried.where(taken[:, None, None], contrast)
            residuals = [
                new.where(taken[:, None, None], old)
                for new, old in zip(left, residuals, strict=True)
            ]
            if not (waiting := waiting & ~taken).any():
                break
        yield contrast


def _squared(residuals: list[Tensor]) -> Tensor:
    return torch.stack(residuals).abs().square().sum(dim=(2, 3)).mean(dim=0)


def _linear_minimum(
    survey: Survey,
    jacobians: list[Jacobian],
    residuals: list[Tensor],
    contrast: Tensor,
    penalty: Penalty,
    strength: Tensor,
) -> Tensor:
    def data_slope(change: Tensor, wanted: list[Tensor]) -> Tensor:
        slope = sum(
            jacobian.adjoint(band.weight * (band.weight * jacobian(change) - residual))
            for band, jacobian, residual in zip(survey.bands, jacobians, wanted, strict=True)
        )
        slope = torch.as_tensor(slope).view(change.shape) / len(jacobians)
        return slope if survey.lossy else slope.real

    probe, nothing = contrast + 1, [0 * residual for residual in residuals]
    for _ in range(POWER_STEPS):
        probe = data_slope(probe, nothing)
        largest = probe.abs().double().norm(dim=(1, 2), keepdim=True).float().clamp(min=1e-20)
        probe = probe / largest
    strength = strength[:, None, None]
    rate = 1 / (1.3 * largest + strength * penalty.curvature(contrast))

    def step(point: Tensor) -> Tensor:
        slope = data_slope(point - contrast, residuals) + strength * penalty.slope(point)
        return survey.feasible(point - rate * slope)

    return fista(step, contrast, INNER_STEPS)
