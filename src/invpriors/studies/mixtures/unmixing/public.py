"""`ip.unmix`: the command `invpriors unmix`, on a cube in memory."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path

import numpy as np
import xarray as xr
from numpy.typing import ArrayLike

from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.formats.cubes.in_memory import array_cube
from invpriors.files.formats.spectra import Spectra, read_spectra
from invpriors.studies.mixtures.unmixing.cubes import Request, unmix_cube

File = str | PathLike[str]


def unmix(
    cube: xr.DataArray | np.ndarray,
    materials: int | None = None,
    *,
    endmembers: File | Mapping[str, ArrayLike] | np.ndarray | None = None,
    model: File | xr.Dataset | None = None,
    wavelengths: ArrayLike | None = None,
    mask: ArrayLike | None = None,
    method: str = "adaptive",
    scaling: str = "area",
    spectra: bool = False,
) -> xr.Dataset:
    """The abundances of a hyperspectral `cube` (y, x, band), with their deviations and areas.

    `endmembers` is a file of spectra, an array (material, band), or each name's spectrum or
    spectra on the cube's bands. `model` is an earlier result, whose materials are kept.
    `wavelengths` are in nm, and `mask` (y, x) is true where pixels count. The attribute `notes`
    has the lines that the command prints.
    """
    opened = array_cube(cube, wavelengths)
    if mask is not None:
        opened.restrict(np.asarray(mask), "mask")
    if isinstance(model, str | PathLike):
        model = netcdf.read(Path(model))
    library = None if endmembers is None else (_library(endmembers), "endmembers")
    stored = None if model is None else (model, "model")
    notes: list[str] = []
    request = Request(materials, library, stored, method, scaling, spectra)
    return unmix_cube(opened, request, notes.append).assign_attrs(notes="\n".join(notes))


def _library(given: File | Mapping[str, ArrayLike] | np.ndarray) -> Spectra:
    if isinstance(given, str | PathLike):
        return read_spectra(Path(given))
    if not isinstance(given, Mapping):
        given = {f"material {n + 1}": own for n, own in enumerate(np.asarray(given))}
    spectra = {str(name): np.atleast_2d(np.asarray(own, float)) for name, own in given.items()}
    sizes = {own.shape[1:] for own in spectra.values()}
    if (
        len(spectra) < 2
        or len(sizes) > 1
        or not all(np.isfinite(s).all() for s in spectra.values())
    ):
        raise InputError("endmembers must be two or more finite spectra of one length.")
    return Spectra(np.full(sizes.pop()[0], np.nan), spectra, [])
