"""The grid and the rig of a scattering file."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import xarray as xr

from invpriors.errors import InputError
from invpriors.files.media import ANGLE, BACKGROUND, read_backgrounds, read_directions
from invpriors.files.netcdf import variable
from invpriors.files.quantities import (
    HERTZ,
    METRES,
    ROLES,
    named,
    quantity,
    refuse_unmodelled,
    stated_polarization,
    unit_of,
)
from invpriors.physics.geometry import PAPER_GRID, POLARIZATIONS, SPEED_OF_LIGHT, Grid, Rig

SMALLEST_RIG = 1e-3  # in wavelengths; below it, a frequency without a unit is not in Hz


def grid_coordinates(grid: Grid) -> dict[str, xr.Variable]:
    """The coordinates `y` and `x` of the cell centres."""
    return {
        "y": variable("y", grid.y, "y of the cell centre", "m"),
        "x": variable("x", grid.x, "x of the cell centre", "m"),
    }


def rig_coordinates(rig: Rig) -> dict[str, xr.Variable]:
    """The coordinates that store a rig: its frequency and its antennas' positions."""
    coordinates = {"frequency": variable("", rig.frequency, "frequency", "Hz")}
    for role, antennas in zip(ROLES, (rig.transmitters, rig.receivers), strict=True):
        if rig.plane_waves and role == "transmitter":
            angles = np.angle(antennas @ [1, 1j], deg=True) % 360
            coordinates[ANGLE] = variable(role, angles, "direction of travel, from +x", "degree")
            continue
        for axis, values in zip("xy", antennas.T, strict=True):
            coordinates[f"{role}_{axis}"] = variable(role, values, f"{axis} of the {role}", "m")
    if rig.background != 1:
        coordinates[BACKGROUND] = variable("", rig.background, "relative permittivity")
    if rig.polarization != "TM":
        coordinates["polarization"] = variable("", rig.polarization, "polarization")
    return coordinates


def describe_rigs(rigs: Sequence[Rig], assumed: Sequence[str]) -> str:
    """Their sizes, frequencies and polarization in words, and what of them was `assumed`."""
    rig = rigs[0]
    factor, unit = (1e9, "GHz") if rigs[-1].frequency >= 1e9 else (1e6, "MHz")
    low, high = (f"{each.frequency / factor:g}" for each in (rig, rigs[-1]))
    reach = f"{len(rigs)} frequencies from {low} to {high}" if len(rigs) > 1 else low
    text = (
        f"{len(rig.transmitters)}×{len(rig.receivers)} antennas, {reach} {unit}, {rig.polarization}"
    )
    text += " by default" * ("polarization" in assumed)
    text += ", plane waves" * rig.plane_waves + f", in ε = {rig.background:.3g}" * (
        rig.background != 1
    )
    taken = ", ".join(name for name in assumed if name != "polarization")
    return text + f" (not in the file, so the paper's: {taken})" * bool(taken)


def assumed_of_rig(dataset: xr.Dataset) -> list[str]:
    """What the file leaves to the paper's rig."""
    names = {"frequency": "frequency", **{f"{role}_x": f"{role}s" for role in ROLES}}
    stated = {name.replace(ANGLE, "transmitter_x") for name in named(dataset)}
    missing = [words for name, words in names.items() if name not in stated]
    return missing + ["polarization"] * (stated_polarization(dataset) is None)


def read_rig(dataset: xr.Dataset, path: Path) -> Rig:
    """The rig of a file that has one frequency."""
    rig, *others = read_rigs(dataset, path)
    if others:
        raise InputError(
            f"{path}: 'frequency' must be one positive number. `invpriors invert` takes several."
        )
    return rig


def read_rigs(dataset: xr.Dataset, path: Path) -> list[Rig]:
    """The file's rig at each of its frequencies. Antennas that it leaves out are the paper's.

    So is the frequency, but only in a file that places no antenna.
    """
    paper = Rig.circular()
    refuse_unmodelled(dataset, path)
    frequency = quantity(dataset, "frequency", HERTZ, path)
    if frequency is not None and (frequency <= 0).any():
        raise InputError(f"{path}: 'frequency' is {frequency}, but must be positive.")
    antennas, directions = [], read_directions(dataset, path)
    for role, default in zip(ROLES, (paper.transmitters, paper.receivers), strict=True):
        if directions is not None and role == "transmitter":
            x, y = directions.T
        else:
            x, y = (quantity(dataset, f"{role}_{axis}", METRES, path) for axis in "xy")
        if x is None and y is None:
            antennas.append(default)
        elif x is None or y is None or len(x) != len(y):
            raise InputError(f"{path}: '{role}_x' and '{role}_y' must both be there, equally long.")
        elif frequency is None:
            raise InputError(f"{path} places its own antennas, so it must give 'frequency' too.")
        else:
            antennas.append(np.column_stack([x, y]))
    if (polarization := stated_polarization(dataset) or "TM") not in POLARIZATIONS:
        raise InputError(f"{path}: 'polarization' is '{polarization}', but must be TM or TE.")
    frequencies = [paper.frequency] if frequency is None else frequency.tolist()
    media = zip(frequencies, read_backgrounds(dataset, len(frequencies), path), strict=True)
    waves = directions is not None
    rigs = [
        Rig(hertz, antennas[0], antennas[1], polarization, medium, waves) for hertz, medium in media
    ]
    across = np.ptp(rigs[0].antennas, axis=0).max() * max(frequencies) / SPEED_OF_LIGHT
    if 0 < across < SMALLEST_RIG and not unit_of(dataset, "frequency"):
        raise InputError(
            f"{path}: at {max(frequencies):g} Hz the rig is {across:.1g} wavelengths wide. Give "
            "'frequency' its `units`, such as GHz."
        )
    return rigs


def read_grid(dataset: xr.Dataset, path: Path) -> tuple[Grid, dict[str, slice]]:
    """The file's grid, and the slices of `y` and `x` that make both rise."""
    rows, columns = (dataset.sizes[axis] for axis in "yx")
    y, x = (quantity(dataset, axis, METRES, path) for axis in "yx")
    if y is None and x is None and (rows, columns) == (PAPER_GRID.rows, PAPER_GRID.columns):
        return PAPER_GRID, {}
    if y is None or x is None or (len(y), len(x)) != (rows, columns) or rows * columns == 1:
        raise InputError(
            f"{path}: the coordinates 'x' and 'y' must give the centres of two or more cells, in "
            "metres. Only the paper's 64×64 cells over 1.28 m may come without them."
        )
    rising = {name: slice(None, None, -1) for name, c in (("y", y), ("x", x)) if c[0] > c[-1]}
    y = y[rising.get("y", slice(None))]
    x = x[rising.get("x", slice(None))]
    steps = np.concatenate([np.diff(y), np.diff(x)])
    grid = Grid(rows, columns, float(steps.mean()), float(y.mean()), float(x.mean()))
    if not np.abs(np.concatenate([y - grid.y, x - grid.x])).max() < 0.01 * grid.step:
        raise InputError(
            f"{path}: cells must be equal squares, but 'x' and 'y' step by "
            f"{steps.min():.4g} to {steps.max():.4g} m. Resample the scene."
        )
    return grid, rising
