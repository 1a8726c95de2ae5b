"""Spectrum cartography: a whole radio map from the spectra (sample, band) of some cells."""

import numpy as np
from scipy.interpolate import RBFInterpolator
from scipy.linalg import cho_factor, cho_solve
from scipy.spatial.distance import cdist
from scipy.special import softmax

from invpriors.studies.mixtures.radio.loss_fields import LossFields
from invpriors.studies.mixtures.radio.scenes import RadioMap, RadioScene
from invpriors.studies.mixtures.unmixing.pure_pixels import n_findr
from invpriors.studies.mixtures.unmixing.simplex import solve_bounded

FREE_ROUNDS, ROUNDS = 40, 3  # of factorising the samples alone, and then with the prior
LEVEL_VARIANCE = 25  # of a field's logarithm as a whole, which trades against its spectrum's scale
MODEL_ERROR = 0.03  # the deviation of the logarithm by which the generator misses a sample
REACH, PITCH = 8, 0.5  # cells about the strongest sample in which an emitter is sought; how finely
LIKELIEST = 40  # positions over which a field is averaged


def _weighted_fit(values: np.ndarray, weights: np.ndarray, parts: np.ndarray) -> np.ndarray:
    """The positive amounts (row, part) of `parts` that best give each row of `values`."""
    lengths = np.linalg.norm(parts, axis=1, keepdims=True)
    unit = parts / lengths
    amounts = solve_bounded((weights[:, None] * unit) @ unit.T, (weights * values) @ unit.T, False)
    return (amounts + 1e-12 * amounts.max()) / lengths.T


def map_emitters(prior: LossFields, scene: RadioScene, emitters: int, noise: float) -> RadioMap:
    """Separate the scene's samples, whose relative deviation is `noise`, by block descent."""
    _, seen, samples = scene
    weights = (samples * max(noise, 0.01)) ** -2
    covariance = (prior.modes.T @ prior.modes[:, seen]).astype(float) + LEVEL_VARIANCE
    offsets = PITCH * np.argwhere(np.ones((int(2 * REACH / PITCH) + 1,) * 2)) - REACH

    def field(strengths: np.ndarray, variances: np.ndarray) -> np.ndarray:
        """The mean of g(p, z) over the emitter's position p, with the best z for each."""
        floored = np.maximum(strengths, np.sqrt(variances))
        log_variances = variances / floored**2 * np.where(strengths < floored, 25, 1)
        factor = cho_factor(covariance[seen] + np.diag(log_variances + MODEL_ERROR**2))
        positions = prior.cells[seen[strengths.argmax()]] + offsets
        positions = positions[((positions >= 0) & (positions <= prior.cells.max())).all(axis=1)]
        residuals = np.log(floored) - prior.mean(positions, seen)
        coefficients = cho_solve(factor, residuals.T).T
        evidence = -(residuals * coefficients).sum(axis=1) / 2
        best = evidence.argsort()[-LIKELIEST:]
        logarithms = prior.mean(positions[best]) + coefficients[best] @ covariance.T
        return softmax(evidence[best]) @ np.exp(logarithms)

    shapes = samples / samples.sum(axis=1, keepdims=True)
    spectra = shapes[n_findr(shapes, emitters)]
    for round_ in range(FREE_ROUNDS + ROUNDS):
        strengths = _weighted_fit(samples, weights, spectra).T
        if round_ >= FREE_ROUNDS:
            gram = (weights[:, None] * spectra) @ spectra.T
            variances = np.linalg.pinv(gram, hermitian=True).diagonal(axis1=1, axis2=2)
            fields = np.array([*map(field, strengths, variances.T)])
            strengths = fields[:, seen]
        spectra = _weighted_fit(samples.T, weights.T, strengths).T
    return RadioMap(fields, spectra)


def interpolate(
    cells: np.ndarray, scene: RadioScene, power: float, smoothing: float, length: float = 0
) -> np.ndarray:
    """The power (cell, band) by thin-plate splines, or by kriging with a correlation `length`.

    The samples are first raised to `power`, which acts like their logarithm as it nears 0.
    """
    _, seen, samples = scene
    values = (samples**power - 1) / power
    if length:
        covariance = np.exp(-cdist(cells, cells[seen]) / length) + 100  # for the unknown mean
        system = covariance[seen] + smoothing * np.eye(len(seen))
        found = covariance @ np.linalg.solve(system, values)
    else:
        found = RBFInterpolator(cells[seen], values, smoothing=100 * smoothing)(cells)
    return np.maximum(1 + power * found, 0) ** (1 / power)
