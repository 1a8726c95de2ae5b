"""A hyperspectral cube on disk, whatever its format, and which of its bands and pixels count."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

import numpy as np

from invpriors.errors import InputError
from invpriors.files.formats.wavelengths import nanometres
from invpriors.progress import progress

MAX_PIXELS, MAX_SIDE = 2**30, 2**22
MIN_BANDS, MAX_BANDS = 3, 4096
SCAN_VALUES = 2**23  # that are read at a time
SAMPLE = 12_000
# Files often mark no data without saying so. These stored values are never data.
FILL_VALUES, HUGE = (-9999, -32767, -32768), 1e30
# A pixel with one stored value in all bands is no data if that is not positive, is one of these,
# or is this many times the highest value of the other pixels.
FLAT_FILL_VALUES, FLAT_FILL_RATIO = (255, 999, 9999, 32767, 65535), 1.2


class Hints(NamedTuple):
    """What the user settles where a file is ambiguous. `axes` is an order of y, x and band."""

    variable: str | None = None
    axes: str | None = None
    wavelength_units: str | None = None


@dataclass
class Cube:
    """`window`(rows, columns) reads (y, x, band) as stored, with NaN for declared no data.

    Stored values times `gain`, plus `offset`, are the cube's. `good` marks the bands in use.
    `crs` (WKT), `transform` and `axes` (y and x) place it on Earth.
    """

    files: list[Path]
    shape: tuple[int, int, int]
    window: Callable[[slice, slice], np.ndarray]
    gain: Any = 1
    offset: Any = 0
    wavelengths: np.ndarray | None = None
    good: np.ndarray = field(init=False)
    crs: str | None = None
    transform: Any = None
    axes: dict[str, Any] = field(default_factory=dict)
    _highest: float = np.inf
    _lock: Lock = field(default_factory=Lock)

    def __post_init__(self) -> None:
        rows, columns, bands = self.shape
        fits = 0 < rows * columns <= MAX_PIXELS and max(rows, columns) <= MAX_SIDE
        if not (fits and MIN_BANDS <= bands <= MAX_BANDS):
            raise InputError(
                f"{self.files[0]} has {rows:,}×{columns:,} pixels of {bands:,} bands, but the "
                f"limits are {MIN_BANDS} to {MAX_BANDS:,} bands, 1 to {MAX_PIXELS:,} pixels, and "
                f"{MAX_SIDE:,} along a side."
            )
        self.good = np.ones(bands, bool)

    def set_wavelengths(self, values: np.ndarray, unit: str, hints: Hints) -> None:
        """Take `values` in the file's `unit` or the user's. A band without a wavelength is bad."""
        advice = "Give it with --wavelength-units."
        self.wavelengths = nanometres(values, hints.wavelength_units or unit, self.files[0], advice)
        if self.wavelengths is not None:
            self.good &= np.isfinite(self.wavelengths)

    def read(self, rows: slice = slice(None), columns: slice = slice(None)) -> np.ndarray:
        """The good bands (y, x, band). A pixel that lacks one, or holds no data, is all NaN."""
        values = self._stored(rows, columns)
        low, high = values.min(axis=2), values.max(axis=2)
        fill = (high <= 0) | np.isin(high, FLAT_FILL_VALUES) | (high > self._highest)
        values[np.isnan(high) | (fill & (low == high))] = np.nan
        gain, offset = (
            np.full(self.shape[2], each, "f4")[self.good] for each in (self.gain, self.offset)
        )
        values *= gain
        values += offset
        return values

    def _stored(self, rows: slice, columns: slice) -> np.ndarray:
        rows = slice(*rows.indices(self.shape[0])[:2])
        columns = slice(*columns.indices(self.shape[1])[:2])
        with self._lock:
            stored = self.window(rows, columns)
        with np.errstate(over="ignore"):
            values = (stored if self.good.all() else stored[..., self.good]).astype("f4", "C")
        # Two passes over the window show that most need no mask.
        low, high = (extreme.reduce(values, axis=None) for extreme in (np.fmin, np.fmax))
        if low <= max(FILL_VALUES) or high > HUGE:
            values[np.isin(values, FILL_VALUES) | (np.abs(values) > HUGE)] = np.nan
        return values

    def _blocks(self, label: str) -> Iterator[tuple[slice, slice]]:
        rows, columns, bands = self.shape
        width = min(columns, SCAN_VALUES // bands)
        height = SCAN_VALUES // (width * bands)
        corners = list(product(range(0, rows, height), range(0, columns, width)))
        for top, left in progress(corners, label):
            yield slice(top, top + height), slice(left, left + width)

    def scan(self) -> int:
        """Mark the bands that hold no data as bad, and count the pixels that may hold some."""
        low, high = np.full((2, self.good.sum()), np.nan, "f4")
        count = 0
        for block in self._blocks("scanning") if self.good.any() else ():
            values = self._stored(*block)
            varying = values[np.fmin.reduce(values, axis=2) < np.fmax.reduce(values, axis=2)]
            low = np.fmin(low, np.fmin.reduce(varying, initial=np.nan))
            high = np.fmax(high, np.fmax.reduce(varying, initial=np.nan))
            count += len(varying)
        if not count:
            raise InputError(f"{self.files[0]}: its good bands hold no data, or do not vary.")
        self._highest = FLAT_FILL_RATIO * float(np.nanmax(high))
        self.good[self.good] = (low < high) | (high > 0)
        if (kept := self.good.sum()) < MIN_BANDS:
            raise InputError(f"{self.files[0]}: only {kept} of its bands are good and hold data.")
        return count

    def sample(self, count: int) -> tuple[np.ndarray, np.ndarray, float]:
        """About `SAMPLE` of `count` pixels (pixel, band), their (y, x), and the masked share."""
        random = np.random.default_rng(0)
        pixels = []
        places = []
        masked = 0
        for rows, columns in self._blocks("sampling"):
            values = self.read(rows, columns)
            valid = ~np.isnan(values[..., 0])
            chosen = (random.random(valid.shape) < SAMPLE / count) & valid
            pixels.append(values[chosen])
            places.append(np.argwhere(chosen) + np.array([rows.start, columns.start]))
            masked += int((~valid).sum())
        share = masked / (self.shape[0] * self.shape[1])
        return np.concatenate(pixels).astype(float), np.concatenate(places), share

    def summary(self, masked: float) -> str:
        """Its sizes, its wavelengths and the `masked` share of its pixels, in words."""
        rows, columns, bands = self.shape
        reach = "without wavelengths"
        if self.wavelengths is not None:
            used = self.wavelengths[self.good]
            reach = f"from {used.min():.5g} to {used.max():.5g} nm"
        return (
            f"{rows:,}×{columns:,} pixels, {self.good.sum()} good bands of {bands} {reach}, "
            f"{masked:.1%} masked, {'with a' if self.crs else 'no'} map projection"
        )
