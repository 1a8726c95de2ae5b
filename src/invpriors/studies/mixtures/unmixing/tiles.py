"""A scene of any size: one model from a mosaic of its patches, and then one tile at a time."""

from collections.abc import Callable
from itertools import product

import numpy as np

from invpriors.parallel import map_chunks
from invpriors.studies.mixtures.unmixing.learning import SceneModel, find_corners, peak_scaled
from invpriors.studies.mixtures.unmixing.neighbours import PASSES
from invpriors.studies.mixtures.unmixing.pure_pixels import Subspace, highest
from invpriors.studies.mixtures.unmixing.simplex import fcls

Reader = Callable[[slice, slice], np.ndarray]  # (y, x, band), with NaN where masked
WHOLE = 16_384  # a scene of at most this many pixels teaches the model as it is
PATCH, GAP, PATCHES = 32, 12, 14
HALO = 3.5  # about a tile, in lengths of the smooth fields


def mosaic(
    read: Reader, shape: tuple[int, ...], pixels: np.ndarray, places: np.ndarray, count: int
) -> np.ndarray:
    """Patches side by side: some from all over, and one at each material's purest pixel."""
    if shape[0] * shape[1] <= WHOLE:
        return read(slice(None), slice(None))
    reduced = Subspace.of(pixels, count).reduce(pixels)
    purest = highest(fcls(reduced, find_corners(reduced, count)), 1)[:, 0]
    spread = np.random.default_rng(0).permutation(len(places))
    cells = list(dict.fromkeys(map(tuple, places[[*purest, *spread]] // PATCH)))
    patches = [
        read(*(slice(PATCH * n, PATCH * (n + 1)) for n in cell)) for cell in cells[: 8 * PATCHES]
    ]
    # Where much is masked, it takes more patches to hold as many pixels.
    held = np.cumsum([np.isfinite(patch[..., 0]).sum() for patch in patches])
    patches = patches[: max(count, 1 + int(np.searchsorted(held, PATCHES * PATCH**2)))][::-1]
    sheet = np.full((PATCH, len(patches) * (PATCH + GAP), pixels.shape[1]), np.nan, "f4")
    for number, patch in enumerate(patches):
        sheet[: patch.shape[0], number * (PATCH + GAP) :][:, : patch.shape[1]] = patch
    return sheet


def unmix_tiles(
    read: Reader,
    model: SceneModel,
    tile: int,
    by_peak: bool,
    abundance: np.ndarray,
    spectra: np.ndarray | None,
) -> None:
    """Fill `abundance` (y, x, material) and `spectra` (y, x, material, band); NaN where masked."""
    roughness, length = model.smoothness
    halo = 0 if by_peak else PASSES + int(HALO * length) * (roughness < 1)
    corners = list(product(*(range(0, size, tile) for size in abundance.shape[:2])))

    def work(chunk: slice) -> None:
        (top, left), inner = (
            corners[chunk.start],
            [slice(n, n + tile) for n in corners[chunk.start]],
        )
        rows, columns = (slice(max(n - halo, 0), n + tile + halo) for n in (top, left))
        values = read(rows, columns)
        down, across = np.nonzero(~np.isnan(values[..., 0]))
        pixels, down, across = (
            values[down, across].astype(float),
            down + rows.start,
            across + columns.start,
        )
        own = (down // tile == top // tile) & (across // tile == left // tile)
        for result in (abundance, spectra):
            if result is not None:
                result[*inner] = np.nan
        if not own.any():
            return
        if by_peak:
            abundance[down, across] = peak_scaled(pixels, model.endmembers)
            return
        found = model.unmix(pixels, (down, across))
        abundance[down[own], across[own]] = found.abundance[own]
        if spectra is not None:
            spectra[down[own], across[own]] = model.subspace.restore(found.spectra[own])

    map_chunks(work, len(corners), 1, "unmixing")
