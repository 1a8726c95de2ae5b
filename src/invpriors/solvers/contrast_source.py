"""Methods that seek the currents w = χE too, and never solve the forward problem."""

import torch
from torch import Tensor

from invpriors.physics.green import GreenOperator, cell_coupling
from invpriors.solvers.survey import Band, Survey

TINY = 1e-30


class _Sources:
    """The currents (scene, transmitter, y, x) of one frequency, which start back-propagated."""

    def __init__(self, survey: Survey, band: Band) -> None:
        sensitivity, shape = band.sensitivity, (survey.grid.rows, survey.grid.columns)
        self.band, self.modes, self.mix = band, sensitivity.modes, sensitivity.back
        coupling = cell_coupling(*shape, sensitivity.operator.cell_phase)
        self.green = GreenOperator(coupling, self.modes.dtype, self.modes.device)
        self.incident = (sensitivity.out @ self.modes).unflatten(1, shape)
        wanted = band.weight * band.measured
        back = self._back(wanted)
        ahead = self._radiated(back)
        scale = _power(back, (2, 3)) / _power(ahead, (2,))[..., None].clamp(min=TINY)
        self.currents = scale * back
        self.residual = wanted - scale[..., 0] * ahead
        self.total = self.incident + self.green(self.currents)
        self.slope = self.direction = 0 * back

    def _radiated(self, currents: Tensor) -> Tensor:
        return self.band.weight * (currents.flatten(2) @ self.modes.T @ self.mix.T)

    def _back(self, fields: Tensor) -> Tensor:
        back = (self.band.weight * fields) @ self.mix.conj() @ self.modes.conj()
        return back.unflatten(2, self.incident.shape[1:])

    def step(self, contrast: Tensor, balance: float) -> None:
        """A Polak-Ribière step on the error of the data plus `balance` times that of the state."""
        every, contrast = (1, 2, 3), contrast[:, None]
        weight = balance / _power(contrast * self.incident, every).clamp(min=TINY)
        gap = contrast * self.total - self.currents
        echo = self.green(contrast * gap.conj()).conj()
        slope = self._back(self.residual) + weight * (gap - echo)
        earlier = _power(self.slope, every)
        turn = (slope.conj() * (slope - self.slope)).real.sum(every, keepdim=True) / earlier
        self.slope, self.direction = slope, slope + turn.where(earlier > 0, 0) * self.direction
        ahead, scattered = self._radiated(self.direction), self.green(self.direction)
        curvature = _power(ahead, (1, 2))[..., None]
        curvature = curvature + weight * _power(self.direction - contrast * scattered, every)
        stride = (slope.conj() * self.direction).real.sum(every, keepdim=True)
        stride = (stride / curvature).nan_to_num(0, 0, 0)
        self.currents = self.currents + stride * self.direction
        self.total = self.total + stride * scattered
        self.residual = self.residual - stride[..., 0] * ahead


def contrast_sources(survey: Survey, steps: int, balance: float = 1) -> Tensor:
    """Contrast source inversion (van den Berg and Kleinman). With no steps, back-propagation."""
    sources = [_Sources(survey, band) for band in survey.bands]

    def nearest() -> Tensor:
        weights = [1 / _power(each.incident, (0, 1, 2)) for each in sources]
        pairs = list(zip(weights, sources, strict=True))
        overlap = sum(w * (each.currents * each.total.conj()).sum(dim=1) for w, each in pairs)
        power = sum(w * _power(each.total, (1,))[:, 0] for w, each in pairs)
        return survey.feasible(torch.as_tensor(overlap / power))

    contrast = nearest()
    for _ in range(steps):
        for each in sources:
            each.step(contrast, balance)
        contrast = nearest()
    return contrast


def _power(values: Tensor, axes: tuple[int, ...]) -> Tensor:
    return (values.real.square() + values.imag.square()).sum(axes, keepdim=True)
