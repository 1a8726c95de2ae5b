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
GOLDEN_RATIO = 0x9E3779B97F4A7C15  # of 2⁶⁴, for Fibonacci hashing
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

    Stored values times `gain`, plus `offset`, are the cube's. `good` marks the bands in use, and
    `region` the pixels. `widths` are the bands' FWHM, in the unit of the stored wavelengths.
    `crs` (WKT), `transform` and `axes` (y and x) place it on Earth.
    """

    files: list[Path]
    shape: tuple[int, int, int]
    window: Callable[[slice, slice], np.ndarray]
    gain: Any = 1
    offset: Any = 0
    wavelengths: np.ndarray | None = None
    widths: np.ndarray | None = None
    region: np.ndarray | None = None
    good: np.ndarray = field(init=False)
    crs: str | None = None
    transform: Any = None
    axes: dict[str, Any] = field(default_factory=dict)
    _per_nm: Any = 1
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
            self._per_nm = np.asarray(values, float) / self.wavelengths

    def good_widths(self) -> np.ndarray | None:
        """The good bands' FWHM in nm, if the file states them all."""
        if self.widths is None or not (self.widths[self.good] > 0).all():
            return None
        return (self.widths / self._per_nm)[self.good]

    def check_grid(self, shape: tuple[int, ...], source: Path | str) -> None:
        """Raise an `InputError` unless `source`, of this `shape`, has the cube's pixels."""
        if shape != self.shape[:2]:
            sizes = ["×".join(map(str, each)) for each in (shape, self.shape[:2])]
            raise InputError(f"{source} has {sizes[0]} pixels, but the cube has {sizes[1]}.")

    def restrict(self, mask: np.ndarray, source: Path | str) -> None:
        """Keep only the pixels where `mask` (y, x) is neither 0 nor NaN."""
        self.check_grid(mask.shape, source)
        self.region = np.nan_to_num(mask) != 0
        if not self.region.any():
            raise InputError(f"{source} is 0 everywhere, so no pixel is left.")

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
        if self.region is not None:
            values[~self.region[rows, columns]] = np.nan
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

    def scan(self) -> None:
        """Mark the bands that hold no data as bad."""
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

    def pixels(self, label: str) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """The valid pixels (pixel, band) and their (y, x), in blocks."""
        for rows, columns in self._blocks(label):
            values = self.read(rows, columns)
            valid = ~np.isnan(values[..., 0])
            pixels = values.reshape(valid.size, -1) if valid.all() else values[valid]
            yield pixels, np.argwhere(valid) + np.array([rows.start, columns.start])

    def sample(self) -> tuple[np.ndarray, np.ndarray, int]:
        """At most `SAMPLE` distinct pixels (pixel, band), their (y, x), and how many are valid.

        A hash of their values picks and orders them, so the order of pixels and bands does not.
        """
        pixels, places = np.zeros((0, self.good.sum()), "f4"), np.zeros((0, 2), int)
        keys = np.zeros(0, "u8")
        count = 0
        for values, own in self.pixels("sampling"):
            hashes = values.view("u4").sum(axis=1, dtype="u8") * np.uint64(GOLDEN_RATIO)
            new = hashes < keys[-1] if len(keys) == SAMPLE else slice(None)
            keys, first = (
                n[:SAMPLE] for n in np.unique(np.r_[keys, hashes[new]], return_index=True)
            )
            pixels = np.vstack([pixels, values[new]])[first]
            places = np.vstack([places, own[new]])[first]
            count += len(values)
        return pixels.astype(float), places, count

    def summary(self, valid: int) -> str:
        """Its sizes, its wavelengths and the share of its pixels that is not `valid`, in words."""
        rows, columns, bands = self.shape
        masked = 1 - valid / (rows * columns)
        reach = "without wavelengths"
        if self.wavelengths is not None:
            used = self.wavelengths[self.good]
            reach = f"from {used.min():.5g} to {used.max():.5g} nm"
        return (
            f"{rows:,}×{columns:,} pixels, {self.good.sum()} good bands of {bands} {reach}, "
            f"{masked:.1%} masked, {'with a' if self.crs else 'no'} map projection"
        )
