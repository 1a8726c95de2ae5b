"""Full-wave 2D scattering (in TM, Zhang et al.'s Eqs. 3 and 4), batched and differentiable."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from math import prod
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from invpriors.errors import InputError
from invpriors.physics.field_solver import FieldSolver
from invpriors.physics.geometry import Grid, Rig
from invpriors.physics.green import incident_fields, plane_wave_fields
from invpriors.physics.operators import Jacobian, LinearOperator, Simulation
from invpriors.physics.transverse_electric import (
    TransverseSolver,
    transverse_fields,
    transverse_plane_waves,
)
from invpriors.physics.two_level import TwoLevelSolver

MIN_CELLS_PER_WAVELENGTH = 8  # in the densest material
WINDOW_STEP = 8  # windows grow in steps, so that many scenes share a solver
# Cells × sources in one batch: what a CPU's cache holds, or what keeps a GPU busy.
BATCH_ELEMENTS = {"cpu": 2**17, "cuda": 2**24}

ROUGH_TOLERANCE, ROUGH_PERMITTIVITY = 0.03, 6  # what a coarsened model reaches, and must resolve
NEGLECTED_MODES = 1e-4  # of the antennas' fields on the grid, relative to their strongest mode

# For each polarization: the electric field's components, the fields of line sources and of plane
# waves, and the solver.
MODELS = {
    "TM": (1, (incident_fields, plane_wave_fields), lru_cache(256)(TwoLevelSolver)),
    "TE": (2, (transverse_fields, transverse_plane_waves), lru_cache(64)(TransverseSolver)),
}


class SceneError(InputError):
    """A scene, by its index in the batch, whose field cannot be computed."""

    def __init__(self, scene: int, reason: str) -> None:
        super().__init__(f"scene {scene} {reason}")
        self.scene = scene
        self.reason = reason


class AntennaModes(NamedTuple):
    """On the grid, the incident fields of all antennas are mixtures of a few `fields` (mode, cell).

    `transmitters` and `receivers` are (antenna, mode); the second includes the factor (kh)² of the
    readout. Only the modes are solved, so 368 antennas around a small target cost as much as 50.
    """

    fields: Tensor
    transmitters: Tensor
    receivers: Tensor


class Scattering(Simulation):
    """The forward operator from the contrast χ = ε − 1 to the scattered field of unit sources.

    In another background than empty space, χ is ε less the background's.

    It takes (scene, y, x), real or complex, to complex (scene, transmitter, receiver). Time goes
    as exp(+jωt), so loss is a negative imaginary χ; solvers seek it if `lossy` is set. Precision
    and device follow the contrast. `tolerance` bounds the estimated relative error of each
    transmitter's field.

    In TE the electric field has two components, which lie one after the other along the axis y.
    """

    def __init__(
        self,
        grid: Grid,
        rig: Rig,
        tolerance: float = 1e-4,
        iterations: int = 600,
        lossy: bool = False,
    ) -> None:
        self.grid = grid
        self.rig = rig
        self.tolerance = tolerance
        self.iterations = iterations
        self.shape = (grid.rows, grid.columns)
        self.dtype = torch.complex64 if lossy else torch.float32
        self.cell_phase = rig.wavenumber * grid.step
        self.background = rig.background if rig.background.imag else rig.background.real
        self.components, self._sources, self._solver = MODELS[rig.polarization]
        self._modes: dict[tuple[torch.dtype, torch.device], AntennaModes] = {}

    @cached_property
    def _incident(self) -> tuple[Tensor, ...]:
        """The fields (antenna, y, x) of the transmitters, and of sources at the receivers."""
        return tuple(map(torch.from_numpy, self._incident_arrays()))

    def _incident_arrays(self) -> tuple[np.ndarray, np.ndarray]:
        rig, wavenumber = self.rig, self.rig.background_wavenumber
        sent = self._sources[rig.plane_waves](self.grid, rig.transmitters, wavenumber)
        return sent, self._sources[0](self.grid, rig.receivers, wavenumber)

    @property
    def most_permittivity(self) -> float:
        """The largest |ε| that the grid resolves, less a margin for rounding."""
        return 0.999 * (2 * np.pi / (self.cell_phase * MIN_CELLS_PER_WAVELENGTH)) ** 2

    def project(self, images: Tensor) -> Tensor:
        return passive_dielectric(images, self.most_permittivity, self.background)

    def coarsened(self, shape: tuple[int, int]) -> "Scattering | None":
        grid = self.grid.divided(shape[0] / self.grid.rows)
        coarse = Scattering(grid, self.rig, ROUGH_TOLERANCE, lossy=self.dtype.is_complex)
        resolves = coarse.most_permittivity > ROUGH_PERMITTIVITY * abs(self.background)
        return coarse if resolves and coarse.shape == shape else None

    def simulate(self, images: Tensor) -> Tensor:
        incident, received = (_like(fields, images) for fields in self._incident)
        scattered = incident.new_zeros(len(images), len(incident), len(received))
        for scenes, windows, inside, fields in self._solve(images, incident, readout=True):
            currents = (inside[:, None] * fields).flatten(2)
            scattered[scenes] = currents @ self._crop(received, windows).flatten(2).mT
        return self.cell_phase**2 * self.background * scattered

    def linearize(self, images: Tensor) -> "ScatteringJacobian":
        """By reciprocity: a pair's derivative in a cell is the product of its two total fields."""
        modes = self.antenna_modes(images)
        total = self._total_fields(images, modes.fields)
        return ScatteringJacobian(modes.transmitters @ total, total, modes.receivers, images)

    def born(self, contrast: Tensor) -> LinearOperator:
        """The Born iterative method's linearization, with the receivers' fields of empty space.

        Applied to `contrast` itself, it gives that scene's scattered field.
        """
        modes = self.antenna_modes(contrast)
        total = self._total_fields(contrast, modes.transmitters @ modes.fields)
        return ScatteringJacobian(total, modes.fields[None], modes.receivers, contrast)

    def antenna_modes(self, like: Tensor) -> AntennaModes:
        """With the precision and on the device of the contrast `like`."""
        key = (like.dtype.to_real(), like.device)
        if key not in self._modes:
            fields = np.concatenate(self._incident_arrays()).reshape(
                -1, self.components * prod(self.shape)
            )
            sizes = np.linalg.norm(fields, axis=1, keepdims=True)  # so that a weak antenna counts
            fields /= sizes
            powers, mix = np.linalg.eigh(fields @ fields.conj().T)
            if self.tolerance >= NEGLECTED_MODES:
                mix = mix[:, powers > NEGLECTED_MODES**2 * powers[-1]]
            modes = _like(torch.from_numpy(mix.conj().T @ fields), like)
            out, back = _like(torch.from_numpy(sizes * mix), like).tensor_split(
                [len(self.rig.transmitters)]
            )
            self._modes[key] = AntennaModes(modes, out, self.cell_phase**2 * back)
        return self._modes[key]

    def green(self, like: Tensor) -> Callable[[Tensor], Tensor]:
        """G on the whole grid, for complex currents `like` these."""
        green = self._solver_for((self.grid.rows, self.grid.columns), 1.0, like).green
        return green if self.background == 1 else lambda currents: green(currents) / self.background

    def _solver_for(self, shape: tuple[int, int], strength: float, like: Tensor) -> FieldSolver:
        phase = self.rig.background_wavenumber * self.grid.step
        return self._solver(shape, phase, strength, like.dtype, like.device)

    def _total_fields(self, contrast: Tensor, incident: Tensor) -> Tensor:
        """The total fields (scene, source, cell) under the `incident` ones (source, cell)."""
        incident = incident.unflatten(1, (-1, self.grid.columns))
        total = incident.repeat(len(contrast), 1, 1, 1)
        for scenes, _, _, fields in self._solve(contrast.detach(), incident, readout=False):
            total[scenes] = fields
        return total.flatten(2)

    def _solve(
        self, contrast: Tensor, incident: Tensor, readout: bool
    ) -> Iterator[tuple[list[int], list[tuple[slice, slice]], Tensor, Tensor]]:
        """Batches of scenes, their windows, and the contrast and the total fields in those.

        For a `readout`, a window just covers the scene's objects. Empty scenes are left out. The
        contrast that comes back is relative to the background.
        """
        if len(contrast):
            self._check_resolved((self.background + contrast).abs().amax(dim=(1, 2)).cpu().numpy())
        contrast = contrast if self.background == 1 else contrast / self.background
        groups = defaultdict(list)
        for scene, (strength, *box) in enumerate(self._extents(contrast, crop=readout)):
            if strength:
                top, rows, left, columns = map(int, box)
                window = (slice(top, top + rows), slice(left, left + columns))
                groups[(rows, columns), strength].append((scene, window))
        for (shape, strength), members in groups.items():
            solver = self._solver_for(shape, strength, incident)
            budget = BATCH_ELEMENTS.get(incident.device.type, BATCH_ELEMENTS["cpu"])
            batch = max(1, budget // (self.components * shape[0] * shape[1] * len(incident)))
            for start in range(0, len(members), batch):
                scenes, windows = map(list, zip(*members[start : start + batch], strict=True))
                inside = torch.stack([contrast[s][w] for s, w in zip(scenes, windows, strict=True)])
                inside = for_components(inside, self.components)
                fields, error = solver.solve(
                    inside, self._crop(incident, windows), self.tolerance, self.iterations, readout
                )
                self._check_converged(scenes, error)
                yield scenes, windows, inside, fields

    def _crop(self, fields: Tensor, windows: list[tuple[slice, slice]]) -> Tensor:
        parts = fields.unflatten(1, (self.components, -1))
        return torch.stack([parts[..., rows, columns] for rows, columns in windows]).flatten(2, 3)

    def _extents(self, contrast: Tensor, crop: bool) -> list[list[float]]:
        """For each scene: a bound on |χ|, then the first row, rows, first column and columns."""
        if not len(contrast):
            return []
        size = contrast.abs()
        by_row, by_column = size.amax(dim=2).cpu().numpy(), size.amax(dim=1).cpu().numpy()
        peak = by_row.max(axis=1)
        strength = np.where(peak > 0, 2 ** np.ceil(np.log2(peak.clip(min=1))), 0)
        spans = [_span((along > 0) | (not crop)) for along in (by_row, by_column)]
        return np.column_stack([strength, *spans[0], *spans[1]]).tolist()

    def _check_resolved(self, permittivity: np.ndarray) -> None:
        if not np.isfinite(permittivity).all():
            scene = int(np.argmin(np.isfinite(permittivity)))
            raise SceneError(scene, "has a permittivity that is NaN or infinite.")
        cells = 2 * np.pi / (self.cell_phase * np.sqrt(permittivity.clip(min=abs(self.background))))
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


class ScatteringJacobian(Jacobian):
    """∂y(t, r) / ∂χ(cell) = `transmitted`(t, cell) · Σₘ `mix`(r, m) `received`(m, cell).

    Both fields have a first axis of scenes.
    """

    def __init__(self, transmitted: Tensor, received: Tensor, mix: Tensor, images: Tensor) -> None:
        components = transmitted.shape[-1] // (images.shape[1] * images.shape[2])

        def forward(change: Tensor) -> Tensor:
            change = for_components(change, components)
            return (transmitted * change.flatten(-2)[..., None, :]) @ received.mT @ mix.T

        def adjoint(fields: Tensor) -> Tensor:
            back = (fields.conj() @ mix @ received * transmitted).sum(dim=-2)
            back = back.conj().resolve_conj().unflatten(-1, (-1, images.shape[2]))
            return over_components(back, components)

        def rows(directions: Tensor) -> Tensor:
            products = (transmitted[:, :, None] * received[:, None]).flatten(1, 2)
            back = ((directions.conj() @ mix).flatten(1) @ products).conj().resolve_conj()
            return over_components(back.unflatten(-1, (-1, images.shape[2])), components)

        super().__init__(forward, adjoint, images, rows)
        self._factors = (transmitted, received, mix)

    def pair_rows(self, transmitters: Tensor, receivers: Tensor) -> Tensor:
        """In TM, the complex rows (scene, pair, cell) of the pairs that the two indices list."""
        transmitted, received, mix = self._factors
        return transmitted[:, transmitters] * (mix[receivers] @ received)


def passive_dielectric(contrast: Tensor, most_permittivity: float, background: Any = 1) -> Tensor:
    """The nearest contrast with Re ε ≥ 1, no gain, and |ε| up to `most_permittivity`."""
    if background != 1:
        shift = (background if contrast.is_complex() else background.real) - 1
        if not contrast.is_complex():
            most_permittivity = max(most_permittivity**2 - background.imag**2, 1) ** 0.5
        return passive_dielectric(contrast + shift, most_permittivity) - shift
    real = contrast.real.clamp(0, most_permittivity - 1)
    if not contrast.is_complex():
        return real
    most_loss = (most_permittivity**2 - (1 + real).square()).clamp(min=0).sqrt()
    return torch.complex(real, contrast.imag.clamp(max=0).maximum(-most_loss))


def _like(fields: Tensor, contrast: Tensor) -> Tensor:
    return fields.to(contrast.device, torch.promote_types(contrast.dtype, torch.complex64))


def for_components(images: Tensor, components: int) -> Tensor:
    """`images` (..., y, x), repeated along y for each of the field's `components`."""
    return images if components == 1 else torch.cat([images] * components, dim=-2)


def over_components(values: Tensor, components: int) -> Tensor:
    """The adjoint of `for_components`: the sum over them."""
    return values if components == 1 else values.unflatten(-2, (components, -1)).sum(dim=-3)


def _span(occupied: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Start and length of a window around the true entries of each row of `occupied`."""
    cells = occupied.shape[1]
    first, end = occupied.argmax(axis=1), cells - occupied[:, ::-1].argmax(axis=1)
    length = np.minimum(-((first - end) // WINDOW_STEP) * WINDOW_STEP, cells)
    return np.minimum(first, cells - length), length
