"""Where the materials are purest: the simplex's corners, and the pixels near them."""

import warnings
from typing import NamedTuple

import numpy as np
from scipy.cluster.vq import kmeans2

from invpriors.studies.mixtures.unmixing.simplex import fcls

MOST_MATERIALS = 12
UNEXPLAINED = 0.085  # the share of a usual pixel's length that is put down to variability
TRIES = 10  # of VCA, of which the largest simplex counts


class Subspace(NamedTuple):
    """The pixels' leading `axes` (axis, band), their usual length `unit`, and `noise` in that."""

    axes: np.ndarray
    unit: float
    noise: float

    @staticmethod
    def of(pixels: np.ndarray, materials: int) -> "Subspace":
        powers, axes = (each[..., ::-1] for each in np.linalg.eigh(pixels.T @ pixels / len(pixels)))
        size, unit = min(3 * materials + 4, len(powers)), powers.sum() ** 0.5
        rest = powers[min(size, len(powers) - 1) :].mean()
        axes = axes[:, :size] * np.sign(
            axes[np.abs(axes[:, :size]).argmax(axis=0), np.arange(size)]
        )
        return Subspace(axes.T, unit, max(max(rest, 0) ** 0.5 / unit, 1e-4))

    def reduce(self, spectra: np.ndarray) -> np.ndarray:
        return spectra @ self.axes.T / self.unit

    def restore(self, points: np.ndarray) -> np.ndarray:
        return points @ self.axes * self.unit


def _lifted(pixels: np.ndarray, materials: int) -> np.ndarray:
    """Coordinates in the plane of the simplex, and a constant."""
    centred = pixels - pixels.mean(axis=0)
    flat = centred @ np.linalg.eigh(centred.T @ centred)[1][:, ::-1][:, : materials - 1]
    return np.column_stack([flat, np.full(len(flat), np.linalg.norm(flat, axis=1).max())])


def vca(pixels: np.ndarray, materials: int) -> np.ndarray:
    """The numbers of the corner pixels, by the affine form of vertex component analysis."""
    lifted, random = _lifted(pixels, materials), np.random.default_rng(0)
    simplices = []
    for _ in range(TRIES):
        corners: list[int] = []
        for _ in range(materials):
            known = lifted[corners] if corners else np.eye(materials)[-1:]
            direction = random.normal(size=materials)
            direction -= np.linalg.pinv(known) @ known @ direction
            corners.append(int(np.abs(lifted @ direction).argmax()))
        simplices.append(corners)
    return np.array(max(simplices, key=lambda corners: abs(np.linalg.det(lifted[corners]))))


def unit_length(spectra: np.ndarray) -> np.ndarray:
    return spectra / np.maximum(np.linalg.norm(spectra, axis=-1, keepdims=True), 1e-300)


def highest(scores: np.ndarray, count: int) -> np.ndarray:
    """For each material, the numbers (material, count) of the pixels with the highest `scores`."""
    return np.argsort(-scores, axis=0, kind="stable")[:count].T


def nearest_in_angle(pixels: np.ndarray, endmembers: np.ndarray, count: int) -> np.ndarray:
    return highest(unit_length(pixels) @ unit_length(endmembers).T, count)


def cluster_centres(pixels: np.ndarray, count: int) -> np.ndarray:
    """Means of similar pixels, which have no noise and follow no single outlier."""
    distinct = np.unique(pixels[:: -(-len(pixels) // 10_000)].round(7), axis=0)
    with warnings.catch_warnings(action="ignore"):  # of a cluster that empties
        centres, members = kmeans2(distinct, min(count, len(distinct)), minit="++", rng=0)
    return centres[
        np.bincount(members, minlength=len(centres)) >= min(3, len(distinct) // (2 * count))
    ]


def largest_simplex(points: np.ndarray, materials: int) -> np.ndarray:
    """VCA's corners by number, each exchanged for the point that enlarges it most (N-FINDR)."""
    corners, lifted = vca(points, materials), _lifted(points, materials)
    for corner in 3 * list(range(materials)):
        corners[corner] = np.abs(lifted @ np.linalg.pinv(lifted[corners])[:, corner]).argmax()
    return corners


def dimmed(points: np.ndarray) -> np.ndarray:
    """With differences of brightness about halved, so that sun and shade are not two corners."""
    return 2 * points / (1 + np.linalg.norm(points, axis=1, keepdims=True))


def count_materials(pixels: np.ndarray) -> int:
    """The fewest corners whose mixtures explain the scene, apart from what variability would."""
    centres, left = (
        dimmed(cluster_centres(Subspace.of(pixels, MOST_MATERIALS).reduce(pixels), 120)),
        {2: np.inf},
    )
    for count in range(2, min(MOST_MATERIALS, *centres.shape) + 1):
        corners = centres[largest_simplex(centres, count)]
        left[count] = (
            np.square(centres - fcls(centres, corners) @ corners).sum(axis=1).mean() ** 0.5
        )
        if left[count] < UNEXPLAINED:
            return count
    return next(count for count, share in left.items() if share <= 1.3 * min(left.values()))
