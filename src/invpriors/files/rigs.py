"""The grid and the rig of a scattering file."""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors.errors import InputError
from invpriors.files.netcdf import variable
from invpriors.physics.geometry import PAPER_GRID, Grid, Rig

ROLES = ("transmitter", "receiver")
METRES = {"m": 1, "metre": 1, "meter": 1, "cm": 1e-2, "mm": 1e-3}
METRES |= {"um": 1e-6, "µm": 1e-6, "nm": 1e-9}
HERTZ = {"hz": 1, "hertz": 1, "khz": 1e3, "mhz": 1e6, "ghz": 1e9, "thz": 1e12, "s-1": 1, "1/s": 1}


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
        for axis, values in zip("xy", antennas.T, strict=True):
            coordinates[f"{role}_{axis}"] = variable(role, values, f"{axis} of the {role}", "m")
    return coordinates


def read_rig(dataset: xr.Dataset, path: Path) -> Rig:
    """The rig of a file that has one frequency."""
    rig, *others = read_rigs(dataset, path)
    if others:
        raise InputError(
            f"{path}: 'frequency' must be one positive number. `invpriors invert` takes several."
        )
    return rig


def read_rigs(dataset: xr.Dataset, path: Path) -> list[Rig]:
    """The file's rig at each of its frequencies. What it leaves out is taken from the paper's."""
    paper = Rig.circular()
    frequency = _quantity(dataset, "frequency", HERTZ, path)
    if frequency is not None and (frequency <= 0).any():
        raise InputError(f"{path}: 'frequency' is {frequency}, but must be positive.")
    antennas = []
    for role, default in zip(ROLES, (paper.transmitters, paper.receivers), strict=True):
        x, y = (_quantity(dataset, f"{role}_{axis}", METRES, path) for axis in "xy")
        if x is None and y is None:
            antennas.append(default)
        elif x is None or y is None or len(x) != len(y):
            raise InputError(f"{path}: '{role}_x' and '{role}_y' must both be there, equally long.")
        else:
            antennas.append(np.column_stack([x, y]))
    frequencies = [paper.frequency] if frequency is None else frequency.tolist()
    return [Rig(each, *antennas) for each in frequencies]


def read_grid(dataset: xr.Dataset, path: Path) -> tuple[Grid, dict[str, slice]]:
    """The file's grid, and the slices of `y` and `x` that make both rise."""
    rows, columns = (dataset.sizes[axis] for axis in "yx")
    y, x = (_quantity(dataset, axis, METRES, path) for axis in "yx")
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


def _quantity(
    dataset: xr.Dataset, name: str, factors: dict[str, float], path: Path
) -> np.ndarray | None:
    """The variable or global attribute `name`, in any letter case, as a vector in SI units."""
    stored = {**dataset.attrs, **dataset.variables}
    found = {str(key).lower(): value for key, value in stored.items()}
    if name not in found:
        return None
    values = np.ravel(found[name])
    if values.dtype.kind not in "iuf" or not values.size or not np.isfinite(values).all():
        raise InputError(f"{path}: '{name}' must hold finite numbers.")
    stated = str(getattr(found[name], "attrs", {}).get("units", "")).strip()
    unit = stated.lower() or next(iter(factors))
    factor = factors.get(unit, factors.get(unit.removesuffix("s")))
    if factor is None:
        raise InputError(f"{path}: '{name}' is in '{stated}'. Use one of {', '.join(factors)}.")
    return values.astype(float) * factor
