"""Steady Darcy flow in a square reservoir of width 1, whose edge is held at pressure 0."""

import numpy as np
from scipy.linalg import solveh_banded


def pressures(permeability: np.ndarray, inflow: np.ndarray) -> np.ndarray:
    """Solve −∇·(k ∇p) = q by finite volumes. `permeability` is (y, x).

    `inflow` (experiment, y, x) is the rate that enters each cell; the result has its shape.
    """
    cells = permeability.shape[1]
    # Half cells conduct in series; beyond the edge there is no resistance.
    resistance = np.pad(0.5 / permeability, 1)
    across = 1 / (resistance[1:-1, 1:] + resistance[1:-1, :-1])
    down = 1 / (resistance[1:, 1:-1] + resistance[:-1, 1:-1])
    bands = np.zeros((cells + 1, *permeability.shape))
    bands[0] = across[:, 1:] + across[:, :-1] + down[1:] + down[:-1]
    bands[1, :, :-1], bands[cells, :-1] = -across[:, 1:-1], -down[1:-1]
    rates = inflow.reshape(len(inflow), -1).T
    solved = solveh_banded(bands.reshape(cells + 1, -1), rates, lower=True, check_finite=False)
    return solved.T.reshape(inflow.shape)


def well_cells(cells: int, wells: int) -> np.ndarray:
    """The rows, and the columns, of a square array of `wells` × `wells`."""
    return ((np.arange(wells) + 0.5) * cells / wells).astype(int)


def well_tests(permeability: np.ndarray, wells: int) -> np.ndarray:
    """The forward operator: (injecting well, observing well), at a unit rate for each in turn."""
    line = well_cells(len(permeability), wells)
    rows, columns = np.repeat(line, wells), np.tile(line, wells)
    inflow = np.zeros((len(rows), *permeability.shape))
    inflow[np.arange(len(rows)), rows, columns] = 1
    return pressures(permeability, inflow)[:, rows, columns]
