"""Inversion with no tuning: from the lowest frequency up, on grids that follow the wavelength."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from invpriors.physics.geometry import Grid, Rig
from invpriors.physics.multifrequency import MultiFrequencyScattering
from invpriors.physics.scattering import MIN_CELLS_PER_WAVELENGTH
from invpriors.progress import progress
from invpriors.solvers.born import born_iterations, relative_problem, resampled
from invpriors.solvers.contrast_source import contracted_sources, contrast_sources
from invpriors.solvers.outlines import covered, find_conductors
from invpriors.solvers.problem import Problem
from invpriors.solvers.sharp_edges import sharpened

WEIGHTS = {"gauss-newton": 0.1, "born": 0.3}  # of total variation, and of Tikhonov's penalty
SOURCE_STEPS = {"contrast-source": 500, "back-propagation": 0}
FIRST_STEPS, HOP_STEPS, LAST_STEPS = 25, 2, 3
CHECK_EVERY, STALLED = 5, 0.9  # a search ends once that many steps leave this share of the misfit
SHARP_STEPS, SHARP_INNER_STEPS = 4, 120  # at one frequency; several share them
LOW_NOISE = 0.025  # a misfit
# Other starts for a strong scatterer: the weight of the state's error, and the stages of
# `contracted_sources`. One is kept if it leaves less than a share of the misfit.
RESTARTS = ((0.1, [(1, 300)]), (1, [(6, 100), (2, 100), (0.5, 100)]), (1, [(0.3, 300)]))
RESTART_MISFIT, RESTART_SHARE = 0.1, 0.7
AGREEING, ALL_NOISE = 0.07, 0.4  # misfits this close are noise, up to the second number
LEAST_CELLS, MOST_CELLS = 48, 192
IMAGE_CELLS = 64  # the least of a finished image
FIRST_PERMITTIVITY = 3.0  # that the first grid resolves, or half as much over a dense background's
HEADROOM = 1.3  # a grid resolves this much more than the largest permittivity so far
METAL = -1e6j  # the contrast that stands for a perfect conductor
# Conductors are tried where a dielectric leaves this misfit, or is mostly loss. They win with less
# than this share of its misfit, and less than the last number.
DOUBTFUL_MISFIT, METAL_SHARE, METAL_MISFIT = 0.15, 0.8, 0.3


def cells_needed(size: float, wavelength: float, permittivity: float) -> int:
    """The cells along a square of `size` that resolve `permittivity`, in steps of 8."""
    cells = MIN_CELLS_PER_WAVELENGTH * size * np.sqrt(permittivity) / wavelength
    return max(LEAST_CELLS, 8 * int(np.ceil(cells / 8)))


class Image(NamedTuple):
    """One scene's complex `contrast` (y, x) on its own grid, and its misfit at each frequency."""

    contrast: Tensor
    misfits: Tensor  # NaN where nothing was measured
    capped: bool = False  # it reaches what its grid resolves
    metal: bool = False

    @property
    def misfit(self) -> float:
        """Over all frequencies."""
        return float(self.misfits.square().nanmean().sqrt())


