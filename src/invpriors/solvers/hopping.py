"""Inversion with no tuning: from the lowest frequency up, on grids that follow the wavelength."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from invpriors.parallel import map_chunks
from invpriors.physics.geometry import Grid, Rig
from invpriors.physics.multifrequency import MultiFrequencyScattering
from invpriors.physics.scattering import MIN_CELLS_PER_WAVELENGTH
from invpriors.progress import progress
from invpriors.solvers.born import born_iterations, relative_problem, resampled
from invpriors.solvers.contrast_source import contrast_sources

BATCH_VALUES = 512  # measurements of the scenes that are solved together
WEIGHTS = {"gauss-newton": 0.1, "born": 0.3}  # of total variation, and of Tikhonov's penalty
SOURCE_STEPS = {"contrast-source": 500, "back-propagation": 0}
FIRST_STEPS, HOP_STEPS, LAST_STEPS = 25, 2, 3
LEAST_CELLS, MOST_CELLS = 48, 128
FIRST_PERMITTIVITY = 3.0  # that the first grid resolves
HEADROOM = 1.3  # a grid resolves this much more than the largest permittivity so far


def cells_needed(size: float, wavelength: float, permittivity: float) -> int:
    """The cells along a square of `size` that resolve `permittivity`, in steps of 8."""
    cells = MIN_CELLS_PER_WAVELENGTH * size * np.sqrt(permittivity) / wavelength
    return max(LEAST_CELLS, 8 * int(np.ceil(cells / 8)))


class Inversion(NamedTuple):
    """Images of a recording, on the finest grid that any of its scenes needed."""

    grid: Grid
    contrast: Tensor  # (scene, y, x), complex
    misfits: Tensor  # (scene, frequency); NaN where nothing was measured
    capped: Tensor  # for each scene: it reaches what its grid resolves


def invert_recording(rigs: Sequence[Rig], fields: Tensor, size: float, method: str) -> Inversion:
    """Image a square of `size` from `fields` (scene, frequency, transmitter, receiver).

    The frequencies rise, and gaps are NaN. A scene's grids follow its own permittivity alone.
    """

    def grid_for(frequency: int, permittivity: float) -> Grid:
        cells = cells_needed(size, rigs[frequency].wavelength, HEADROOM * permittivity)
        return Grid.square(min(cells, MOST_CELLS), size)

    @cache
    def operator_for(grid: Grid, first: int, end: int) -> MultiFrequencyScattering:
        return MultiFrequencyScattering(grid, rigs[first:end], lossy=True, born=method == "born")

    def by_sources(fields: Tensor) -> list[Tensor]:
        operator = operator_for(grid_for(-1, FIRST_PERMITTIVITY), 0, len(rigs))
        return [*contrast_sources(operator, fields, SOURCE_STEPS[method])]

    def by_hopping(scenes: Tensor) -> list[Tensor]:
        stages = [(slice(n, n + 1), HOP_STEPS if n else FIRST_STEPS) for n in range(len(rigs))]
        stages.append((slice(0, len(rigs)), LAST_STEPS))
        images = [*scenes.new_zeros(len(scenes), 1, 1)]
        peaks = [FIRST_PERMITTIVITY] * len(scenes)
        for bands, steps in progress(stages, "hopping") if len(fields) == 1 else stages:
            for grid, group in _grouped([grid_for(bands.stop - 1, peak) for peak in peaks]):
                operator = operator_for(grid, bands.start, bands.stop)
                start = torch.cat([resampled(images[scene][None], grid) for scene in group])
                problem = replace(
                    relative_problem(operator, scenes[group, bands]), first_guess=start
                )
                found = born_iterations(problem, WEIGHTS[method], steps, method != "born")[-1]
                for scene, image in zip(group, found, strict=True):
                    images[scene] = image
                    peaks[scene] = float((1 + image).abs().max())
        return images

    def invert(chunk: slice) -> list[tuple[Tensor, Tensor, Tensor]]:
        images = (by_sources if method in SOURCE_STEPS else by_hopping)(fields[chunk])
        results: dict[int, tuple[Tensor, Tensor, Tensor]] = {}
        for grid, group in _grouped([Grid.square(len(image), size) for image in images]):
            operator = operator_for(grid, 0, len(rigs))
            contrast = torch.stack([images[n] for n in group])
            measured = fields[chunk][group]
            errors = (measured - operator(contrast)).abs().square().nansum(dim=(2, 3))
            misfits = (errors / measured.abs().square().nansum(dim=(2, 3))).sqrt().nan_to_num(0, 0)
            misfits = misfits.where(measured.isfinite().any(dim=(2, 3)), torch.nan)
            capped = (1 + contrast).abs().amax(dim=(1, 2)) > 0.99 * operator.most_permittivity
            results |= dict(zip(group, zip(contrast, misfits, capped, strict=True), strict=True))
        return [results[scene] for scene in range(len(images))]

    chunks = map_chunks(invert, len(fields), max(1, BATCH_VALUES // fields[0].numel()), "inverting")
    images, misfits, capped = zip(*(scene for chunk in chunks for scene in chunk), strict=True)
    grid = Grid.square(max(map(len, images)), size)
    contrast = torch.cat([resampled(image[None], grid) for image in images])
    return Inversion(grid, contrast.cpu(), torch.stack(misfits).cpu(), torch.stack(capped).cpu())


def _grouped(grids: list[Grid]) -> list[tuple[Grid, list[int]]]:
    """Each distinct grid, with the scenes that have it."""
    return [(g, [n for n, own in enumerate(grids) if own == g]) for g in dict.fromkeys(grids)]
