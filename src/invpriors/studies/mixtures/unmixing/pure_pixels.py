"""The signal subspace, and endmembers as the vertices of the simplex that the pixels fill."""

from typing import NamedTuple, Self

import numpy as np

RESTARTS = 10  # of VCA, of which the largest simplex counts


def principal_axes(samples: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The mean square of `samples` (sample, band) along each axis (axis, band), largest first."""
    powers, axes = np.linalg.eigh(samples.T @ samples / len(samples))
    return powers[::-1], axes.T[::-1]


class Subspace(NamedTuple):
    """Orthonormal `axes` (axis, band), and the `noise`'s deviation.

    Coordinates and the noise are in units of the pixels' usual length, `unit`.
    """

    axes: np.ndarray
    unit: float
    noise: float

    @classmethod
    def of(cls, pixels: np.ndarray, materials: int, spanned: np.ndarray | None = None) -> Self:
        """The leading axes of `pixels` (pixel, band), and more that hold the spectra `spanned`."""
        powers, axes = principal_axes(pixels)
        size = min(3 * materials + 4, materials + 20)
        unit = powers.sum() ** 0.5
        rest = powers[min(size, len(powers) - 1) :].mean()
        axes = axes[:size]
        if spanned is not None:
            _, lengths, more = np.linalg.svd(spanned - spanned @ axes.T @ axes, full_matrices=False)
            axes = np.vstack([axes, more[lengths > 1e-6 * unit]])
        signs = np.sign(axes[range(len(axes)), np.abs(axes).argmax(axis=1)])
        return cls(axes * signs[:, None], unit, max(max(rest, 0) ** 0.5 / unit, 1e-4))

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
