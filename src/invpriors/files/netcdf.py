"""The NetCDF conventions of every file that the project reads or writes (docs/formats.md)."""

import io
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

import h5py
import numpy as np
import xarray as xr

from invpriors.errors import InputError
from invpriors.files import conventions
from invpriors.files.atomic import replacing
from invpriors.files.conventions import COMPLEX

FORMAT_VERSION = 1
SUFFIXES = (".nc", ".nc4", ".cdf", ".h5", ".netcdf")
MAX_LABELS = 2**22  # entries of a coordinate or of a variable of texts, which opening a file loads
CHECKED_SIZE = 256  # a variable of this many numbers is stored with checksums
Settings = Mapping[str, Any]


def variable(
    dims: str, values: Any, long_name: str, units: str = "1", **attributes: Any
) -> xr.Variable:
    """A variable with space-separated `dims`. Complex `values` gain a last dimension `complex`."""
    values = np.asarray(values)
    if np.iscomplexobj(values):
        dims += f" {COMPLEX}"
        values = np.stack([values.real, values.imag], axis=-1)
    return xr.Variable(dims.split(), values, {"long_name": long_name, "units": units, **attributes})


def write(dataset: xr.Dataset, path: Path, settings: Settings) -> None:
    """Write `dataset` with the versions, the seed and the `settings` that made it."""
    stamped = dataset.assign_attrs(
        format_version=FORMAT_VERSION,
        invpriors_version=version("invpriors"),
        seed=settings.get("seed", "none"),
        settings=json.dumps(settings, sort_keys=True),
    )
    for array in stamped.data_vars.values():
        if array.dtype.kind in "iuf" and array.size >= CHECKED_SIZE:
            array.encoding = array.encoding | {"fletcher32": True}
            array.encoding.pop("contiguous", None)
    with replacing(path) as temporary, _DeferredErrorFile(temporary, "w+") as file:
        stamped.to_netcdf(file, engine="h5netcdf")
        if file.error:
            raise file.error


class _DeferredErrorFile(io.FileIO):
    """Keeps a failed write's error for later. HDF5 crashes the process if it meets one."""

    error: OSError | None = None

    def write(self, data: Any) -> int:
        unwritten = whole = memoryview(data).cast("B")
        try:
            while unwritten and not self.error:
                unwritten = unwritten[super().write(unwritten) :]
        except OSError as error:
            self.error = error
        return len(whole)

    def truncate(self, size: int | None = None) -> int:
        try:
            return super().truncate(size)
        except OSError as error:
            self.error = error
            return size or 0


@contextmanager
def _opening(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, KeyError, IndexError, TypeError, RuntimeError) as error:
        cause = "" if "IO backends" in str(error) else f" ({str(error).splitlines()[0]})"
        raise InputError(f"{path}: this is not a whole NetCDF file{cause}.") from error


def open_undecoded(path: Path) -> xr.Dataset:
    """Open a NetCDF file, and read nothing but its header."""
    if not path.is_file():
        raise InputError(f"{path}: there is no such file.")
    with _opening(path):
        texts = _long_texts(path) if h5py.is_hdf5(path) else {}
        dataset = xr.open_dataset(
            path,
            cache=False,
            decode_cf=False,
            create_default_indexes=False,
            drop_variables=[*texts],
        )
    dataset.encoding["too_long"] = texts
    return dataset


def _long_texts(path: Path) -> dict[str, int]:
    """The sizes of the variables of too many texts, which xarray would load even undecoded."""
    with h5py.File(path) as file:
        arrays = {name: each for name, each in file.items() if isinstance(each, h5py.Dataset)}
        sizes = {name: each.size or 0 for name, each in arrays.items() if each.dtype.kind == "O"}
    return {name: size for name, size in sizes.items() if size > MAX_LABELS}


def _decoded(stored: xr.Dataset) -> xr.Dataset:
    """Under the CF conventions. Labels too long to load are dropped, and `arranged` names them."""
    too_long = {
        name: each.size
        for name, each in stored.variables.items()
        if each.size > MAX_LABELS and name in stored.dims
    }
    dataset = xr.decode_cf(stored.drop_vars(too_long), decode_times=False, decode_timedelta=False)
    parts = [d for d in dataset.dims if re.fullmatch(conventions.COMPLEX_DIMENSION, str(d).lower())]
    if parts and COMPLEX not in {*dataset.dims, *dataset.variables}:
        dataset = dataset.rename({parts[0]: COMPLEX})
    dataset.encoding["too_long"] = too_long | stored.encoding["too_long"]
    return dataset


