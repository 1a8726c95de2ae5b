"""`invpriors unmix`: abundances and endmembers of the user's hyperspectral cube."""

import shutil
from contextlib import ExitStack
from functools import partial
from math import prod
from pathlib import Path
from tempfile import TemporaryFile

import numpy as np
import xarray as xr

from invpriors.commands.outputs import check_output, write_outputs
from invpriors.commands.raster_outputs import check_companions, companions, write_raster_outputs
from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.atomic import replacing
from invpriors.files.formats.cubes.cube import Hints
from invpriors.files.formats.cubes.opening import open_cube
from invpriors.files.formats.cubes.regions import read_region
from invpriors.files.formats.envi import TIFF_SUFFIXES
from invpriors.files.formats.spectra import read_spectra
from invpriors.studies.mixtures.spectra_panels import unmixing_gallery
from invpriors.studies.mixtures.unmixing.cubes import Request, unmix_cube
from invpriors.studies.mixtures.unmixing.model import VARIABLES
from invpriors.studies.mixtures.unmixing.results import area_table


def main(
    source: Path,
    output: Path,
    materials: int | None,
    endmembers: Path | None,
    mask: Path | None,
    method: str,
    save_model: Path | None,
    model: Path | None,
    variable: str | None,
    axes: str | None,
    wavelength_units: str | None,
    scaling: str,
    spectra: bool,
    tile: int | None,
) -> None:
    """Unmix the cube in `source`, and write a NetCDF file, or a GeoTIFF with its companions."""
    geotiff = output.suffix.lower() in TIFF_SUFFIXES
    if spectra and geotiff:
        raise InputError("--spectra needs an output that ends in .nc.")
    if save_model and save_model.resolve() == output.resolve():
        raise InputError(f"{output} holds the model anyway. Leave out --save-model.")
    with open_cube(source, Hints(variable, axes, wavelength_units)) as cube, ExitStack() as stack:
        for given in filter(None, (*cube.files, endmembers, mask, model)):
            check_output(output, given, (".nc", *TIFF_SUFFIXES), companions(output) * geotiff)
            if save_model:
                check_output(save_model, given, with_picture=False)
        if geotiff:
            check_companions(output)
        if mask:
            cube.restrict(read_region(mask, cube), mask)
        library = (read_spectra(endmembers), endmembers) if endmembers else None
        stored = (stack.enter_context(netcdf.open_lazily(model)), model) if model else None
        request = Request(materials, library, stored, method, scaling, spectra, tile)
        result = unmix_cube(cube, request, print, partial(_on_disk, output.parent, stack))
        _print_areas(result)
        settings = {"scaling": scaling, "method": method}
        with ExitStack() as pending:
            if save_model:
                temporary = pending.enter_context(replacing(save_model))
                netcdf.write(result[list(VARIABLES)], temporary, settings)
            if geotiff:
                write_raster_outputs(result, unmixing_gallery(result), cube, output)
            else:
                write_outputs(result, unmixing_gallery(result), output, settings)


def _on_disk(
    folder: Path, stack: ExitStack, shapes: dict[str, tuple[int, ...]]
) -> dict[str, np.ndarray]:
    """A mapped file that outgrows its disk kills the process. The output needs as much again."""
    needed = 8 * sum(map(prod, shapes.values()))
    if needed + 2**20 > shutil.disk_usage(folder).free:
        raise InputError(f"{folder} lacks room: this needs {needed / 1e6 + 1:,.0f} MB.")
    return {
        name: np.memmap(stack.enter_context(TemporaryFile(dir=folder)), "f4", "w+", shape=shape)
        for name, shape in shapes.items()
    }


def _print_areas(result: xr.Dataset) -> None:
    table = area_table(result)
    print(table.to_string(formatters=["{:,.1f}".format, "{:.2%}".format], index_names=False))
    share = table["share"].iloc[-1]
    advice = " A material may be missing." * bool(share)
    print(f"No mixture explains {share:.2%} of the pixels.{advice}")
