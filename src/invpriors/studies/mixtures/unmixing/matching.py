"""A user's library of spectra, matched to a cube: its bands, its materials, its units and gain."""

from typing import NamedTuple

import numpy as np
from numpy.polynomial.legendre import legvander
from scipy.optimize import nnls
from scipy.special import ndtr

from invpriors.errors import InputError
from invpriors.studies.mixtures.unmixing.discovery import MOST_MATERIALS
from invpriors.studies.mixtures.unmixing.pure_pixels import highest, unit_length
from invpriors.studies.mixtures.unmixing.purity import FEWEST, across
from invpriors.studies.mixtures.unmixing.simplex import fcls, scaled_clsu

FWHM = 2.3548  # of a Gaussian, in deviations
SAME_UNITS = 2  # spectra within this factor of the cube's brightness are not scaled
DECIMAL = 1.4  # a scale within this factor of a power of ten is a change of units
TRIED = 6  # spectra of a large library that are fitted exactly, at each step of the choice
NEEDED, LEAST_GAP = 1.25, 0.02  # a spectrum stays if without it the misfit rises so much
DEGREE = 4  # of the gain's polynomial
APART, FOREIGN = 0.05, 0.008  # a purest pixel's distance from its spectrum, and from all mixtures
PURE, ALIKE = 0.75, 0.12  # pixels of this share, and this near up to a gain, are the material's


class Known(NamedTuple):
    """The materials' `means` (material, band), and each one's `variants` (spectrum, band)."""

    names: list[str]
    means: np.ndarray
    variants: list[np.ndarray]


def resampled(
    spectra: np.ndarray, wavelengths: np.ndarray, centres: np.ndarray, widths: np.ndarray | None
) -> np.ndarray:
    """`spectra` (spectrum, wavelength) as Gaussian bands of these `centres` and FWHM see them.

    Without `widths`, a band is as wide as the usual spacing. Spectra that are sampled no finer
    than half a band are interpolated, as their own instrument has smoothed them already.
    """
    order = wavelengths.argsort()
    wavelengths, spectra = wavelengths[order], spectra[:, order]
    if widths is None:
        widths = np.full(len(centres), np.median(np.diff(np.sort(centres))))
    edges = np.r_[wavelengths[0], (wavelengths[1:] + wavelengths[:-1]) / 2, wavelengths[-1]]
    response = np.diff(ndtr(FWHM * (edges - centres[:, None]) / widths[:, None]), axis=1)
    fine = np.interp(centres, wavelengths, np.gradient(wavelengths)) <= widths / 2
    fine &= response.sum(axis=1) > 0.3
    result = np.array([np.interp(centres, wavelengths, each) for each in spectra])
    result[:, fine] = spectra @ response[fine].T / response[fine].sum(axis=1)
    return result


def _misfits(points: np.ndarray, spectra: np.ndarray) -> np.ndarray:
    return np.square(points - fcls(points, spectra, False) @ spectra).sum(axis=1)


def _best_addition(points: np.ndarray, library: np.ndarray, chosen: list[int]) -> int:
    """The spectrum that lowers the misfit most, among those that promise to."""
    known = library[chosen]
    residual = points - fcls(points, known, False) @ known if chosen else points
    new = library - library @ np.linalg.pinv(known) @ known if chosen else library
    promise = np.square((residual @ library.T).clip(0)).sum(axis=0) / (np.vecdot(new, new) + 1e-9)
    promise[chosen] = -1
    tried = np.argsort(-promise)[: min(TRIED, len(library) - len(chosen))]
    return int(min(tried, key=lambda n: _misfits(points, library[[*chosen, n]]).sum()))


def _pruned(
    points: np.ndarray, library: np.ndarray, chosen: list[int], count: int | None
) -> list[int]:
    """`chosen` less its needless spectra, or the `count` of them that are needed most."""
    while len(chosen) > (count or 2):
        now = _misfits(points, library[chosen])
        trials = [_misfits(points, np.delete(library[chosen], n, 0)) for n in range(len(chosen))]
        needed = [
            each.sum() > NEEDED * now.sum() + LEAST_GAP**2 or (each > 3 * now + LEAST_GAP**2).any()
            for each in trials
        ]
        if all(needed) and not count and len(chosen) <= MOST_MATERIALS:
            break
        least = int(np.lexsort([np.sum(trials, axis=1), needed])[0])
        chosen = chosen[:least] + chosen[least + 1 :]
    return chosen


def present(points: np.ndarray, library: np.ndarray, count: int | None) -> list[int]:
    """The indices of the few spectra of `library` whose positive mixtures make up the `points`.

    Each round adds spectra one by one, drops the needless, and exchanges each for a better one.
    """
    points, library = unit_length(points), unit_length(library)
    chosen: list[int] = []
    for added in (MOST_MATERIALS, 4, 4, 2):
        before = sorted(chosen)
        for _ in range(min(added, len(library) - len(chosen))):
            chosen.append(_best_addition(points, library, chosen))
        chosen = _pruned(points, library, chosen, count)
        for _ in range(len(chosen)):
            old, *chosen = chosen
            options = (old, _best_addition(points, library, chosen))
            chosen.append(min(options, key=lambda n: _misfits(points, library[[*chosen, n]]).sum()))
        if sorted(chosen) == before:
            break
    return sorted(chosen)


