"""Spectrum cartography: a whole radio map from the spectra (sample, band) of some cells."""

from typing import NamedTuple

import numpy as np
from scipy.interpolate import RBFInterpolator
from scipy.linalg import cho_factor, cho_solve
from scipy.spatial.distance import cdist
from scipy.special import softmax

from invpriors.solvers.block_descent import block_descent
from invpriors.studies.mixtures.radio.loss_fields import LossFields
from invpriors.studies.mixtures.unmixing.pure_pixels import largest_simplex
from invpriors.studies.mixtures.unmixing.simplex import solve_bounded

FREE_ROUNDS, ROUNDS = 40, 3  # of factorising the samples alone, and then with the prior
LEVEL_VARIANCE = 25  # of a field's logarithm as a whole, which trades against its spectrum's scale
MISFIT = 0.03  # the deviation of the logarithm by which the generator misses a sample
REACH, PITCH = (
    8,
    0.5,
)  # cells about the strongest sample in which the emitter is sought, and how finely
LIKELIEST = 40  # positions over which a field is averaged


class RadioMap(NamedTuple):
    """`fields` (emitter, cell), `spectra` (emitter, band), and the misfit by round."""

    fields: np.ndarray
    spectra: np.ndarray
    costs: list[float]


def _weighted_fit(values: np.ndarray, weights: np.ndarray, parts: np.ndarray) -> np.ndarray:
    """The positive amounts (row, part) of `parts` that best give each row of `values`."""
    lengths = np.linalg.norm(parts, axis=1, keepdims=True)
    unit = parts / lengths
    amounts = solve_bounded((weights[:, None] * unit) @ unit.T, (weights * values) @ unit.T, False)
    return (amounts + 1e-12 * amounts.max()) / lengths.T


def map_emitters(
    prior: LossFields, seen: np.ndarray, samples: np.ndarray, emitters: int, noise: float
) -> RadioMap:
    """`seen` numbers the cells of `samples`, whose relative deviation is `noise`."""
    weights = (samples * max(noise, 0.01)) ** -2
    cross = (prior.modes.T @ prior.modes[:, seen]).astype(float) + LEVEL_VARIANCE
    offsets = PITCH * np.argwhere(np.ones((int(2 * REACH / PITCH) + 1,) * 2)) - REACH

    def field(strengths: np.ndarray, variances: np.ndarray) -> np.ndarray:
        """The mean of g(p, z) over the emitter's position p, with the best z for each."""
        sure = np.maximum(strengths, np.sqrt(variances))
        logarithms, doubts = np.log(sure), variances / sure**2 * np.where(strengths < sure, 25, 1)
        factor = cho_factor(cross[seen] + np.diag(doubts + MISFIT**2))
        positions = prior.cells[seen[strengths.argmax()]] + offsets
        positions = positions[((positions >= 0) & (positions <= prior.cells.max())).all(axis=1)]
        away = logarithms - prior.around(positions, seen)
        pulls = cho_solve(factor, away.T).T
        evidence = -(away * pulls).sum(axis=1) / 2
        best = evidence.argsort()[-LIKELIEST:]
        return softmax(evidence[best]) @ np.exp(
            prior.around(positions[best]) + pulls[best] @ cross.T
        )

    def fields_step(_: np.ndarray, spectra: np.ndarray) -> np.ndarray:
        gram = (weights[:, None] * spectra) @ spectra.T
        strengths = _weighted_fit(samples, weights, spectra)
        variances = np.linalg.pinv(gram, hermitian=True).diagonal(axis1=1, axis2=2)
        return np.array([field(*each) for each in zip(strengths.T, variances.T, strict=True)])

    def spectra_step(fields: np.ndarray, _: np.ndarray) -> np.ndarray:
        return _weighted_fit(samples.T, weights.T, fields[:, seen]).T

    def cost(fields: np.ndarray, spectra: np.ndarray) -> float:
        return float(np.square(fields[:, seen].T @ spectra / samples - 1).mean())

    shapes = samples / samples.sum(axis=1, keepdims=True)
    spectra = shapes[largest_simplex(shapes, emitters)]
    for _ in range(FREE_ROUNDS):
        spectra = _weighted_fit(samples.T, weights.T, _weighted_fit(samples, weights, spectra).T).T
    return RadioMap(
        *block_descent(
            np.zeros((emitters, len(prior.cells))), spectra, fields_step, spectra_step, cost, ROUNDS
        )
    )


def interpolate(
    method: str,
    cells: np.ndarray,
    seen: np.ndarray,
    samples: np.ndarray,
    power: float,
    slack: float,
    length: float = 1,
) -> np.ndarray:
    """Each band on its own, by thin-plate splines or ordinary kriging; (cell, band).

    The samples are first raised to `power`, for which 0 stands for their logarithm.
    """
    values = samples**power if power else np.log(samples)
    if method == "kriging":
        cross = (
            np.exp(-cdist(cells, cells[seen]) / length) + 100
        )  # the constant is the unknown mean
        found = cross @ np.linalg.solve(cross[seen] + slack * np.eye(len(seen)), values)
    else:
        found = RBFInterpolator(cells[seen], values, smoothing=100 * slack)(cells)
    return np.maximum(found, 0) ** (1 / power) if power else np.exp(found)
