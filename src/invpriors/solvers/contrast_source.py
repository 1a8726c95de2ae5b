"""Contrast source inversion, which seeks the currents w = χE too and solves no forward problem."""

from collections.abc import Sequence
from functools import partial

import torch
from torch import Tensor

from invpriors.physics.multifrequency import MultiFrequencyScattering
from invpriors.physics.scattering import Scattering, for_components, over_components
from invpriors.solvers.born import relative_problem

TINY = 1e-30
SCENE = (1, 2, 3)  # the axes of one scene's currents


class _Currents:
    """The currents (scene, transmitter, y, x) of one frequency, which start back-propagated."""

    def __init__(self, operator: Scattering, measured: Tensor, weights: Tensor) -> None:
        self.modes = operator.antenna_modes(measured)
        self.weights = weights
        self.components = operator.components
        self.green = operator.green(measured)
        self.incident = (self.modes.transmitters @ self.modes.fields).unflatten(
            1, (-1, operator.shape[1])
        )
        back = self._back_propagated(measured)
        radiated = self._radiated(back)
        scale = _power(back, (2, 3)) / _power(radiated, (2,))[..., None].clamp(min=TINY)
        self.currents = scale * back
        self.residual = measured - scale[..., 0] * radiated
        self.total = self.incident + self.green(self.currents)
        self.gradient = self.direction = 0 * back

    def _radiated(self, currents: Tensor) -> Tensor:
        return self.weights * (currents.flatten(2) @ self.modes.fields.T @ self.modes.receivers.T)

    def _back_propagated(self, fields: Tensor) -> Tensor:
        back = (self.weights * fields) @ self.modes.receivers.conj() @ self.modes.fields.conj()
        return back.unflatten(2, self.incident.shape[1:])

    def step(self, contrast: Tensor, balance: float) -> None:
        """A Polak-Ribière step on the error of the data plus `balance` times that of the state."""
        contrast = for_components(contrast, self.components)[:, None]
        weight = balance / _power(contrast * self.incident, SCENE).clamp(min=TINY)
        state_error = contrast * self.total - self.currents
        adjoint = state_error - self.green(contrast * state_error.conj()).conj()
        gradient = self._back_propagated(self.residual) + weight * adjoint
        previous = _power(self.gradient, SCENE)
        beta = (gradient.conj() * (gradient - self.gradient)).real.sum(SCENE, keepdim=True)
        self.direction = gradient + (beta / previous).where(previous > 0, 0) * self.direction
        self.gradient = gradient
        radiated = self._radiated(self.direction)
        scattered = self.green(self.direction)
        curvature = _power(radiated, (1, 2))[..., None]
        curvature = curvature + weight * _power(self.direction - contrast * scattered, SCENE)
        step_size = (gradient.conj() * self.direction).real.sum(SCENE, keepdim=True)
        step_size = (step_size / curvature).nan_to_num(0, 0, 0)
        self.currents = self.currents + step_size * self.direction
        self.total = self.total + step_size * scattered
        self.residual = self.residual - step_size[..., 0] * radiated


def contrast_sources(
    operator: MultiFrequencyScattering, fields: Tensor, steps: int, balance: float = 1
) -> Tensor:
    """Van den Berg and Kleinman's method; with no `steps`, back-propagation.

    From `fields` (scene, frequency, transmitter, receiver), NaN in gaps, to (scene, y, x).
    """
    problem = relative_problem(operator, fields)
    data = (problem.measured.unbind(dim=1), problem.operator.weights.unbind(dim=1))
    bands = [_Currents(*band) for band in zip(operator.bands, *data, strict=True)]

    components = operator.bands[0].components

    def best_contrast() -> Tensor:
        overlap = power = torch.zeros(())
        for band in bands:
            weight = 1 / _power(band.incident, (0, 1, 2))
            overlap = overlap + weight * (band.currents * band.total.conj()).sum(dim=1)
            power = power + weight * _power(band.total, (1,))[:, 0]
        contrast = over_components(overlap, components) / over_components(power, components)
        return operator.project(contrast if operator.dtype.is_complex else contrast.real)

    contrast = best_contrast()
    for _ in range(steps):
        for band in bands:
            band.step(contrast, balance)
        contrast = best_contrast()
    return contrast


def contracted_sources(
    operator: MultiFrequencyScattering,
    fields: Tensor,
    stages: Sequence[tuple[float, int]],
    balance: float,
    most: float,
) -> Tensor:
    """The same method at one frequency, on the contraction integral equation.

    Its unknown βχ / (βχ + 1) stays below 1, so a strong scatterer has fewer local minima. Each of
    the `stages` is a β and its steps. The contrast is real, and at most `most`.
    """
    problem = relative_problem(operator, fields)
    band = _Currents(operator.bands[0], problem.measured[:, 0], problem.operator.weights[:, 0])
    green, weights, currents = band.green, band.weights, band.currents
    unit = abs(operator.bands[0].background)
    for beta, steps in ((beta / unit, steps) for beta, steps in stages):
        band.green = partial(lambda beta, scaled: scaled + green(scaled) / beta, beta)
        band.weights, band.currents = weights / beta, beta * currents
        band.total = band.incident + band.green(band.currents)
        band.gradient = band.direction = 0 * currents
        for _ in range(steps):
            overlap = (band.currents * band.total.conj()).real.sum(dim=1)
            power = _power(band.total, (1,))[:, 0]
            overlap, power = (over_components(x, band.components) for x in (overlap, power))
            contracted = (overlap / power).clamp(1 / unit - 1, 0.98)
            band.step(contracted, balance)
        currents = band.currents / beta
    return operator.project(
        (contracted / (beta * (1 - contracted))).clamp(max=most).to(fields.dtype)
    )


def _power(values: Tensor, axes: tuple[int, ...]) -> Tensor:
    return (values.real.square() + values.imag.square()).sum(axes, keepdim=True)
