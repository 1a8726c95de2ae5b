"""Each pixel's abundances lean on its neighbours', by as much as its own are uncertain."""

import numpy as np

from invpriors.studies.mixtures.unmixing.adaptive import Places, Unmixed, following
from invpriors.studies.mixtures.unmixing.simplex import solve_bounded

PASSES = 3
# Of an abundance from its neighbours' mean. Less would look likely wherever the bounds clip both.
DEVIATIONS = np.geomspace(0.06, 1, 7)
TAILS = 4  # degrees of freedom of that difference, so that an edge pulls little


def _around(values: np.ndarray, places: Places) -> tuple[np.ndarray, np.ndarray]:
    """The mean (pixel, value) over those of the four neighbours that are there; their number."""
    rows, columns = (axis - axis.min() + 1 for axis in places)
    grid = np.zeros((rows.max() + 2, columns.max() + 2, values.shape[1] + 1))
    grid[rows, columns] = np.column_stack([values, np.ones(len(values))])
    sums = (
        grid[rows - 1, columns]
        + grid[rows + 1, columns]
        + grid[rows, columns - 1]
        + grid[rows, columns + 1]
    )
    return sums[:, :-1] / np.maximum(sums[:, -1:], 1), sums[:, -1]


def neighbour_deviation(found: Unmixed, places: Places) -> float:
    """The likeliest one, given that both sides of each difference are estimates."""
    mean, count = _around(found.abundance, places)
    doubts = following(found.gram, (found.abundance > 0) | (mean > 0))
    variances, axes = np.linalg.eigh((1 + 1 / np.maximum(count, 1))[:, None, None] * doubts)
    squares = np.vecmat(found.abundance - mean, axes) ** 2
    expected = np.maximum(variances, 0)[:, 1:] + DEVIATIONS[:, None, None] ** 2
    scores = (squares[:, 1:] / expected + np.log(expected)).sum(axis=2) @ (count > 0)
    return float(DEVIATIONS[::-1][scores[::-1].argmin()])


def leaning(found: Unmixed, places: Places, deviation: float) -> np.ndarray:
    """The abundances after a few passes, each of which reaches one pixel further."""
    abundance, size = found.abundance, found.abundance.shape[1]
    for _ in range(PASSES):
        mean, count = _around(abundance, places)
        apart = np.square(abundance - mean).sum(axis=1)
        weight = (count / 4 * (TAILS + size - 1) / (TAILS * deviation**2 + apart))[:, None]
        abundance = solve_bounded(
            found.gram + weight[..., None] * np.eye(size),
            found.pull + weight * mean,
            start=abundance,
        )
    return abundance
