"""A user's training images: a NetCDF file, a .npy file or a folder of pictures."""

import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from math import prod
from pathlib import Path

import numpy as np
from PIL import Image
from PIL.ImageFile import ImageFile
from rasterio.errors import RasterioError

from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.formats.envi import open_with_gdal

MIN_SIDE, MAX_SIDE = 4, 2048
MIN_IMAGES = 2  # so that one can be held out
MAX_PIXELS = 2**29  # in all images and channels together
PICTURES = (".png", ".jpg", ".jpeg", ".tif", ".tiff")
CHANNELS = ("channel", "colour", "color", "rgb", "band")  # names of that dimension


def read_images(path: Path) -> list[np.ndarray]:
    """Each image, (y, x) or (channel, y, x). Arrays keep their values; pictures go from 0 to 1."""
    if path.is_dir():
        images = _from_folder(path)
    elif path.suffix.lower() in PICTURES:
        raise InputError(f"{path} is one picture. Give the folder that holds them all.")
    else:
        stack = _from_array(path) if path.suffix.lower() == ".npy" else _from_netcdf(path)
        images = [
            *np.array(stack, np.complex64 if np.iscomplexobj(stack) else np.float32, order="C")
        ]
    if not all(np.isfinite(image).all() for image in images):
        raise InputError(f"{path}: the images hold NaN or infinite values.")
    if all(np.array_equal(image, images[0]) for image in images):
        raise InputError(f"{path}: all images are the same, so there is nothing to learn.")
    return images


def _check_size(shape: tuple[int, ...], path: Path) -> None:
    if len(shape) not in (3, 4):
        raise InputError(
            f"{path}: the images have the shape {shape}, but need (image, y, x), with a further "
            "axis for colour."
        )
    count, *_, rows, columns = shape
    if not MIN_SIDE <= min(rows, columns) <= max(rows, columns) <= MAX_SIDE:
        raise InputError(
            f"{path}: {count} images of {rows}×{columns} pixels, but a side must have "
            f"{MIN_SIDE} to {MAX_SIDE}. The order is (image, y, x)."
        )
    most = MAX_PIXELS // max(prod(shape[1:]), 1)
    if not MIN_IMAGES <= count <= most:
        raise InputError(f"{path}: {count:,} images, but training needs {MIN_IMAGES} to {most:,}.")


def _from_array(path: Path) -> np.ndarray:
    try:
        array: np.ndarray = np.lib.format.open_memmap(path, "r")
    except (ValueError, EOFError) as error:
        raise InputError(f"{path}: this is not a whole .npy file of numbers ({error}).") from error
    if array.dtype.kind not in "biufc":
        raise InputError(f"{path} holds {array.dtype}, but must hold numbers.")
    if array.ndim == 3 and array.shape[2] == 3:
        raise InputError(f"{path} is one picture in colour. Give a stack, (image, y, x, colour).")
    if array.ndim == 4 and array.shape[3] < array.shape[1]:
        array = np.moveaxis(array, 3, 1)
    _check_size(array.shape, path)
    return array.squeeze(1) if array.ndim == 4 and array.shape[1] == 1 else array


def _from_netcdf(path: Path) -> np.ndarray:
    with netcdf.open_lazily(path) as dataset:
        stacks = [str(name) for name, each in dataset.items() if {"y", "x"} < {*each.dims}]
        if "image" not in stacks and len(stacks) != 1:
            raise InputError(
                f"{path}: it needs a variable 'image', or just one with the dimensions y, x and "
                f"one that counts the images, but has {', '.join(stacks) or 'none'}."
            )
        name = "image" if "image" in stacks else stacks[0]
        others = [str(dim) for dim in dataset[name].dims if dim not in ("y", "x", netcdf.COMPLEX)]
        first = next((dim for dim in others if dim.lower() not in CHANNELS), "image")
        dims = (first, *(dim for dim in others if dim.lower() in CHANNELS), "y", "x")
        array = netcdf.arranged(dataset, name, dims, path)
        _check_size(tuple(array.sizes[dim] for dim in dims), path)
        return netcdf.values_of(array, dims)


def picture_paths(folder: Path) -> list[Path]:
    """The pictures in `folder` and below it, in the order in which they are read."""
    return sorted(p for p in folder.rglob("*") if p.suffix.lower() in PICTURES and p.name[0] != ".")


def _from_folder(folder: Path) -> list[np.ndarray]:
    paths = picture_paths(folder)
    if not paths:
        raise InputError(f"{folder}: this folder holds no PNG, JPEG or TIFF files.")
    pixels = 0
    for path in paths:
        with _opened(path) as picture:
            _check_size((MIN_IMAGES, picture.height, picture.width), path)
            pixels += picture.height * picture.width * min(len(picture.getbands()), 3)
    netcdf.check_limit(folder, pixels, "pixels in all channels", MAX_PIXELS)
    _check_size((len(paths), MIN_SIDE, MIN_SIDE), folder)
    return [_pixels(path) for path in paths]


@contextmanager
def _opened(path: Path) -> Iterator[ImageFile]:
    huge = (Image.DecompressionBombError, Image.DecompressionBombWarning)
    try:
        with warnings.catch_warnings(action="error", category=huge[1]), Image.open(path) as picture:
            yield picture
    except huge as error:
        raise InputError(f"{path} is too large: the limit is {MAX_SIDE} pixels a side.") from error
    except (OSError, SyntaxError, RasterioError) as error:
        raise InputError(f"{path}: this is not a whole picture ({error}).") from error


def _pixels(path: Path) -> np.ndarray:
    with _opened(path) as picture, ExitStack() as stack:
        if getattr(picture, "n_frames", 1) > 1 and picture.format != "MPO":
            raise InputError(f"{path} has several pages. Save each as a file, or all as .npy.")
        if picture.mode[0] in "IF":
            return np.asarray(picture, np.float32) / (1 if picture.mode == "F" else 65535)
        if ";16" in str(picture.tile[0].args):  # Pillow would cut several channels to 8 bits
            bands = open_with_gdal(path, None, stack).read().astype(np.float32) / 65535
            channels = bands[[0, 0, 0, 1]] if len(bands) == 2 else bands
        else:
            channels = np.moveaxis(np.asarray(picture.convert("RGBA"), np.float32), -1, 0) / 255
    if (channels[3:] < 1).any():
        raise InputError(f"{path} has transparency, but the images must be opaque.")
    return (channels[:3] if np.ptp(channels[:3], axis=0).any() else channels[0]).copy()
