"""What `invpriors unmix` writes, with the cube's wavelengths and its place on Earth."""

from pathlib import Path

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
    numbers = {
        "abundance": variable("y x material", abundance, "share of the pixel; NaN where masked"),
        "endmember": variable(
            "material wavelength", endmembers, "mean spectrum, in the cube's units"
        ),
    }
    if spectra is not None:
        numbers["spectrum"] = variable(
            "y x material wavelength", spectra, "the pixel's own spectrum"
        )
    bands = variable(
        "wavelength", np.flatnonzero(cube.good) + 1, "the band's number in the cube, from 1"
    )
    coordinates = {"material": names, "band": bands, **cube.axes}
    if cube.wavelengths is not None:
        coordinates["wavelength"] = variable(
            "wavelength", cube.wavelengths[cube.good], "wavelength", "nm"
        )
    if transform := cube.transform:
        if not cube.axes and not transform.b and not transform.d:
            for name, step, start, size in zip(
                "yx",
                (transform.e, transform.a),
                (transform.f, transform.c),
                cube.shape,
                strict=False,
            ):
                coordinates[name] = (
                    name,
                    start + step * (np.arange(size) + 0.5),
                    {"axis": name.upper()},
                )
        placing = {"GeoTransform": " ".join(map(repr, map(float, transform.to_gdal())))}
        coordinates["spatial_ref"] = (
            (),
            0,
            placing | ({"crs_wkt": cube.crs, "spatial_ref": cube.crs} if cube.crs else {}),
        )
        numbers["abundance"].attrs["grid_mapping"] = "spatial_ref"
    return xr.Dataset(numbers, coordinates)


def write_endmembers(result: xr.Dataset, path: Path) -> None:
    """As `--endmembers` reads them. A name that a spreadsheet would run as a formula is quoted."""
    first = "wavelength" if "wavelength" in result.coords else "band"
    names = [f"'{name}" if name[0] in "=+-@" else name for name in result["material"].to_numpy()]
    table = pd.DataFrame(
        result["endmember"].to_numpy().T, pd.Index(result[first].to_numpy(), name=first), names
    )
    table.to_csv(path, float_format="%.7g", lineterminator="\n")
