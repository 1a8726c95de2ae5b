"""Exact least squares on the simplex (FCLS) or with positive weights, for many pixels at once."""

import numpy as np

BLOCK_ROUNDS = 6  # that exchange every violated bound; later ones exchange one, which must end
RIDGE = 1e-13  # keeps equal endmembers solvable


def solve_bounded(
    gram: np.ndarray, rhs: np.ndarray, sums_to_one: bool = True, start: np.ndarray | None = None
) -> np.ndarray:
    """argmin ½ aᵀ G a − cᵀ a over a ≥ 0, by block principal pivoting.

    `rhs` is c (..., material), and `gram` is G, for all pixels or for each. `start` guesses a.
    """
    shape = rhs.shape
    size = rhs.shape[-1]
    rhs = rhs.reshape(-1, size)
    scale = np.trace(gram, axis1=-2, axis2=-1) + 1e-300
    scale = np.broadcast_to(scale, shape[:-1]).reshape(-1, 1)
    grams = np.broadcast_to(gram, (*shape, size)).reshape(-1, size, size)
    free = np.ones(rhs.shape, bool) if start is None else start.reshape(-1, size) > 0
    found = np.zeros(rhs.shape)
    multiplier = np.zeros((len(rhs), 1))
    waiting = np.arange(len(rhs))
    for round_ in range(BLOCK_ROUNDS + 2**size):
        found[waiting] = 0
        counts = free.sum(axis=1)
        for count in np.unique(counts[counts > 0]):  # few weights are free, so systems are small
            rows = waiting[counts == count]
            own = np.nonzero(free[counts == count])[1].reshape(-1, count)
            system = grams[rows[:, None, None], own[:, :, None], own[:, None]]
            system[:, range(count), range(count)] += RIDGE * scale[rows]
            sides = np.ones((*own.shape, 1 + sums_to_one))
            sides[..., 0] = rhs[rows[:, None], own]
            plain, *ones = np.linalg.solve(system, sides).transpose(2, 0, 1)
            if sums_to_one:
                multiplier[rows, 0] = (1 - plain.sum(axis=1)) / ones[0].sum(axis=1)
                plain = plain + multiplier[rows] * ones[0]
            found[rows[:, None], own] = plain
        weights = found[waiting]
        if gram.ndim == 2:
            product = weights @ gram
        else:
            product = np.einsum("nij,nj->ni", grams[waiting] if round_ else grams, weights)
        gradient = (product - rhs[waiting] - multiplier[waiting]) / scale[waiting]
        violated = np.where(free, weights, gradient) < -1e-12
        if round_ >= BLOCK_ROUNDS:
            violated &= violated.cumsum(axis=1) == violated.sum(axis=1, keepdims=True)
        if not (unsettled := violated.any(axis=1)).any():
            break
        waiting, free = waiting[unsettled], (free ^ violated)[unsettled]
    return np.maximum(found, 0).reshape(shape)


def fcls(pixels: np.ndarray, endmembers: np.ndarray, sums_to_one: bool = True) -> np.ndarray:
    """Abundances (..., material) of `pixels` (..., band) in `endmembers` (..., material, band)."""
    rhs = pixels @ endmembers.T if endmembers.ndim == 2 else np.matvec(endmembers, pixels)
    return solve_bounded(endmembers @ endmembers.mT, rhs, sums_to_one)


def shares(weights: np.ndarray) -> np.ndarray:
    """Positive `weights` (..., material), scaled to a sum of 1."""
    return (weights + 1e-30) / (weights + 1e-30).sum(axis=-1, keepdims=True)


def scaled_clsu(pixels: np.ndarray, endmembers: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The positive least-squares weights scaled to a sum of 1, and that sum (..., 1)."""
    weights = fcls(pixels, endmembers, sums_to_one=False)
    return shares(weights), weights.sum(axis=-1, keepdims=True)


def unit_peak(endmembers: np.ndarray) -> np.ndarray:
    """Spectra (material, band) with a peak of 1, as Samson's and Jasper Ridge's references have."""
    return endmembers / endmembers.max(axis=1, keepdims=True)
