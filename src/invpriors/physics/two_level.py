"""A two-level preconditioner for (I − Gχ) E = E_incident in TM, on a rectangle of cells.

G is smooth, so a few separable modes P = U_y ⊗ U_x carry nearly all of it: G ≈ P G_c Pᵀ. By
Woodbury's identity (I − Gχ)⁻¹ ≈ I + P (G_c⁻¹ − PᵀχP)⁻¹ Pᵀχ.
"""

from collections.abc import Callable

import numpy as np
import torch
from scipy.linalg import toeplitz
from torch import Tensor

from invpriors.physics.field_solver import FieldSolver
from invpriors.physics.green import GreenOperator, cell_coupling

NEGLECTED_COUPLING = 0.13  # k²|χ|/p² at the first spatial frequency p that the modes leave out
EXTRA_MODES = 1.5
MAX_MODES = 48  # along one axis; beyond, iterations cost less than the factorisation


def axis_modes(coupling: np.ndarray, count: int) -> np.ndarray:
    """The `count` real vectors along the first axis that carry most of G, as columns."""
    columns = coupling.shape[1]
    pairs = (columns - np.arange(columns)) * np.where(np.arange(columns), 2, 1)
    blocks = coupling.T[:, toeplitz(np.arange(len(coupling)))] * np.sqrt(pairs)[:, None, None]
    unfolded = blocks.reshape(-1, len(coupling))
    return (
        np.linalg.eigh((unfolded.T @ unfolded.conj()).real).eigenvectors[:, ::-1][:, :count].copy()
    )


def _overlaps(modes: np.ndarray) -> np.ndarray:
    """(lag, mode · mode): the sum of u_a(i) u_b(j) over all cells with |i − j| = lag."""
    ahead = np.stack([modes[lag:].T @ modes[: len(modes) - lag] for lag in range(len(modes))])
    ahead[0] /= 2
    return (ahead + ahead.transpose(0, 2, 1)).reshape(len(modes), -1)


class TwoLevelSolver(FieldSolver):
    """For `shape` cells of electrical width `cell_phase` = kh, and contrasts up to `strength`."""

    def __init__(
        self,
        shape: tuple[int, int],
        cell_phase: complex,
        strength: float,
        dtype: torch.dtype,
        device: torch.device,
    ) -> None:
        coupling = cell_coupling(*shape, cell_phase)
        self.green = GreenOperator(coupling, dtype, device)
        per_cell = abs(cell_phase) * np.sqrt(strength / NEGLECTED_COUPLING) / np.pi
        along_y, along_x = (
            axis_modes(block, min(int(np.ceil(per_cell * len(block) + EXTRA_MODES)), MAX_MODES))
            for block in (coupling, coupling.T)
        )
        m, n = self.mode_counts = along_y.shape[1], along_x.shape[1]
        # Products of two fast modes carry little: keep a quarter ellipse of the m × n.
        kept = np.flatnonzero(np.hypot(np.arange(m)[:, None] / m, np.arange(n) / n) < 1)
        a, b = np.divmod(kept, n)
        pairs = (a[:, None] * m + a) * n * n + b[:, None] * n + b
        coarse_green = (_overlaps(along_y).T @ coupling @ _overlaps(along_x)).ravel()[pairs]

        def real(array: np.ndarray) -> Tensor:
            return torch.from_numpy(array).to(device, dtype.to_real())

        self.kept = torch.from_numpy(kept).to(device)
        self.pairs = torch.from_numpy(pairs.ravel()).to(device)
        self.inverse_green = torch.from_numpy(np.linalg.inv(coarse_green)).to(device, dtype)
        self.along_y = real(along_y)
        self.along_x = real(np.kron(along_x, np.eye(2)))  # acts on interleaved complex numbers
        self.products_y, self.products_x = (
            real((modes[:, :, None] * modes[:, None]).reshape(len(modes), -1))
            for modes in (along_y, along_x)
        )

    def _preconditioner(self, contrast: Tensor) -> Callable[[Tensor], Tensor]:
        parts = [contrast.real, contrast.imag] if contrast.is_complex() else [contrast]
        projected = [
            (self.products_y.T @ part @ self.products_x).flatten(1).index_select(1, self.pairs)
            for part in parts
        ]
        coarse = torch.complex(*projected) if contrast.is_complex() else projected[0]
        system = self.inverse_green - coarse.unflatten(1, self.inverse_green.shape)
        factors, pivots = _factorise(system.mT)  # it is symmetric, and this saves a copy

        def precondition(field: Tensor) -> Tensor:
            currents = torch.view_as_real(contrast[:, None] * field).flatten(-2)
            modes = _as_complex(self.along_y.T @ (currents @ self.along_x)).flatten(-2)
            solved = torch.linalg.lu_solve(factors, pivots, modes[..., self.kept].mT).mT
            modes = torch.zeros_like(modes).index_copy_(-1, self.kept, solved)
            modes = torch.view_as_real(modes.unflatten(-1, self.mode_counts)).flatten(-2)
            return field + _as_complex(self.along_y @ modes @ self.along_x.T)

        return precondition


def _factorise(systems: Tensor) -> tuple[Tensor, Tensor]:
    if systems.is_cuda or torch.get_num_threads() == 1:
        return torch.linalg.lu_factor_ex(systems)[:2]
    # After torch.set_num_threads, MKL's batched LU returns wrong factors or hangs.
    factors, pivots, _ = zip(*map(torch.linalg.lu_factor_ex, systems), strict=True)
    return torch.stack([each.mT for each in factors]).mT, torch.stack(pivots)


def _as_complex(interleaved: Tensor) -> Tensor:
    return torch.view_as_complex(interleaved.unflatten(-1, (-1, 2)))
