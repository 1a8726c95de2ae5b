"""Scattering by perfectly conducting cylinders, from an integral equation on their outlines."""

from collections.abc import Sequence

import numpy as np

from invpriors.physics.geometry import Rig
from invpriors.physics.green import green, hankel


def tangents(outline: np.ndarray) -> np.ndarray:
    """The step along a closed `outline` at each of its points, which are x + jy."""
    return (np.roll(outline, -1, axis=-1) - np.roll(outline, 1, axis=-1)) / 2


def turning_angles(outline: np.ndarray) -> np.ndarray:
    """The curvature of a closed `outline` at each of its points, times the step there."""
    return np.angle((np.roll(outline, -1) - outline) * (outline - np.roll(outline, 1)).conj())


def conductor_fields(rig: Rig, outlines: Sequence[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """The scattered field (transmitter, receiver), and its derivative (…, point) outwards.

    An outline is evenly spaced points x + jy, counter-clockwise. The derivative is Hadamard's: by
    reciprocity, a product of the surface fields under the two antennas of a pair.
    """
    k = rig.background_wavenumber
    points = np.concatenate(outlines)
    steps = np.concatenate([*map(tangents, outlines)])
    lengths = np.abs(steps)
    antennas = np.concatenate([rig.transmitters, rig.receivers]) @ [1, 1j]
    count = len(rig.transmitters)
    incident = green(k * np.abs(points - antennas[:, None]))
    if rig.plane_waves:
        incident[:count] = np.exp(-1j * k * (antennas[:count, None].conj() * points).real)
    apart = points[:, None] - points

    def pairs(fields: np.ndarray) -> np.ndarray:
        return fields[:count, None] * fields[count:] * lengths

    if rig.polarization == "TM":  # the currents' field cancels the incident one on the outline
        # With this distance to itself, the trapezoid rule is exact for the logarithm.
        coupling = green(k * (np.abs(apart) + np.diag(lengths / (2 * np.pi))))
        currents = np.linalg.solve(coupling * lengths, incident.T).T
        return -(currents[:count] * lengths) @ incident[count:].T, -pairs(currents)

    def double_layer(apart: np.ndarray) -> np.ndarray:
        """The Green's function's derivative along each point's normal, times its length."""
        distance = np.abs(apart).clip(min=1e-12)
        outwards = (apart.conj() * -1j * steps).real / distance
        return -0.25j * k * hankel(1, k * distance) * outwards

    turns = np.concatenate([*map(turning_angles, outlines)])
    system = np.diag(0.5 + turns / (4 * np.pi)) - double_layer(apart)
    surface = np.linalg.solve(system, incident.T).T
    parts = np.split(surface, np.cumsum([*map(len, outlines)])[:-1], axis=1)
    derivative = pairs(np.concatenate([*map(tangents, parts)], axis=1) / lengths) - k**2 * pairs(
        surface
    )
    return surface[:count] @ double_layer(antennas[count:, None] - points).T, derivative
