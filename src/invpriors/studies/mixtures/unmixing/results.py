"""What `invpriors unmix` writes, with the cube's wavelengths and its place on Earth."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import xarray as xr

from invpriors.files.formats.cubes.cube import Cube
from invpriors.files.netcdf import variable
from invpriors.studies.mixtures.unmixing.model import SceneModel


def unmixing_dataset(
    cube: Cube, names: list[str], model: SceneModel, maps: dict[str, np.ndarray]
) -> xr.Dataset:
    """The `maps` of `Pixels` on `cube`'s axes, with the `model` and each material's area."""
    abundance, unexplained = maps["abundance"], maps["unexplained"]
    size, unit = pixel_area(cube)
    covered = np.zeros(len(names))
    for row, left in zip(abundance, unexplained, strict=True):  # the maps may lie on disk
        covered += row[left == 0].sum(axis=0, dtype=float)
    numbers = {
        "abundance": variable("y x material", abundance, "share of the pixel; NaN where masked"),
        "deviation": variable(
            "y x material", maps["deviation"], "standard deviation of that share"
        ),
        "residual": variable("y x", maps["residual"], "RMS over the bands, in the cube's units"),
        "unexplained": variable("y x", unexplained == 1, "no mixture explains the pixel"),
        "area": variable("material", size * covered, "in the pixels that are explained", unit),
        "unexplained_area": variable("", size * (unexplained == 1).sum(), "of the others", unit),
        **model.variables(),
    }
    if "spectra" in maps:
        own = variable("y x material wavelength", maps["spectra"], "the pixel's own spectrum")
        numbers["spectrum"] = own
    good = np.flatnonzero(cube.good)
    bands = variable(
        "wavelength", good + 1, "the band's number in the cube, from 1", bands=len(cube.good)
    )
    axes: dict[str, Any] = {"material": names, "band": bands, **cube.axes}
    if cube.wavelengths is not None:
        axes["wavelength"] = variable("wavelength", cube.wavelengths[good], "wavelength", "nm")
    placing = {"crs_wkt": cube.crs, "spatial_ref": cube.crs} if cube.crs else {}
    if affine := cube.transform:
        if not cube.axes and not affine.b and not affine.d:
            axes["y"] = ("y", affine.f + affine.e * (np.arange(cube.shape[0]) + 0.5), {"axis": "Y"})
            axes["x"] = ("x", affine.c + affine.a * (np.arange(cube.shape[1]) + 0.5), {"axis": "X"})
        placing["GeoTransform"] = " ".join(map(repr, map(float, affine.to_gdal())))
    if placing:
        axes["spatial_ref"] = ((), 0, placing)
        for name in ("abundance", "deviation", "residual", "unexplained"):
            numbers[name].attrs["grid_mapping"] = "spatial_ref"
    return xr.Dataset(numbers, axes)


def pixel_area(cube: Cube) -> tuple[float, str]:
    """The area of a pixel, and its unit. On a grid of degrees it is the central pixel's."""
    if not cube.transform:
        return 1, "pixels"
    if not cube.crs:
        return abs(cube.transform.determinant), "map units²"
    from pyproj import CRS  # it takes 0.2 s to load

    crs = CRS(cube.crs)
    if crs.is_geographic and (earth := crs.get_geod()):
        y, x = cube.shape[0] // 2, cube.shape[1] // 2
        corners = [cube.transform @ (x + a, y + b) for a, b in ((0, 0), (1, 0), (1, 1), (0, 1))]
        longitudes, latitudes = np.transpose(corners)
        return abs(earth.polygon_area_perimeter(longitudes, latitudes)[0]), "m²"
    return abs(cube.transform.determinant) * crs.axis_info[0].unit_conversion_factor ** 2, "m²"


def area_table(result: xr.Dataset) -> pd.DataFrame:
    """Each material's area and its share of the valid pixels, and the same of the unexplained."""
    areas = np.append(result["area"], result["unexplained_area"])
    names = pd.Index([*_as_text(result), "(unexplained)"], name="material")
    columns = {f"area ({result['area'].attrs['units']})": areas, "share": areas / areas.sum()}
    return pd.DataFrame(columns, names)


def _as_text(result: xr.Dataset) -> list[str]:
    """The materials' names, quoted where a spreadsheet would run them as formulas."""
    return [f"'{name}" if name[:1] in "=+-@" else name for name in result["material"].to_numpy()]


def write_endmembers(result: xr.Dataset, path: Path) -> None:
    """Write a CSV for `--endmembers`."""
    bands = result["wavelength" if "wavelength" in result.coords else "band"]
    names = _as_text(result)
    table = pd.DataFrame(result["endmember"].T, pd.Index(bands.to_numpy(), name=bands.name), names)
    table.to_csv(path, float_format="%.7g", lineterminator="\n")
