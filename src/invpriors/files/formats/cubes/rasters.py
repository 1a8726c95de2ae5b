"""ENVI and GeoTIFF cubes, through GDAL."""

import re
import warnings
from contextlib import ExitStack
from glob import escape
from math import prod
from pathlib import Path

import numpy as np
import rasterio
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.windows import Window

from invpriors.errors import InputError
from invpriors.files.formats.cubes.cube import Cube
from invpriors.files.formats.spectra import nanometres

DATA_SUFFIXES = ("", ".img", ".dat", ".raw", ".bin", ".bil", ".bip", ".bsq", ".hyspex")
NAMED_WAVELENGTH = re.compile(r"(\d+\.?\d*)\s*(nm|nano|[uµμ]m|micro)", re.IGNORECASE)


def open_raster(path: Path, stack: ExitStack) -> Cube:
    """The cube in a raster or beside an ENVI header, which stays open as long as `stack`."""
    path = _data_of(path) if path.suffix.lower() == ".hdr" else path
    stack.enter_context(rasterio.Env(GDAL_CACHEMAX=256, GDAL_ONE_BIG_READ=True))
    try:
        with warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning):
            raster = stack.enter_context(rasterio.open(path))
    except RasterioError as error:
        other = "" if "too small" in str(error) else ", or no cube in a known format"
        raise InputError(f"{path} is truncated{other} ({error}).") from error
    if not raster.count or "complex" in raster.dtypes[0]:
        raise InputError(f"{path} holds no bands of real numbers.")
    header = {key.lower(): value for key, value in raster.tags(ns="ENVI").items()}
    shape = (raster.height, raster.width, raster.count)
    needed = int(header.get("header_offset", 0)) + prod(shape) * np.dtype(raster.dtypes[0]).itemsize
    if raster.driver == "ENVI" and (size := path.stat().st_size) < needed:  # GDAL would read zeros
        raise InputError(f"{path} is truncated: it has {size:,} bytes, and needs {needed:,}.")
    divisor = float(header.get("reflectance_scale_factor", 1)) or 1
    scales, offsets = (np.array(each, "f4") / divisor for each in (raster.scales, raster.offsets))
    masked = "per_dataset" in [flag.name for flag in raster.mask_flag_enums[0]]

    def window(rows: slice, columns: slice) -> np.ndarray:
        area = Window.from_slices(rows, columns)
        stored = np.empty((area.height, area.width, raster.count), raster.dtypes[0])
        try:
            if raster.interleaving is not None and raster.interleaving.name == "pixel":
                raster.read(window=area, out=stored.transpose(2, 0, 1))
            else:
                stored = raster.read(window=area).transpose(1, 2, 0)
            hidden = raster.read_masks(1, window=area) == 0 if masked else False
        except RasterioError as error:
            cause = error.__cause__ or error
            raise InputError(f"{path} is truncated or damaged ({cause}).") from error
        values = stored.astype("f4", order="C")
        if raster.nodata is not None:
            values[stored == np.array(raster.nodata).astype(stored.dtype)] = np.nan
        values[hidden] = np.nan
        return values * scales + offsets

    tags = [{key.lower(): text for key, text in raster.tags(n).items()} for n in raster.indexes]
    flags = [each.get("bbl", "1") for each in tags]
    flags = re.findall(r"[\d.]+", header["bbl"]) if "bbl" in header else flags
    if (count := len(flags)) != raster.count:
        raise InputError(f"{path}: its bad-band list has {count} entries for {raster.count} bands.")
    files = [path, *map(Path, raster.files)]
    wavelengths = _wavelengths(tags, raster.descriptions)
    crs = raster.crs.to_wkt() if raster.crs else None
    transform = None if raster.transform.is_identity else raster.transform
    return Cube(files, shape, window, wavelengths, np.array(flags, float) != 0, crs, transform)


def _data_of(header: Path) -> Path:
    names = {header.stem.lower() + suffix for suffix in DATA_SUFFIXES}
    beside = header.parent.glob(f"{escape(header.stem)}*")
    found = [each for each in beside if each.name.lower() in names and each.is_file()]
    if len(found) != 1:
        listed = ", ".join(sorted(each.name for each in found)) or "none"
        raise InputError(
            f"{header}: one data file must lie beside it (found: {listed}). Give that file."
        )
    return found[0]


def _wavelengths(tags: list[dict[str, str]], descriptions: list[str | None]) -> np.ndarray | None:
    if all("wavelength" in each for each in tags):
        values = np.array([each["wavelength"] for each in tags], float)
        return nanometres(values, tags[0].get("wavelength_units", ""))
    named = [match for text in descriptions if (match := NAMED_WAVELENGTH.search(text or ""))]
    if len(named) < len(tags):
        return None
    return nanometres(np.array([match[1] for match in named], float), named[0][2])


def write_geotiff(path: Path, bands: np.ndarray, names: list[str], cube: Cube) -> None:
    """Write `bands` (y, x, name) as float32, at the place of `cube`."""
    rows, columns, count = bands.shape
    layout = {"dtype": "float32", "nodata": np.nan, "BIGTIFF": "IF_SAFER"}
    place = {"crs": cube.crs, "transform": cube.transform}
    with (
        warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning),
        rasterio.open(path, "w", "GTiff", columns, rows, count, **place, **layout) as raster,
    ):
        raster.descriptions = names
        for top in range(0, rows, 256):
            strip = bands[top : top + 256].transpose(2, 0, 1)
            raster.write(strip, window=Window(0, top, columns, strip.shape[1]))
