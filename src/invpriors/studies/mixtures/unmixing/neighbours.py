"""A Markov random field that draws uncertain abundances towards those of the adjacent pixels."""

import numpy as np

from invpriors.studies.mixtures.unmixing.adaptive import PixelFit, Places, constrained_inverse
from invpriors.studies.mixtures.unmixing.simplex import solve_bounded

PASSES = 3
# Of an abundance from its neighbours' mean. Less would look likely wherever the bounds clip both.
DEVIATIONS = np.geomspace(0.06, 1, 7)
FREEDOM = 4  # degrees of freedom of that difference's t distribution, so that edges stay sharp


def neighbour_mean(values: np.ndarray, places: Places) -> tuple[np.ndarray, np.ndarray]:
    """The mean (pixel, value) over those of the four neighbours that exist, and their number."""
    y, x = (axis - axis.min() + 1 for axis in places)
    grid = np.zeros((y.max() + 2, x.max() + 2, values.shape[1] + 1))
    grid[y, x] = np.column_stack([values, np.ones(len(values))])
    sums = grid[y - 1, x] + grid[y + 1, x] + grid[y, x - 1] + grid[y, x + 1]
    return sums[:, :-1] / np.maximum(sums[:, -1:], 1), sums[:, -1]


def neighbour_deviation(fit: PixelFit, places: Places) -> float:
    """The likeliest of `DEVIATIONS`, given that both sides of each difference are estimates."""
    mean, count = neighbour_mean(fit.abundance, places)
    covariance = constrained_inverse(fit.gram, (fit.abundance > 0) | (mean > 0))
    variances, axes = np.linalg.eigh((1 + 1 / np.maximum(count, 1))[:, None, None] * covariance)
    squares = np.vecmat(fit.abundance - mean, axes) ** 2
    expected = np.maximum(variances, 0)[:, 1:] + DEVIATIONS[:, None, None] ** 2
    scores = (squares[:, 1:] / expected + np.log(expected)).sum(axis=2) @ (count > 0)
    return float(DEVIATIONS[::-1][scores[::-1].argmin()])


def smoothed(fit: PixelFit, places: Places, deviation: float) -> PixelFit:
    """`fit` with its neighbours' prior, after a few passes that each reach one pixel further."""
    found = fit
    size = fit.rhs.shape[1]
    for _ in range(PASSES if deviation < DEVIATIONS[-1] else 0):
        mean, count = neighbour_mean(found.abundance, places)
        distance = np.square(found.abundance - mean).sum(axis=1)
        weight = (count / 4 * (FREEDOM + size - 1) / (FREEDOM * deviation**2 + distance))[:, None]
        gram = fit.gram + weight[..., None] * np.eye(size)
        rhs = fit.rhs + weight * mean * fit.brightness
        weights = solve_bounded(gram, rhs, False, found.weights)
        found = fit._replace(weights=weights, gram=gram, rhs=rhs)
    return found
