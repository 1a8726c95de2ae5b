"""A user's grey images: a NetCDF file, a .npy file or a folder of PNGs."""

import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
from PIL import Image
from PIL.ImageFile import ImageFile
from rasterio.errors import RasterioError

from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.formats.envi import open_with_gdal

MIN_SIDE, MAX_SIDE = 4, 128
MIN_IMAGES = 100
MAX_PIXELS = 2**29  # in all images together


def read_images(path: Path) -> np.ndarray:
    """Read (image, y, x) as floats. Arrays keep their values, and PNGs go from 0 to 1."""
    if path.is_dir():
        images = _from_folder(path)
    elif path.suffix.lower() == ".npy":
        images = _from_array(path)
    elif path.suffix.lower() == ".png":
        raise InputError(f"{path} is one picture. Give the folder that holds them all.")
    else:
        images = _from_netcdf(path)
    if not np.isfinite(images).all():
        raise InputError(f"{path}: the images hold NaN or infinite values.")
    if not np.ptp(images, axis=0).any():
        raise InputError(f"{path}: all images are the same, so there is nothing to learn.")
    return images


def _check_size(shape: tuple[int, ...], path: Path) -> None:
    if len(shape) != 3:
        raise InputError(f"{path}: the images have the shape {shape}, but need (image, y, x).")
    count, rows, columns = shape
    if not MIN_SIDE <= min(rows, columns) <= max(rows, columns) <= MAX_SIDE:
        raise InputError(
            f"{path}: {count} images of {rows}×{columns} pixels, but a side must have "
            f"{MIN_SIDE} to {MAX_SIDE}. The order is (image, y, x)."
        )
    most = MAX_PIXELS // (rows * columns)
    if not MIN_IMAGES <= count <= most:
        raise InputError(f"{path}: {count:,} images, but training needs {MIN_IMAGES} to {most:,}.")


def _from_array(path: Path) -> np.ndarray:
    try:
        array: np.ndarray = np.lib.format.open_memmap(path, "r")
    except (ValueError, EOFError) as error:
        raise InputError(f"{path}: this is not a whole .npy file of numbers ({error}).") from error
    if array.ndim == 4 and 1 in (array.shape[1], array.shape[3]):  # with an axis for one channel
        array = array.squeeze(1 if array.shape[1] == 1 else 3)
    _check_size(array.shape, path)
    if array.dtype.kind not in "biuf":
        raise InputError(f"{path} holds {array.dtype}, but must hold real numbers.")
    return np.array(array, np.float32)


def _from_netcdf(path: Path) -> np.ndarray:
    with netcdf.open_lazily(path) as dataset:
        stacks = [str(name) for name, each in dataset.items() if each.ndim == 3]
        if "image" not in stacks and len(stacks) != 1:
            raise InputError(
                f"{path}: it needs a variable 'image', or just one with three dimensions, "
                f"but has {', '.join(stacks) or 'none'}."
            )
        name = "image" if "image" in stacks else stacks[0]
        first = next(str(dim) for dim in dataset[name].dims if dim not in ("y", "x"))
        array = netcdf.arranged(dataset, name, (first, "y", "x"), path)
        _check_size(tuple(array.sizes[dim] for dim in (first, "y", "x")), path)
        return netcdf.values_of(array, (first, "y", "x")).astype(np.float32)


def _from_folder(folder: Path) -> np.ndarray:
    paths = sorted(p for p in folder.rglob("*") if p.suffix.lower() == ".png" and p.name[0] != ".")
    if not paths:
        raise InputError(f"{folder}: this folder holds no PNG files.")
    with _opened(paths[0]) as first:
        size = first.size
    _check_size((len(paths), size[1], size[0]), folder)
    return np.stack([_grey(path, size) for path in paths])


@contextmanager
def _opened(path: Path) -> Iterator[ImageFile]:
    huge = (Image.DecompressionBombError, Image.DecompressionBombWarning)
    try:
        with warnings.catch_warnings(action="error", category=huge[1]), Image.open(path) as picture:
            yield picture
    except huge as error:
        raise InputError(f"{path} is too large: the limit is {MAX_SIDE} pixels a side.") from error
    except (OSError, SyntaxError, RasterioError) as error:
        raise InputError(f"{path}: this is not a whole PNG file ({error}).") from error


def _grey(path: Path, size: tuple[int, int]) -> np.ndarray:
    with _opened(path) as picture, ExitStack() as stack:
        if picture.size != size:
            raise InputError(
                f"{path} is {picture.height}×{picture.width}, but the first image is "
                f"{size[1]}×{size[0]}. All must have one size."
            )
        if picture.mode.startswith("I"):
            return np.asarray(picture, np.float32) / 65535
        if ";16" in str(picture.tile[0].args):  # Pillow would cut several channels to 8 bits
            bands = open_with_gdal(path, None, stack).read().astype(np.float32) / 65535
            channels = np.moveaxis(bands[[0, 0, 0, 1]] if len(bands) == 2 else bands, 0, -1)
        else:
            channels = np.asarray(picture.convert("RGBA"), np.float32) / 255
    if np.ptp(channels[..., :3], axis=-1).any() or (channels[..., 3:] < 1).any():
        raise InputError(f"{path} has colour or transparency, but the images must be grey.")
    return channels[..., 0]
