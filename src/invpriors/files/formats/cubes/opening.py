"""Opening a cube with the reader that its file name calls for."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from invpriors.errors import InputError
from invpriors.files.formats.cubes.arrays import open_matlab, open_netcdf
from invpriors.files.formats.cubes.cube import Cube
from invpriors.files.formats.cubes.rasters import open_raster

WITH_VARIABLES = {".nc": open_netcdf, ".nc4": open_netcdf, ".mat": open_matlab}


@contextmanager
def open_cube(path: Path, variable: str | None = None) -> Iterator[Cube]:
    """Open a NetCDF, MATLAB, ENVI or GeoTIFF file. `variable` names one cube of several."""
    if not path.is_file():
        raise InputError(f"{path}: there is no such file.")
    reader = WITH_VARIABLES.get(path.suffix.lower())
    if variable and not reader:
        raise InputError("--variable is for NetCDF and MATLAB files.")
    with ExitStack() as stack:
        yield reader(path, variable, stack) if reader else open_raster(path, stack)
