"""A NumPy or xarray cube."""

from pathlib import Path

import numpy as np
import xarray as xr
from numpy.typing import ArrayLike

from invpriors.errors import InputError
from invpriors.files.formats.cubes.arrays import transform_of
from invpriors.files.formats.cubes.cube import Cube, Hints
from invpriors.files.formats.wavelengths import unit_in_name

ROWS, COLUMNS = (
    ("y", "row", "line", "lat", "latitude"),
    ("x", "column", "sample", "lon", "longitude"),
)


def array_cube(array: xr.DataArray | np.ndarray, wavelengths: ArrayLike | None) -> Cube:
    """`array` is (y, x, band), unless the names of its dimensions give another order."""
    if isinstance(array, np.ma.MaskedArray):
        array = np.ma.filled(array.astype("f4"), np.nan)
    if isinstance(array, xr.Dataset) or np.ndim(array) != 3:
        raise InputError("The cube must be one array of three dimensions: (y, x, band).")
    data = _ordered(array) if isinstance(array, xr.DataArray) else xr.DataArray(array)
    if data.dtype.kind not in "iuf":
        raise InputError(f"The cube holds {data.dtype}, but must hold real numbers.")
    rows, columns, bands = data.shape
    cube = Cube([Path("the cube")], (rows, columns, bands), lambda y, x: data[y, x].to_numpy())
    for name, own in data.coords.items():
        if own.dims == data.dims[2:] and (unit := unit_in_name(str(name))) is not None:
            cube.set_wavelengths(own.to_numpy(), own.attrs.get("units", unit), Hints())
        elif own.dims == data.dims[2:] and str(name).lower() == "fwhm":
            cube.widths = own.to_numpy()
    if wavelengths is not None:
        if np.shape(wavelengths) != (bands,):
            fault = f"{np.size(wavelengths)} wavelengths, but the cube has {bands} bands"
            raise InputError(f"There are {fault}. Its order is (y, x, band).")
        cube.set_wavelengths(np.asarray(wavelengths, float), "nm", Hints())
    for name, dim in zip("yx", data.dims, strict=False):
        if dim in data.coords:
            cube.axes[name] = (name, data[dim].to_numpy(), data[dim].attrs)
    if len(cube.axes) == 2:
        cube.transform = transform_of(*(own[1] for own in cube.axes.values()))
    if "spatial_ref" in data.coords:
        cube.crs = data["spatial_ref"].attrs.get("crs_wkt")
    return cube


def _ordered(array: xr.DataArray) -> xr.DataArray:
    named = {str(dim).lower(): dim for dim in array.dims}
    spatial = [named[name] for names in (ROWS, COLUMNS) for name in names if name in named]
    spectral = [dim for name, dim in named.items() if name.startswith(("band", "wave"))]
    return (
        array.transpose(*spatial, ...) if len(spatial) == 2 else array.transpose(..., *spectral[:1])
    )
