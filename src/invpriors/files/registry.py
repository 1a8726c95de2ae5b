"""Outside data sets: where each file comes from, and its SHA-256."""

import os
from pathlib import Path

import pooch

from invpriors.errors import InputError

_MNIST = "https://ossci-datasets.s3.amazonaws.com/mnist"
FILES = {
    f"mnist/{name}": (f"{_MNIST}/{name}", checksum)
    for name, checksum in {
        "train-images-idx3-ubyte.gz": "440fcabf73cc546fa21475e81ea370265605f56be210a4024d2ca8f203523609",
        "train-labels-idx1-ubyte.gz": "3552534a0a558bbed6aed32b30c495cca23d567ec52cac8be1a0730e8010255c",
        "t10k-images-idx3-ubyte.gz": "8d422c7b0a1c1c79245a5bcf07fe86e33eeafee792b84584aec276f5a2dbc4e6",
        "t10k-labels-idx1-ubyte.gz": "f7ae60f92e00ec6debd23a6088c31dbd2371eca3ffa0defaefb259924204aec6",
    }.items()
}


def fetch(name: str) -> Path:
    """The checked file `name` in the folder INVPRIORS_DATA, downloaded if it is not there."""
    url, checksum = FILES[name]
    path = Path(os.environ.get("INVPRIORS_DATA") or pooch.os_cache("invpriors")).expanduser() / name
    if not path.exists():
        try:
            pooch.retrieve(url, checksum, path.name, path.parent)
        except (OSError, ValueError) as error:
            raise InputError(
                f"{path} is missing, and could not be downloaded ({type(error).__name__}).\n"
                f"Get it from {url}, or set INVPRIORS_DATA to a folder that holds {name}."
            ) from error
    elif pooch.file_hash(path) != checksum:
        raise InputError(f"{path} has the wrong checksum. Remove it, or replace it with {url}.")
    return path
