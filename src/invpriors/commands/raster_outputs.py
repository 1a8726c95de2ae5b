"""Abundances as a GeoTIFF, with their quality, two tables and a picture beside it."""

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
from invpriors.studies.mixtures.unmixing.results import area_table, write_endmembers


def companions(output: Path) -> list[Path]:
    """The files that go beside the GeoTIFF `output`, apart from the picture."""
    return [output.with_suffix(f".{end}") for end in ("endmembers.csv", "areas.csv", "quality.tif")]


def check_companions(output: Path) -> None:
    """Refuse to replace one, unless the raster or the picture beside it has its checksum."""
    known = picture_tags(output.with_suffix(".png")).get(TABLE_DIGEST, "")
    with suppress(InputError), ExitStack() as stack:
        known += open_with_gdal(output, None, stack).tags().get(TABLE_DIGEST, "")
    for path in companions(output):
        if path.exists() and digest(path) not in known:
            raise foreign_file(path, output)


def write_raster_outputs(result: xr.Dataset, figure: Figure, cube: Cube, output: Path) -> None:
    """Write all files, or none."""
    paths = (output, *companions(output), output.with_suffix(".png"))
    names = result["material"].to_numpy().tolist()
    with ExitStack() as stack:
        raster, *beside, picture = (stack.enter_context(replacing(path)) for path in paths)
        write_endmembers(result, beside[0])
        area_table(result).to_csv(beside[1], float_format="%.7g", lineterminator="\n")
        quality = [result[name].data for name in ("residual", "unexplained", "deviation")]
        labels = ["residual", "unexplained", *(f"deviation of {name}" for name in names)]
        write_geotiff(beside[2], quality, labels, cube, {})
        tags = {TABLE_DIGEST: " ".join(map(digest, beside))}
        write_geotiff(raster, [result["abundance"].data], names, cube, tags)
        save_picture(figure, picture, **tags)
    for path in (output, paths[3]):
        remove_sidecars(path)
    print(f"Wrote {', '.join(map(str, paths[:-1]))} and {paths[-1]}.")
