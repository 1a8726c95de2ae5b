"""ENVI's headers, and the rasters and spectral libraries that they describe."""

import re
import warnings
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from math import prod
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import rasterio
from rasterio.errors import NotGeoreferencedWarning, RasterioError

from invpriors.errors import InputError
from invpriors.files.netcdf import check_limit

RAW_SUFFIXES = ("", ".img", ".dat", ".raw", ".bin", ".bil", ".bip", ".bsq", ".hyspex", ".sli")
TIFF_SUFFIXES = (".tif", ".tiff")
MAX_HEADER_BYTES = 2**24
# GDAL is shown these fields alone, since it stops reading a header at its first long line.
LAYOUT = (
    *("samples", "lines", "bands", "header offset", "data type", "interleave", "byte order"),
    *("major frame offsets", "file compression"),
    *("map info", "projection info", "coordinate system string"),
)
_FIELD = re.compile(r"^([^=\n]+)=(\s*\{[^}]*\}|[^\n]*)", re.MULTILINE)


@dataclass(frozen=True)
class Header:
    """The fields of the header `path`, by their names in lower case."""

    path: Path
    fields: dict[str, str]

    @staticmethod
    def read(path: Path) -> "Header | None":
        """None if it is the header of another format."""
        check_limit(path, path.stat().st_size, "bytes", MAX_HEADER_BYTES)
        text = path.read_text("utf-8-sig", "replace").lstrip()
        if text[:4].upper() != "ENVI":
            return None
        found = _FIELD.findall(re.sub(r"(?m)^[ \t]*;.*", "", text))
        return Header(path, {" ".join(key.lower().split()): text.strip() for key, text in found})

    @staticmethod
    def beside(data: Path) -> "Header | None":
        """The header of the file `data`, if it has one."""
        for stem in (data.name, data.stem):
            for path in _beside(data.parent, stem, [".hdr"]):
                header = Header.read(path)
                if header and (data.suffix.lower() not in TIFF_SUFFIXES or header.is_of(data)):
                    return header
        return None

    def data_files(self) -> list[Path]:
        """The files beside it that it may describe."""
        kinds = [RAW_SUFFIXES, TIFF_SUFFIXES]
        if "tiff" in self.fields.get("file type", "").lower():
            kinds.reverse()
        first, second = (_beside(self.path.parent, self.path.stem, kind) for kind in kinds)
        return first or second

    def is_of(self, data: Path) -> bool:
        """Whether it describes the TIFF file `data`, and not a raw file of the same name."""
        return data in self.data_files()

    def data_file(self) -> Path:
        """The one file that it describes."""
        if len(found := self.data_files()) != 1:
            listed = ", ".join(each.name for each in found) or "none"
            raise InputError(
                f"{self.path}: one data file must lie beside it (found: {listed}). Give that file."
            )
        return found[0]

    def numbers(self, name: str, count: int) -> np.ndarray | None:
        """The `count` numbers of the field `name`, or None if it is missing or empty."""
        cells = re.findall(r"[^\s,{}]+", re.sub(r";[^\n}]*", "", self.fields.get(name, "")))
        if cells and len(cells) != count:
            raise InputError(f"{self.path}: '{name}' has {len(cells)} entries, but needs {count}.")
        try:
            return np.array(cells, float) if cells else None
        except ValueError as error:
            raise InputError(f"{self.path}: '{name}' must hold numbers ({error}).") from error

    @property
    def divisor(self) -> float:
        """Stored values over it are reflectances."""
        factor = self.numbers("reflectance scale factor", 1)
        return float(factor[0]) if factor is not None and factor[0] > 0 else 1


def _beside(folder: Path, stem: str, suffixes: Sequence[str]) -> list[Path]:
    names = {stem.lower() + suffix for suffix in suffixes}
    near = (each for each in folder.iterdir() if each.name.startswith(stem))
    return sorted(each for each in near if each.name.lower() in names and each.is_file())


def open_with_gdal(path: Path, header: Header | None, stack: ExitStack) -> rasterio.DatasetReader:
    """The raster `path`, which stays open as long as `stack`. Raw data need their `header`."""
    opened = path
    if header and path.suffix.lower() not in TIFF_SUFFIXES:
        opened = Path(stack.enter_context(TemporaryDirectory())) / "raster.img"
        opened.symlink_to(path.resolve())
        lines = [f"{name} = {header.fields[name]}\n" for name in LAYOUT if name in header.fields]
        opened.with_suffix(".hdr").write_text("".join(["ENVI\n", *lines]), "utf-8")
    stack.enter_context(rasterio.Env(GDAL_CACHEMAX=256, GDAL_ONE_BIG_READ=True))
    try:
        with warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning):
            raster = stack.enter_context(rasterio.open(opened))
    except RasterioError as error:
        cause = str(error).replace(str(opened), path.name)
        other = "" if "too small" in cause else ", or no cube in a known format"
        raise InputError(f"{path} is truncated{other} ({cause}).") from error
    if not raster.count or "complex" in raster.dtypes[0]:
        raise InputError(f"{path} holds no bands of real numbers.")
    if header and raster.driver == "ENVI" and header.fields.get("file compression", "0") == "0":
        offset = header.numbers("header offset", 1)
        needed = prod(raster.shape) * raster.count * np.dtype(raster.dtypes[0]).itemsize
        needed += 0 if offset is None else int(offset[0])
        if (size := path.stat().st_size) < needed:  # GDAL would read zeros
            raise InputError(f"{path} is truncated: it has {size:,} bytes, and needs {needed:,}.")
    return raster


def read_library(data: Path, header: Header, most: int) -> tuple[list[str], np.ndarray]:
    """The names and spectra (spectrum, band) of a spectral library of at most `most` numbers."""
    with ExitStack() as stack:
        raster = open_with_gdal(data, header, stack)
        if raster.count > 1:
            raise InputError(f"{header.path} describes a cube, and no spectral library.")
        check_limit(data, prod(raster.shape), "numbers", most)
        spectra = raster.read(1).astype(float)
    names = [name.strip() for name in header.fields.get("spectra names", "").strip("{}").split(",")]
    if len(names) != len(spectra) or not all(names):
        raise InputError(f"{header.path}: 'spectra names' must name all {len(spectra)} spectra.")
    if (ignored := header.numbers("data ignore value", 1)) is not None:
        spectra[np.isclose(spectra, ignored, atol=0)] = np.nan
    return names, spectra / header.divisor