def known_materials(library: dict[str, np.ndarray], points: np.ndarray, count: int | None) -> Known:
    """The library's materials, or the `count` of them that make up the `points` (point, band).

    A library of more than `MOST_MATERIALS` is always reduced. Of a material's several spectra,
    those count most that the points use most.
    """
    everything = np.concatenate([*library.values()])
    splits = np.cumsum([len(own) for own in library.values()])[:-1]
    usage = np.ones(len(everything))
    if len(everything) > len(library):
        shapes = unit_length(everything).T
        usage = 1e-9 + np.sum([nnls(shapes, each, maxiter=10**6)[0] for each in points], axis=0)
    pairs = zip(library.values(), np.split(usage, splits), strict=True)
    means = np.array([np.average(own, axis=0, weights=weights) for own, weights in pairs])
    names = list(library)
    if len(names) > (count or MOST_MATERIALS):
        chosen = present(points, means, count)
        names, means = [names[n] for n in chosen], means[chosen]
    return Known(names, means, [library[name] for name in names])


def brightness_ratio(pixels: np.ndarray, means: np.ndarray) -> float:
    """The factor that brings `means` to the units of `pixels`."""
    factor = float(np.median(scaled_clsu(pixels, means)[1]))
    if not factor > 0 or np.linalg.matrix_rank(means[1:] - means[0]) < len(means) - 1:
        raise InputError("The endmembers repeat or mix each other, or fit no pixel.")
    if 1 / SAME_UNITS < factor < SAME_UNITS:
        return 1
    decimal = 10.0 ** round(np.log10(factor))
    return decimal if 1 / DECIMAL < factor / decimal < DECIMAL else factor


def _gain(wanted: np.ndarray, given: np.ndarray, basis: np.ndarray) -> np.ndarray:
    """The polynomial (band) that best turns the spectra `given` into those `wanted`."""
    gram = basis.T * np.square(given).sum(axis=0) @ basis
    return basis @ np.linalg.lstsq(gram, (wanted * given).sum(axis=0) @ basis)[0]


def _purest(pixels: np.ndarray, means: np.ndarray) -> tuple[list[np.ndarray], np.ndarray]:
    """Each material's purest pixels (pixel, band) in any light, and its share in them."""
    shapes = unit_length(means)
    abundance, brightness = scaled_clsu(pixels, shapes)
    misfit = np.linalg.norm(pixels - brightness * abundance @ shapes, axis=1, keepdims=True)
    scores = abundance - misfit / (brightness + 1e-300)
    counts = np.maximum(FEWEST, (abundance > PURE).sum(axis=0) // 4)
    chosen = [order[:n] for order, n in zip(highest(scores, len(pixels)), counts, strict=True)]
    shares = [abundance[own, k].mean() for k, own in enumerate(chosen)]
    return [pixels[own] for own in chosen], np.array(shares)


def _means(samples: list[np.ndarray]) -> np.ndarray:
    return np.array([own.mean(axis=0) for own in samples])


def _foreign(
    pixels: np.ndarray, means: np.ndarray, smooth: np.ndarray, exact: bool = False
) -> bool:
    """Whether most materials' purest pixels are neither their spectrum nor a mixture.

    Only a residual counts that is `smooth`, and larger than its scatter among those pixels,
    unless the fit is to be `exact`.
    """
    missed = []
    for own, mean in zip(_purest(pixels, means)[0], means, strict=True):
        centre = own.mean(axis=0)
        length = np.linalg.norm(centre)
        left = np.linalg.norm((centre - fcls(centre, means) @ means) @ smooth)
        scatter = np.linalg.norm(((own - centre) @ across(means) @ smooth).std(axis=0))
        apart = np.linalg.norm(centre - mean) > APART * length
        missed.append(apart and left > max(FOREIGN * length, scatter * (not exact)))
    return 3 * sum(missed) >= max(len(missed), 4)


def calibrated(
    known: Known, pixels: np.ndarray, wavelengths: np.ndarray
) -> tuple[Known, int | None]:
    """`known` as the cube shows it, and how many took the cube's spectrum; None if unchanged.

    Spectra that explain the scene's purest pixels stay as they are. Others get one smooth gain,
    if that is enough. Or else a material that has pure pixels in the scene takes their spectrum.
    """
    position = 2 * (wavelengths - wavelengths.min()) / np.ptp(wavelengths) - 1
    smooth = np.linalg.qr(legvander(position, min(3 * DEGREE, len(position) // 3))).Q
    basis = smooth[:, : 1 + min(DEGREE, len(position) // 8)]
    if not _foreign(pixels, known.means, smooth):
        return known, None
    gain = np.ones(len(position))
    for _ in range(4):
        found = _means(_purest(pixels, gain * known.means)[0])
        for _ in range(25):
            gain = _gain(found, fcls(found, gain * known.means) @ known.means, basis).clip(0.2, 5)
    means, free = gain * known.means, np.zeros(len(known.means), bool)
    if _foreign(pixels, means, smooth, exact=True):
        samples, purity = _purest(pixels, known.means)
        found = _means(samples)
        pairs = zip(found[:, None], known.means[:, None], strict=True)
        gains = np.array([_gain(*pair, basis) for pair in pairs])
        misfit = np.linalg.norm(found - gains * known.means, axis=1)
        free = (purity > PURE) & (misfit < ALIKE * np.linalg.norm(found, axis=1))
        gain = np.median(gains[free], axis=0) if free.any() else gain
        means = np.where(free[:, None], found, gain * known.means)
    return Known(known.names, means, [gain * own for own in known.variants]), int(free.sum())
