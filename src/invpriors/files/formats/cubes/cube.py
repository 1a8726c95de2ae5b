"""A hyperspectral cube on disk, whatever its format, and which of its bands and pixels count."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np

from invpriors.errors import InputError
from invpriors.progress import progress

MAX_PIXELS = 2**30
MIN_BANDS, MAX_BANDS = 3, 4096
SCAN_VALUES = 2**23  # that are read at a time
SAMPLE = 12_000


@dataclass
class Cube:
    """`window`(rows, columns) reads (y, x, band), scaled, with NaN for no data.

    `good` marks the bands in use. `crs` (WKT), `transform` and `axes` (y and x) place it on Earth.
    """

    files: list[Path]
    shape: tuple[int, int, int]
    window: Callable[[slice, slice], np.ndarray]
    wavelengths: np.ndarray | None = None
    good: np.ndarray = field(default_factory=lambda: np.zeros(0, bool))
    crs: str | None = None
    transform: Any = None
    axes: dict[str, Any] = field(default_factory=dict)
    _lock: Lock = field(default_factory=Lock)

    def __post_init__(self) -> None:
        rows, columns, bands = self.shape
        if not MIN_BANDS <= bands <= MAX_BANDS or not 0 < rows * columns <= MAX_PIXELS:
            raise InputError(
                f"{self.files[0]} has {rows}×{columns} pixels of {bands} bands, but needs "
                f"{MIN_BANDS} to {MAX_BANDS} bands, and 1 to {MAX_PIXELS:,} pixels."
            )
        self.good = self.good if len(self.good) else np.ones(bands, bool)

    def read(self, rows: slice = slice(None), columns: slice = slice(None)) -> np.ndarray:
        """The good bands (y, x, band). A pixel that lacks one, or is all zeros, is all NaN."""
        values = self._raw(rows, columns)[..., self.good]
        values[~np.isfinite(values).all(axis=2) | ~values.any(axis=2)] = np.nan
        return values

    def _raw(self, rows: slice, columns: slice) -> np.ndarray:
        rows = slice(*rows.indices(self.shape[0])[:2])
        columns = slice(*columns.indices(self.shape[1])[:2])
        with self._lock:
            return self.window(rows, columns)

    def _strips(self, label: str) -> Iterator[slice]:
        step = max(SCAN_VALUES // (self.shape[1] * self.shape[2]), 1)
        return (slice(top, top + step) for top in progress(range(0, self.shape[0], step), label))

    def drop_empty_bands(self) -> int:
        """Mark bands of nothing but zeros and NaN as bad, and count the pixels that hold data."""
        filled = np.zeros_like(self.good)
        count = 0
        for rows in self._strips("scanning"):
            values = self._raw(rows, slice(None))
            present = np.isfinite(values) & (values != 0)
            filled |= present.any(axis=(0, 1))
            count += int(present.any(axis=2).sum())
        self.good = self.good & filled
        if (kept := self.good.sum()) < MIN_BANDS:
            raise InputError(f"{self.files[0]}: only {kept} of its bands are good and hold data.")
        return count

    def sample(self, count: int) -> tuple[np.ndarray, np.ndarray]:
        """About `SAMPLE` of the scene's `count` valid pixels (pixel, band), and their (y, x)."""
        random = np.random.default_rng(0)
        pixels = []
        places = []
        for rows in self._strips("sampling"):
            values = self.read(rows)
            chosen = (random.random(values.shape[:2]) < SAMPLE / count) & ~np.isnan(values[..., 0])
            pixels.append(values[chosen])
            places.append(np.argwhere(chosen) + np.array([rows.start, 0]))
        return np.concatenate(pixels).astype(float), np.concatenate(places)
