"""Libraries of spectra: earthlib's with modelled water, the USGS's, and a user's CSV."""

import csv
import io
import re
from importlib.metadata import distribution
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.io import loadmat

from invpriors.errors import InputError
from invpriors.files.registry import fetch
from invpriors.studies.mixtures.unmixing.scenes import Library
from invpriors.studies.mixtures.unmixing.water import water_reflectance

# Our name for each of earthlib's classes; water comes third.
EARTHLIB = {
    "vegetation": "canopy",
    "soil": "soil",
    "water": "",
    "shingle": "comp_shingle",
    "litter": "litter",
    "paint": "paint",
    "sand": "sand",
    "char": "char",
}
USGS = (
    "Alunite",
    "Olivine",
    "Hematite",
    "Muscovite",
    "Jarosite",
    "Kaolinite",
    "Chlorite",
    "Almandine",
)
WATERS = 200


def read_library(name: str, split: str) -> Library:
    """`earthlib`, `usgs` or a CSV file. Validation and test take every second spectrum each."""
    wavelengths, spectra = {"earthlib": _earthlib, "usgs": _usgs}.get(
        name, lambda: read_spectra(Path(name))
    )()
    first = ("validation", "test").index(split)
    return Library(wavelengths, {key: own[first % len(own) :: 2] for key, own in spectra.items()})


def _earthlib() -> Library:
    import spectral.io.envi  # as earthlib's own import takes seconds, and reads every sensor

    folder = Path(str(distribution("earthlib").locate_file("earthlib/data")))
    table = spectral.io.envi.open(folder / "spectra.sli.hdr", folder / "spectra.sli")
    classes, wavelengths = (
        pd.read_csv(folder / "spectra.csv")["LEVEL_3"],
        1000 * np.array(table.bands.centers),
    )
    spectra = {name: table.spectra[classes == key].astype(float) for name, key in EARTHLIB.items()}
    contents = np.exp(
        np.random.default_rng(0).uniform(
            np.log([1, 0.1, 2, 0.2]), np.log([30, 1.5, 40, 0.6]), (WATERS, 4)
        )
    )
    spectra["water"] = np.array([water_reflectance(wavelengths, *each) for each in contents])
    return Library(wavelengths, spectra)


def _usgs() -> Library:
    content = loadmat(fetch("hyperspectral/USGS_1995_Library.mat"))
    table = content["datalib"][content["datalib"][:, 0].argsort()]
    minerals = np.array([bytes(name).decode().split()[0] for name in content["names"]])
    return Library(1000 * table[:, 0], {name: table.T[minerals == name] for name in USGS})


def nanometres(wavelengths: np.ndarray, unit: str = "") -> np.ndarray:
    """With no unit, optical wavelengths below 100 are in µm, and those below 0.001 in m."""
    if re.match(r"nm|nano", unit.strip().lower()):
        return wavelengths
    return wavelengths * (
        1e9 if wavelengths.max() < 1e-3 else 1e3 if wavelengths.max() < 100 else 1
    )


def read_spectra(path: Path) -> Library:
    """A column of wavelengths and one for each spectrum, under names; or the same turned over.

    Columns of one name are spectra of one material. Without a column of wavelengths they are NaN.
    """
    rows = _table(path)
    if all(map(_is_number, rows[0][1:])) and not any(_is_number(row[0]) for row in rows[1:]):
        rows = [
            ["wavelength", *(row[0] for row in rows[1:])],
            *map(list, list(zip(*rows, strict=True))[1:]),
        ]
    columns = [column for column in zip(*rows, strict=True) if any(map(_is_number, column[1:]))]
    if not columns:  # those of notes, or of nothing, are left out
        raise InputError(f"{path}: no column holds numbers.")
    names, *body = zip(*columns, strict=True)
    if all(map(_is_number, names)):
        raise InputError(
            f"{path}: it needs a header that names the columns, such as 'wavelength,soil,tree'."
        )
    for cell in (cell for row in body for cell in row if not _is_number(cell)):
        raise InputError(
            f"{path}: '{cell}' is not a number." if cell else f"{path}: a cell is empty."
        )
    values, wavelengths = (
        np.array([[*map(_number, row)] for row in body]).T,
        np.full(len(body), np.nan),
    )
    spectra: dict[str, list[np.ndarray]] = {}
    for name, column in zip(names, values, strict=True):
        if re.match(r"(wavelength|wavelengths|lambda|wl|wvl|nm|[uµμ]m|λ)(\b|_)", name.lower()):
            wavelengths = nanometres(column)
        elif name and name.lower() not in ("band", "index"):
            spectra.setdefault(name, []).append(column)
    if len(spectra) < 2:
        raise InputError(f"{path}: it needs columns for two or more materials.")
    return Library(wavelengths, {name: np.array(own) for name, own in spectra.items()})


def _table(path: Path) -> list[list[str]]:
    """The cells under the separator that gives the most rows of one width, less any title."""
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: this is not UTF-8 text. Save it as CSV UTF-8.") from error
    tables = []
    for separator in ";\t, ":
        rows = [
            [cell.strip() for cell in row]
            for row in csv.reader(
                io.StringIO(text), delimiter=separator, skipinitialspace=separator != "\t"
            )
        ]
        rows = [row for row in rows if any(row) and not row[0].startswith("#")]
        while rows and not any(row[-1] for row in rows if len(row) == len(rows[-1])):
            rows = [row[:-1] if len(row) == len(rows[-1]) else row for row in rows]
        while rows and sum(map(bool, rows[0])) < 2:
            del rows[0]
        if len(rows) > 2 and len(rows[-1]) > 1:
            tables.append(rows)
    for rows in tables:
        start = next(n for n, row in enumerate(rows) if len(row) == len(rows[-1]))
        if len(rows) - start > 2 and all(len(row) == len(rows[-1]) for row in rows[start:]):
            return rows[start:]
    raise InputError(f"{path}: this is no table with a header and rows of equal length.")


def _number(cell: str) -> float:
    return float(cell.replace(",", ".").replace("−", "-"))


def _is_number(cell: str) -> bool:
    try:
        return bool(np.isfinite(_number(cell)))
    except ValueError:
        return False
