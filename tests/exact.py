"""Scattered fields from first principles, sharing no code with the solver."""

import numpy as np
from scipy.special import h2vp, hankel2, jv, jvp

from invpriors.physics.cylinder_series import cylinder_series
from invpriors.physics.geometry import Rig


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


def conductor_series(rig, centre, radius):
    """The field (transmitter, receiver) that a perfectly conducting cylinder scatters."""
    n, k = np.arange(-30, 31)[:, None, None], rig.wavenumber
    regular, outgoing = (jv, hankel2) if rig.polarization == "TM" else (jvp, h2vp)
    source, receiver = ((xy - centre) @ [1, 1j] for xy in (rig.transmitters, rig.receivers))
    waves = hankel2(n, k * abs(source[:, None])) * hankel2(n, k * abs(receiver))
    turn = np.exp(1j * n * np.angle(receiver / source[:, None]))
    return 0.25j * (regular(n, k * radius) / outgoing(n, k * radius) * waves * turn).sum(axis=0)


def relative_error(found, expected):
    return np.linalg.norm(np.asarray(found) - expected) / np.linalg.norm(expected)


CENTRE, RADIUS = (0.2, -0.1), 0.25
RIGS = [Rig.circular(frequency, 8, 20) for frequency in (2e8, 4e8)]


def cylinder_fields(permittivity):
    """(frequency, transmitter, receiver) from the series, with a fifth of the pairs missing."""
    fields = np.array([cylinder_series(rig, CENTRE, RADIUS, permittivity) for rig in RIGS])
    fields[np.random.default_rng(0).random(fields.shape) < 0.2] = np.nan
    return fields.astype(np.complex64)
