"""Scattered fields from first principles, sharing no code with the solver."""

import numpy as np
from scipy.special import h2vp, hankel2, jv, jvp


def cylinder_series(rig, centre, radius, permittivity):
    """A line source's field scattered by a homogeneous cylinder, (transmitter, receiver)."""
    k, n = rig.wavenumber, np.arange(-40, 41)[:, None, None]
    index = np.sqrt(permittivity + 0j)
    inner, outer = index * k * radius, k * radius
    reflection = -(index * jvp(n, inner) * jv(n, outer) - jv(n, inner) * jvp(n, outer)) / (
        index * jvp(n, inner) * hankel2(n, outer) - jv(n, inner) * h2vp(n, outer)
    )
    source, receiver = ((xy - centre) @ [1, 1j] for xy in (rig.transmitters, rig.receivers))
    source = source[:, None]
    turn = np.exp(1j * n * (np.angle(receiver) - np.angle(source)))
    terms = reflection * hankel2(n, k * abs(source)) * hankel2(n, k * abs(receiver)) * turn
    return -0.25j * terms.sum(axis=0)


def cylinder_contrast(grid, centre, radius, permittivity, samples=16):
    """Each cell's contrast, averaged over its area."""
    offsets = grid.step * ((np.arange(samples) + 0.5) / samples - 0.5)
    x, y = ((axis[:, None] + offsets).ravel() for axis in (grid.x, grid.y))
    inside = np.hypot(x - centre[0], y[:, None] - centre[1]) <= radius
    share = inside.reshape(grid.rows, samples, grid.columns, samples).mean(axis=(1, 3))
    return (permittivity - 1) * share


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
