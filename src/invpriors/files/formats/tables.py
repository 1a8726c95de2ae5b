"""Tables of text and numbers, as people save them from a spreadsheet or type them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable
from math import isfinite, nan
from pathlib import Path
from unicodedata import normalize

from invpriors.errors import InputError
from invpriors.files.netcdf import check_limit

MAX_BYTES = 2**26
SEPARATORS = ";\t,| "
_GROUPED = {mark: re.compile(rf"[-+]?[1-9]\d{{0,2}}(\{mark}\d{{3}})+") for mark in ".,"}
_DECIMAL = re.compile(r"[-+]?[\d.,]*?([.,])\d*(?:[eE][-+]?\d+)?")
_SPELLING = str.maketrans({"−": "-"} | dict.fromkeys(" '’\u00a0\u202f"))


def read_text(path: Path) -> str:
    """The text of a table."""
    check_limit(path, path.stat().st_size, "bytes", MAX_BYTES)
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: this is not UTF-8 text. Save it as CSV UTF-8.") from error


def split_cells(text: str, path: Path) -> list[list[str]]:
    """Rows of one width, less titles, footnotes, comments, and empty rows and columns.

    The separator is the first that gives most rows one width.
    """
    fault = "this is no table with a header and rows of equal length"
    for separator in SEPARATORS:
        lines = csv.reader(
            io.StringIO(text), delimiter=separator, skipinitialspace=separator != "\t"
        )
        try:
            rows = [[cell.strip() for cell in row] for row in lines]
        except csv.Error:
            rows = []
        if text.count('"') % 2 and (not rows or any("\n" in cell for cell in rows[-1])):
            fault = 'a quotation mark (") is never closed'
            continue
        rows = [row for row in rows if any(row)]
        if separator == " ":
            rows = [[cell for cell in row if cell] for row in rows]
        filled = [_filled(row) for row in rows if sum(map(bool, row)) > 1]
        if len(filled) < 3 or len(filled) < len(rows) / 4:
            continue
        width = Counter(filled).most_common(1)[0][0]
        if table := _table(rows, width, path):
            return table
    raise InputError(f"{path}: {fault}.")


def _filled(row: list[str]) -> int:
    """The number of cells up to the last that holds something."""
    return max((number + 1 for number, cell in enumerate(row) if cell), default=0)


def _table(rows: list[list[str]], width: int, path: Path) -> list[list[str]]:
    """The rows from the first that has `width` cells to the last that holds several numbers."""
    for row in rows:
        if row[0] == "#":  # a comment whose words the separator has split
            del row[0]
            row.insert(0, f"# {row.pop(0)}" if row else "#")
    data = [n for n, row in enumerate(rows) if sum(map(is_number, row)) > 1 and row[0][:2] != "# "]
    if not data or sum(_filled(rows[n]) >= width for n in data) < len(data) / 2:
        return []
    full = [n for n, row in enumerate(rows) if len(row) >= width and sum(map(bool, row)) > 1]
    plain = [n for n in full if not rows[n][0].startswith("# ")]
    first = min(plain, default=data[0])
    commented = first - 1 in full and rows[first - 1][0].startswith("# ")
    if commented and all(map(is_number, filter(None, rows[first]))):  # a header, as NumPy writes it
        first -= 1
        rows[first][0] = rows[first][0][2:]
    kept = [rows[n] for n in range(first, data[-1] + 1) if not rows[n][0].startswith("# ")]
    kept = [row for row in kept if not (row[0].startswith("#") and _filled(row) < 2)]
    if not kept:
        return []
    if longer := [row for row in kept if _filled(row) > len(kept[0])]:
        raise InputError(f"{path}: the row '{longer[0][0][:40]}' has more cells than the header.")
    columns = zip(*((row + [""] * len(kept[0]))[: len(kept[0])] for row in kept), strict=True)
    return [list(row) for row in zip(*filter(any, columns), strict=True)]


def is_number(cell: str) -> bool:
    """Whether it is a finite number with either decimal mark."""
    return isfinite(_number(cell, ".")) or isfinite(_number(cell, ","))


def number_reader(cells: Iterable[str], path: Path) -> Callable[[str], float]:
    """Reads a cell, or gives NaN. The table's other `cells` tell what 1,050 and 1.050 mean."""
    marks = set()
    doubtful = None
    for cell in cells:
        text = cell.translate(_SPELLING).removesuffix("%")
        if _GROUPED[","].fullmatch(text) and text.count(",") == 1:
            doubtful = cell
        elif (found := _DECIMAL.fullmatch(text)) and not _GROUPED[found[1]].fullmatch(text):
            marks.add(found[1])
    if doubtful and len(marks) != 1:
        raise InputError(
            f"{path}: the comma in '{doubtful}' may be a decimal mark or a thousands separator. "
            "Save the numbers without separators, and with decimal points."
        )
    mark = "," if marks == {","} else "."
    other = ".,".replace(mark, "")
    return lambda cell: own if isfinite(own := _number(cell, mark)) else _number(cell, other)


def _number(cell: str, mark: str) -> float:
    """With the decimal `mark`. The other mark may only separate thousands."""
    text = normalize("NFKC", cell).translate(_SPELLING)
    whole, _, decimals = text.removesuffix("%").partition(mark)
    separator = "," if mark == "." else "."
    if _GROUPED[separator].fullmatch(whole):
        whole = whole.replace(separator, "")
    try:
        value = float(f"{whole}.{decimals}" if mark in text else whole)
    except ValueError:
        return nan
    if "_" in text or (mark == "," and "." in whole):
        return nan
    return value / 100 if text.endswith("%") else value
