"""Exact least squares on the simplex (FCLS) or with positive weights, for many pixels at once."""

import numpy as np

BOLD_ROUNDS = 6  # in which every violated bound changes sides; later only the last, which must end
RIDGE = 1e-10  # keeps equal endmembers solvable


def solve_bounded(
    gram: np.ndarray, pull: np.ndarray, sums_to_one: bool = True, start: np.ndarray | None = None
) -> np.ndarray:
    """argmin ½ aᵀ G a − cᵀ a over a ≥ 0, by block principal pivoting.

    `pull` is c (pixel, material), and `gram` G, for all pixels or for each. `start` guesses a.
    """
    count, size = pull.shape
    scale = np.trace(gram, axis1=-2, axis2=-1)[..., None] + 1e-300
    gram, pull = (
        np.broadcast_to(gram / scale[..., None] + RIDGE * np.eye(size), (count, size, size)),
        pull / scale,
    )
    free = np.ones((count, size), bool) if start is None else start > 0
    found, waiting, diagonal = np.zeros((count, size)), np.arange(count), np.arange(size)
    for round_ in range(BOLD_ROUNDS + 2**size):
        own, wanted = gram[waiting], pull[waiting]
        system = own * (free[:, :, None] & free[:, None])
        system[:, diagonal, diagonal] += ~free
        plain, ones = np.linalg.solve(system, np.stack([wanted * free, free], axis=2)).transpose(
            2, 0, 1
        )
        price = (1 - plain.sum(1, keepdims=True)) / ones.sum(1, keepdims=True) if sums_to_one else 0
        found[waiting] = weights = plain + price * ones
        slope = np.einsum("nij,nj->ni", own, weights) - wanted - price
        wrong = np.where(free, weights, slope) < -1e-12
        if round_ >= BOLD_ROUNDS:
            wrong &= wrong.cumsum(axis=1) == wrong.sum(axis=1, keepdims=True)
        unsettled = wrong.any(axis=1)
        waiting, free = waiting[unsettled], (free ^ wrong)[unsettled]
        if not len(waiting):
            break
    return np.maximum(found, 0)


def fcls(pixels: np.ndarray, endmembers: np.ndarray, sums_to_one: bool = True) -> np.ndarray:
    """`pixels` is (..., band), and `endmembers` (material, band) or (..., material, band)."""
    pull = (endmembers @ pixels[..., None])[..., 0]
    gram = endmembers @ endmembers.swapaxes(-1, -2)
    gram = gram.reshape(-1, *gram.shape[-2:]) if gram.ndim > 2 else gram
    return solve_bounded(gram, pull.reshape(-1, pull.shape[-1]), sums_to_one).reshape(pull.shape)


def shares(pixels: np.ndarray, endmembers: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The positive least-squares weights scaled to a sum of 1, and the sum that they had."""
    weights = fcls(pixels, endmembers, sums_to_one=False) + 1e-200
    brightness = weights.sum(axis=-1, keepdims=True)
    return weights / brightness, brightness
