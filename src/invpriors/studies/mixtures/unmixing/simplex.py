"""Exact least squares on the simplex (FCLS) or with positive weights, for many pixels at once."""

import numpy as np

BLOCK_ROUNDS = 6  # that exchange every violated bound; later ones exchange one, which must end
RIDGE = 1e-10  # keeps equal endmembers solvable


def solve_bounded(
    gram: np.ndarray, rhs: np.ndarray, sums_to_one: bool = True, start: np.ndarray | None = None
) -> np.ndarray:
    """argmin ½ aᵀ G a − cᵀ a over a ≥ 0, by block principal pivoting.

    `rhs` is c (..., material), and `gram` is G, for all pixels or for each. `start` guesses a.
    """
    shape = rhs.shape
    size = rhs.shape[-1]
    scale = np.trace(gram, axis1=-2, axis2=-1)[..., None] + 1e-300
    gram = gram / scale[..., None] + RIDGE * np.eye(size)
    gram = np.broadcast_to(gram, (*shape, size)).reshape(-1, size, size)
    rhs = (rhs / scale).reshape(-1, size)
    free = np.ones(rhs.shape, bool) if start is None else start.reshape(-1, size) > 0
    found = np.zeros(rhs.shape)
    waiting = np.arange(len(rhs))
    for round_ in range(BLOCK_ROUNDS + 2**size):
        system = gram * (free[:, :, None] & free[:, None])
        system[:, range(size), range(size)] += ~free
        solutions = np.linalg.solve(system, np.stack([rhs * free, free], axis=2))
        plain, ones = solutions.transpose(2, 0, 1)
        multiplier = ((1 - plain.sum(axis=1)) / ones.sum(axis=1))[:, None] if sums_to_one else 0
        found[waiting] = weights = plain + multiplier * ones
        gradient = np.einsum("nij,nj->ni", gram, weights) - rhs - multiplier
        violated = np.where(free, weights, gradient) < -1e-12
        if round_ >= BLOCK_ROUNDS:
            violated &= violated.cumsum(axis=1) == violated.sum(axis=1, keepdims=True)
        if not (unsettled := violated.any(axis=1)).any():
            break
        waiting, gram, rhs, free = (x[unsettled] for x in (waiting, gram, rhs, free ^ violated))
    return np.maximum(found, 0).reshape(shape)


def fcls(pixels: np.ndarray, endmembers: np.ndarray, sums_to_one: bool = True) -> np.ndarray:
    """Abundances (..., material) of `pixels` (..., band) in `endmembers` (..., material, band)."""
    rhs = (endmembers @ pixels[..., None])[..., 0]
    return solve_bounded(endmembers @ endmembers.mT, rhs, sums_to_one)


def scaled_clsu(pixels: np.ndarray, endmembers: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The positive least-squares weights scaled to a sum of 1, and that sum (..., 1)."""
    weights = fcls(pixels, endmembers, sums_to_one=False) + 1e-200
    brightness = weights.sum(axis=-1, keepdims=True)
    return weights / brightness, brightness


def unit_peak(endmembers: np.ndarray) -> np.ndarray:
    """Spectra (material, band) with a peak of 1, as Samson's and Jasper Ridge's references have."""
    return endmembers / endmembers.max(axis=1, keepdims=True)
