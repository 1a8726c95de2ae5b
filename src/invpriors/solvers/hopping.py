"""Inversion with no tuning: from the lowest frequency up, on grids that follow the wavelength."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from invpriors.parallel import map_chunks
from invpriors.physics.geometry import POLARIZATIONS, Grid, Rig
from invpriors.physics.multifrequency import MultiFrequencyScattering
from invpriors.physics.scattering import MIN_CELLS_PER_WAVELENGTH
from invpriors.progress import progress
from invpriors.solvers.born import born_iterations, relative_problem, resampled
from invpriors.solvers.contrast_source import contrast_sources
from invpriors.solvers.outlines import covered, find_conductors

BATCH_VALUES = 512  # measurements of the scenes that are solved together
WEIGHTS = {"gauss-newton": 0.1, "born": 0.3}  # of total variation, and of Tikhonov's penalty
SOURCE_STEPS = {"contrast-source": 500, "back-propagation": 0}
FIRST_STEPS, HOP_STEPS, LAST_STEPS = 25, 2, 3
LEAST_CELLS, MOST_CELLS = 48, 192
FIRST_PERMITTIVITY = 3.0  # that the first grid resolves
HEADROOM = 1.3  # a grid resolves this much more than the largest permittivity so far
METAL = -1e6j  # the contrast that stands for a perfect conductor
# Conductors are tried where a dielectric leaves this misfit, or is mostly loss. They win with less
# than this share of its misfit, and less than the last number.
DOUBTFUL_MISFIT, METAL_SHARE, METAL_MISFIT = 0.15, 0.8, 0.3
POLARIZATION_SHARE = 0.6  # of the other polarization's misfit, below which the data tell it


def cells_needed(size: float, wavelength: float, permittivity: float) -> int:
    """The cells along a square of `size` that resolve `permittivity`, in steps of 8."""
    cells = MIN_CELLS_PER_WAVELENGTH * size * np.sqrt(permittivity) / wavelength
    return max(LEAST_CELLS, 8 * int(np.ceil(cells / 8)))


class Inversion(NamedTuple):
    """Images of a recording, on a grid that follows from the square and the top frequency alone."""

    grid: Grid
    contrast: Tensor  # (scene, y, x), complex
    misfits: Tensor  # (scene, frequency); NaN where nothing was measured
    capped: Tensor  # for each scene: it reaches what its grid resolves
    metal: Tensor  # for each scene: its targets are conductors


class _Image(NamedTuple):
    """One scene of an `Inversion`."""

    contrast: Tensor
    misfits: Tensor
    capped: Tensor
    metal: Tensor


class _Hopping:
    """The inversion of batches of scenes (scene, frequency, transmitter, receiver) on one rig."""

    def __init__(self, rigs: Sequence[Rig], size: float, method: str, material: str | None) -> None:
        self.rigs, self.size, self.method, self.material = rigs, size, method, material
        self.grid = self._grid(len(rigs), FIRST_PERMITTIVITY)
        self._operator = cache(self._new_operator)

    def _grid(self, end: int, permittivity: float) -> Grid:
        """For the frequencies before `end`."""
        cells = cells_needed(self.size, self.rigs[end - 1].wavelength, HEADROOM * permittivity)
        return Grid.square(min(cells, MOST_CELLS), self.size)

    def _new_operator(self, grid: Grid, first: int, end: int) -> MultiFrequencyScattering:
        rigs = self.rigs[first:end]
        return MultiFrequencyScattering(grid, rigs, lossy=True, born=self.method == "born")

    def __call__(self, fields: Tensor, show_progress: bool) -> list[_Image]:
        count = len(self.rigs)
        if self.method in SOURCE_STEPS:
            operator = self._operator(self.grid, 0, count)
            return self._scored(
                [*contrast_sources(operator, fields, SOURCE_STEPS[self.method])], fields
            )
        images = self._improved([None] * len(fields), fields, 0, 1, FIRST_STEPS)
        results = self._conductors(images, fields)
        rest = [scene for scene in range(len(fields)) if scene not in results]
        images = [images[scene] for scene in rest]
        stages = [*((n, n + 1, HOP_STEPS) for n in range(1, count)), (0, count, LAST_STEPS)]
        for stage in progress(stages, "hopping") if show_progress else stages:
            images = self._improved(images, fields[rest], *stage)
        results |= zip(rest, self._scored(images, fields[rest]), strict=True)
        return [results[scene] for scene in range(len(fields))]

    def _improved(
        self, images: Sequence[Tensor | None], fields: Tensor, first: int, end: int, steps: int
    ) -> list[Tensor]:
        """After `steps` on the frequencies from `first` to `end`, on grids that resolve each."""
        peaks = [FIRST_PERMITTIVITY if x is None else float((1 + x).abs().max()) for x in images]
        starts = [fields.new_zeros(1, 1) if image is None else image for image in images]
        for grid, group in _grouped([self._grid(end, peak) for peak in peaks]):
            problem = relative_problem(self._operator(grid, first, end), fields[group, first:end])
            start = torch.cat([resampled(starts[scene][None], grid) for scene in group])
            problem = replace(problem, first_guess=start)
            found = born_iterations(problem, WEIGHTS[self.method], steps, self.method != "born")
            for scene, image in zip(group, found[-1], strict=True):
                starts[scene] = image
        return starts

    def _scored(self, images: list[Tensor], fields: Tensor) -> list[_Image]:
        """With their misfits at the frequencies of `fields`, which start at the lowest."""
        results: dict[int, _Image] = {}
        for grid, group in _grouped([Grid.square(len(image), self.size) for image in images]):
            operator = self._operator(grid, 0, fields.shape[1])
            contrast = torch.stack([images[scene] for scene in group])
            measured = fields[group]
            errors = (measured - operator(contrast)).abs().square().nansum(dim=(2, 3))
            misfits = (errors / measured.abs().square().nansum(dim=(2, 3))).sqrt().nan_to_num(0, 0)
            misfits = misfits.where(measured.isfinite().any(dim=(2, 3)), torch.nan).cpu()
            capped = (1 + contrast).abs().amax(dim=(1, 2)).cpu() > 0.99 * operator.most_permittivity
            parts = (
                resampled(contrast, self.grid).cpu(),
                misfits,
                capped,
                torch.zeros_like(capped),
            )
            results |= dict(zip(group, map(_Image, *parts), strict=True))
        return [results[scene] for scene in range(len(images))]

    def _conductors(self, images: list[Tensor], fields: Tensor) -> dict[int, _Image]:
        """The scenes that conductors explain better than their `images` of the lowest frequency."""
        if self.material == "dielectric" or (self.method == "born" and not self.material):
            return {}
        results = {}
        for scene, (contrast, misfits, *_) in enumerate(self._scored(images, fields[:, :1])):
            lossy = -contrast.imag.sum() > contrast.real.sum()
            if not (self.material or lossy or misfits[0] > DOUBTFUL_MISFIT):
                continue
            to_beat = (
                np.inf if self.material else min(METAL_SHARE * float(misfits[0]), METAL_MISFIT)
            )
            start, measured = images[scene].abs().cpu().numpy(), fields[scene].cpu().numpy()
            if found := find_conductors(start, self.rigs, measured, self.size, to_beat):
                inside = torch.from_numpy(covered(found[0], self.grid) >= 0.5)
                flags = torch.tensor([False, True])
                results[scene] = _Image(METAL * inside, torch.from_numpy(found[1]).float(), *flags)
        return results


def invert_recording(
    rigs: Sequence[Rig], fields: Tensor, size: float, method: str, material: str | None = None
) -> Inversion:
    """Image a square of `size` from `fields` (scene, frequency, transmitter, receiver).

    The frequencies rise, and gaps are NaN. A scene's grids follow its own permittivity alone.
    `material` is "dielectric" or "metal"; without it, the lowest frequency decides for each scene.
    """
    invert = _Hopping(rigs, size, method, material)
    most = max(1, BATCH_VALUES // fields[0].numel())
    chunks = map_chunks(
        lambda n: invert(fields[n], len(fields) == 1), len(fields), most, "inverting"
    )
    parts = zip(*(scene for chunk in chunks for scene in chunk), strict=True)
    return Inversion(invert.grid, *map(torch.stack, parts))


def likely_polarization(rigs: Sequence[Rig], fields: Tensor, size: float) -> str | None:
    """The one that fits `fields` (frequency, transmitter, receiver) far better, if either does.

    One frequency can often be fitted either way, so a second one joins if the least grid holds it.
    """
    cells = [cells_needed(size, rig.wavelength, HEADROOM * FIRST_PERMITTIVITY) for rig in rigs[:3]]
    bands = sorted({0, max(cells.count(LEAST_CELLS) - 1, 0)})
    misfits = {}
    for name in POLARIZATIONS:
        polarized = [replace(rigs[band], polarization=name) for band in bands]
        (image,) = _Hopping(polarized, size, "gauss-newton", None)(fields[None, bands], False)
        misfits[name] = float(image.misfits.norm())
    best, other = sorted(misfits, key=misfits.__getitem__)
    return best if misfits[best] < POLARIZATION_SHARE * misfits[other] else None


def _grouped(grids: list[Grid]) -> list[tuple[Grid, list[int]]]:
    """Each distinct grid, with the scenes that have it."""
    return [(g, [n for n, own in enumerate(grids) if own == g]) for g in dict.fromkeys(grids)]
