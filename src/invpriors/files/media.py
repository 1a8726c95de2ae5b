"""What a scattering file says of its background and of its plane waves."""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.quantities import MAX_ENTRIES, named, quantity, unit_of

BACKGROUND, ANGLE = "background_permittivity", "incidence_angle"
RADIANS = {"rad": 1, "radian": 1, "deg": np.pi / 180, "degree": np.pi / 180, "°": np.pi / 180}


def read_backgrounds(dataset: xr.Dataset, count: int, path: Path) -> list[complex]:
    """The background's permittivity at each of the file's `count` frequencies; by default 1."""
    stated = named(dataset).get(BACKGROUND, 1)
    netcdf.check_limit(path, np.size(stated), f"entries in '{BACKGROUND}'", MAX_ENTRIES)
    if isinstance(stated, xr.Variable) and stated.dtype.kind in "iufcV":
        stated = netcdf.values_of(xr.DataArray(stated))
    values = np.ravel(stated)
    if values.dtype.kind not in "iufc" or len(values) not in (1, count):
        raise InputError(
            f"{path}: '{BACKGROUND}' must be one number or one for each frequency, with a "
            "dimension 'complex' where it is lossy."
        )
    if not (np.isfinite(values) & (values.real >= 1)).all():
        raise InputError(f"{path}: '{BACKGROUND}' must be relative, with a real part of 1 or more.")
    if (values.imag > 0).any():
        raise InputError(
            f"{path}: '{BACKGROUND}' has a positive imaginary part. Under exp(+jωt) loss is "
            "negative: conjugate it, and the fields too if they follow the other convention."
        )
    return np.broadcast_to(values if values.imag.any() else values.real, count).tolist()


def read_directions(dataset: xr.Dataset, path: Path) -> np.ndarray | None:
    """The unit vectors (transmitter, xy) along which plane waves travel, if the file has any."""
    if (angles := quantity(dataset, ANGLE, RADIANS, path)) is None:
        return None
    if "transmitter_x" in named(dataset):
        raise InputError(f"{path} has both '{ANGLE}' and 'transmitter_x'. Give one of them.")
    if not unit_of(dataset, ANGLE):
        if np.abs(angles).max() > 2.001 * np.pi:
            angles = np.radians(angles)
        elif angles.any() and not (angles % 1).any():
            raise InputError(f"{path}: give '{ANGLE}' its `units`, degree or radian.")
    return np.column_stack([np.cos(angles), np.sin(angles)])
