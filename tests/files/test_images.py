"""Training images as cameras and programs save them."""

import struct
import zlib

import numpy as np
import pytest
import xarray as xr
from PIL import Image

from invpriors.errors import InputError
from invpriors.files.formats.images import read_images

LEVELS = np.random.default_rng(0).integers(0, 4096, (100, 5, 7))


def write_png(path, samples, declared=None):
    """A PNG of 16 bits from `samples` (y, x, channel), as its specification lays it out."""
    rows, columns = declared or samples.shape[:2]
    colour = {1: 0, 2: 4, 3: 2, 4: 6}[samples.shape[2]]
    data = zlib.compress(b"".join(b"\0" + row.astype(">u2").tobytes() for row in samples))
    header = struct.pack(">2I5B", columns, rows, 16, colour, 0, 0, 0)
    chunks = (
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in (b"IHDR" + header, b"IDAT" + data, b"IEND")
    )
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(chunks))


@pytest.mark.parametrize(("copies", "alpha"), [(1, 0), (1, 1), (3, 0), (3, 1)])
def test_all_16_bits_are_kept(tmp_path, copies, alpha):
    for number, image in enumerate(LEVELS):
        channels = [image] * copies + [0 * image + 65535] * alpha
        write_png(tmp_path / f"{number:03}.png", np.stack(channels, axis=-1))
    np.testing.assert_allclose(65535 * np.array(read_images(tmp_path)), LEVELS, atol=0.01)


@pytest.mark.parametrize("side", [10_000, 20_000])
def test_a_png_that_declares_a_huge_size_is_refused(tmp_path, side):
    write_png(tmp_path / "a.png", LEVELS[0, ..., None], (side, side))
    with pytest.raises(InputError, match="too large"):
        read_images(tmp_path)


def test_an_archive_that_is_named_like_an_array_is_refused(tmp_path):
    with (tmp_path / "a.npy").open("wb") as file:
        np.savez(file, LEVELS)
    with pytest.raises(InputError, match=r"not a whole \.npy file"):
        read_images(tmp_path / "a.npy")


@pytest.mark.parametrize("shape", [(3, 10, 14), (3, 10, 14, 3)])
def test_images_read_the_same_from_every_format(tmp_path, shape):
    images = np.random.default_rng(0).integers(256, size=shape, dtype=np.uint8)
    np.save(tmp_path / "a.npy", images)
    stack = xr.DataArray(images, dims=("slice", "y", "x", "rgb")[: len(shape)], name="scan")
    stack.transpose("x", ...).to_netcdf(tmp_path / "a.nc", engine="h5netcdf")
    for image, name in zip(images, ("0.PNG", "1.tif", "2.png"), strict=True):
        Image.fromarray(image).convert("RGB").save(tmp_path / name)
    expected = stack.transpose("slice", ..., "y", "x")
    for name, scale in (("a.npy", 1), ("a.nc", 1), ("", 255)):
        found = scale * np.array(read_images(tmp_path / name))
        np.testing.assert_allclose(found, expected, atol=1e-3)


@pytest.mark.parametrize(
    ("images", "message"),
    [
        (LEVELS[:1], "training needs 2"),
        (np.zeros((3, 3000, 8)), "a side must"),
        (np.zeros((9, 9, 3)), "one picture"),
        (np.zeros((100, 8, 8)), "the same"),
        (np.full((100, 8, 8), np.nan), "NaN"),
    ],
)
def test_unusable_images_are_refused(tmp_path, images, message):
    np.save(tmp_path / "a.npy", images)
    with pytest.raises(InputError, match=message):
        read_images(tmp_path / "a.npy")
