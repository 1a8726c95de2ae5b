"""Cubes in NetCDF, HDF5 and MATLAB files."""

import re
from contextlib import ExitStack
from pathlib import Path

import numpy as np
from affine import Affine

from invpriors.errors import InputError
from invpriors.files import conventions
from invpriors.files.formats.cubes.containers import StoredArray, open_arrays
from invpriors.files.formats.cubes.cube import Cube, Hints
from invpriors.files.formats.cubes.layout import find_axes, find_cube
from invpriors.files.formats.cubes.prisma import open_prisma
from invpriors.files.formats.wavelengths import ANY_UNIT, unit_in_name, wavelengths_in_labels

GOOD_BANDS = ("bbl", "good_wavelengths", "good_bands")


def open_array(path: Path, hints: Hints, stack: ExitStack) -> Cube:
    """The cube of a file of named arrays, which stays open as long as `stack`."""
    arrays, attributes = open_arrays(path, stack)
    if cube := open_prisma(path, arrays, attributes, hints):
        return cube
    stored = find_cube(arrays, hints, path)
    vectors = [each for each in arrays if each.size > 1 and each.size in each.shape]
    vectors.sort(key=lambda each: not stored.name.startswith(each.name.rpartition("/")[0]))
    wavelengths = [each for each in vectors if unit_in_name(each.base) is not None]
    order = y, x, band = find_axes(stored, wavelengths, hints, path)
    ignored = stored.attribute("data_ignore_value", "nodata", "no_data", "fill_value", "fillvalue")
    masks = {"missing_value": ignored} if isinstance(ignored, np.number) else {}

    def window(rows: slice, columns: slice) -> np.ndarray:
        key = {y: rows, x: columns, band: slice(None)}
        values = stored.read((key[0], key[1], key[2]))
        return conventions.masked(values, masks | dict(stored.attrs)).transpose(order)

    cube = Cube([path], (stored.shape[y], stored.shape[x], stored.shape[band]), window)
    cube.gain, cube.offset = _scale(stored, arrays)
    by_band = [each for each in vectors if each.size == cube.shape[2]]
    for each in by_band:
        if each.numeric and each.base.lower() in GOOD_BANDS:
            cube.good &= each.vector() != 0
        elif each.numeric and each.base.lower() == "fwhm":
            cube.widths = each.vector()
    labels = [each for each in by_band if stored.dims and each.base == stored.dims[band]]
    for each in (*(each for each in wavelengths if each.size == cube.shape[2]), *labels):
        if stated := _wavelengths(each):
            cube.set_wavelengths(*stated, hints)
            break
    if stored.dims:
        _place(cube, stored, (stored.dims[y], stored.dims[x]), arrays)
    return cube


def _scale(stored: StoredArray, arrays: list[StoredArray]) -> tuple[float, float]:
    """CF's `scale_factor` multiplies. NEON's `Scale_Factor` and MATLAB's `maxValue` divide."""
    factor = stored.attribute("scale_factor", "scale")
    if isinstance(factor, np.number) and factor:
        divides = "scale_factor" not in stored.attrs and factor > 1
        return float(1 / factor if divides else factor), stored.attribute("add_offset") or 0
    for each in arrays:
        if each.numeric and each.size == 1 and each.base.lower() == "maxvalue":
            return 1 / top if 0 < (top := float(each.vector()[0])) < np.inf else 1, 0
    return 1, stored.attribute("add_offset") or 0


def _wavelengths(vector: StoredArray) -> tuple[np.ndarray, str] | None:
    named = unit_in_name(vector.base)
    unit = str(vector.attribute("units", "unit") or named or "")
    if not vector.numeric:
        texts = list(map(str, vector.vector()))
        if named is None or not all(re.fullmatch(r"\s*\d+\.?\d*\s*", text) for text in texts):
            return wavelengths_in_labels(texts)
        return np.array(texts, float), unit
    if named is None and not re.fullmatch(ANY_UNIT, unit.lower()):
        return None
    return conventions.decoded(vector.vector(), vector.attrs), unit


def _place(
    cube: Cube, stored: StoredArray, dims: tuple[str, str], arrays: list[StoredArray]
) -> None:
    """Give `cube` its coordinates, its geotransform and its projection, as CF states them."""
    named = {each.base: each for each in arrays}
    centres = []
    for name, dim, size in zip("yx", dims, cube.shape, strict=False):
        if dim in named and named[dim].shape == (size,):
            axis = named[dim]
            values = conventions.decoded(axis.vector(), axis.attrs)
            texts = {k: v for k, v in axis.attrs.items() if isinstance(v, str) and k[0] != "_"}
            cube.axes[name] = (name, values, texts)
            if axis.numeric:
                centres.append(values * (1000.0 if texts.get("units") == "km" else 1.0))
    if len(centres) == 2:
        cube.transform = transform_of(*centres)
    if mapping := named.get(str(stored.attrs.get("grid_mapping", "spatial_ref")).split(":")[0]):
        cube.crs = mapping.attribute("crs_wkt", "spatial_ref") or _from_parameters(mapping, cube)


def _from_parameters(mapping: StoredArray, cube: Cube) -> str | None:
    from pyproj import CRS, exceptions  # few files need it, and it takes 0.2 s to load

    if "grid_mapping_name" not in mapping.attrs:
        return None
    try:
        return CRS.from_cf(dict(mapping.attrs)).to_wkt()
    except (exceptions.CRSError, KeyError) as error:
        fault = f"the projection in '{mapping.name}' is incomplete or unknown ({error})"
        raise InputError(f"{cube.files[0]}: {fault}. Give it a 'crs_wkt'.") from error


def transform_of(y: np.ndarray, x: np.ndarray) -> Affine | None:
    """The geotransform of cell centres, if they are evenly spaced."""
    steps = np.diff(x), np.diff(y)
    if not all(len(step) and np.allclose(step, step.mean(), rtol=0.01) for step in steps):
        return None
    across, down = (step.mean() for step in steps)
    return Affine(across, 0, x[0] - across / 2, 0, down, y[0] - down / 2)
