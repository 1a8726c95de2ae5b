"""A generator of radio loss fields, learned from examples."""

import numpy as np
from scipy.spatial.distance import cdist

KNOTS = 24


class LossFields:
    """log g(p, z) = profile(‖cell − p‖) + z · modes, for an emitter at p and z ~ N(0, I).

    A generator without the position p would blur the peak, which holds most of a field's energy.
    What the profile leaves of each example's logarithm (field, cell) becomes one of the `modes`.
    """

    def __init__(self, cells: np.ndarray, fields: np.ndarray, positions: np.ndarray) -> None:
        self.cells = cells
        distance = cdist(positions, cells)
        logarithm = np.log1p(distance)
        rings = (logarithm * (KNOTS / logarithm.max())).astype(int).ravel()
        # A field's overall level says nothing of the profile, and would only add noise to it.
        ramp = np.polyval(np.polyfit(logarithm[:200].ravel(), fields[:200].ravel(), 1), logarithm)
        levelled = fields - (fields - ramp).mean(axis=1, keepdims=True)
        counts = np.bincount(rings)
        self.distances = np.bincount(rings, distance.ravel())[counts > 0] / counts[counts > 0]
        self.profile = np.bincount(rings, levelled.ravel())[counts > 0] / counts[counts > 0]
        self.modes = ((fields - self.mean(positions)) / len(fields) ** 0.5).astype("f4")

    def mean(self, positions: np.ndarray, cells: np.ndarray | slice = slice(None)) -> np.ndarray:
        """log g(p, 0), (position, cell)."""
        return np.interp(cdist(positions, self.cells[cells]), self.distances, self.profile)
