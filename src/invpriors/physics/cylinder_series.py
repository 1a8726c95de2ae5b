"""The exact field of a cylinder, which shares no code with the solver."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import h2vp, hankel2, jv, jvp

from invpriors.physics.geometry import Grid, Rig


def cylinder_series(
    rig: Rig, centre: ArrayLike, radius: float, permittivity: complex
) -> np.ndarray:
    """The field scattered by a homogeneous cylinder, (transmitter, receiver)."""
    k = rig.background_wavenumber
    n = np.arange(-40, 41)[:, None, None]
    index = np.sqrt(permittivity / rig.background + 0j)
    inner, outer = index * k * radius, k * radius
    step = index if rig.polarization == "TM" else 1 / index  # of the radial derivative at the edge
    reflection = -(step * jvp(n, inner) * jv(n, outer) - jv(n, inner) * jvp(n, outer)) / (
        step * jvp(n, inner) * hankel2(n, outer) - jv(n, inner) * h2vp(n, outer)
    )
    source, receiver = ((xy - centre) @ [1, 1j] for xy in (rig.transmitters, rig.receivers))
    if rig.plane_waves:
        angle = np.angle(rig.transmitters @ [1, 1j])[:, None]
        at_centre = np.exp(-1j * k * rig.transmitters @ centre)[:, None]
        incoming = at_centre * np.exp(-1j * n * (angle + np.pi / 2))
    else:
        source = source[:, None]
        incoming = -0.25j * hankel2(n, k * abs(source)) * np.exp(-1j * n * np.angle(source))
    outgoing = hankel2(n, k * abs(receiver)) * np.exp(1j * n * np.angle(receiver))
    return (reflection * incoming * outgoing).sum(axis=0)


def cylinder_contrast(
    grid: Grid, centre: ArrayLike, radius: float, permittivity: complex, samples: int = 16
) -> np.ndarray:
    """Each cell's contrast, averaged over its area."""
    offsets = grid.step * ((np.arange(samples) + 0.5) / samples - 0.5)
    x, y = ((axis[:, None] + offsets).ravel() for axis in (grid.x, grid.y))
    inside = np.abs(x + 1j * y[:, None] - np.dot(centre, [1, 1j])) <= radius
    share = inside.reshape(grid.rows, samples, grid.columns, samples).mean(axis=(1, 3))
    return (permittivity - 1) * share
