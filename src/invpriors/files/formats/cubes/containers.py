"""NetCDF, HDF5 and MATLAB files as lists of named arrays, which are read when they are used."""

import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import cache
from math import prod
from pathlib import Path
from typing import Any

import h5py
import numpy as np
from scipy.io import loadmat, whosmat
from scipy.io.matlab import MatReadError

from invpriors.errors import InputError
from invpriors.files import netcdf

FAULTS = (
    OSError,
    ValueError,
    IndexError,
    KeyError,
    TypeError,
    RuntimeError,
    MatReadError,
    zlib.error,
)
MATLAB_NUMBERS = ("double", "single", "int", "uint", "logical")  # how their classes' names start
# HDF5's and NetCDF's own bookkeeping.
INTERNAL = (
    "DIMENSION_LIST",
    "REFERENCE_LIST",
    "CLASS",
    "NAME",
    "_Netcdf4Coordinates",
    "_Netcdf4Dimid",
)


@dataclass(frozen=True)
class StoredArray:
    """An array under its full `name`. `read` takes a slice for each axis; `dims` may be empty."""

    name: str
    shape: tuple[int, ...]
    numeric: bool
    read: Callable[[tuple[slice, ...]], np.ndarray]
    dims: tuple[str, ...] = ()
    attrs: Mapping[str, Any] = field(default_factory=dict)

    @property
    def base(self) -> str:
        """Its name without its groups."""
        return self.name.rpartition("/")[2]

    @property
    def size(self) -> int:
        return prod(self.shape)

    def vector(self) -> np.ndarray:
        """All of it, flattened."""
        return np.ravel(self.read((slice(None),) * len(self.shape)))

    def attribute(self, *names: str) -> Any:
        """The first attribute of `names` that it has, in any letter case."""
        found = {key.lower().replace(" ", "_"): value for key, value in self.attrs.items()}
        return next((found[name] for name in names if name in found), None)


def open_arrays(path: Path, stack: ExitStack) -> tuple[list[StoredArray], dict[str, Any]]:
    """The arrays and the global attributes of a file, which stays open as long as `stack`."""
    matlab = path.suffix.lower() == ".mat"
    if h5py.is_hdf5(path):
        with _reading(path):
            file = stack.enter_context(h5py.File(path))
            names: list[str] = []
            file.visit(names.append)
            items = [file[name] for name in names if not name.startswith("#")]
            arrays = [_of_hdf5(each, path, matlab) for each in items if _holds_values(each)]
            return arrays, _attributes(file)
    if matlab:
        with _reading(path):
            return [_of_matlab(path, *each) for each in whosmat(path)], {}
    dataset = stack.enter_context(netcdf.open_undecoded(path))
    return [_of_xarray(str(name), each) for name, each in dataset.variables.items()], dataset.attrs


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except FAULTS as error:
        raise InputError(f"{path} is truncated, damaged or of another format ({error}).") from error


def _holds_values(item: Any) -> bool:
    if not isinstance(item, h5py.Dataset) or item.shape is None:
        return False
    return "not a netCDF variable" not in str(item.attrs.get("NAME", ""))


def _attributes(item: Any) -> dict[str, Any]:
    def plain(value: Any) -> Any:
        value = value.flat[0] if isinstance(value, np.ndarray) and value.size == 1 else value
        return value.decode("utf-8", "replace") if isinstance(value, bytes) else value

    return {name: plain(item.attrs[name]) for name in item.attrs if name not in INTERNAL}


def _of_hdf5(stored: h5py.Dataset, path: Path, matlab: bool) -> StoredArray:
    source = stored.asstr(errors="replace") if h5py.check_string_dtype(stored.dtype) else stored
    order = slice(None, None, -1 if matlab else 1)  # MATLAB stores its axes in reverse

    def read(key: tuple[slice, ...]) -> np.ndarray:
        with _reading(path):
            values = np.asarray(source[key[order]])
        return values.T if matlab else values

    attrs = _attributes(stored)
    dims = [axis[0].name.rpartition("/")[2] if len(axis) else axis.label for axis in stored.dims]
    if stored.is_scale and stored.ndim == 1:
        dims = [stored.name.rpartition("/")[2]]
    if not all(dims):  # as NEON names them
        dims = [name.strip() for name in str(attrs.get("Dimension_Labels", "")).split(",")]
    named = tuple(dims) if len(dims) == stored.ndim and all(dims) else ()
    numeric = stored.dtype.kind in "biuf" and attrs.get("MATLAB_class") != "char"
    return StoredArray(stored.name[1:], stored.shape[order], numeric, read, named, attrs)


def _of_matlab(path: Path, name: str, shape: tuple[int, ...], kind: str) -> StoredArray:
    @cache
    def whole() -> np.ndarray:
        with _reading(path):
            values = loadmat(path, variable_names=[name])[name]
        if np.iscomplexobj(values):
            raise InputError(f"{path}: '{name}' is complex, but must be real.")
        return values

    return StoredArray(name, shape, kind.startswith(MATLAB_NUMBERS), lambda key: whole()[key])


def _of_xarray(name: str, stored: Any) -> StoredArray:
    numeric = stored.dtype.kind in "biuf"
    return StoredArray(
        name, stored.shape, numeric, lambda key: stored[key].to_numpy(), stored.dims, stored.attrs
    )
