"""Echoes of the metasurface camera, with the patterns and frequencies that they were taken at."""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.physics.metasurface import Camera

DIMS = ("scene", "frame", "pattern", "receiver", "frequency")
MAX_FRAMES = 1_000_000  # over all scenes
HERTZ = {"hz": 1, "khz": 1e3, "mhz": 1e6, "ghz": 1e9}


def echoes_dataset(echoes: np.ndarray, camera: Camera) -> xr.Dataset:
    echo = netcdf.variable(" ".join(DIMS), echoes, "simulated echo, less the empty room's", "1/m")
    frequency = netcdf.variable("frequency", camera.hertz, "frequency", "Hz")
    return xr.Dataset({"echo": echo}, {"frequency": frequency})


def open_echoes(dataset: xr.Dataset, path: Path) -> xr.DataArray:
    """`echo`, still on disk. One scene, or one frame, may come without that dimension."""
    if "echo" in dataset and "frame" not in dataset["echo"].dims:
        echo = netcdf.arranged(dataset, "echo", [d for d in DIMS if d != "frame"], path)
    else:
        echo = netcdf.arranged(dataset, "echo", DIMS, path)
    if netcdf.COMPLEX not in echo.dims and echo.dtype.kind != "c":
        raise InputError(f"{path}: 'echo' is real, but needs a dimension complex=2.")
    if (frames := echo.sizes["scene"] * echo.sizes.get("frame", 1)) > MAX_FRAMES:
        raise InputError(f"{path} has {frames:,} frames; the limit is {MAX_FRAMES:,}. Split it.")
    return echo


def for_camera(echo: xr.DataArray, camera: Camera, path: Path) -> xr.DataArray:
    """`echo` with rising frequencies, or an error if another camera recorded it."""
    sizes = (camera.patterns, len(camera.receivers), camera.frequencies)
    for dim, setting, size in zip(
        DIMS[2:], ("patterns", "receivers", "frequencies"), sizes, strict=True
    ):
        if echo.sizes[dim] != size:
            raise InputError(
                f"{path}: 'echo' has {echo.sizes[dim]} {setting}, but this model was trained for "
                f"{size}. Set metasurface.camera.{setting} and run `invpriors run pose_models`."
            )
    if "frequency" not in echo.coords:
        return echo
    echo = echo.sortby("frequency")
    unit = HERTZ.get(str(echo["frequency"].attrs.get("units", "Hz")).strip().lower(), np.nan)
    if not np.allclose(hertz := unit * echo["frequency"].to_numpy(), camera.hertz, rtol=1e-4):
        raise InputError(
            f"{path}: its frequencies are {hertz.tolist()} Hz, but this model was trained for "
            f"{camera.hertz.tolist()}. Set metasurface.camera and run `invpriors run pose_models`."
        )
    return echo


def echo_values(echo: xr.DataArray, path: Path) -> np.ndarray:
    """In memory, as `DIMS`."""
    echo = echo if "frame" in echo.dims else echo.compute().expand_dims("frame")
    values = netcdf.values_of(echo, DIMS).astype(np.complex64)
    if not np.isfinite(values).all():
        raise InputError(f"{path}: 'echo' holds NaN or infinite values. Every pattern is needed.")
    return values
