"""Training images as cameras and programs save them."""

import struct
import zlib

import numpy as np
import pytest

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
    np.testing.assert_allclose(65535 * read_images(tmp_path), LEVELS, atol=0.01)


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
