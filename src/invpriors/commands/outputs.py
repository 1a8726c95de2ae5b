"""The trained models that a command reads, and the files that it writes."""

import os
from collections.abc import Sequence
from pathlib import Path

import xarray as xr
from matplotlib.figure import Figure

from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.atomic import replacing
from invpriors.plotting import style


def check_output(
    output: Path, source: Path, suffixes: Sequence[str] = (".nc",), beside: Sequence[Path] = ()
) -> None:
    """Refuse, before any work, an output that could not be written or would replace the input."""
    if output.suffix.lower() not in suffixes:
        raise InputError(f"The output's name must end in {' or '.join(suffixes)}, but is {output}.")
    if not output.parent.is_dir() or not os.access(output.parent, os.W_OK):
        raise InputError(f"{output.parent}: this is not a folder that can be written to.")
    for path in (output, output.with_suffix(".png"), *beside):
        if path.is_dir():
            raise InputError(f"{path} is a folder. Choose another name for the output.")
        if path.exists() and source.exists() and path.samefile(source):
            raise InputError(f"{path} is the input. Choose another name for the output.")


def write_outputs(
    dataset: xr.Dataset, figure: Figure, output: Path, settings: netcdf.Settings
) -> None:
    """Write `dataset` to `output` and `figure` to a PNG beside it: both, or neither."""
    picture = output.with_suffix(".png")
    with replacing(picture) as temporary:
        style.save(figure, [temporary])
        netcdf.write(dataset, output, settings)
    print(f"Wrote {output} and {picture}.")
