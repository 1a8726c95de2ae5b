"""The mask of a region, in a raster or in a file of arrays."""

from contextlib import ExitStack
from pathlib import Path

import numpy as np

from invpriors.errors import InputError
from invpriors.files.formats.cubes.containers import open_arrays
from invpriors.files.formats.cubes.cube import Cube
from invpriors.files.formats.cubes.opening import WITH_VARIABLES
from invpriors.files.formats.envi import open_with_gdal


def read_region(path: Path, cube: Cube) -> np.ndarray:
    """The values (y, x) of the one map in `path`, which must lie on the grid of `cube`."""
    if not path.is_file():
        raise InputError(f"{path}: there is no such file.")
    with ExitStack() as stack:
        if path.suffix.lower() in WITH_VARIABLES:
            maps = [each for each in open_arrays(path, stack)[0] if len(each.shape) == 2]
            maps = [each for each in maps if sorted(each.shape) == sorted(cube.shape[:2])]
            if len(maps) != 1:
                size = "{}×{}".format(*cube.shape)
                raise InputError(f"{path} needs one array of {size} pixels, but has {len(maps)}.")
            values = maps[0].read((slice(None),) * 2)
            return values.T if tuple(maps[0].dims or ()) == ("x", "y") else values
        raster = open_with_gdal(path, None, stack)
        cube.check_grid(raster.shape, path)
        placed = cube.transform and not raster.transform.is_identity
        if placed and not (~cube.transform @ raster.transform).almost_equals(
            type(raster.transform).identity(), 0.1
        ):
            raise InputError(
                f"{path} lies on another grid than the cube. Resample it to that grid."
            )
        return raster.read(masked=True)[:3].filled(0).max(axis=0)
