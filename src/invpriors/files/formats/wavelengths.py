"""Wavelengths under the names and in the units that files give them."""

import re
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from invpriors.errors import InputError

# A unit's spellings, and the factor f and power p that give f · valueᵖ nanometres.
UNITS = {
    "nm": ("nm|nanomet(?:er|re)s?", 1, 1),
    "um": ("[uµμ]m|micromet(?:er|re)s?|microns?", 1e3, 1),
    "mm": ("mm|millimet(?:er|re)s?", 1e6, 1),
    "cm": ("cm|centimet(?:er|re)s?", 1e7, 1),
    "m": ("m|met(?:er|re)s?", 1e9, 1),
    "angstrom": ("å|[aå]ngstr[oö]ms?", 0.1, 1),
    "cm-1": (r"wave ?numbers?|cm ?\^?\{?-1\}?|cm⁻¹|1/cm", 1e7, -1),
    "GHz": ("ghz", 299_792_458, -1),
    "MHz": ("mhz", 299_792_458e3, -1),
}
BAND_NUMBERS = "index"  # the unit of values that are no wavelengths
ANY_UNIT = "|".join(spellings for spellings, *_ in UNITS.values())
LONGEST = 16_000  # nm; larger values without a unit may as well be wavenumbers or ångströms
_WAVELENGTH = (
    r"wave ?(?:len(?:gth)?|number)?s?|lambdas?|λ|wls?|wvls?|wv|cwl?|(?:band )?cent(?:er|re)s?"
)
_NAME = re.compile(
    rf"(?:(?:cent(?:er|re|ral)|band) ?)?(?:{_WAVELENGTH})(?: cent(?:er|re)s?)?"
    rf"(?: (?:in )?(?P<unit>{ANY_UNIT}))?|(?P<alone>{UNITS['nm'][0]}|{UNITS['um'][0]}|cm-1)"
)
_LABEL = re.compile(rf"(\d+\.?\d*)\s*({ANY_UNIT})(?!\w)", re.IGNORECASE)


def plain_name(name: str) -> str:
    """In lower case, with single spaces for brackets and underscores."""
    return " ".join(re.sub(r"[_()\[\],:]|(?<!1)/", " ", name.lower()).split())


def unit_in_name(name: str) -> str | None:
    """The unit in a name for wavelengths, or "" if it has none. Any other name gives None."""
    if not (match := _NAME.fullmatch(plain_name(name))):
        return None
    return match["unit"] or match["alone"] or ("cm-1" if "number" in name.lower() else "")


def nanometres(values: np.ndarray, unit: str, path: Path, advice: str) -> np.ndarray | None:
    """`values` in nm, or None if they only number the bands. Errors end with `advice`.

    With no unit, values below 100 are in µm, and those below 0.001 in m.
    """
    values = np.asarray(values, float)
    name = plain_name(unit)
    if name in ("", "1", "unknown", "<unspecified>", "none"):
        longest = np.nanmax(values, initial=0)
        if not longest or (values[0] in (0, 1) and (np.diff(values) == 1).all()):
            return None
        if longest > LONGEST:
            raise InputError(f"{path}: wavelengths of up to {longest:g} have no unit. {advice}")
        name = "m" if longest < 1e-3 else "um" if longest < 100 else "nm"
    if name == BAND_NUMBERS:
        return None
    for spellings, factor, power in UNITS.values():
        if re.fullmatch(spellings, name):
            return factor * np.where(values > 0, values, np.nan) ** power
    raise InputError(f"{path}: the wavelengths are in '{unit}', which is not known. {advice}")


def wavelengths_in_labels(labels: Iterable[str | None]) -> tuple[np.ndarray, str] | None:
    """The values and the unit in bands' names such as "450 nm", if all have one."""
    matches = [_LABEL.search(label or "") for label in labels]
    if not matches or not all(matches):
        return None
    values, units = zip(*(match.groups() for match in matches if match), strict=True)
    return (np.array(values, float), units[0]) if len(set(units)) == 1 else None
