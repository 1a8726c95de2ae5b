"""The signal subspace, and endmembers as the vertices of the simplex that the pixels fill."""

import warnings

import numpy as np
from scipy.cluster.vq import kmeans2

from invpriors.errors import InputError
from invpriors.studies.mixtures.unmixing.simplex import fcls

MOST_MATERIALS = 12
UNEXPLAINED = 0.085  # the share of a usual pixel's length that is put down to variability
RESTARTS = 10  # of VCA, of which the largest simplex counts
CLUSTERS = 15  # for each material


def principal_axes(samples: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The mean square of `samples` (sample, band) along each axis (axis, band), largest first."""
    powers, axes = np.linalg.eigh(samples.T @ samples / len(samples))
    return powers[::-1], axes.T[::-1]


class Subspace:
    """The leading `axes` (axis, band) of pixels (pixel, band), and the `noise`'s deviation.

    Coordinates and the noise are in units of the pixels' usual length, `unit`.
    """

    def __init__(self, pixels: np.ndarray, materials: int) -> None:
        powers, axes = principal_axes(pixels)
        axes = axes[: 3 * materials + 4]
        self.axes = axes * np.sign(axes[range(len(axes)), np.abs(axes).argmax(axis=1)])[:, None]
        self.unit = powers.sum() ** 0.5
        rest = powers[min(len(axes), len(powers) - 1) :].mean()
        self.noise = max(max(rest, 0) ** 0.5 / self.unit, 1e-4)

    def reduce(self, spectra: np.ndarray) -> np.ndarray:
        """Project spectra (..., band) to coordinates (..., axis)."""
        return spectra @ self.axes.T / self.unit

    def restore(self, points: np.ndarray) -> np.ndarray:
        """Turn coordinates (..., axis) back into spectra (..., band)."""
        return points @ self.axes * self.unit


def _homogeneous(pixels: np.ndarray, materials: int) -> np.ndarray:
    """Coordinates in the plane of the simplex, and a constant."""
    centred = pixels - pixels.mean(axis=0)
    flat = centred @ principal_axes(centred)[1][: materials - 1].T
    return np.column_stack([flat, np.full(len(flat), np.linalg.norm(flat, axis=1).max())])


def vca(pixels: np.ndarray, materials: int) -> np.ndarray:
    """The indices of the purest `pixels` (pixel, band), by affine vertex component analysis."""
    points = _homogeneous(pixels, materials)
    random = np.random.default_rng(0)

    def simplex() -> np.ndarray:
        vertices: list[int] = []
        for _ in range(materials):
            known = points[vertices] if vertices else np.eye(materials)[-1:]
            direction = random.normal(size=materials)
            direction -= np.linalg.pinv(known) @ known @ direction
            vertices.append(int(np.abs(points @ direction).argmax()))
        return np.array(vertices)

    return max((simplex() for _ in range(RESTARTS)), key=lambda v: abs(np.linalg.det(points[v])))


def n_findr(pixels: np.ndarray, materials: int) -> np.ndarray:
    """VCA's indices, each exchanged for the pixel that enlarges the simplex most."""
    vertices = vca(pixels, materials)
    points = _homogeneous(pixels, materials)
    for vertex in 3 * list(range(materials)):
        vertices[vertex] = np.abs(points @ np.linalg.pinv(points[vertices])[:, vertex]).argmax()
    return vertices


def unit_length(spectra: np.ndarray) -> np.ndarray:
    """Spectra (..., band) scaled to a length of 1."""
    return spectra / np.maximum(np.linalg.norm(spectra, axis=-1, keepdims=True), 1e-300)


def highest(scores: np.ndarray, count: int) -> np.ndarray:
    """The indices (material, count) of the pixels with the highest `scores` (pixel, material)."""
    return np.argsort(-scores, axis=0, kind="stable")[:count].T


def _cluster_centres(pixels: np.ndarray, count: int) -> np.ndarray:
    """Means of similar pixels, which have no noise and follow no single outlier."""
    distinct = np.unique(pixels[:: -(-len(pixels) // 10_000)].round(7), axis=0)
    with warnings.catch_warnings(action="ignore"):  # of a cluster that empties
        centres, members = kmeans2(distinct, min(count, len(distinct)), minit="++", rng=0)
    sizes = np.bincount(members, minlength=len(centres))
    return centres[sizes >= min(3, len(distinct) // (2 * count))]


def _equalized(points: np.ndarray) -> np.ndarray:
    """With differences of brightness about halved, so that sun and shade are not two vertices."""
    return 2 * points / (1 + np.linalg.norm(points, axis=1, keepdims=True))


def extract_endmembers(pixels: np.ndarray, count: int) -> np.ndarray:
    """Endmembers (material, axis) among the cluster centres of `pixels`, the brightest first."""
    centres = _cluster_centres(pixels, CLUSTERS * count)
    if len(centres) < count or np.linalg.matrix_rank(centres[1:] - centres[0], 1e-6) < count - 1:
        raise InputError(f"The pixels do not vary enough to hold {count} materials.")
    endmembers = centres[n_findr(_equalized(centres), count)]
    return endmembers[np.argsort(-np.linalg.norm(endmembers, axis=1))]


def count_materials(pixels: np.ndarray) -> int:
    """The fewest endmembers that explain `pixels` (pixel, band), apart from their variability."""
    centres = _equalized(_cluster_centres(Subspace(pixels, MOST_MATERIALS).reduce(pixels), 120))
    misfits = {2: np.inf}
    for count in range(2, min(MOST_MATERIALS, *centres.shape) + 1):
        endmembers = centres[n_findr(centres, count)]
        residual = centres - fcls(centres, endmembers) @ endmembers
        misfits[count] = np.square(residual).sum(axis=1).mean() ** 0.5
        if misfits[count] < UNEXPLAINED:
            return count
    return next(count for count, misfit in misfits.items() if misfit <= 1.3 * min(misfits.values()))
