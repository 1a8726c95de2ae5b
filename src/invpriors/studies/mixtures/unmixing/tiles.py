"""A scene of any size: one model from a mosaic of its patches, and then one tile at a time."""

from collections.abc import Callable
from itertools import product

import numpy as np

from invpriors.files.formats.cubes.cube import Cube
from invpriors.parallel import map_chunks
from invpriors.studies.mixtures.unmixing.discovery import glints
from invpriors.studies.mixtures.unmixing.pure_pixels import principal_axes

WHOLE = 16_384  # the model is learned from the whole of a scene of at most this many pixels
PATCH, SMALL_PATCH, GAP = 25, 9, 12  # sides in pixels; odd, so that a flip keeps their centres
USUAL = 9000  # pixels in the large patches
AXES, UNUSUAL, EXTREMES = 32, 20_000, 14  # the search for rare materials


def _extremes(points: np.ndarray) -> list[int]:
    """Indices by successive projection: each is the longest across those before it."""
    found = []
    for _ in range(min(EXTREMES, points.shape[1])):
        found.append(int(np.vecdot(points, points).argmax()))
        axis = points[found[-1]] / (np.linalg.norm(points[found[-1]]) + 1e-30)
        points = points - np.outer(points @ axis, axis)
    return found


def _unusual_places(cube: Cube, pixels: np.ndarray, places: np.ndarray) -> np.ndarray:
    """Places (y, x) of the scene's most extreme pixels, and of those most unlike the sample."""
    usual = pixels[~glints(pixels)]
    powers, axes = (each[:AXES] for each in principal_axes(usual))
    deviations = np.sqrt(powers.clip(0) + 1e-8 * powers[0])
    whitening = (axes.T / deviations).astype("f4")
    points, where = np.zeros((0, len(axes)), "f4"), places[:0]
    for values, own in cube.pixels("searching"):
        points, where = np.vstack([points, values @ whitening]), np.vstack([where, own])
        kept = np.argsort(-np.vecdot(points, points))[:UNUSUAL]
        points, where = points[kept], where[kept]
    points, where = np.vstack([points, pixels @ whitening]), np.vstack([where, places])
    return where[_extremes(points * deviations) + _extremes(points)]


def mosaic(cube: Cube, pixels: np.ndarray, places: np.ndarray) -> np.ndarray:
    """Patches side by side, (y, x, band): large ones at random, and small ones at unusual pixels.

    `pixels` and `places` are those of `cube.sample`.
    """
    if cube.shape[0] * cube.shape[1] <= WHOLE:
        return cube.read()

    def patch(centre: np.ndarray, side: int) -> np.ndarray:
        return cube.read(*(slice(max(n - side // 2, 0), n + side // 2 + 1) for n in centre))

    patches, held = [], 0
    for centre in places[:200]:  # where much is masked, it takes more patches
        if held < min(USUAL, len(pixels)):
            patches.append(patch(centre, PATCH))
            held += np.isfinite(patches[-1][..., 0]).sum()
    unusual = np.unique(_unusual_places(cube, pixels, places), axis=0)
    patches += [patch(centre, SMALL_PATCH) for centre in unusual]
    starts = np.cumsum([0, *(each.shape[1] + GAP for each in patches)])
    sheet = np.full((PATCH, starts[-1], pixels.shape[1]), np.nan, "f4")
    for start, each in zip(starts, patches, strict=False):
        sheet[: each.shape[0], start : start + each.shape[1]] = each
    return sheet


def fill_tiles(
    cube: Cube,
    work: Callable[[np.ndarray, tuple[np.ndarray, np.ndarray]], dict[str, np.ndarray]],
    tile: int,
    halo: int,
    results: dict[str, np.ndarray],
) -> None:
    """Fill `results` (y, x, ...) with `work`(pixels, places) on each tile; NaN where masked.

    Places count from the scene's centre, so that a flip only changes their signs.
    """
    origins = list(product(*(range(0, size, tile) for size in cube.shape[:2])))

    def fill(chunk: slice) -> None:
        top, left = origins[chunk.start]
        for result in results.values():
            result[top : top + tile, left : left + tile] = np.nan
        rows, columns = (slice(max(n - halo, 0), n + tile + halo) for n in (top, left))
        values = cube.read(rows, columns)
        valid = ~np.isnan(values[..., 0])
        y, x = np.argwhere(valid).T + np.array([[rows.start], [columns.start]])
        inside = (y // tile == top // tile) & (x // tile == left // tile)
        if inside.any():
            places = (y - cube.shape[0] // 2, x - cube.shape[1] // 2)
            found = work(values[valid].astype(float), places)
            for name, result in results.items():
                result[y[inside], x[inside]] = found[name][inside]

    map_chunks(fill, len(origins), 1, "unmixing")
