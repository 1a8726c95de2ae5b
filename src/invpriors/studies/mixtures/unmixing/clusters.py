"""A scene's common materials, as the vertices of the largest simplex among its clusters."""

import warnings

import numpy as np
from scipy.cluster.vq import kmeans2

from invpriors.studies.mixtures.unmixing.pure_pixels import n_findr
from invpriors.studies.mixtures.unmixing.simplex import fcls

CLUSTERS = 15  # for each material
EDGE = 25  # pixels
# Residuals, against a usual pixel's length, that are put down to variability, and to shade if
# a free brightness leaves no more than the last.
VARIABILITY, SHADE, IN_ANY_LIGHT = 0.07, 0.15, 0.03


def equalized(points: np.ndarray) -> np.ndarray:
    """With differences of brightness about halved, so that sun and shade are not two vertices."""
    return 2 * points / (1 + np.linalg.norm(points, axis=1, keepdims=True))


def sample_of(points: np.ndarray, count: int) -> np.ndarray:
    """At most `count` of `points`, which do not depend on their order."""
    return points[np.argsort(np.vecdot(points, points))[:: -(-len(points) // count)]]


def _centres(pixels: np.ndarray, count: int, beside_rare: bool) -> np.ndarray:
    """Means of similar pixels, which have no noise and follow no single outlier.

    `beside_rare` materials, a small cluster is the edge of their objects.
    """
    some = sample_of(pixels, 6000)
    some = some[np.r_[True, np.abs(np.diff(some, axis=0)).max(axis=1) > 1e-7]]
    with warnings.catch_warnings(action="ignore"):  # of a cluster that empties
        centres, members = kmeans2(some, min(count, len(some)), minit="++", rng=0)
    sizes = np.bincount(members, minlength=len(centres))
    return centres[sizes >= min(EDGE if beside_rare else 3, np.quantile(sizes, 0.7))]


def _vertices(centres: np.ndarray, count: int) -> np.ndarray:
    """The indices of the `count` centres that span the largest simplex, by N-FINDR."""
    if count == 1:
        return np.linalg.norm(centres - np.median(centres, axis=0), axis=1).argmin(keepdims=True)
    return n_findr(centres, count)


def common_endmembers(pixels: np.ndarray, count: int, beside_rare: bool) -> np.ndarray:
    """At most `count` endmembers (material, axis) among the cluster centres of `pixels`."""
    centres = _centres(pixels, CLUSTERS * max(count, 3), beside_rare)
    return centres[_vertices(equalized(centres), min(count, len(centres)))]


def count_common(pixels: np.ndarray, most: int, beside_rare: bool) -> int:
    """The fewest endmembers that explain `pixels`, apart from their variability and shade."""
    centres = equalized(_centres(pixels, 120, beside_rare))
    least = 2 - beside_rare
    misfits = {least: np.inf}
    for count in range(least, min(most, *centres.shape) + 1):
        endmembers = centres[_vertices(centres, count)]
        left = [centres - fcls(centres, endmembers, lit) @ endmembers for lit in (True, False)]
        misfits[count], shaded = np.square(left).sum(axis=2).mean(axis=1) ** 0.5
        if misfits[count] < (SHADE if shaded < IN_ANY_LIGHT else VARIABILITY):
            return count
    return next(count for count, misfit in misfits.items() if misfit <= 1.3 * min(misfits.values()))
