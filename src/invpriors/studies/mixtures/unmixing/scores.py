"""Scores of an unmixing, under the best permutation of its materials."""

import numpy as np
from scipy.optimize import linear_sum_assignment

from invpriors.studies.mixtures.unmixing.pure_pixels import unit_length


def best_order(abundance: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """The index of the found material for each true one; both are (y, x, material)."""
    return linear_sum_assignment(np.square(truth[..., None] - abundance[:, :, None]).sum((0, 1)))[1]


def nrmse(abundance: np.ndarray, truth: np.ndarray) -> float:
    """‖Â − A‖ / ‖A‖ of abundances (y, x, material), in the best order."""
    error = abundance[..., best_order(abundance, truth)] - truth
    return float(np.linalg.norm(error) / np.linalg.norm(truth))


def angles(spectra: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """The spectral angles in radians between spectra (..., band)."""
    return np.arccos((unit_length(spectra) * unit_length(truth)).sum(axis=-1).clip(-1, 1))
