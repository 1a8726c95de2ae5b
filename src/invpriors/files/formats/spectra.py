"""Named spectra: a table, an ENVI or USGS spectral library, or a plot that ENVI saved as text."""

import re
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

import numpy as np
from scipy.io.matlab import MatReadError, loadmat

from invpriors.errors import InputError
from invpriors.files.formats import tables
from invpriors.files.formats.envi import Header, read_library
from invpriors.files.formats.wavelengths import (
    ANY_UNIT,
    nanometres,
    plain_name,
    unit_in_name,
    wavelengths_in_labels,
)

MAX_NUMBERS = 2**24
HUGE = 1e30  # the USGS marks a deleted channel with −1.23e34
# Names, as `plain_name` gives them, of columns or rows that hold no spectrum.
ABOUT_BANDS = rf"(?:fwhm|(?:band ?)?widths?|resolution)(?: (?:{ANY_UNIT}))?|bbl|good wavelengths"
SUMMARIES = r"(?:grand |sub ?)?totals?|sum|mean|average|avg|median|std ?(?:dev)?|min|max"
COUNTERS = r"(?:band|channel)s?(?: (?:no\.?|number|index))?|index|id|no\.?|#|unnamed 0|"
# The column that names the materials, where each spectrum is a row; the first that is there.
LABELS = ("class|material|category|endmember", "label|type", "name")
SPOILED = r"|nan|inf\w*|n/?a|#.+|.*\d\d.*"  # a header's cell that was meant to be a wavelength
UNIT_ADVICE = "Put nm, um or cm-1 after their name."


class Spectra(NamedTuple):
    """Each material's spectra (spectrum, band), and the names of what was `left_out`.

    The `wavelengths` are in nm, and NaN if there are none.
    """

    wavelengths: np.ndarray
    by_material: dict[str, np.ndarray]
    left_out: list[str]

    def summary(self) -> str:
        """Its materials and bands, in words."""
        names = [*self.by_material]
        listed = "; ".join(names if len(names) <= 20 else [*names[:3], "..."])
        reach = f"from {self.wavelengths.min():.5g} to {self.wavelengths.max():.5g} nm"
        reach = "without wavelengths" if np.isnan(self.wavelengths[0]) else reach
        left_out = f", left out: {'; '.join(self.left_out)}" * bool(self.left_out)
        return (
            f"{len(names)} materials ({listed}), {len(self.wavelengths):,} bands {reach}{left_out}"
        )


def read_spectra(path: Path) -> Spectra:
    """Read a file of spectra. Those of one name belong to one material."""
    if path.suffix.lower() in (".hdr", ".sli"):
        names, values, wavelengths = envi_spectra(path)
        return _grouped(names, values, wavelengths, [], path)
    if path.suffix.lower() == ".mat":
        return _grouped(*usgs_spectra(path), [], path)
    text = tables.read_text(path)
    if re.search(r"ENVI\sASCII\sPlot\sFile", text[:200]):
        rows = _plot_cells(text, path)
    else:
        rows = tables.split_cells(text, path)
    rows, left_out = _spectra_in_columns(rows, path)
    return _from_columns(rows, left_out, path)


def envi_spectra(path: Path) -> tuple[list[str], np.ndarray, np.ndarray | None]:
    """The names, the spectra (spectrum, band) and the wavelengths in nm of an ENVI library."""
    is_header = path.suffix.lower() == ".hdr"
    if not (header := Header.read(path) if is_header else Header.beside(path)):
        raise InputError(f"{path}: an ENVI spectral library needs its ENVI header beside it.")
    names, values = read_library(header.data_file() if is_header else path, header, MAX_NUMBERS)
    if (stated := header.numbers("wavelength", values.shape[1])) is None:
        return names, values, None
    unit = header.fields.get("wavelength units", "")
    wavelengths = nanometres(stated, unit, header.path, "Set 'wavelength units'.")
    flags = header.numbers("bbl", len(stated))
    if wavelengths is None or flags is None:
        return names, values, wavelengths
    return names, values[:, flags != 0], wavelengths[flags != 0]


def usgs_spectra(path: Path) -> tuple[list[str], np.ndarray, np.ndarray]:
    """The same of the USGS library for MATLAB: `datalib` has µm, widths, channels, then spectra."""
    try:
        content = loadmat(path, variable_names=["datalib", "names"])
        table = content["datalib"][content["datalib"][:, 0].argsort()]
        names = [bytes(name).decode().strip() for name in content["names"]]
    except (OSError, ValueError, KeyError, TypeError, NotImplementedError, MatReadError) as error:
        raise InputError(
            f"{path}: it needs 'datalib' and 'names', as the USGS library has."
        ) from error
    return names[3:], table.T[3:], 1000 * table[:, 0]


def _plot_cells(text: str, path: Path) -> list[list[str]]:
    """ENVI lists the columns' names above them, each with its colour after two tildes."""
    column = re.compile(r"\s*Column \d+:\s*(.*?)(?:~~.*)?\s*")
    lines = [line for line in text.splitlines() if line.strip()][1:]
    names = [found[1] for found in map(column.fullmatch, lines) if found]
    rows = [line.split() for line in lines[len(names) :]]
    if not rows or any(len(row) != len(names) for row in rows):
        raise InputError(f"{path}: it names {len(names)} columns, but not every row has as many.")
    return [names, *rows]


