"""Full-wave 2D TM scattering (Zhang et al., Eqs. 3 and 4), batched and differentiable."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import torch
from torch import Tensor

from invpriors.errors import InputError
from invpriors.physics.geometry import Grid, Rig
from invpriors.physics.green import incident_fields
from invpriors.physics.two_level import TwoLevelSolver

MIN_CELLS_PER_WAVELENGTH = 8  # in the densest material
WINDOW_STEP = 8  # windows grow in steps, so that many scenes share a solver
# Cells × sources in one batch: what a CPU's cache holds, or what keeps a GPU busy.
BATCH_ELEMENTS = {"cpu": 2**17, "cuda": 2**24}

_solver = lru_cache(maxsize=256)(TwoLevelSolver)


class SceneError(InputError):
    """A scene, by its index in the batch, whose field cannot be computed."""

    def __init__(self, scene: int, reason: str) -> None:
        super().__init__(f"scene {scene} {reason}")
        self.scene, self.reason = scene, reason


class Scattering:
    """The forward operator from the contrast χ = ε − 1 to the scattered field of unit line sources.

    Time goes as exp(+jωt), so loss is a negative imaginary χ. Precision and device follow the
    contrast. `tolerance` bounds the estimated relative error of each transmitter's field.
    """

    def __init__(
        self, grid: Grid, rig: Rig, tolerance: float = 1e-4, iterations: int = 600
    ) -> None:
        self.grid, self.rig, self.tolerance, self.iterations = grid, rig, tolerance, iterations
        self.cell_phase = rig.wavenumber * grid.step

    @cached_property
    def _transmitted(self) -> Tensor:
        return torch.from_numpy(
            incident_fields(self.grid, self.rig.transmitters, self.rig.wavenumber)
        )

    @cached_property
    def _received(self) -> Tensor:
        return torch.from_numpy(incident_fields(self.grid, self.rig.receivers, self.rig.wavenumber))

    @property
    def most_permittivity(self) -> float:
        """The largest |ε| that the grid resolves."""
        return (2 * np.pi / (self.cell_phase * MIN_CELLS_PER_WAVELENGTH)) ** 2

    def __call__(self, contrast: Tensor) -> Tensor:
        """(scene, y, x), real or complex → (scene, transmitter, receiver), complex."""
        return _ScatteredField.apply(contrast, self)

    def total_fields(self, contrast: Tensor) -> tuple[Tensor, Tensor]:
        """The field in every cell with a source at each transmitter, and at each receiver.

        Both are (scene, antenna, y, x). By reciprocity, their product times `cell_phase`² is the
        derivative of that pair's measurement with respect to the cell's contrast.
        """
        total = self.respond(contrast, torch.cat([self._transmitted, self._received]))
        return total[:, : len(self._transmitted)], total[:, len(self._transmitted) :]

    def respond(self, contrast: Tensor, incident: Tensor) -> Tensor:
        """The total fields (scene, source, y, x) under any `incident` ones (source, y, x)."""
        incident = _like(incident, contrast)
        total = incident.repeat(len(contrast), 1, 1, 1)
        for scenes, _, _, fields in self._solve(contrast, incident, readout=False):
            total[scenes] = fields
        return total

    def _scattered(self, contrast: Tensor) -> Tensor:
        incident, received = _like(self._transmitted, contrast), _like(self._received, contrast)
        scattered = incident.new_zeros(len(contrast), len(incident), len(received))
        for scenes, windows, inside, fields in self._solve(contrast, incident, readout=True):
            currents = (inside[:, None] * fields).flatten(2)
            scattered[scenes] = currents @ _crop(received, windows).flatten(2).mT
        return self.cell_phase**2 * scattered

    def _solve(
        self, contrast: Tensor, incident: Tensor, readout: bool
    ) -> Iterator[tuple[list[int], list[tuple[slice, slice]], Tensor, Tensor]]:
        """Batches of scenes, their windows, and the contrast and the total fields in those.

        For a `readout`, a window just covers the scene's objects. Empty scenes are left out.
        """
        groups = defaultdict(list)
        for scene, (strength, *box) in enumerate(self._survey(contrast, crop=readout)):
            if strength:
                top, rows, left, columns = map(int, box)
                window = (slice(top, top + rows), slice(left, left + columns))
                groups[(rows, columns), strength].append((scene, window))
        for (shape, strength), members in groups.items():
            solver = _solver(shape, self.cell_phase, strength, incident.dtype, incident.device)
            budget = BATCH_ELEMENTS.get(incident.device.type, BATCH_ELEMENTS["cpu"])
            batch = max(1, budget // (shape[0] * shape[1] * len(incident)))
            for start in range(0, len(members), batch):
                scenes, windows = map(list, zip(*members[start : start + batch], strict=True))
                inside = torch.stack([contrast[s][w] for s, w in zip(scenes, windows, strict=True)])
                fields, error = solver.solve(
                    inside, _crop(incident, windows), self.tolerance, self.iterations, readout
                )
                self._check_converged(scenes, error)
                yield scenes, windows, inside, fields

    def _survey(self, contrast: Tensor, crop: bool) -> list[list[float]]:
        """For each scene: a bound on |χ|, then the first row, rows, first column and columns."""
        if contrast.shape[1:] != (self.grid.rows, self.grid.columns):
            expected = f"(scene, {self.grid.rows}, {self.grid.columns})"
            raise InputError(f"the contrast is {tuple(contrast.shape)}, but must be {expected}")
        if not len(contrast):
            return []
        size = contrast.abs()
        by_row, by_column = size.amax(dim=2).cpu().numpy(), size.amax(dim=1).cpu().numpy()
        self._check_resolved((1 + contrast).abs().amax(dim=(1, 2)).cpu().numpy())
        peak = by_row.max(axis=1)
        strength = np.where(peak > 0, 2 ** np.ceil(np.log2(peak.clip(min=1))), 0)
        spans = [_span((along > 0) | (not crop)) for along in (by_row, by_column)]
        return np.column_stack([strength, *spans[0], *spans[1]]).tolist()

    def _check_resolved(self, permittivity: np.ndarray) -> None:
        if not np.isfinite(permittivity).all():
            scene = int(np.argmin(np.isfinite(permittivity)))
            raise SceneError(scene, "has a permittivity that is NaN or infinite.")
        cells = 2 * np.pi / (self.cell_phase * np.sqrt(permittivity.clip(min=1)))
        if cells.min() < MIN_CELLS_PER_WAVELENGTH:
            scene = int(cells.argmin())
            needed = self.grid.step * cells[scene] / MIN_CELLS_PER_WAVELENGTH
            raise SceneError(
                scene,
                f"has {cells[scene]:.2g} cells a wavelength at |ε| = {permittivity[scene]:.3g}, "
                f"but needs {MIN_CELLS_PER_WAVELENGTH}: the grid is too coarse. "
                f"Use cells of at most {needed:.3g} m, or a lower frequency.",
            )

    def _check_converged(self, scenes: list[int], error: Tensor) -> None:
        if not (error <= self.tolerance).all():
            worst = int(error.nan_to_num(torch.inf).argmax())
            raise SceneError(
                scenes[worst],
                f"did not converge: its residual is {error[worst]:.1e} after {self.iterations} "
                f"iterations, above the tolerance of {self.tolerance:.1e}. "
                "Raise the tolerance, or lower the contrast or the frequency.",
            )


class _ScatteredField(torch.autograd.Function):
    """The gradient comes from reciprocity, so nothing is propagated back through the iterations."""

    @staticmethod
    def forward(context: Any, contrast: Tensor, operator: Scattering) -> Tensor:
        context.save_for_backward(contrast)
        context.operator = operator
        return operator._scattered(contrast)

    @staticmethod
    @torch.autograd.function.once_differentiable
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        (contrast,) = context.saved_tensors
        transmitted, received = context.operator.total_fields(contrast)
        mixed = torch.einsum("str,sryx->styx", gradient.conj(), received)
        result = context.operator.cell_phase**2 * (mixed * transmitted).sum(dim=1).conj()
        return result.resolve_conj() if contrast.is_complex() else result.real, None


def _like(fields: Tensor, contrast: Tensor) -> Tensor:
    return fields.to(contrast.device, torch.promote_types(contrast.dtype, torch.complex64))


def _crop(fields: Tensor, windows: list[tuple[slice, slice]]) -> Tensor:
    return torch.stack([fields[:, rows, columns] for rows, columns in windows])


def _span(occupied: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Start and length of a window around the true entries of each row of `occupied`."""
    cells = occupied.shape[1]
    first, end = occupied.argmax(axis=1), cells - occupied[:, ::-1].argmax(axis=1)
    length = np.minimum(-((first - end) // WINDOW_STEP) * WINDOW_STEP, cells)
    return np.minimum(first, cells - length), length
