"""Which materials a scene holds, the rare ones too. Nothing here depends on the pixels' order."""

import numpy as np

from invpriors.errors import InputError
from invpriors.studies.mixtures.unmixing.adaptive import Places
from invpriors.studies.mixtures.unmixing.clusters import (
    common_endmembers,
    count_common,
    equalized,
    sample_of,
)
from invpriors.studies.mixtures.unmixing.pure_pixels import (
    Subspace,
    highest,
    principal_axes,
    unit_length,
)
from invpriors.studies.mixtures.unmixing.purity import FEWEST
from invpriors.studies.mixtures.unmixing.simplex import fcls, solve_bounded

MOST_MATERIALS = 16
CANDIDATES = MOST_MATERIALS + 4
SEARCHED = 6  # the subspace of the search is that of so many materials
GLINT = 2.5  # times the length of the tenth longest pixel
SAMPLE = 1200  # pixels on which a candidate's worth is measured
# Lengths are in those of a usual pixel.
LONG = 0.2  # a residual that needs no whitening to stand out
USUAL, LEAST_SCATTER = 0.95, 0.002  # the share of residuals that set the whitening, and its floor
LEAST_GAP, UNUSUAL = 0.04, 14  # a rare material's distance from all mixtures: plain, and whitened
DISTINCT = 0.3  # a distance that makes a material in any case
COMMON = 0.1  # and so does this much of the pixels' residuals, as the root of their mean cube
TIGHT = 12  # a cluster's distance from the bulk of its material's pixels, against its width
FEW, ALONE = 150, 5  # pixels; and the angle that holds so many, against that of the purest
ANOMALOUS = 8  # a rare material's least Mahalanobis distance from the usual pixels
TWIN = 0.15  # rare materials that differ by less than this share are one


def _lengths(points: np.ndarray) -> np.ndarray:
    return np.linalg.norm(points, axis=-1)