@contextmanager
def open_lazily(path: Path) -> Iterator[xr.Dataset]:
    """Open a NetCDF file, with its arrays left on disk until they are used."""
    with open_undecoded(path) as undecoded:
        with _opening(path):
            dataset = _decoded(undecoded)
        stored = dataset.attrs.get("format_version", 1)
        if "invpriors_version" in dataset.attrs and stored > FORMAT_VERSION:
            raise InputError(
                f"{path} has format version {stored}, but this invpriors reads up to "
                f"{FORMAT_VERSION}. Upgrade invpriors."
            )
        try:
            yield dataset
        except OSError as error:
            if "read data" not in str(error):
                raise
            raise InputError(f"{path} is damaged: its data cannot be read.") from error


def read(path: Path) -> xr.Dataset:
    """Load a whole NetCDF file, or raise an `InputError` that says what is wrong with it."""
    with open_lazily(path) as dataset:
        return dataset.load()


def arranged(dataset: xr.Dataset, name: str, dims: Sequence[str], path: Path) -> xr.DataArray:
    """The numeric variable `name`, checked to have `dims` in any order, and still on disk.

    The first of `dims` may be missing, and `complex` may be there too.
    """
    if name not in dataset.variables:
        found = ", ".join(map(str, dataset.data_vars)) or "no variables"
        raise InputError(f"{path}: there is no variable '{name}'. The file holds {found}.")
    array = dataset[name]
    found = ", ".join(f"{dim}={size}" for dim, size in array.sizes.items())
    if set(array.dims) - {dims[0], COMPLEX} != set(dims[1:]) or array.sizes.get(COMPLEX, 2) != 2:
        raise InputError(
            f"{path}: '{name}' has the dimensions ({found}), but needs ({', '.join(dims)}), "
            "and complex=2 if it is complex."
        )
    for dim, size in dataset.encoding.get("too_long", {}).items():
        if dim in array.dims:
            check_limit(path, size, f"labels in '{dim}'", MAX_LABELS, "Split it.")
    if array.dtype.kind not in "iufc" and not conventions.compound_parts(array.dtype):
        raise InputError(f"{path}: '{name}' holds {array.dtype}, but must hold numbers.")
    if not array.size:
        raise InputError(f"{path}: '{name}' is empty ({found}).")
    return array if dims[0] in array.dims else array.expand_dims(dims[0])


def check_limit(path: Path, count: int, things: str, limit: int, advice: str = "") -> None:
    """Raise an `InputError` if the file `path` has more than `limit` of `things`."""
    if count > limit:
        raise InputError(f"{path} has {count:,} {things}; the limit is {limit:,}. {advice}".strip())


def is_complex(array: xr.DataArray) -> bool:
    """Whether `array` has the dimension `complex`, or a complex type."""
    return COMPLEX in array.dims or array.dtype.kind in "cV"


def require_complex(array: xr.DataArray, path: Path) -> None:
    """Raise an `InputError` unless `array`, a variable of the file `path`, is complex."""
    if not is_complex(array):
        raise InputError(
            f"{path}: '{array.name}' needs a dimension 'complex' of size 2 (real, imaginary)."
        )


def values_of(array: xr.DataArray, dims: Sequence[str] = ()) -> np.ndarray:
    """`array` in memory, with its axes in the order `dims`, `complex` folded in, NaN in gaps."""
    loaded = array.compute().transpose(*dims, ...)
    values = loaded.to_numpy()
    if COMPLEX in loaded.dims:
        parts = [values.take(part, loaded.get_axis_num(COMPLEX)) for part in range(2)]
        if COMPLEX in loaded.coords and "i" in str(loaded[COMPLEX][0].item()).lower()[:3]:
            parts.reverse()
    elif values.dtype.kind == "c":
        parts = [values.real, values.imag]
    else:
        parts = [values[name] for name in conventions.compound_parts(values.dtype)] or [values]
    parts = [conventions.only_valid(part, array.attrs, array.encoding) for part in parts]
    return parts[0] if len(parts) == 1 else parts[0] + 1j * parts[1]
