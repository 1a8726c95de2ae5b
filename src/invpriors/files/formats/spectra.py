"""A table of spectra, as people save one from a spreadsheet or an instrument's software."""

import csv
import io
import re
from pathlib import Path

import numpy as np

from invpriors.errors import InputError


def nanometres(wavelengths: np.ndarray, unit: str = "") -> np.ndarray:
    """`wavelengths` in nm. With no unit, those below 100 are in µm, and those below 0.001 in m."""
    if re.match(r"nm|nano", unit.strip().lower()):
        return wavelengths
    longest = wavelengths.max()
    return wavelengths * (1e9 if longest < 1e-3 else 1e3 if longest < 100 else 1)


def read_spectra(path: Path) -> tuple[np.ndarray, dict[str, np.ndarray]]:
    """The wavelengths in nm (NaN if it has none), and each material's spectra (spectrum, band).

    The spectra are columns or rows under names; those of one name belong to one material.
    """
    rows = _table(path)
    if all(map(_is_number, rows[0][1:])) and not any(_is_number(row[0]) for row in rows[1:]):
        rows = [list(column) for column in zip(*rows, strict=True)]
        rows[0][0] = "wavelength"
    columns = [column for column in zip(*rows, strict=True) if any(map(_is_number, column[1:]))]
    if not columns:  # those of notes, or of nothing, are left out
        raise InputError(f"{path}: no column holds numbers.")
    names, *body = zip(*columns, strict=True)
    if all(map(_is_number, names)):
        example = "'wavelength,soil,tree'"
        raise InputError(f"{path}: it needs a header that names the columns, such as {example}.")
    for cell in (cell for row in body for cell in row if not _is_number(cell)):
        fault = f"'{cell}' is not a number" if cell else "a cell is empty"
        raise InputError(f"{path}: {fault}.")
    values = np.array([[*map(_number, row)] for row in body]).T
    wavelengths = np.full(len(body), np.nan)
    spectra: dict[str, list[np.ndarray]] = {}
    for name, column in zip(names, values, strict=True):
        if re.match(r"(wavelength|wavelengths|lambda|wl|wvl|nm|[uµμ]m|λ)(\b|_)", name.lower()):
            wavelengths = nanometres(column)
        elif name and name.lower() not in ("band", "index"):
            spectra.setdefault(name, []).append(column)
    if len(spectra) < 2:
        raise InputError(f"{path}: it needs columns for two or more materials.")
    return wavelengths, {name: np.array(own) for name, own in spectra.items()}


def _table(path: Path) -> list[list[str]]:
    """The cells under the first separator that gives rows of one width, less any title."""
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: this is not UTF-8 text. Save it as CSV UTF-8.") from error
    for separator in ";\t, ":
        padded = separator != "\t"
        lines = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=padded)
        rows = [[cell.strip() for cell in row] for row in lines]
        rows = [row for row in rows if any(row) and not row[0].startswith("#")]
        while rows and not any(row[-1] for row in rows if len(row) == len(rows[-1])):
            rows = [row[:-1] if len(row) == len(rows[-1]) else row for row in rows]
        while rows and sum(map(bool, rows[0])) < 2:
            del rows[0]
        if not rows or len(rows[-1]) < 2:
            continue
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
