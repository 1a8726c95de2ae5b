"""The free-space Green's function in 2D, under exp(+jωt), and its action on a grid."""

import numpy as np
import torch
from scipy.fft import next_fast_len
from scipy.special import j0, y0
from torch import Tensor

from invpriors.physics.geometry import Grid

# The weight of the centre that makes the trapezoid rule on a square lattice exact for log r, to
# leading order, is that of a sample taken at exp(-LATTICE_CONSTANT) cell widths.
LATTICE_CONSTANT = 1.3105329


def green(phase: np.ndarray) -> np.ndarray:
    """−(j/4) H₀⁽²⁾(kr) at `phase` = kr."""
    return -0.25j * (j0(phase) - 1j * y0(phase))


def incident_fields(grid: Grid, antennas: np.ndarray, wavenumber: float) -> np.ndarray:
    """The field of a unit line source at each of `antennas`, as (antenna, y, x)."""
    x, y = antennas.T[..., None, None]
    distance = np.hypot(grid.x - x, grid.y[:, None] - y)
    return green(wavenumber * np.maximum(distance, grid.step * np.exp(-LATTICE_CONSTANT)))


def cell_coupling(rows: int, columns: int, cell_phase: float) -> np.ndarray:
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
