"""All that `invert` finds without a trained prior: images, deviations, gains and likely faults."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from invpriors.parallel import map_chunks
from invpriors.physics.geometry import POLARIZATIONS, Grid, Rig
from invpriors.physics.green import direct_fields
from invpriors.solvers import hopping
from invpriors.solvers.born import resampled
from invpriors.solvers.hopping import Hopping, Image
from invpriors.solvers.uncertainty import Linearization

BATCH_VALUES = 512  # measurements of the scenes that are solved together
MOST_BANDS = 3  # frequencies on which deviations and gains rest
# A gain counts if it is this far from 1, and so many of its deviations; and if a lossless scene
# then fits with no more than this share of the misfit.
LEAST_GAIN, GAIN_DEVIATIONS, GAIN_SHARE = 0.08, 3, 1.15
GAIN_ROUNDS, GAIN_STEPS = 12, 3
POOR_FIT = 0.25  # from this misfit on, other readings of the data are tried
CLEARLY = 0.6  # the share of the misfit below which another reading is the right one
TURNS = (-1, 1j, -1j)  # gains that no small step reaches


class Inversion(NamedTuple):
    """Images of a recording, on a grid that follows from the square and the top frequency alone."""

    grid: Grid
    contrast: Tensor  # (scene, y, x), complex: ε less the background's
    misfits: Tensor  # (scene, frequency); NaN where nothing was measured
    capped: Tensor  # for each scene: it reaches what its grid resolves
    metal: Tensor  # for each scene: its targets are conductors
    deviation: Tensor  # (scene, y, x)
    gain: Tensor  # for each scene: the factor by which its data were divided
    gain_deviation: Tensor  # how far a lossless scene's data fix that; NaN if it was not sought


def invert_recording(
    rigs: Sequence[Rig],
    fields: Tensor,
    size: float,
    method: str,
    material: str | None = None,
    calibrated: bool = False,
) -> Inversion:
    """Image a square of `size` from `fields` (scene, frequency, transmitter, receiver).

    The arguments are those of `Hopping`. Unless the fields are `calibrated`, the default method
    seeks their gain.
    """
    invert = Hopping(rigs, size, method, material)
    seeks_gain = not calibrated and method == "gauss-newton" and not rigs[0].background.imag

    def finished(image: Image, measured: Tensor) -> tuple[Tensor, ...]:
        gain, spread = 1 + 0j, np.nan
        if image.metal:
            deviation = torch.full(image.contrast.shape, torch.nan)
        else:
            linear = _linearized(invert, image.contrast, measured)
            if seeks_gain:
                gain, spread = _gain(invert, image, measured, linear)
            if gain != 1:
                (image,) = invert(measured[None] / gain)
                linear = _linearized(invert, image.contrast * (not image.metal), measured / gain)
            deviation = linear.deviation()
        contrast, deviation = (
            x if len(x) == invert.grid.rows else resampled(x[None], invert.grid)[0]
            for x in (image.contrast, deviation)
        )
        numbers = map(
            torch.tensor,
            (image.capped, image.metal, deviation.cpu().numpy(), gain + 0j, float(spread)),
        )
        return contrast.cpu(), image.misfits, *numbers

    def work(chunk: slice) -> list[tuple[Tensor, ...]]:
        return [*map(finished, invert(fields[chunk], len(fields) == 1), fields[chunk])]

    chunks = map_chunks(work, len(fields), max(1, BATCH_VALUES // fields[0].numel()), "inverting")
    parts = zip(*(scene for chunk in chunks for scene in chunk), strict=True)
    return Inversion(invert.grid, *map(torch.stack, parts))


def _linearized(invert: Hopping, contrast: Tensor, fields: Tensor) -> Linearization:
    every = -(-len(fields) // MOST_BANDS)
    bands = slice((len(fields) - 1) % every, None, every)
    return Linearization.at(invert.problem(contrast, fields, bands), contrast[None])


def _gain(
    invert: Hopping, image: Image, fields: Tensor, linear: Linearization
) -> tuple[complex, float]:
    """The gain of one scene's `fields`, which is 1 unless they tell another; and its deviation."""
    gain, start = 1 + 0j, image
    if image.misfit > POOR_FIT:
        turned = invert.first_images(torch.stack([fields[:1] / turn for turn in TURNS]))
        best, turn = min(zip(turned, TURNS, strict=True), key=lambda pair: pair[0].misfit)
        if best.misfit < CLEARLY * image.misfits[0]:
            gain = turn
            (start,) = invert(fields[None] / gain)
            linear = _linearized(invert, start.contrast * (not start.metal), fields / gain)
    first, (factor, spread) = gain, linear.gain()
    if abs(factor - 1) < max(LEAST_GAIN, GAIN_DEVIATIONS * spread) or start.metal:
        return first, spread
    contrast, before, previous, boost = start.contrast, spread, 0j, 1.0
    for _ in range(GAIN_ROUNDS):
        (contrast,) = invert.stepped([contrast], fields[None] / gain, GAIN_STEPS, lossy=False)
        factor, spread = _linearized(invert, contrast, fields / gain).gain()
        if abs(step := np.log(complex(factor) or 1)) < 0.005:
            break
        # The image lags behind the gain, so steps that keep their direction and size are doubled.
        boost = min(2 * boost, 4) if abs(step - previous) < 0.5 * abs(step) else 1
        gain *= np.exp(step * min(boost, 0.7 / abs(step)))
        previous = step
    (lossless,) = invert.scored([contrast], fields[None] / gain)
    counts = abs(gain / first - 1) > max(LEAST_GAIN, GAIN_DEVIATIONS * spread)
    fits = lossless.misfit < GAIN_SHARE * np.hypot(start.misfit, 0.02)
    return (complex(gain), spread) if counts and fits else (first, before if fits else np.nan)


