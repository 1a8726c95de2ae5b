"""A scene of any size: one model from a mosaic of its patches, and then one tile at a time."""

from itertools import product

import numpy as np

from invpriors.files.formats.cubes.cube import Cube
from invpriors.parallel import map_chunks
from invpriors.studies.mixtures.unmixing.learning import SceneModel
from invpriors.studies.mixtures.unmixing.neighbours import PASSES
from invpriors.studies.mixtures.unmixing.pure_pixels import Subspace, extract_endmembers
from invpriors.studies.mixtures.unmixing.simplex import fcls, scaled_clsu, unit_peak

WHOLE = 16_384  # the model is learned from the whole of a scene of at most this many pixels
PATCH, GAP, PATCHES = 32, 12, 14
HALO = 3.5  # about a tile, in lengths of the smooth fields


def mosaic(cube: Cube, pixels: np.ndarray, places: np.ndarray, count: int) -> np.ndarray:
    """Patches side by side, (y, x, band): some at random, and one at each material's purest pixel.

    `pixels` and `places` are those of `cube.sample`.
    """
    if cube.shape[0] * cube.shape[1] <= WHOLE:
        return cube.read()
    reduced = Subspace(pixels, count).reduce(pixels)
    purest = fcls(reduced, extract_endmembers(reduced, count)).argmax(axis=0)
    spread = np.random.default_rng(0).permutation(len(places))
    cells = list(dict.fromkeys(map(tuple, places[[*purest, *spread]] // PATCH)))[: 8 * PATCHES]
    patches = [cube.read(*(slice(PATCH * n, PATCH * (n + 1)) for n in cell)) for cell in cells]
    # Where much is masked, it takes more patches to hold as many pixels.
    held = np.cumsum([np.isfinite(patch[..., 0]).sum() for patch in patches])
    patches = patches[: max(count, 1 + int(np.searchsorted(held, PATCHES * PATCH**2)))][::-1]
    sheet = np.full((PATCH, len(patches) * (PATCH + GAP), pixels.shape[1]), np.nan, "f4")
    for number, patch in enumerate(patches):
        sheet[: patch.shape[0], number * (PATCH + GAP) :][:, : patch.shape[1]] = patch
    return sheet


def unmix_tiles(
    cube: Cube,
    model: SceneModel,
    tile: int,
    by_peak: bool,
    abundance: np.ndarray,
    spectra: np.ndarray | None,
) -> None:
    """Fill `abundance` (y, x, material) and `spectra` (y, x, material, band); NaN where masked."""
    roughness, length = model.smoothness
    halo = 0 if by_peak else PASSES + int(HALO * length) * (roughness < 1)
    origins = list(product(*(range(0, size, tile) for size in cube.shape[:2])))

    def fill(chunk: slice) -> None:
        top, left = origins[chunk.start]
        for result in (abundance, spectra):
            if result is not None:
                result[top : top + tile, left : left + tile] = np.nan
        rows, columns = (slice(max(n - halo, 0), n + tile + halo) for n in (top, left))
        values = cube.read(rows, columns)
        valid = ~np.isnan(values[..., 0])
        pixels = values[valid].astype(float)
        y, x = np.argwhere(valid).T + np.array([[rows.start], [columns.start]])
        inside = (y // tile == top // tile) & (x // tile == left // tile)
        if by_peak and inside.any():
            abundance[y, x] = scaled_clsu(pixels, unit_peak(model.endmembers))[0]
        elif inside.any():
            found, own = model.unmix(pixels, (y, x))
            abundance[y[inside], x[inside]] = found[inside]
            if spectra is not None:
                spectra[y[inside], x[inside]] = model.subspace.restore(own[inside])

    map_chunks(fill, len(origins), 1, "unmixing")