def glints(spectra: np.ndarray) -> np.ndarray:
    """Marks the few of `spectra` (pixel, band) that are far brighter than all others."""
    lengths = _lengths(spectra)
    return lengths > GLINT * np.sort(lengths)[-min(10 + len(lengths) // 2000, len(lengths))]


def usual_pixels(cube: np.ndarray) -> tuple[np.ndarray, Places]:
    """The pixels (pixel, band) of `cube` that are neither masked nor glints, and their places."""
    places = np.nonzero(~np.isnan(cube[..., 0]))
    usual = ~glints(cube[places].astype(float))
    places = tuple(axis[usual] for axis in places)
    return cube[places].astype(float), places


def _squares(places: Places) -> np.ndarray:
    """The indices (square, 4) of each whole square of 2×2, or single pixels where those are few."""
    y, x = (axis - axis.min() for axis in places)
    grid = np.full((y.max() + 2, x.max() + 2), -1)
    grid[y, x] = np.arange(len(y))
    found = np.column_stack([grid[y + down, x + right] for down in (0, 1) for right in (0, 1)])
    whole = found[(found >= 0).all(axis=1)]
    return whole if 4 * len(whole) >= len(y) else found[:, :1]


def _residuals(points: np.ndarray, endmembers: np.ndarray) -> np.ndarray:
    return points - fcls(points, endmembers) @ endmembers


def _whitening(residuals: np.ndarray, share: float = USUAL) -> np.ndarray:
    """The matrix that whitens the most usual `share` of `residuals` (pixel, axis)."""
    usual = residuals
    for _ in range(3):
        powers, axes = principal_axes(usual)
        matrix = axes.T / np.sqrt(np.maximum(powers, 0) + LEAST_SCATTER**2)
        sizes = _lengths(residuals @ matrix)
        usual = residuals[sizes <= np.quantile(sizes, share)]
    return matrix


def _candidates(points: np.ndarray, places: Places, least: int) -> np.ndarray:
    """Indices (candidate, pixel): again and again, those most like the square explained worst.

    Once no residual is long, the worst is the one that is most unlike the usual residuals.
    """
    squares = _squares(places)
    chosen = np.zeros((0, FEWEST), int)
    residual = points - points.mean(axis=0)
    abundance = np.zeros((len(points), 0))
    while len(chosen) < min(CANDIDATES, points.shape[1] + 1, len(points) // FEWEST):
        enough = 0.0
        if len(chosen) > 1 and _lengths(residual[squares].mean(axis=1)).max() < LONG:
            residual, enough = residual @ _whitening(residual), 0.6 * UNUSUAL
        residual[chosen] = 0
        means = residual[squares].mean(axis=1)
        sizes = _lengths(means)
        if len(chosen) >= least and sizes.max() < enough:
            break
        along = residual @ means[sizes.argmax()] / (sizes.max() + 1e-300)
        aside = np.sqrt(np.maximum(np.vecdot(residual, residual) - along**2, 0))
        along[chosen] = -np.inf
        chosen = np.vstack([chosen, np.argsort(aside / 2 - along)[:FEWEST]])
        found = points[chosen].mean(axis=1)
        start = np.column_stack([abundance, np.full(len(points), len(chosen) == 1)])
        abundance = solve_bounded(found @ found.T, points @ found.T, start=start)
        residual = points - abundance @ found
    return chosen


def _needed(candidates: np.ndarray, some: np.ndarray) -> list[int]:
    """The indices of the candidates that the others cannot stand in for, on `some` pixels."""
    kept = list(range(len(candidates)))
    while len(kept) > 2:
        found = candidates[kept]
        abundance = fcls(some, found)
        residual = some - abundance @ found
        needed, worth = np.zeros((2, len(kept)))
        for k, own in enumerate(found):
            others = np.delete(found, k, axis=0)
            uses = abundance[:, k] > 0
            without = residual.copy()
            without[uses] = _residuals(some[uses], others)
            gap = _residuals(own, others)
            length = _lengths(gap)
            rise = np.mean(_lengths(without) ** 3 - _lengths(residual) ** 3)
            needed[k] = rise > COMMON**3 or length > DISTINCT
            if not needed[k] and length > LEAST_GAP:
                needed[k] = _lengths(gap @ _whitening(without)) > UNUSUAL
            worth[k] = rise + length**3 / len(some)
        if needed.all():
            break
        del kept[np.lexsort([worth, needed])[0]]
    return kept


def _rare(pixels: np.ndarray, found: np.ndarray) -> list[int]:
    """The indices of the endmembers `found` that only small objects are made of.

    Such a one is an anomaly. It leads in few pixels, and stands alone by its shape or brightness.
    Or it is a tight cluster far from most of its pixels, which the other materials explain better.
    """
    abundance = fcls(pixels, found)
    leading = np.bincount(abundance.argmax(axis=1), minlength=len(found))
    directions = unit_length(pixels)
    apart, few = np.zeros((2, len(found)), bool)
    for k, order in enumerate(highest(abundance, len(pixels))):
        bulk = pixels[order[: max(leading[k] // 3, 1)]].mean(axis=0)
        width = np.sort(_lengths(pixels - found[k]))[FEWEST + 1]
        mixed = _lengths(_residuals(bulk, np.delete(found, k, axis=0)))
        apart[k] = _lengths(bulk - found[k]) > max(mixed, TIGHT * width)
        chords = np.sort(_lengths(directions - unit_length(found[k])))
        alone = chords[min(FEW, len(chords) // 4)] > ALONE * chords[FEWEST + 1]
        few[k] = alone or _lengths(found[k]) > 2 * np.median(_lengths(pixels))
    few &= (leading >= FEWEST) & (leading < min(FEW, len(pixels) / (3 * len(found))))
    share = leading[few].sum() / len(pixels)
    middle = pixels.mean(axis=0)
    whitening = _whitening(pixels - middle, USUAL if share < 0.1 else 1 - 2 * share)
    rare: list[int] = []
    anomalous = _lengths((found - middle) @ whitening) > ANOMALOUS
    for k in np.flatnonzero((apart | few) & anomalous).tolist():
        if not (_lengths(found[rare] - found[k]) < TWIN * _lengths(found[k])).any():
            rare.append(k)
    return rare


def find_endmembers(
    spectra: np.ndarray, places: Places, count: int | None
) -> tuple[np.ndarray, np.ndarray]:
    """Endmembers (material, band) among `spectra` (pixel, band), and which of them are rare.

    The common ones come first, and in each group the brightest.
    """
    subspace = Subspace.of(spectra, SEARCHED)
    pixels = subspace.reduce(spectra)
    points = equalized(pixels)
    chosen = _candidates(points, places, 3)
    chosen = chosen[_needed(points[chosen].mean(axis=1), sample_of(points, SAMPLE))]
    most = count or min(MOST_MATERIALS, spectra.shape[1])
    chosen = chosen[_rare(pixels, pixels[chosen].mean(axis=1))]
    usual, bulk = np.median(pixels, axis=0), pixels
    for own in pixels[chosen].mean(axis=1):
        near = _lengths(bulk - own) < 0.4 * _lengths(usual - own)
        bulk = bulk[~near] if near.sum() < min(FEW, len(bulk) / 4) else bulk
    beside_rare = bool(len(chosen))
    wanted = count_common(bulk, most, beside_rare)
    chosen = chosen[: most - wanted]
    rare = pixels[chosen].mean(axis=1)
    common = common_endmembers(bulk, count - len(rare) if count else wanted, beside_rare)
    every = np.vstack([common, rare])
    if np.linalg.matrix_rank(every[1:] - every[0], 1e-6) < (count or 2) - 1:
        raise InputError(f"The pixels do not vary enough to hold {count or 2} materials.")
    groups = (subspace.restore(common), spectra[chosen].mean(axis=1))
    ordered = np.vstack([own[np.argsort(-_lengths(own))] for own in groups])
    return ordered, np.arange(len(every)) >= len(common)


def typical_points(spectra: np.ndarray, places: Places) -> np.ndarray:
    """Extreme and usual ones of `spectra` (pixel, band), with most of their noise removed."""
    subspace = Subspace.of(spectra, SEARCHED)
    pixels = subspace.reduce(spectra)
    chosen = _candidates(equalized(pixels), places, 10)
    return subspace.restore(np.vstack([pixels[chosen].mean(axis=1), sample_of(pixels, 60)]))
