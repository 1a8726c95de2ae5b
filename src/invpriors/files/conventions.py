"""How other programs mark missing values and store complex numbers in NetCDF files."""

import warnings
from collections.abc import Mapping
from typing import Any

import numpy as np
import xarray as xr

COMPLEX = "complex"
COMPLEX_DIMENSION = r"_?(?:pfnc_)?complex|cplx|ri|re_?im|real_?imag"
PARTS = ({"r", "re", "real"}, {"i", "im", "imag", "imaginary"})
# NetCDF fills what was never written with these, and need not say so.
DEFAULT_FILLS = {"f4": 15 * 2.0**119, "f8": 15 * 2.0**119, "i2": -32767, "u2": 65535}
DEFAULT_FILLS |= {"i4": -(2**31) + 1, "u4": 2**32 - 1}
PACKING = ("scale_factor", "add_offset")


def decoded(stored: np.ndarray, attrs: Mapping[str, Any]) -> np.ndarray:
    """`stored` values, masked and scaled by xarray as their CF attributes say."""
    names = ("_FillValue", "missing_value", "_Unsigned", *PACKING)
    if stored.dtype.kind not in "iuf" or not (known := {k: attrs[k] for k in names if k in attrs}):
        return stored
    dataset = xr.Dataset({"values": (tuple("abcd"[: stored.ndim]), stored, known)})
    with warnings.catch_warnings(action="ignore", category=xr.SerializationWarning):
        return xr.decode_cf(dataset)["values"].to_numpy()


def masked(stored: np.ndarray, attrs: Mapping[str, Any]) -> np.ndarray:
    """`stored` values with NaN where they are missing or invalid, but not yet scaled."""
    attrs = {name: value for name, value in attrs.items() if name not in PACKING}
    return only_valid(decoded(stored, attrs), attrs, attrs | {"dtype": stored.dtype})


def only_valid(
    values: np.ndarray, attrs: Mapping[str, Any], encoding: Mapping[str, Any]
) -> np.ndarray:
    """Decoded real `values`, with NaN for what xarray leaves: default fills, and invalid values."""
    stored_as = np.dtype(encoding.get("dtype", values.dtype))
    fill = DEFAULT_FILLS.get("f4" if stored_as.kind in "cV" else stored_as.str[1:])
    if stored_as.kind in "iu" and "_FillValue" in encoding:
        fill = None
    stated = attrs.get(
        "valid_range", [attrs.get("valid_min", -np.inf), attrs.get("valid_max", np.inf)]
    )
    limits = np.ravel(stated)
    if limits.dtype.kind not in "iuf" or limits.size != 2:
        limits = np.array([-np.inf, np.inf])
    if limits.dtype.kind == "i" and str(encoding.get("_Unsigned")).lower() == "true":
        limits = limits.astype(limits.dtype.str.replace("i", "u"))
    stored = values
    if encoding.keys() & PACKING and stored_as.kind in "iu":
        stored = np.rint((values - encoding.get("add_offset", 0)) / encoding.get("scale_factor", 1))
    # CF states the limits as stored, but limits in floats on packed integers are unpacked ones.
    given = [attrs[name] for name in ("valid_range", "valid_min", "valid_max") if name in attrs]
    compared = values if given and np.asarray(given[0]).dtype.kind == "f" else stored
    invalid = stored == fill if fill else np.zeros(values.shape, bool)
    if given:
        low, high = limits.astype(compared.dtype) if compared.dtype.kind == "f" else limits
        invalid |= (compared < low) | (compared > high)
    return np.where(invalid, np.float32("nan"), values) if invalid.any() else values


def compound_parts(dtype: np.dtype) -> list[str]:
    """The names of the real and the imaginary member, if `dtype` is a compound of just those."""
    names = dtype.names or ()
    parts = [name for spellings in PARTS for name in names if name.lower() in spellings]
    return parts if len(parts) == len(names) == 2 else []
