"""The physical quantities that a file states, and the names that may be meant as one of them."""

import re
from pathlib import Path
from typing import Any

import numpy as np
import xarray as xr

from invpriors.errors import InputError
from invpriors.files import netcdf

ROLES = ("transmitter", "receiver")
METRES = {"m": 1, "metre": 1, "meter": 1, "cm": 1e-2, "mm": 1e-3}
METRES |= {"um": 1e-6, "µm": 1e-6, "nm": 1e-9}
HERTZ = {"hz": 1, "hertz": 1, "khz": 1e3, "mhz": 1e6, "ghz": 1e9, "thz": 1e12, "s-1": 1, "1/s": 1}
MAX_ENTRIES = 2**20  # of a frequency or a position
# Names, in lower case with underscores, that may be meant as one of ours where that is missing.
_PLACE = r"(?:[xy]|xy|pos|positions?|loc|locations?|coords?|coordinates|angles?|theta|phi|radius)"
_ANTENNAS = ("tx|transmitter|source|src|emitter", "rx|receiver|rec|rcv|sensor|detector")
LOOKALIKES = {
    "frequency": r".*freq.*|f_?[0c]?|f_[kmgt]?hz|nu|omega|k_?0|wave_?(number|length)s?|lambda_?0?",
    "x": r"[xy]_?(c|coords?|cent(er|re)s?|[mc]?m|grid)|d[xy]|(cell|pixel|domain)_?size|spacing",
    **{
        f"{role}_x": rf"({own})s?_?{_PLACE}(_\w+)?|{_PLACE}_?({own})s?|{own[:2]}|{role}s"
        for role, own in zip(ROLES, _ANTENNAS, strict=True)
    },
}
# Quantities that would change the result, and their values in the only case that is modelled.
_PERMITTIVITY = r"((relative_)?permittivity|eps(ilon)?(_?r)?)"
UNMODELLED = {
    rf"background_(?!permittivity$){_PERMITTIVITY}|{_PERMITTIVITY}_(b|bg|background)": 1,
    r"(background_|relative_)?permeability|mu_r": 1,
    rf"(background_)?conductivity|{_PERMITTIVITY}_im(ag(inary)?)?|loss_tangent": 0,
    r"incident_angles?|incidence_angles": np.nan,
}


def stated_polarization(dataset: xr.Dataset) -> str | None:
    """The text of the variable or attribute `polarization`, if there is one."""
    for name, value in named(dataset).items():
        if re.fullmatch("pol(?:ari[sz]ation)?", name) and np.size(value) == 1:
            (text,) = np.ravel(value).astype(str)
            return text.strip().upper().removesuffix("Z").rstrip("_")
    return None


def refuse_lookalikes(dataset: xr.Dataset, name: str, path: Path) -> None:
    """Raise an `InputError` if the file, which lacks `name`, may have it by another."""
    alike = [key for key in named(dataset) if re.fullmatch(LOOKALIKES.get(name, "$^"), key)]
    role = name.removesuffix("_x")
    if role in ROLES and unit_of(dataset, role) not in ("", "1"):
        alike.append(role)  # such as angles in degrees
    if alike:
        ours = {"frequency": "'frequency'", "x": "'x' and 'y'"}.get(
            name, f"'{name}' and '{role}_y'"
        )
        listed = ", ".join(f"'{key}'" for key in alike)
        raise InputError(f"{path} has {listed}, which is not read. Give {ours} instead.")


def named(dataset: xr.Dataset) -> dict[str, Any]:
    """Variables and attributes, by their names in lower case with underscores."""
    data = [dataset[name].attrs for name in ("field", "permittivity") if name in dataset]
    return {
        re.sub(r"[\W_]+", "_", str(name).lower()).strip("_"): value
        for stored in (*data, dataset.attrs, dataset.variables)
        for name, value in stored.items()
    }


def refuse_unmodelled(dataset: xr.Dataset, path: Path) -> None:
    """Raise an `InputError` if the file states a quantity that would change the result."""
    for name, value in named(dataset).items():
        modelled = [only for pattern, only in UNMODELLED.items() if re.fullmatch(pattern, name)]
        if not modelled or isinstance(value, str):
            continue
        if np.size(value) > MAX_ENTRIES or (np.ravel(value) != modelled[0]).any():
            raise InputError(
                f"{path}: '{name}' would be ignored. Give a medium as 'background_permittivity', "
                "plane waves as 'incidence_angle', and loss as an imaginary permittivity."
            )


def unit_of(dataset: xr.Dataset, name: str) -> str:
    """The unit that the file states for `name`, or an empty text."""
    found = named(dataset)
    own = {key.lower(): text for key, text in getattr(found.get(name), "attrs", {}).items()}
    stated = [
        own.get("units"),
        own.get("unit"),
        found.get(f"{name}_units"),
        found.get(f"{name}_unit"),
    ]
    return next((text.strip() for text in stated if isinstance(text, str)), "")


def quantity(
    dataset: xr.Dataset, name: str, factors: dict[str, float], path: Path
) -> np.ndarray | None:
    """The variable or attribute `name`, in any letter case, as a vector in SI units."""
    found = named(dataset)
    if name not in found:
        refuse_lookalikes(dataset, name, path)
        return None
    netcdf.check_limit(path, np.size(found[name]), f"entries in '{name}'", MAX_ENTRIES)
    values = np.ravel(found[name])
    if values.dtype.kind not in "iuf" or not values.size or not (abs(values) < 1e30).all():
        raise InputError(f"{path}: '{name}' must hold finite numbers.")
    stated = unit_of(dataset, name)
    unit = stated.lower() or next(iter(factors))
    factor = factors.get(unit, factors.get(unit.removesuffix("s")))
    if factor is None:
        raise InputError(f"{path}: '{name}' is in '{stated}'. Use one of {', '.join(factors)}.")
    return values.astype(float) * factor
