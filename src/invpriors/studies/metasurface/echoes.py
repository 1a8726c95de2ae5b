"""Echoes of the metasurface camera, with the patterns and frequencies that they were taken at."""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.quantities import HERTZ, refuse_lookalikes
from invpriors.physics.metasurface import Camera

DIMS = ("scene", "frame", "pattern", "receiver", "frequency")
MAX_FRAMES = 1_000_000  # over all scenes


def echoes_dataset(echoes: np.ndarray, camera: Camera) -> xr.Dataset:
    """`echoes`, which have the dimensions `DIMS`, with the frequencies of `camera`."""
    echo = netcdf.variable(" ".join(DIMS), echoes, "simulated echo, less the empty room's", "1/m")
    frequency = netcdf.variable("frequency", camera.hertz, "frequency", "Hz")
    return xr.Dataset({"echo": echo}, {"frequency": frequency})


def open_echoes(dataset: xr.Dataset, path: Path) -> xr.DataArray:
    """The variable `echo`, checked and still on disk. It may lack `scene` or `frame`."""
    one_frame = "echo" in dataset and "frame" not in dataset["echo"].dims
    echo = netcdf.arranged(dataset, "echo", (DIMS[0], *DIMS[2:]) if one_frame else DIMS, path)
    netcdf.require_complex(echo, path)
    if "frequency" not in dataset.variables:
        refuse_lookalikes(dataset, "frequency", path)
    if (frames := echo.sizes["scene"] * echo.sizes.get("frame", 1)) > MAX_FRAMES:
        raise InputError(f"{path} has {frames:,} frames; the limit is {MAX_FRAMES:,}. Split it.")
    return echo


def for_camera(echo: xr.DataArray, camera: Camera, path: Path) -> xr.DataArray:
    """`echo` with rising frequencies, or an error if another camera recorded it."""
    sizes = (camera.patterns, len(camera.receivers), camera.frequencies)
    settings = ("patterns", "receivers", "frequencies")
    for dim, setting, size in zip(DIMS[2:], settings, sizes, strict=True):
        if echo.sizes[dim] != size:
            raise InputError(
                f"{path}: 'echo' has {echo.sizes[dim]} {setting}, but this model was trained for "
                f"{size}. Set metasurface.camera.{setting} and run `invpriors run pose_models`."
            )
    if "frequency" not in echo.coords:
        return echo
    if echo["frequency"].dtype.kind not in "iuf":
        raise InputError(f"{path}: 'frequency' must hold numbers.")
    echo = echo.sortby("frequency")
    unit = HERTZ.get(str(echo["frequency"].attrs.get("units", "Hz")).strip().lower(), np.nan)
    if not np.allclose(hertz := unit * echo["frequency"].to_numpy(), camera.hertz, rtol=1e-4):
        raise InputError(
            f"{path}: its frequencies are {hertz.tolist()} Hz, but this model was trained for "
            f"{camera.hertz.tolist()}. Set metasurface.camera and run `invpriors run pose_models`."
        )
    return echo


def echo_values(echo: xr.DataArray, path: Path) -> np.ndarray:
    """`echo` in memory as finite complex numbers, with the dimensions `DIMS`."""
    echo = echo if "frame" in echo.dims else echo.compute().expand_dims("frame")
    values = netcdf.values_of(echo, DIMS).astype(np.complex64)
    if not np.isfinite(values).all():
        raise InputError(f"{path}: 'echo' holds NaN or infinite values. Every pattern is needed.")
    return values