def likely_polarization(rigs: Sequence[Rig], fields: Tensor, size: float) -> str | None:
    """The one that fits `fields` (frequency, transmitter, receiver) far better, if either does.

    One frequency can often be fitted either way, so a second one joins if the least grid holds it.
    """
    peak = hopping.HEADROOM * hopping.FIRST_PERMITTIVITY
    cells = [hopping.cells_needed(size, rig.wavelength, peak) for rig in rigs[:3]]
    bands = sorted({0, max(cells.count(hopping.LEAST_CELLS) - 1, 0)})
    misfits = {
        name: _quick_misfit(
            [replace(rigs[n], polarization=name) for n in bands], fields[bands], size
        )
        for name in POLARIZATIONS
    }
    best, other = sorted(misfits, key=misfits.__getitem__)
    return best if misfits[best] < CLEARLY * misfits[other] else None


def _quick_misfit(rigs: Sequence[Rig], fields: Tensor, size: float) -> float:
    """That of a rough image of `fields` (frequency, transmitter, receiver)."""
    invert = Hopping(rigs, size, "gauss-newton")
    (image,) = invert.first_images(fields[None, :1])
    if metal := invert.conductors(image, fields):
        return metal.misfit
    if len(rigs) > 1:
        (image,) = invert.scored(invert.stepped([image.contrast], fields[None], 5), fields[None])
    return image.misfit


def likely_fault(rig: Rig, fields: Tensor, size: float, misfit: float) -> str | None:
    """Why `fields` (transmitter, receiver) left this `misfit`, if another reading is better."""
    other = replace(rig, polarization="TE" if rig.polarization == "TM" else "TM")
    direct = torch.from_numpy(direct_fields(rig)).to(fields)
    clear = 2 * np.abs(rig.antennas).max(axis=1).min()
    wider = min(1.6 * size, 0.95 * clear)
    readings = {
        "they are conjugated, so their time convention is exp(−iωt)": (
            rig,
            fields.conj().resolve_conj(),
            size,
        ),
        "the incident field is subtracted, so they are total fields": (rig, fields - direct, size),
        f"they are {other.polarization}; give --polarization {other.polarization}": (
            other,
            fields,
            size,
        ),
        f"the square is wider; give --size {wider:.3g}": (rig, fields, wider),
    }
    misfits = {
        text: _quick_misfit([own], data[None], width)
        for text, (own, data, width) in readings.items()
    }
    best = min(misfits, key=misfits.__getitem__)
    if not misfits[best] < CLEARLY * misfit:
        return None
    return f"The misfit falls from {misfit:.2g} to {misfits[best]:.2g} if {best}."
