"""The TE polarization, whose electric field lies in the plane: E = E_incident + (k² + ∇∇·) g ∗ χE.

Antennas send and receive the magnetic field H along the cylinders, and E = ẑ × ∇H / (kε). Arrays
hold the components x and y one after the other along their axis y.
"""

from collections.abc import Callable

import numpy as np
import torch
from scipy.fft import fftfreq, ifft2, next_fast_len
from scipy.special import hankel2
from torch import Tensor

from invpriors.physics.field_solver import FieldSolver
from invpriors.physics.geometry import Grid
from invpriors.physics.green import cell_coupling, hankel, plane_wave_fields

STATIC_CELLS = 512  # the least period of the band-limited static field, which falls as 1 / r²


def transverse_fields(grid: Grid, antennas: np.ndarray, wavenumber: complex) -> np.ndarray:
    """E of a source at each of `antennas` whose H is −(j/4) H₀⁽²⁾(kr), as (antenna, 2 y, x)."""
    x, y = antennas.T[..., None, None]
    across, up = np.broadcast_arrays(grid.x - x, grid.y[:, None] - y)
    distance = np.hypot(across, up).clip(min=grid.step / 2)
    radial = 0.25j * hankel(1, wavenumber * distance) / distance  # ∂H/∂r over kr
    return np.concatenate([-up * radial, across * radial], axis=1)


def transverse_plane_waves(grid: Grid, directions: np.ndarray, wavenumber: complex) -> np.ndarray:
    """E of a plane wave along each of `directions` with H = 1 at the origin, as (wave, 2 y, x)."""
    x, y = directions.T[..., None, None]
    magnetic = plane_wave_fields(grid, directions, wavenumber)
    return np.concatenate([1j * y * magnetic, -1j * x * magnetic], axis=1)


def _kernels(rows: int, columns: int, cell_phase: complex) -> np.ndarray:
    """G's entries xx, xy and yy between cells, on a periodic grid that is large enough for an FFT.

    Sampled at the cells' centres, the static field of a dipole would shift the wavelength in a
    dense medium. Its band-limited form does not.
    """
    sizes = [next_fast_len(2 * cells - 1, real=True) for cells in (rows, columns)]
    up, across = (np.rint(fftfreq(size) * size).astype(int) for size in sizes)
    lag = across + 1j * up[:, None]
    distance = np.abs(lag).clip(min=1)
    turn = (lag / distance) ** 2  # cos 2θ + j sin 2θ, and 0 within a cell
    dynamic = -0.125j * cell_phase**2 * hankel2(2, cell_phase * distance)
    dynamic -= 1 / (2 * np.pi * distance**2)
    period = max(STATIC_CELLS, 2 * max(sizes)) + 1
    wave = fftfreq(period) + 1j * fftfreq(period)[:, None]
    static = ifft2(-0.5 * (wave / np.abs(wave).clip(min=1e-9)) ** 2)[np.ix_(up, across)]
    along, skew = (dynamic * part(turn) + part(static) for part in (np.real, np.imag))
    own = cell_coupling(sizes[0], sizes[1], cell_phase)[np.ix_(abs(up), abs(across))] / 2
    own[0, 0] -= 0.5
    return np.stack([own + along, skew, own - along])


class TransverseSolver(FieldSolver):
    """For `shape` cells of electrical width `cell_phase` = kh, and contrasts of any `strength`."""

    def __init__(
        self,
        shape: tuple[int, int],
        cell_phase: complex,
        strength: float,
        dtype: torch.dtype,
        device: torch.device,
    ) -> None:
        self.shape = shape
        spectra = np.fft.fft2(_kernels(*shape, cell_phase))
        self.diagonal = torch.from_numpy(spectra[::2].copy()).to(device, dtype)
        self.skew = torch.from_numpy(spectra[1]).to(device, dtype)
        self.green = self._radiated

    def _radiated(self, currents: Tensor) -> Tensor:
        rows, columns = self.shape
        spectrum = torch.fft.fft2(currents.unflatten(-2, (2, rows)), s=self.skew.shape)
        fields = self.diagonal * spectrum
        for own, other in zip(fields.unbind(-3), spectrum.unbind(-3)[::-1], strict=True):
            own.addcmul_(self.skew, other)
        return torch.fft.ifft2(fields)[..., :rows, :columns].flatten(-3, -2)

    def _preconditioner(self, contrast: Tensor) -> Callable[[Tensor], Tensor]:
        factor = 1 / (1 + contrast[:, None] / 2)
        return lambda field: factor * field
