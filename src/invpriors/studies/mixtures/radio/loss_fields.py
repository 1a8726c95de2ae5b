"""A generator of radio loss fields, learned from examples.

log g(p, z) = profile(‖cell − p‖) + z · modes, for an emitter at p and z ~ N(0, I). A generator
without the position p would blur the peak, which holds most of a field's energy.
"""

from typing import NamedTuple

import numpy as np
from scipy.spatial.distance import cdist

KNOTS = 24


class LossFields(NamedTuple):
    """The `profile` is known at the `distances`; `modes` is (latent, cell)."""

    cells: np.ndarray
    distances: np.ndarray
    profile: np.ndarray
    modes: np.ndarray

    @staticmethod
    def fit(cells: np.ndarray, fields: np.ndarray, positions: np.ndarray) -> "LossFields":
        """`fields` (field, cell) are logarithms. Each example's remainder becomes a mode."""
        distance = cdist(positions, cells)
        rings = (np.log1p(distance) * (KNOTS / np.log1p(distance.max()))).astype(int).ravel()
        # A field's overall level says nothing of the profile, and would only add noise to it.
        ramp = np.polyval(
            np.polyfit(np.log1p(distance[:200]).ravel(), fields[:200].ravel(), 1),
            np.log1p(distance),
        )
        level = fields - (fields - ramp).mean(axis=1, keepdims=True)
        counts = np.bincount(rings)
        distances, profile = (
            np.bincount(rings, x.ravel())[counts > 0] / counts[counts > 0]
            for x in (distance, level)
        )
        rest = fields - np.interp(distance, distances, profile)
        return LossFields(cells, distances, profile, (rest / len(fields) ** 0.5).astype("f4"))

    def around(self, positions: np.ndarray, cells: np.ndarray | slice = slice(None)) -> np.ndarray:
        """log g(p, 0), (position, cell)."""
        return np.interp(cdist(positions, self.cells[cells]), self.distances, self.profile)
