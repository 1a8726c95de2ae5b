"""What `invpriors unmix` writes, with the cube's wavelengths and its place on Earth."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import xarray as xr

from invpriors.files.formats.cubes.cube import Cube
from invpriors.files.netcdf import variable


def unmixing_dataset(
    cube: Cube,
    names: list[str],
    endmembers: np.ndarray,
    abundance: np.ndarray,
    spectra: np.ndarray | None,
) -> xr.Dataset:
    """`abundance` (y, x, material) with the spectra (..., material, band) on `cube`'s axes."""
    shares = variable("y x material", abundance, "share of the pixel; NaN where masked")
    means = variable("material wavelength", endmembers, "mean spectrum, in the cube's units")
    numbers = {"abundance": shares, "endmember": means}
    if spectra is not None:
        own = variable("y x material wavelength", spectra, "the pixel's own spectrum")
        numbers["spectrum"] = own
    good = np.flatnonzero(cube.good)
    bands = variable("wavelength", good + 1, "the band's number in the cube, from 1")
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
        shares.attrs["grid_mapping"] = "spatial_ref"
    return xr.Dataset(numbers, axes)


def write_endmembers(result: xr.Dataset, path: Path) -> None:
    """Write a CSV for `--endmembers`, and quote names that a spreadsheet would run as formulas."""
    bands = result["wavelength" if "wavelength" in result.coords else "band"]
    names = [f"'{name}" if name[0] in "=+-@" else name for name in result["material"].to_numpy()]
    table = pd.DataFrame(result["endmember"].T, pd.Index(bands.to_numpy(), name=bands.name), names)
    table.to_csv(path, float_format="%.7g", lineterminator="\n")