class Hopping:
    """Images of a square of `size` from fields (scene, frequency, transmitter, receiver).

    The frequencies rise, and gaps are NaN. A scene's grids follow its own permittivity alone.
    `material` is "dielectric" or "metal"; without it, the lowest frequency decides for each scene.
    """

    def __init__(
        self, rigs: Sequence[Rig], size: float, method: str, material: str | None = None
    ) -> None:
        self.rigs, self.size, self.method, self.material = rigs, size, method, material
        self.unit = abs(rigs[0].background)
        self.first_peak = FIRST_PERMITTIVITY * max(1, self.unit / 2)
        self.grid = self._grid(len(rigs), self.first_peak, IMAGE_CELLS)
        self._operator = cache(self._new_operator)

    def __call__(self, fields: Tensor, show_progress: bool = False) -> list[Image]:
        count = len(self.rigs)
        if self.method in SOURCE_STEPS:
            operator = self._operator(self._grid(count, self.first_peak), 0, count, True)
            return self.scored(
                [*contrast_sources(operator, fields, SOURCE_STEPS[self.method])], fields
            )
        first = self.first_images(fields[:, :1])
        found = [self.conductors(image, own) for image, own in zip(first, fields, strict=True)]
        rest = [scene for scene, metal in enumerate(found) if not metal]
        images = [self._restarted(first[n], fields[n : n + 1, :1]).contrast for n in rest]
        stages: list[Callable[[Sequence[Tensor], Tensor], list[Tensor]]] = [
            partial(self.stepped, first=n, end=n + 1, steps=HOP_STEPS) for n in range(1, count)
        ]
        stages.append(
            partial(self.stepped, steps=LAST_STEPS) if self.method == "born" else self._sharpened
        )
        for stage in progress(stages, "hopping") if show_progress else stages:
            images = stage(images, fields[rest])
        dielectric = iter(self.scored(images, fields[rest]))
        return [metal or next(dielectric) for metal in found]

    def _grid(self, end: int, permittivity: float, least: int = 0) -> Grid:
        """For the frequencies before `end`."""
        permittivity = max(permittivity, *(abs(rig.background) for rig in self.rigs))
        cells = cells_needed(self.size, self.rigs[end - 1].wavelength, HEADROOM * permittivity)
        return Grid.square(min(max(cells, least), MOST_CELLS), self.size)

    def _new_operator(
        self, grid: Grid, first: int, end: int, lossy: bool
    ) -> MultiFrequencyScattering:
        return MultiFrequencyScattering(
            grid, self.rigs[first:end], lossy, born=self.method == "born"
        )

    def problem(self, contrast: Tensor, fields: Tensor, bands: slice = slice(None)) -> Problem:
        """The `relative_problem` of one scene's `fields`, on the grid of its `contrast` (y, x)."""
        grid = Grid.square(len(contrast), self.size)
        operator = MultiFrequencyScattering(grid, self.rigs[bands], lossy=True)
        operator.bands = self._operator(grid, 0, len(self.rigs), True).bands[bands]
        return relative_problem(operator, fields[None, bands])

    def _improved(
        self,
        solve: Callable[[Problem], Tensor],
        images: Sequence[Tensor],
        fields: Tensor,
        bands: tuple[int, int],
        least: int = 0,
        lossy: bool = True,
    ) -> list[Tensor]:
        """What `solve` makes of `images` on the frequencies `bands`, on grids that resolve each."""
        background = self.rigs[0].background
        peaks = [
            float((background + x).abs().max()) if x.any() else self.first_peak for x in images
        ]
        results = list(images)
        for grid, group in _grouped([self._grid(bands[1], peak, least) for peak in peaks]):
            problem = relative_problem(
                self._operator(grid, *bands, lossy), fields[group, slice(*bands)]
            )
            start = torch.cat([resampled(images[scene][None], grid) for scene in group])
            found = solve(replace(problem, first_guess=start if lossy else start.real))
            for scene, image in zip(group, found, strict=True):
                results[scene] = image.to(fields.dtype)
        return results

    def stepped(
        self,
        images: Sequence[Tensor],
        fields: Tensor,
        steps: int,
        first: int = 0,
        end: int | None = None,
        lossy: bool = True,
    ) -> list[Tensor]:
        """`images` after `steps` of the method, on the frequencies from `first` to `end`."""

        def solve(problem: Problem) -> Tensor:
            weight, edges = WEIGHTS[self.method], self.method != "born"
            return born_iterations(problem, weight, steps, edges, unit=self.unit)[-1]

        return self._improved(solve, images, fields, (first, end or fields.shape[1]), lossy=lossy)

    def _sharpened(self, images: Sequence[Tensor], fields: Tensor) -> list[Tensor]:
        count = len(self.rigs)
        steps, inner = max(SHARP_STEPS // count, LAST_STEPS), SHARP_INNER_STEPS // min(count, 2)
        solve = partial(sharpened, steps=steps, inner_steps=inner, unit=self.unit)
        images = self._improved(solve, images, fields, (0, count), IMAGE_CELLS)
        if count > 1:
            return images
        # With little noise the penalty is weak, and takes longer to have its effect.
        slow = [n for n, each in enumerate(self.scored(images, fields)) if each.misfit < LOW_NOISE]
        solve = partial(solve, steps=2 * steps)
        again = self._improved(solve, [images[n] for n in slow], fields[slow], (0, 1), IMAGE_CELLS)
        return [dict(zip(slow, again, strict=True)).get(n, x) for n, x in enumerate(images)]

    def first_images(self, fields: Tensor, starts: Sequence[Tensor] = ()) -> list[Image]:
        """Of the lowest frequency's `fields`, from empty space or from `starts`."""
        images = [
            Image(x, torch.tensor([torch.inf]))
            for x in starts or fields.new_zeros(len(fields), 1, 1)
        ]
        going = list(range(len(fields)))
        for done in range(0, FIRST_STEPS, CHECK_EVERY):
            steps = min(CHECK_EVERY, FIRST_STEPS - done)
            stepped = self.stepped([images[n].contrast for n in going], fields[going], steps)
            after = dict(zip(going, self.scored(stepped, fields[going]), strict=True))
            going = [n for n in going if after[n].misfit < STALLED * images[n].misfit]
            images = [after.get(n, image) for n, image in enumerate(images)]
        return images

    def _restarted(self, image: Image, fields: Tensor) -> Image:
        """A better image of the lowest frequency, where a strong scatterer stalls the search."""
        operator = self._operator(self._grid(1, self.first_peak), 0, 1, True)
        # A square of less than a wavelength has no such local minima.
        wide = self.size * abs(self.rigs[0].background_wavenumber) > 2 * np.pi
        for balance, stages in RESTARTS if wide and self.method != "born" else ():
            if not image.misfit > RESTART_MISFIT:
                break
            start = contracted_sources(operator, fields, stages, balance, 2 * self.first_peak)
            (other,) = self.first_images(fields, [*start])
            if abs(other.misfit / image.misfit - 1) < AGREEING and image.misfit < ALL_NOISE:
                break  # two searches agree, so what is left is noise
            image = other if other.misfit < RESTART_SHARE * image.misfit else image
        return image

    def scored(self, images: Sequence[Tensor], fields: Tensor) -> list[Image]:
        """With their misfits at the frequencies of `fields`, which start at the lowest."""
        results: dict[int, Image] = {}
        for grid, group in _grouped([Grid.square(len(image), self.size) for image in images]):
            operator = self._operator(grid, 0, fields.shape[1], True)
            contrast = torch.stack([images[scene] for scene in group])
            misfits = band_misfits(operator(contrast), fields[group])
            peaks = (self.rigs[0].background + contrast).abs().amax(dim=(1, 2))
            capped = (peaks > 0.99 * operator.most_permittivity).tolist()
            results |= dict(zip(group, map(Image, contrast, misfits, capped), strict=True))
        return [results[scene] for scene in range(len(images))]

    def conductors(self, first: Image, fields: Tensor) -> Image | None:
        """Their image, if they explain the lowest frequency better than its `first` image."""
        lossy = -first.contrast.imag.sum() > first.contrast.real.abs().sum()
        likely = self.method != "born" and (lossy or first.misfit > DOUBTFUL_MISFIT)
        if not (self.material == "metal" if self.material else likely):
            return None
        to_beat = np.inf if self.material else min(METAL_SHARE * first.misfit, METAL_MISFIT)
        start, measured = first.contrast.abs().cpu().numpy(), fields.cpu().numpy()
        if not (found := find_conductors(start, self.rigs, measured, self.size, to_beat)):
            return None
        inside = torch.from_numpy(covered(found[0], self.grid) >= 0.5)
        return Image(METAL * inside, torch.from_numpy(found[1]).float(), metal=True)


def band_misfits(simulated: Tensor, measured: Tensor) -> Tensor:
    """The relative misfit (scene, frequency), on the CPU. It is NaN where nothing was measured."""
    errors = (measured - simulated).abs().square().nansum(dim=(2, 3))
    misfits = (errors / measured.abs().square().nansum(dim=(2, 3))).sqrt().nan_to_num(0, 0)
    return misfits.where(measured.isfinite().any(dim=(2, 3)), torch.nan).cpu()


def _grouped(grids: list[Grid]) -> list[tuple[Grid, list[int]]]:
    """Each distinct grid, with the scenes that have it."""
    return [(g, [n for n, own in enumerate(grids) if own == g]) for g in dict.fromkeys(grids)]
