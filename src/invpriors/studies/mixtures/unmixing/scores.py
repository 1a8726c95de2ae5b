"""Scores of an unmixing, under the best permutation of its materials."""

import json
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment

from invpriors.files import netcdf
from invpriors.studies.mixtures.unmixing.published import Answer
from invpriors.studies.mixtures.unmixing.pure_pixels import unit_length


def read_weights(path: Path) -> dict[str, dict[str, float]]:
    return netcdf.read(path)["weights"].to_series().map(json.loads).to_dict()


def best_order(abundance: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """The found material for each true one; both are (y, x, material)."""
    return linear_sum_assignment(np.square(truth[..., None] - abundance[:, :, None]).sum((0, 1)))[1]


def aligned(answer: Answer, truth: np.ndarray) -> Answer:
    order = best_order(answer.abundance, truth)
    pure = [answer.pure[number] for number in order] if answer.pure else []
    return Answer(answer.abundance[..., order], answer.spectra[..., order, :], answer.costs, pure)


def nrmse(abundance: np.ndarray, truth: np.ndarray) -> float:
    return float(
        np.linalg.norm(abundance[..., best_order(abundance, truth)] - truth) / np.linalg.norm(truth)
    )


def angles(spectra: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """In radians, along the last axis."""
    return np.arccos((unit_length(spectra) * unit_length(truth)).sum(axis=-1).clip(-1, 1))
