"""NetCDF and MATLAB cubes."""

import zlib
from contextlib import ExitStack
from pathlib import Path

import h5py
import numpy as np
from affine import Affine
from scipy.io import loadmat
from scipy.io.matlab import MatReadError

from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.formats.cubes.cube import Cube
from invpriors.files.formats.spectra import nanometres

SPECTRAL = ("wavelength", "wavelengths", "wavelen", "band", "bands", "wl")
ACROSS = ("x", "lon", "longitude", "column", "columns", "sample", "samples", "crosstrack")


def _chosen(candidates: list[str], variable: str | None, path: Path) -> str:
    if variable in candidates or (variable is None and len(candidates) == 1):
        return variable or candidates[0]
    if not candidates:
        sought = "no 3D array, and no bands × pixels with nRow and nCol"
        raise InputError(f"{path} holds no cube: {sought}.")
    raise InputError(f"{path}: name the cube with --variable, as one of {', '.join(candidates)}.")


def open_netcdf(path: Path, variable: str | None, stack: ExitStack) -> Cube:
    """The cube `variable` of a NetCDF file, which stays open as long as `stack`."""
    dataset = stack.enter_context(netcdf.open_lazily(path))
    cubes = [str(name) for name, each in dataset.items() if each.ndim == 3]
    usual = "reflectance" if "reflectance" in cubes else None
    array = dataset[_chosen(cubes, variable or usual, path)]
    spectral = tuple(dim for dim in array.dims if str(dim).lower() in SPECTRAL)
    if len(spectral) != 1:
        raise InputError(f"{path}: one of the dimensions {array.dims} must be named 'wavelength'.")
    spatial = [dim for dim in array.dims if dim not in spectral]
    y, x = sorted(spatial, key=lambda dim: str(dim).lower() in ACROSS)

    def window(rows: slice, columns: slice) -> np.ndarray:
        values = array.isel({y: rows, x: columns}).compute()
        return values.transpose(y, x, ...).to_numpy().astype("f4")

    cube = Cube([path], (array.sizes[y], array.sizes[x], array.sizes[spectral[0]]), window)
    by_band = {str(k).lower(): v for k, v in dataset.variables.items() if v.dims == spectral}
    if named := [each for name, each in by_band.items() if name.startswith("w")]:
        units = str(named[0].attrs.get("units", ""))
        cube.wavelengths = nanometres(named[0].to_numpy().astype(float), units)
    if (flags := by_band.get("bbl", by_band.get("good_wavelengths"))) is not None:
        cube.good = flags.to_numpy() != 0
    if (mapping := dataset.get(array.attrs.get("grid_mapping", "spatial_ref"))) is not None:
        cube.crs = mapping.attrs.get("crs_wkt", mapping.attrs.get("spatial_ref"))
    for name, dim in (("y", y), ("x", x)):
        if dim in array.coords:
            cube.axes[name] = (name, array[dim].to_numpy(), array[dim].attrs)
    if len(cube.axes) == 2:
        cube.transform = _transform(array[x].to_numpy(), array[y].to_numpy())
    return cube


def _transform(x: np.ndarray, y: np.ndarray) -> Affine | None:
    """The geotransform of cell centres, if they are evenly spaced."""
    steps = np.diff(x), np.diff(y)
    if not all(len(step) and np.allclose(step, step.mean(), rtol=0.01) for step in steps):
        return None
    across, down = (step.mean() for step in steps)
    return Affine(across, 0, x[0] - across / 2, 0, down, y[0] - down / 2)


def open_matlab(path: Path, variable: str | None, stack: ExitStack) -> Cube:
    """The cube `variable` of a MATLAB file: a 3D array, or bands × pixels with nRow and nCol."""
    try:  # Files of version 7.3 stay on disk. Their axes come in reverse, so all are transposed.
        if h5py.is_hdf5(path):
            file = stack.enter_context(h5py.File(path))
            content = {k: v for k, v in file.items() if isinstance(v, h5py.Dataset)}
        else:
            content = {k: v.T for k, v in loadmat(path).items() if isinstance(v, np.ndarray)}
    except (OSError, ValueError, IndexError, TypeError, MatReadError, zlib.error) as error:
        raise InputError(f"{path} is truncated, or no MATLAB file ({error}).") from error
    arrays = {name: each for name, each in content.items() if each.dtype.kind in "iuf"}
    numbers = {k.lower(): float(np.ravel(v)[0]) for k, v in arrays.items() if v.size == 1}
    height, width = (int(numbers.get(name, 0)) for name in ("nrow", "ncol"))
    pixels = height * width

    def is_cube(shape: tuple[int, ...]) -> bool:
        return len(shape) == 3 or (len(shape) == 2 and pixels in shape and min(shape) > 1)

    array = arrays[_chosen([k for k, v in arrays.items() if is_cube(v.shape)], variable, path)]
    shape = array.shape[::-1] if array.ndim == 3 else (height, width, array.size // pixels)

    def window(rows: slice, columns: slice) -> np.ndarray:
        if array.ndim == 3:
            values = array[:, columns, rows].T
        else:  # pixels come column by column
            starts = range(height * columns.start, height * columns.stop, height)
            runs = [slice(start + rows.start, start + rows.stop) for start in starts]
            parts = [array[run] if len(array) == pixels else array[:, run].T for run in runs]
            values = np.stack(parts, axis=1)
        return values.astype("f4") / (numbers.get("maxvalue") or 1)

    for name, each in arrays.items():
        if name.lower().startswith(("wave", "wl")) and each.size == shape[2]:
            return Cube([path], shape, window, nanometres(np.ravel(each).astype(float)))
    return Cube([path], shape, window)
