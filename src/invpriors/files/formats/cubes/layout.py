"""Which of a file's arrays is the cube, and which of its axes are rows, columns and bands."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np

from invpriors.errors import InputError
from invpriors.files.formats.cubes.containers import StoredArray
from invpriors.files.formats.cubes.cube import MAX_BANDS, MAX_SIDE, MIN_BANDS, Hints
from invpriors.files.formats.wavelengths import unit_in_name

AXES = ("y", "x", "band")
ACROSS = r"x|lon|longitude|easting|cols?|columns?|samples?|cross_?track|width"
SPECTRAL = r"(?:n_?|number_of_|spectral_)?(?:bands?|channels?)|spectral"
USUAL = ("reflectance", "reflectance_data")
# The names of the sides beside a matrix of bands × pixels, and the order of its pixels that they
# stand for: column by column, or row by row.
SIDES = {("nrows?", "ncols?"): "F", ("h|height", "w|width"): "C"}
MOST_MATERIALS = 32  # of the true abundances beside a cube
PROBE = 48  # pixels or bands along each axis, of the part that shows how an array is laid out
# The data overrule a convention if they vary this much less along another axis or order.
OTHER_AXIS, OTHER_ORDER = 0.25, 0.75


def find_cube(arrays: list[StoredArray], hints: Hints, path: Path) -> StoredArray:
    """The cube, with three axes even if it is stored as bands × pixels."""
    numeric = [each for each in arrays if each.numeric]
    if hints.variable:
        wanted = hints.variable.strip("/")
        numeric = [each for each in numeric if wanted in (each.name, each.base)] or numeric
    matrices = [each for each in numeric if len(each.shape) == 2 and min(each.shape) >= MIN_BANDS]
    cubes = [each for each in numeric if len(each.shape) == 3]
    cubes += filter(None, (_unflattened(each, arrays, path) for each in matrices))
    # A matrix that is larger than every cube may be the real one, stored without its sides.
    largest = max((each.size for each in cubes), default=0)
    cubes += sorted((m for m in matrices if m.size > largest), key=lambda m: m.size)[-1:]
    if not cubes:
        raise InputError(f"{path} holds no cube: no array of three axes, or of bands × pixels.")
    found = [each for each in cubes if each.base.lower() in USUAL] or cubes
    if len(found) > 1:
        found = [each for each in found if not _are_abundances(each)] or found
    if len(found) > 1 or (hints.variable and wanted not in (found[0].name, found[0].base)):
        listed = ", ".join(sorted(each.name for each in cubes))
        raise InputError(f"{path}: name the cube with --variable, as one of {listed}.")
    if len(found[0].shape) == 2:
        _middle(found[0])  # fails if the sides are missing because the file is cut short
        raise InputError(
            f"{path}: '{found[0].name}' is a matrix of {'×'.join(map(str, found[0].shape))} that "
            "lacks its rows and columns. Store them as nRow and nCol if its pixels go column by "
            "column, or as H and W if they go row by row; or name another array with --variable."
        )
    return found[0]


def find_axes(
    cube: StoredArray, wavelengths: list[StoredArray], hints: Hints, path: Path
) -> tuple[int, int, int]:
    """The numbers of the axes y, x and band. `wavelengths` are the vectors that are named so."""
    if hints.axes:
        given = re.findall(r"[a-z]+", hints.axes.lower())
        if sorted(given) != sorted(AXES):
            raise InputError(f"--axes is '{hints.axes}', but must order y, x and band: band,y,x.")
        return given.index("y"), given.index("x"), given.index("band")
    on_wavelengths = {dim for each in wavelengths for dim in each.dims}
    bands = [
        axis
        for axis, dim in enumerate(cube.dims)
        if re.fullmatch(SPECTRAL, dim.lower()) or unit_in_name(dim) is not None
    ] or [axis for axis, dim in enumerate(cube.dims) if dim in on_wavelengths]
    lengths = {each.size for each in wavelengths}
    bands = bands or [axis for axis, size in enumerate(cube.shape) if size in lengths]
    # MATLAB's usual order is rows × columns × bands.
    if path.suffix.lower() == ".mat" and len(bands) != 1 and _bands_may_be_last(cube, bands):
        bands = [2]
    if len(bands) != 1:
        sizes = " × ".join(map(str, cube.shape)) + f" ({', '.join(cube.dims)})" * bool(cube.dims)
        raise InputError(
            f"{path}: '{cube.name}' is {sizes}, and nothing tells which axis holds the bands. "
            "Give the order with --axes, such as --axes band,y,x."
        )
    y, x = (axis for axis in range(3) if axis not in bands)
    if cube.dims and re.fullmatch(ACROSS, cube.dims[y].lower()):
        y, x = x, y
    return y, x, bands[0]


def _middle(array: StoredArray) -> np.ndarray:
    starts = [max(size - PROBE, 0) // 2 for size in array.shape]
    return np.nan_to_num(array.read(tuple(slice(n, n + PROBE) for n in starts)).astype(float))


def _are_abundances(array: StoredArray) -> bool:
    if min(array.shape) > MOST_MATERIALS or not array.size:
        return False
    part = _middle(array)
    axes = [axis for axis, size in enumerate(array.shape) if size <= MOST_MATERIALS]
    return any(np.allclose(part.sum(axis), 1, atol=0.01) for axis in axes)


def _bands_may_be_last(cube: StoredArray, possible: list[int]) -> bool:
    """False if a few vectors explain the data far better along another of the `possible` axes."""
    if possible and 2 not in possible:
        return False
    rank = min(6, min(cube.shape) // 2)
    if rank < MIN_BANDS or cube.shape[2] > MAX_BANDS:
        return True
    part = _middle(cube).clip(-1e15, 1e15)
    left = {}
    for axis in possible or range(3):
        rows = np.moveaxis(part, axis, 0).reshape(part.shape[axis], -1)
        powers = np.linalg.eigvalsh(rows @ rows.T)
        left[axis] = powers[:-rank].sum() / (1 - rank / len(rows)) + 1e-9 * powers[-1]
    return min(left.values()) >= OTHER_AXIS * left[2]


def _side(pattern: str, arrays: list[StoredArray], path: Path) -> int:
    for each in arrays:
        if each.numeric and each.size == 1 and re.fullmatch(pattern, each.base.lower()):
            (value,) = each.vector()
            if not 1 <= value <= MAX_SIDE or value % 1:
                raise InputError(
                    f"{path}: '{each.name}' is {value:g}, but must be a whole number of pixels, "
                    f"within the limit of {MAX_SIDE:,}."
                )
            return int(value)
    return 0


def _unflattened(matrix: StoredArray, arrays: list[StoredArray], path: Path) -> StoredArray | None:
    """A matrix of bands × pixels, or its transpose, as (y, x, band), if the file has its sides."""
    for patterns, usual in SIDES.items():
        height, width = (_side(pattern, arrays, path) for pattern in patterns)
        if height * width in matrix.shape:
            return _as_image(matrix, height, width, usual)
    return None


def _as_image(matrix: StoredArray, height: int, width: int, usual: str) -> StoredArray:
    pixels_last = matrix.shape[1] == height * width
    count = matrix.shape[0 if pixels_last else 1]
    orders: list[str] = []

    def run(start: int, stop: int, bands: slice) -> np.ndarray:
        pixels = slice(start, stop)
        return matrix.read((bands, pixels)).T if pixels_last else matrix.read((pixels, bands))

    def order() -> str:
        """The `usual` one, unless neighbouring pixels are far more alike in the other."""
        if not orders:
            band = run(0, PROBE * max(height, width), slice(count // 2, count // 2 + 1))[:, 0]
            band = np.nan_to_num(band.astype(float))
            lags = {"F": height % len(band) or 1, "C": width % len(band) or 1}
            change = {key: np.abs(band[lag:] - band[:-lag]).mean() for key, lag in lags.items()}
            orders.append(
                min(lags, key=lambda key: change[key] * (OTHER_ORDER if key == usual else 1))
            )
        return orders[0]

    def read(key: tuple[slice, ...]) -> np.ndarray:
        rows, columns = range(height)[key[0]], range(width)[key[1]]
        if order() == "C":
            return np.stack(
                [run(y * width + columns.start, y * width + columns.stop, key[2]) for y in rows]
            )
        return np.stack(
            [run(x * height + rows.start, x * height + rows.stop, key[2]) for x in columns], 1
        )

    return replace(matrix, shape=(height, width, count), read=read, dims=AXES)