def _spectra_in_columns(rows: list[list[str]], path: Path) -> tuple[list[list[str]], list[str]]:
    """The table, turned over if its header holds wavelengths, and the columns that this drops."""
    header, *body = rows
    texts = [n for n in range(len(header)) if not any(tables.is_number(row[n]) for row in body)]
    with_unit = [n not in texts and wavelengths_in_labels([cell]) for n, cell in enumerate(header)]
    bands = [n for n, cell in enumerate(header) if tables.is_number(cell) or with_unit[n]]
    named = [n for label in LABELS for n, cell in enumerate(header) if _is(label, cell)]
    labels = [n for n in (*named, *texts) if n not in bands]
    if len(bands) < 2 or not labels or len(bands) < (len(header) - len(texts)) / 2:
        return rows, []
    for n in range(max(bands[0] - 1, labels[0] + 1), len(header)):
        spoiled = bands[0] < n < bands[-1] or re.fullmatch(SPOILED, header[n].lower())
        if spoiled and n not in bands and n not in texts:
            fault = f"'{header[n]}'" if header[n] else "empty"
            raise InputError(f"{path}: cell {n + 1} of the header is {fault}, and no wavelength.")
    for row in body:  # a total may be named in another column than the materials
        row[labels[0]] = row[labels[0]] or next((cell for cell in row if _is(SUMMARIES, cell)), "")
    stated = [found[1] for found in with_unit if found] + [*map(unit_in_name, header)]
    unit = next(filter(None, stated), "")
    turned = [[f"wavelength {unit}", *(row[labels[0]] for row in body)]]
    for n in bands:
        found = with_unit[n]
        turned.append([str(found[0][0]) if found else header[n], *(row[n] for row in body)])
    return turned, [cell for n, cell in enumerate(header) if n not in (*bands, labels[0]) and cell]


def _from_columns(rows: list[list[str]], left_out: list[str], path: Path) -> Spectra:
    header, *body = rows
    units = [""] * len(header)
    while len(body) > 2 and not any(map(tables.is_number, body[0][:2])):
        units = body.pop(0)
    summaries = [row for row in body if _is(SUMMARIES, row[0])]
    body = [row for row in body if row not in (header, *summaries)]
    left_out = left_out + [row[0] for row in summaries]
    if all(map(tables.is_number, header)) or not body:
        example = "'wavelength,soil,tree'"
        raise InputError(f"{path}: it needs a header that names the columns, such as {example}.")
    number = tables.number_reader((cell for row in body for cell in row), path)
    names, columns, stated = [], [], []
    for place, (name, *cells) in enumerate(zip(header, *body, strict=True), start=1):
        values = np.array([*map(number, cells)])
        counts = (values % 1 == 0).all() and (np.diff(values) > 0).all() and values[0] < 100
        if np.isnan(values).all() or _is(f"{ABOUT_BANDS}|{SUMMARIES}", name):
            left_out += [name] * bool(name)
        elif not np.isfinite(values).all():
            row = int(np.isfinite(values).argmin())
            fault = f"'{cells[row]}' is not a number" if cells[row] else "a cell is empty"
            raise InputError(f"{path}: {fault}, at '{name}' and '{body[row][0][:40]}'.")
        elif (unit := unit_in_name(name)) is not None:
            stated.append((values, unit or _unit(units[place - 1])))
        elif not (counts and _is(COUNTERS, name)):
            names.append(name)
            columns.append(values)
    if not stated and len(columns) > 2 and _are_wavelengths(columns[0], np.array(columns[1:])):
        left_out += [f"{names[0]} (the wavelengths)"] * bool(names[0])
        stated.append((columns.pop(0), _unit(f"{names.pop(0)} {units[0]}")))
    if not all(names):
        raise InputError(f"{path}: spectrum {names.index('') + 1} has no name.")
    wavelengths = nanometres(*stated[0], path, UNIT_ADVICE) if stated else None
    # `unmix` puts an apostrophe before a name that a spreadsheet would run as a formula.
    names = [re.sub(r"^'(?=[=+\-@])", "", name) for name in names]
    return _grouped(names, np.array(columns), wavelengths, left_out, path)


def _is(pattern: str, name: str) -> bool:
    return bool(re.fullmatch(pattern, plain_name(name)))


def _unit(text: str) -> str:
    found = re.search(rf"(?:^| )({ANY_UNIT})$", plain_name(text))
    return found[1] if found else ""


def _are_wavelengths(first: np.ndarray, others: np.ndarray) -> bool:
    """Whether the first column only rises or falls, in even steps or far above the others."""
    steps = np.diff(first)
    if max((steps > 0).mean(), (steps < 0).mean()) < 0.95 or first.min() <= 0:
        return False
    even = (np.abs(steps / np.median(steps) - 1) < 0.1).mean() > 0.8 and len(steps) > 3
    spans_bands = first.max() > 1.5 * first.min() and first.max() > 0.7
    return first.min() > max(100, 2 * others.max()) or (even and spans_bands and first.min() > 0.3)


def _grouped(
    names: list[str],
    values: np.ndarray,
    wavelengths: np.ndarray | None,
    left_out: list[str],
    path: Path,
) -> Spectra:
    groups: dict[str, tuple[str, list[int]]] = {}  # each material's first spelling, and its spectra
    for row, name in enumerate(names):
        key = " ".join(normalize("NFKC", name).casefold().split()).rstrip(".")
        groups.setdefault(key, (name, []))[1].append(row)
    if len(groups) < 2:
        also = f" Left out: {', '.join(left_out)}." * bool(left_out)
        raise InputError(f"{path}: it needs spectra of two or more materials.{also}")
    if not (usable := (np.abs(values) < HUGE).all(axis=1)).all():
        raise InputError(f"{path}: '{names[usable.argmin()]}' has no data in some bands.")
    if wavelengths is None:
        wavelengths = np.full(values.shape[1], np.nan)
    elif np.isnan(wavelengths).any():
        raise InputError(f"{path}: its wavelengths must be positive.")
    return Spectra(wavelengths, {name: values[rows] for name, rows in groups.values()}, left_out)
