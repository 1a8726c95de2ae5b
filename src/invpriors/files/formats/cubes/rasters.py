"""ENVI and GeoTIFF cubes, through GDAL."""

import warnings
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import rasterio
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.windows import Window

from invpriors.errors import InputError
from invpriors.files.formats.cubes.cube import Cube, Hints
from invpriors.files.formats.envi import Header, open_with_gdal
from invpriors.files.formats.wavelengths import wavelengths_in_labels

# What GDAL and a GIS add to a raster's name for its statistics, overviews and mask.
SIDECARS = (".aux.xml", ".ovr", ".ovr.aux.xml", ".msk", ".msk.ovr", ".aux")


def open_raster(path: Path, hints: Hints, stack: ExitStack) -> Cube:
    """The cube in a raster or beside an ENVI header, which stays open as long as `stack`."""
    if path.suffix.lower() != ".hdr":
        header = Header.beside(path)
    elif header := Header.read(path):
        path = header.data_file()
    else:
        raise InputError(f"{path} does not start with 'ENVI'. Give the data file instead.")
    raster = open_with_gdal(path, header, stack)
    count = raster.count
    files = [path, *map(Path, raster.files), *([header.path] if header else [])]
    header = header or Header(path, {})
    ignored = header.numbers("data ignore value", 1)
    nodata = [*([] if ignored is None else ignored), *{raster.nodata} - {None}]
    masked = "per_dataset" in [flag.name for flag in raster.mask_flag_enums[0]]

    def window(rows: slice, columns: slice) -> np.ndarray:
        area = Window.from_slices(rows, columns)
        stored = np.empty((area.height, area.width, count), raster.dtypes[0])
        try:
            if raster.interleaving is not None and raster.interleaving.name == "pixel":
                raster.read(window=area, out=stored.transpose(2, 0, 1))
            else:
                stored = raster.read(window=area).transpose(1, 2, 0)
            hidden = raster.read_masks(1, window=area) == 0 if masked else False
        except RasterioError as error:
            cause = error.__cause__ or error
            raise InputError(f"{path} is truncated or damaged ({cause}).") from error
        if not nodata and not masked:
            return stored
        with np.errstate(over="ignore"):
            values = stored.astype("f4", order="C")
            for fill in nodata:
                values[values == np.float32(fill)] = np.nan
        values[hidden] = np.nan
        return values

    cube = Cube(files, (raster.height, raster.width, count), window)
    cube.gain, cube.offset = np.array([raster.scales, raster.offsets])
    if (cube.gain == 1).all() and not cube.offset.any():  # a TIFF's own scales come first
        gain, offset = (header.numbers(f"data {name} values", count) for name in ("gain", "offset"))
        cube.gain = (1 if gain is None else gain) / header.divisor
        cube.offset = (0 if offset is None else offset) / header.divisor
    for flags in (header.numbers("bbl", count), _tag(raster, "bbl")):
        cube.good &= flags is None or flags != 0
    widths = header.numbers("fwhm", count)
    cube.widths = _tag(raster, "fwhm") if widths is None else widths
    if stated := _wavelengths(raster, header):
        cube.set_wavelengths(*stated, hints)
    cube.crs = raster.crs.to_wkt() if raster.crs else None
    cube.transform = None if raster.transform.is_identity else raster.transform
    return cube


def _tag(raster: rasterio.DatasetReader, name: str, domain: str | None = None) -> np.ndarray | None:
    """The number that each band has as its tag `name`, if all have one."""
    tags = [{k.lower(): v for k, v in raster.tags(n, domain).items()} for n in raster.indexes]
    try:
        return np.array([each[name] for each in tags], float)
    except (KeyError, ValueError):
        return None


def _wavelengths(raster: rasterio.DatasetReader, header: Header) -> tuple[np.ndarray, str] | None:
    if (values := header.numbers("wavelength", raster.count)) is not None:
        return values, header.fields.get("wavelength units", "").strip("{} ")
    if (values := _tag(raster, "wavelength")) is not None:
        tags = {key.lower(): text for key, text in (raster.tags() | raster.tags(1)).items()}
        return values, tags.get("wavelength_units", "")
    if (values := _tag(raster, "central_wavelength_um", "IMAGERY")) is not None:
        return values, "um"
    names = header.fields.get("band names", "").split(",")
    return wavelengths_in_labels(names if len(names) == raster.count else raster.descriptions)


def write_geotiff(
    path: Path, maps: list[np.ndarray], names: list[str], cube: Cube, tags: dict[str, str]
) -> None:
    """Write `maps`, (y, x) or (y, x, name), as bands of float32 at the place of `cube`."""
    rows, columns, count = *cube.shape[:2], len(names)
    layout = {"dtype": "float32", "nodata": np.nan, "BIGTIFF": "IF_SAFER"}
    place = {"crs": cube.crs, "transform": cube.transform}
    with (
        warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning),
        rasterio.open(path, "w", "GTiff", columns, rows, count, **place, **layout) as raster,
    ):
        raster.descriptions = names
        raster.update_tags(**tags)
        for top in range(0, rows, 256):
            strip = np.dstack([own[top : top + 256] for own in maps]).transpose(2, 0, 1)
            raster.write(strip, window=Window(0, top, columns, strip.shape[1]))


def remove_sidecars(path: Path) -> None:
    """Delete what described an earlier raster at `path`, as GDAL does when it overwrites one."""
    for suffix in SIDECARS:
        for spelling in (suffix, suffix.upper()):
            path.with_name(path.name + spelling).unlink(missing_ok=True)
