"""Abundances as a GeoTIFF, with a table of the endmembers and a picture beside it."""

from contextlib import ExitStack, suppress
from pathlib import Path

import xarray as xr
from matplotlib.figure import Figure

from invpriors.commands.outputs import (
    TABLE_DIGEST,
    digest,
    foreign_file,
    picture_tags,
    save_picture,
)
from invpriors.errors import InputError
from invpriors.files.atomic import replacing
from invpriors.files.formats.cubes.cube import Cube
from invpriors.files.formats.cubes.rasters import remove_sidecars, write_geotiff
from invpriors.files.formats.envi import open_with_gdal
from invpriors.studies.mixtures.unmixing.results import write_endmembers


def table_of(output: Path) -> Path:
    """The table that goes beside the GeoTIFF `output`."""
    return output.with_suffix(".endmembers.csv")


def check_table(output: Path) -> None:
    """Refuse to replace a table, unless the raster or the picture beside it has its checksum."""
    if not (table := table_of(output)).exists():
        return
    known = [picture_tags(output.with_suffix(".png")).get(TABLE_DIGEST)]
    with suppress(InputError), ExitStack() as stack:
        known.append(open_with_gdal(output, None, stack).tags().get(TABLE_DIGEST))
    if digest(table) not in known:
        raise foreign_file(table, output)


def write_raster_outputs(result: xr.Dataset, figure: Figure, cube: Cube, output: Path) -> None:
    """Write all three files, or none."""
    paths = (output, table_of(output), output.with_suffix(".png"))
    with ExitStack() as stack:
        raster, table, picture = (stack.enter_context(replacing(path)) for path in paths)
        write_endmembers(result, table)
        tags = {TABLE_DIGEST: digest(table)}
        names = result["material"].to_numpy().tolist()
        write_geotiff(raster, result["abundance"].data, names, cube, tags)
        save_picture(figure, picture, **tags)
    remove_sidecars(output)
    print("Wrote {}, {} and {}.".format(*paths))
