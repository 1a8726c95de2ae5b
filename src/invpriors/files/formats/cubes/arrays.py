"""NetCDF and MATLAB cubes."""

import zlib
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import h5py
import numpy as np
from affine import Affine
from scipy.io import loadmat
from scipy.io.matlab import MatReadError

from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.formats.cubes.cube import Cube
from invpriors.files.formats.spectral_libraries import nanometres

SPECTRAL = ("wavelength", "wavelengths", "wavelen", "band", "bands", "wl")
ACROSS = ("x", "lon", "longitude", "column", "columns", "sample", "samples", "crosstrack")


def _chosen(candidates: list[str], variable: str | None, path: Path) -> str:
    if variable in candidates or (variable is None and len(candidates) == 1):
        return variable or candidates[0]
    if not candidates:
        raise InputError(
            f"{path} holds no cube: no 3D array, and no bands × pixels with nRow and nCol."
        )
    raise InputError(f"{path}: name the cube with --variable, as one of {', '.join(candidates)}.")


def open_netcdf(path: Path, variable: str | None, stack: ExitStack) -> Cube:
    dataset = stack.enter_context(netcdf.open_lazily(path))
    cubes = [str(name) for name, each in dataset.items() if each.ndim == 3]
    array = dataset[
        _chosen(cubes, variable or ("reflectance" if "reflectance" in cubes else None), path)
    ]
    spectral = [dim for dim in array.dims if str(dim).lower() in SPECTRAL]
    if len(spectral) != 1:
        raise InputError(f"{path}: one of the dimensions {array.dims} must be named 'wavelength'.")
    y, x = sorted(
        (dim for dim in array.dims if dim not in spectral),
        key=lambda dim: str(dim).lower() in ACROSS,
    )

    def window(rows: slice, columns: slice) -> np.ndarray:
        return (
            array.isel({y: rows, x: columns}).compute().transpose(y, x, ...).to_numpy().astype("f4")
        )

    along = {
        str(name).lower(): each
        for name, each in dataset.variables.items()
        if each.dims == tuple(spectral)
    }
    named = next((each for name, each in along.items() if name.startswith("w")), None)
    flags = next(
        (along[name] for name in ("bbl", "good_wavelengths") if name in along), np.zeros(0)
    )
    mapping = dataset.variables.get(array.attrs.get("grid_mapping", "spatial_ref"))
    placing = {} if mapping is None else mapping.attrs
    axes = {
        name: (name, array[dim].to_numpy(), array[dim].attrs)
        for name, dim in (("y", y), ("x", x))
        if dim in array.coords
    }
    return Cube(
        [path],
        (array.sizes[y], array.sizes[x], array.sizes[spectral[0]]),
        window,
        None
        if named is None
        else nanometres(named.to_numpy().astype(float), str(named.attrs.get("units", ""))),
        np.asarray(flags) != 0,
        placing.get("crs_wkt", placing.get("spatial_ref")),
        _transform(axes),
        axes,
    )


def _transform(axes: Mapping[str, Any]) -> Affine | None:
    """Of evenly spaced cell centres."""
    steps = [np.diff(axes[name][1]) for name in "xy" if name in axes]
    if len(steps) < 2 or not all(
        len(step) and np.allclose(step, step.mean(), rtol=0.01) for step in steps
    ):
        return None
    (across, down), (x, y) = (step.mean() for step in steps), (axes[name][1][0] for name in "xy")
    return Affine(across, 0, x - across / 2, 0, down, y - down / 2)


def open_matlab(path: Path, variable: str | None, stack: ExitStack) -> Cube:
    """Files of version 7.3 stay on disk. Their axes come in reverse, so all are turned that way."""
    try:
        if h5py.is_hdf5(path):
            content = {
                k: v
                for k, v in stack.enter_context(h5py.File(path)).items()
                if isinstance(v, h5py.Dataset)
            }
        else:
            content = {k: v.T for k, v in loadmat(path).items() if isinstance(v, np.ndarray)}
    except (OSError, ValueError, IndexError, TypeError, MatReadError, zlib.error) as error:
        raise InputError(f"{path} is truncated, or no MATLAB file ({error}).") from error
    arrays = {name: each for name, each in content.items() if each.dtype.kind in "iuf"}
    numbers = {
        name.lower(): float(np.ravel(each)[0]) for name, each in arrays.items() if each.size == 1
    }
    height, width = (int(numbers.get(name, 0)) for name in ("nrow", "ncol"))
    cubes = [
        n
        for n, each in arrays.items()
        if each.ndim == 3
        or (each.ndim == 2 and height * width in each.shape and min(each.shape) > 1)
    ]
    array = arrays[_chosen(cubes, variable, path)]
    turned = array.ndim == 2 and array.shape[0] != height * width
    shape = (
        array.shape[::-1] if array.ndim == 3 else (height, width, array.size // (height * width))
    )

    def window(rows: slice, columns: slice) -> np.ndarray:
        if array.ndim == 3:
            values = array[:, columns, rows].T
        else:  # pixels come column by column
            runs = [
                slice(c * height + rows.start, c * height + rows.stop)
                for c in range(columns.start, columns.stop)
            ]
            values = np.stack([array[:, run].T if turned else array[run] for run in runs], axis=1)
        return values.astype("f4") / (numbers.get("maxvalue") or 1)

    named = [
        np.ravel(each)
        for name, each in arrays.items()
        if name.lower().startswith(("wave", "wl")) and each.size == shape[2]
    ]
    return Cube([path], shape, window, nanometres(named[0].astype(float)) if named else None)
