"""Inversion with no tuning: from the lowest frequency up, on grids that follow the wavelength."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from invpriors.parallel import map_chunks
from invpriors.physics.geometry import Grid, Rig
from invpriors.physics.scattering import MIN_CELLS_PER_WAVELENGTH
from invpriors.progress import progress
from invpriors.solvers.born import Tikhonov, TotalVariation, born_iterations
from invpriors.solvers.contrast_source import contrast_sources
from invpriors.solvers.survey import Survey, resampled

BATCH_VALUES = 512  # measurements of the scenes that are solved together
TV_WEIGHT, TIKHONOV_WEIGHT = 0.1, 0.3
FIRST_STEPS, HOP_STEPS, LAST_STEPS, SOURCE_STEPS = 25, 2, 3, 500
LEAST_CELLS, MOST_CELLS = 48, 128
HEADROOM = 1.3  # a grid resolves this much more than the largest permittivity so far


def cells_needed(size: float, wavelength: float, permittivity: float) -> int:
    cells = MIN_CELLS_PER_WAVELENGTH * size * np.sqrt(permittivity) / wavelength
    return max(LEAST_CELLS, 8 * int(np.ceil(cells / 8)))


class Inversion(NamedTuple):
    grid: Grid
    contrast: Tensor  # (scene, y, x), complex
    misfits: Tensor  # (scene, frequency); NaN where nothing was measured
    capped: Tensor  # for each scene: it reaches what the finest grid resolves


def invert_recording(rigs: Sequence[Rig], fields: Tensor, size: float, method: str) -> Inversion:
    """`fields` as in a `Survey`, by rising frequency. Scenes are solved in small groups."""
    batch = max(1, BATCH_VALUES // fields[0].numel())

    def work(chunk: slice) -> Inversion:
        survey = Survey(Grid.square(LEAST_CELLS, size), rigs, fields[chunk], lossy=True)
        survey, contrast = _invert(survey, method, len(fields) == 1)
        known = survey.fields.isfinite().flatten(2).any(dim=2)
        capped = (1 + contrast).abs().amax(dim=(1, 2)) > 0.99 * survey.ceiling
        return Inversion(
            survey.grid, contrast, survey.misfits(contrast).where(known, np.nan), capped
        )

    grids, contrasts, misfits, capped = zip(
        *map_chunks(work, len(fields), batch, "inverting"), strict=True
    )
    grid = max(grids, key=lambda each: each.rows)
    images = [resampled(contrast, grid) for contrast in contrasts]
    return Inversion(grid, *(torch.cat(parts).cpu() for parts in (images, misfits, capped)))


def _invert(survey: Survey, method: str, shown: bool) -> tuple[Survey, Tensor]:
    """The survey on the last grid, and its contrast there."""
    count, size = len(survey.rigs), survey.grid.step * survey.grid.columns

    def grid_for(frequency: int, permittivity: float) -> Grid:
        cells = cells_needed(size, survey.rigs[frequency].wavelength, HEADROOM * permittivity)
        return Grid.square(min(cells, MOST_CELLS), size)

    if method in ("contrast-source", "back-propagation"):
        survey = survey.only(slice(None), grid_for(-1, 3))
        return survey, contrast_sources(survey, SOURCE_STEPS * (method == "contrast-source"))
    distorted = method == "gauss-newton"
    penalty, weight = (TotalVariation(), TV_WEIGHT) if distorted else (Tikhonov(), TIKHONOV_WEIGHT)
    stages = [(slice(n, n + 1), HOP_STEPS if n else FIRST_STEPS) for n in range(count)]
    stages.append((slice(0, count), LAST_STEPS))
    contrast, peak = survey.empty(), 3.0
    for frequencies, steps in progress(stages, "hopping") if shown else stages:
        stage = survey.only(frequencies, grid_for(frequencies.stop - 1, peak))
        start = resampled(contrast, stage.grid)
        *_, contrast = islice(born_iterations(stage, start, penalty, weight, distorted), steps)
        peak = float((1 + contrast).abs().max())
    return stage, contrast
