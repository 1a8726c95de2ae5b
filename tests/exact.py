"""Scattered fields from first principles, sharing no code with the solver."""

import numpy as np
from scipy.special import hankel2


def dense_solve(grid, rig, contrast):
    """The same discrete equations as one float64 matrix, on the occupied cells."""
    k, h = rig.wavenumber, grid.step
    rows, columns = np.nonzero(contrast)
    cells, values = grid.x[columns] + 1j * grid.y[rows], contrast[rows, columns]

    def green(points):
        return -0.25j * hankel2(0, k * abs(points[:, None] - cells).clip(min=1e-9))

    coupling = green(cells)
    own = -0.25j * (1 - 2j / np.pi * (np.log(k * h / 2) + np.euler_gamma - 1.3105329))
    np.fill_diagonal(coupling, own)
    system = np.eye(len(cells)) - (k * h) ** 2 * coupling * values
    total = np.linalg.solve(system, green(rig.transmitters @ [1, 1j]).T)
    return (k * h) ** 2 * (green(rig.receivers @ [1, 1j]) @ (values[:, None] * total)).T


def relative_error(found, expected):
    return np.linalg.norm(np.asarray(found) - expected) / np.linalg.norm(expected)
