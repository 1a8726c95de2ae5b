"""Opening a cube with the reader that its file name calls for."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from invpriors.errors import InputError
from invpriors.files.formats.cubes.arrays import open_array
from invpriors.files.formats.cubes.cube import Cube, Hints
from invpriors.files.formats.cubes.rasters import open_raster
from invpriors.files.netcdf import SUFFIXES

WITH_VARIABLES = (*SUFFIXES, ".he5", ".hdf5", ".mat")
NO_HINTS = Hints()


@contextmanager
def open_cube(path: Path, hints: Hints = NO_HINTS) -> Iterator[Cube]:
    """Open a NetCDF, HDF5, MATLAB, ENVI or GeoTIFF file."""
    if not path.is_file():
        raise InputError(f"{path}: there is no such file.")
    has_variables = path.suffix.lower() in WITH_VARIABLES
    if (hints.variable or hints.axes) and not has_variables:
        raise InputError("--variable and --axes are for NetCDF, HDF5 and MATLAB files.")
    with ExitStack() as stack:
        yield (open_array if has_variables else open_raster)(path, hints, stack)
