"""The command line of every script that draws a figure."""

from collections.abc import Callable
from pathlib import Path

import xarray as xr
from matplotlib.figure import Figure

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import style


def run(draw: Callable[..., Figure]) -> None:
    """Call `draw` with one dataset for each file in `--numbers`, and save it as `--outputs`."""

    def main(numbers: list[Path], settings: job.Settings, outputs: list[Path]) -> None:
        style.save(draw(*map(netcdf.read, numbers)), outputs)

    main.__module__ = draw.__module__  # so that --help shows the script's docstring
    job.run(main)


def file_name(numbers: xr.Dataset) -> str:
    """The name, without its suffix, of the file that `numbers` was read from."""
    return Path(numbers.encoding["source"]).stem
