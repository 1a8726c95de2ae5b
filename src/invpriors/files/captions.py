"""The captions of a user's training images."""

from pathlib import Path

from invpriors.errors import InputError
from invpriors.files import netcdf

NAMES = ("caption", "description")  # of a NetCDF variable


def read_captions(images: Path, listing: Path | None, count: int) -> list[str] | None:
    """One for each of `count` images: the lines of `listing`, or those in the file `images`."""
    if listing:
        try:
            texts = listing.read_text("utf-8-sig").rstrip().splitlines()
        except UnicodeDecodeError as error:
            raise InputError(f"{listing} is not UTF-8 text. Save it as that.") from error
    elif images.is_file() and images.suffix.lower() != ".npy":
        with netcdf.open_lazily(images) as dataset:
            stored = [each for name, each in dataset.variables.items() if name in NAMES]
            if not stored:
                return None
            values = stored[0].to_numpy().ravel()
        texts = [x.decode("utf-8", "replace") if isinstance(x, bytes) else str(x) for x in values]
    else:
        return None
    if len(texts) != count:
        raise InputError(
            f"{listing or images} has {len(texts):,} captions for {count:,} images. "
            "Give one for each, in their order."
        )
    return [" ".join(text.split()) for text in texts]
