"""The files that a command writes, and the line in which it says what it read."""

import hashlib
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import xarray as xr
from matplotlib.figure import Figure
from PIL import Image

from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.atomic import replacing

SOFTWARE = "invpriors"  # by which a picture is known as ours
TABLE_DIGEST = "INVPRIORS_TABLE"  # a tag of the picture and the raster: their companions' checksums


def report_input(source: Path, *facts: str) -> None:
    """Say in one line what was read."""
    print(f"Read {source}: {', '.join(facts)}.")


def counted(count: int, noun: str) -> str:
    """Such as "1 scene" or "2,000 scenes"."""
    plural = f"{noun[:-1]}ies" if noun.endswith("y") else f"{noun}s"
    return f"{count:,} {noun if count == 1 else plural}"


def check_output(
    output: Path,
    source: Path,
    suffixes: Sequence[str] = (".nc",),
    beside: Sequence[Path] = (),
    with_picture: bool = True,
) -> None:
    """Refuse, before any work, an output that could not be written or would destroy a file."""
    if output.suffix.lower() not in suffixes:
        raise InputError(f"The output's name must end in {' or '.join(suffixes)}, but is {output}.")
    if not output.parent.is_dir() or not _writable(output.parent):
        raise InputError(f"{output.parent}: this is not a folder that can be written to.")
    picture = output.with_suffix(".png")
    longest = os.pathconf(output.parent, "PC_NAME_MAX")
    for path in (output, *[picture] * with_picture, *beside):
        if (length := len(os.fsencode(path.name))) > longest:
            raise InputError(f"The name {path.name} is too long: {length} bytes of {longest}.")
        if not path.exists():
            continue
        if path.is_dir():
            raise InputError(f"{path} is a folder. Choose another name for the output.")
        if source.exists() and path.samefile(source):
            raise InputError(f"{path} is the input. Choose another name for the output.")
        if not path.is_file() or not _writable(path):
            raise InputError(f"{path} is read-only. Choose another name for the output.")
    if with_picture and picture.exists() and picture_tags(picture).get("Software") != SOFTWARE:
        raise foreign_file(picture, output)


def check_animation(output: Path) -> Path:
    """The GIF that goes beside `output`, unless a user's own has that name."""
    animation = output.with_suffix(".gif")
    if animation.exists() and picture_tags(animation).get("comment") != SOFTWARE.encode():
        raise foreign_file(animation, output)
    return animation


def _writable(path: Path) -> bool:
    """A file with no write permission is meant to stay, even if the administrator asks."""
    return os.access(path, os.W_OK) and bool(path.stat().st_mode & 0o222)


def foreign_file(path: Path, output: Path) -> InputError:
    """The error for a user's own file, which has the name of one that goes beside `output`."""
    return InputError(
        f"{path} would be replaced, as it goes beside {output.name}, but it is not as invpriors "
        "wrote it. Move it, or choose another name for the output."
    )


def picture_tags(path: Path) -> dict[Any, Any]:
    """The texts in a picture's header. A missing or unreadable file has none."""
    with suppress(OSError, ValueError, Image.DecompressionBombError), Image.open(path) as picture:
        return picture.info
    return {}


def digest(path: Path) -> str:
    """The SHA-256 of a file."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def save_picture(figure: Figure, path: Path, **tags: str) -> None:
    """Write a PNG that is marked as ours."""
    figure.savefig(path, metadata={"Software": SOFTWARE, **tags})


def write_outputs(
    dataset: xr.Dataset, figure: Figure, output: Path, settings: netcdf.Settings
) -> None:
    """Write `dataset` to `output` and `figure` to a PNG beside it: both, or neither."""
    picture = output.with_suffix(".png")
    with replacing(picture) as temporary:
        save_picture(figure, temporary)
        netcdf.write(dataset, output, settings)
    print(f"Wrote {output} and {picture}.")
