"""The free-space Green's function in 2D, under exp(+jωt), and its action on a grid."""

import numpy as np
import torch
from scipy.fft import next_fast_len
from scipy.special import hankel2, j0, j1, y0, y1
from torch import Tensor

from invpriors.physics.geometry import Grid, Rig

# The weight of the centre that makes the trapezoid rule on a square lattice exact for log r, to
# leading order, is that of a sample taken at exp(-LATTICE_CONSTANT) cell widths.
LATTICE_CONSTANT = 1.3105329


def hankel(order: int, phase: np.ndarray) -> np.ndarray:
    """H⁽²⁾ of order 0 or 1. For real arguments, J and Y are ten times as fast."""
    if np.iscomplexobj(phase):
        return hankel2(order, phase)
    return j1(phase) - 1j * y1(phase) if order else j0(phase) - 1j * y0(phase)


def green(phase: np.ndarray) -> np.ndarray:
    """−(j/4) H₀⁽²⁾(kr) at `phase` = kr."""
    return -0.25j * hankel(0, phase)


def incident_fields(grid: Grid, antennas: np.ndarray, wavenumber: complex) -> np.ndarray:
    """The field of a unit line source at each of `antennas`, as (antenna, y, x)."""
    x, y = antennas.T[..., None, None]
    distance = np.hypot(grid.x - x, grid.y[:, None] - y)
    return green(wavenumber * np.maximum(distance, grid.step * np.exp(-LATTICE_CONSTANT)))


def plane_wave_fields(grid: Grid, directions: np.ndarray, wavenumber: complex) -> np.ndarray:
    """The field of a unit plane wave along each of `directions`, as (wave, y, x)."""
    x, y = directions.T[..., None, None]
    return np.exp(-1j * wavenumber * (x * grid.x + y * grid.y[:, None]))


def direct_fields(rig: Rig) -> np.ndarray:
    """The incident field (transmitter, receiver) at the receivers; NaN on a transmitter."""
    if rig.plane_waves:
        return np.exp(-1j * rig.background_wavenumber * rig.transmitters @ rig.receivers.T)
    apart = np.linalg.norm(rig.transmitters[:, None] - rig.receivers, axis=2)
    return green(rig.background_wavenumber * np.where(apart > 1e-6 * rig.wavelength, apart, np.nan))


def cell_coupling(rows: int, columns: int, cell_phase: complex) -> np.ndarray:
    """k²h² g between cells that lie (0 … rows − 1, 0 … columns − 1) apart; `cell_phase` is kh."""
    distance = np.hypot(np.arange(rows)[:, None], np.arange(columns))
    distance[0, 0] = 1
    coupling = green(cell_phase * distance)
    logarithm = np.log(cell_phase / 2) + np.euler_gamma - LATTICE_CONSTANT
    coupling[0, 0] = -0.25j * (1 - 2j / np.pi * logarithm)
    return cell_phase**2 * coupling


class GreenOperator:
    """G, which takes the currents χE in the cells to the field that they radiate, by FFT."""

    def __init__(self, coupling: np.ndarray, dtype: torch.dtype, device: torch.device) -> None:
        self.rows, self.columns = coupling.shape
        # Offsets beyond the grid never meet a current, so any value will do for them.
        lags = []
        for cells in coupling.shape:
            index = np.arange(next_fast_len(2 * cells - 1, real=True))
            lags.append(np.minimum(index, len(index) - index).clip(max=cells - 1))
        self.spectrum = torch.from_numpy(np.fft.fft2(coupling[np.ix_(*lags)])).to(device, dtype)

    def __call__(self, currents: Tensor) -> Tensor:
        """`currents` and the result are (..., y, x)."""
        spectrum = torch.fft.fft2(currents, s=self.spectrum.shape).mul_(self.spectrum)
        return torch.fft.ifft2(spectrum)[..., : self.rows, : self.columns]
