"""A user's linear problem in a NetCDF file, whose variables tell its kind (docs/formats.md)."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from math import ceil, isqrt, prod
from pathlib import Path

import numpy as np
import torch
import xarray as xr
from torch import Tensor

from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.formats.images import CHANNELS
from invpriors.physics.linear import CroppedBlur, FourierSampling, Mask, Matrix
from invpriors.physics.mri import CoilSampling
from invpriors.physics.operators import LinearOperator
from invpriors.physics.tomography import Radon

MAX_ENTRIES = 2**27  # of a matrix
MAX_NUMBERS = 2**28  # in a variable, and in the result
MAX_PIXELS = 2**24  # of one sample, in all its channels or coils
MIN_SIDE = 4
Shape = tuple[int, int]


@dataclass(frozen=True)
class LinearProblem:
    """`measured` (sample, ...), with NaN in its gaps, and the `operator` of each sample.

    That takes the sample's number. Where `may_be_complex`, it also takes whether the image is.
    Of an operator's images, `frame` is what the user gets. `gain` divides the data of the file.
    """

    kind: str
    facts: str
    measured: Tensor
    operator: Callable[..., LinearOperator]
    shared: bool = True  # whether all samples have one operator
    may_be_complex: bool = False
    frame: tuple = (...,)
    gain: float = 1
    labels: dict[str, xr.DataArray] = field(default_factory=dict)


def read_problem(
    path: Path, device: torch.device, shape: Shape | None, usual: Shape | None = None
) -> LinearProblem:
    """`shape` is that of the images where the file leaves it open, and `usual` the prior's."""
    with netcdf.open_lazily(path) as stored:
        names = {*stored.variables, *stored.dims}
        lower = {name: str(name).lower() for name in names if str(name).lower() not in names}
        dataset = stored.rename(lower) if len({*lower.values()}) == len(lower) else stored
        dataset.encoding = stored.encoding
        found = [name for name in _READERS if name in dataset.variables]
        if len(found) != 1:
            held = ", ".join(map(str, dataset.data_vars)) or "nothing"
            raise InputError(
                f"{path} must hold just one of {', '.join(_READERS)}, but holds {held}."
            )
        problem = _READERS[found[0]](_File(dataset, path, device, shape, usual))
        labels = {name: dataset[name].load() for name in ("sample",) if name in dataset.indexes}
    seen = problem.measured.isfinite().flatten(1).any(dim=1)
    if not seen.all():
        raise InputError(f"{path}: sample {int(seen.int().argmin())} holds no measurement.")
    return replace(problem, labels=labels)


@dataclass(frozen=True)
class _File:
    dataset: xr.Dataset
    path: Path
    device: torch.device
    shape: Shape | None
    usual: Shape | None

    def dims(self, name: str, *optional: str) -> list[str]:
        """Those of the `optional` dimensions that the variable `name` has."""
        return [dim for dim in optional if name in self.dataset and dim in self.dataset[name].dims]

    def values(self, name: str, *dims: str, gaps: bool = False) -> np.ndarray:
        """The variable `name`, with the axes `dims`. It may lack the first."""
        array = netcdf.arranged(self.dataset, name, dims, self.path)
        check = partial(netcdf.check_limit, self.path)
        check(array.size, f"numbers in '{name}'", MAX_ENTRIES if name == "matrix" else MAX_NUMBERS)
        check(prod(array.sizes[dim] for dim in dims[1:]), f"numbers a {dims[0]}", MAX_PIXELS)
        values = netcdf.values_of(array, dims)
        if np.isinf(values).any() or (not gaps and np.isnan(values).any()):
            faults = "infinite" if gaps else "NaN or infinite"
            raise InputError(f"{self.path}: '{name}' holds {faults} values.")
        return values

    def real(self, name: str, *dims: str, gaps: bool = False) -> np.ndarray:
        values = self.values(name, *dims, gaps=gaps)
        if np.iscomplexobj(values):
            raise InputError(f"{self.path}: '{name}' is complex, but must be real.")
        return values

    def images(self, name: str) -> Tensor:
        """Real (sample, y, x) or (sample, channel, y, x)."""
        values = self.real(name, "sample", *self.dims(name, *CHANNELS), "y", "x", gaps=True)
        self.check_plane(name, values.shape[-2:])
        return self.tensor(values)

    def check_plane(self, name: str, sides: tuple[int, ...]) -> None:
        if min(sides) < MIN_SIDE or (self.shape and self.shape != sides):
            wanted = f"--shape is {self.shape}" if self.shape else f"a side needs {MIN_SIDE}"
            raise InputError(f"{self.path}: '{name}' has {sides} pixels, but {wanted}.")

    def tensor(self, values: np.ndarray) -> Tensor:
        kind = np.complex64 if np.iscomplexobj(values) else np.float32
        return torch.from_numpy(np.array(values, kind, order="C")).to(self.device)


def _matrix(file: _File) -> LinearProblem:
    arrays = [
        file.values("matrix", "measurement", "pixel"),
        file.values("measured", "sample", "measurement"),
    ]
    pixels = arrays[0].shape[1]
    netcdf.check_limit(file.path, pixels * len(arrays[1]), "pixels in all samples", MAX_NUMBERS)
    if not arrays[0].any():
        raise InputError(f"{file.path}: 'matrix' is all zeros.")
    if np.iscomplexobj(arrays[0]) != np.iscomplexobj(arrays[1]):
        raise InputError(f"{file.path}: 'matrix' and 'measured' must be both real or both complex.")
    if np.iscomplexobj(arrays[0]):  # the images are real, so each part is a measurement of its own
        arrays = [np.concatenate([a.real, a.imag], axis=axis) for axis, a in enumerate(arrays)]
    usual = file.usual if file.usual and prod(file.usual) == pixels else None
    shape = file.shape or usual or (isqrt(pixels),) * 2
    if prod(shape) != pixels:
        raise InputError(
            f"{file.path}: 'matrix' has {pixels:,} pixels, which is not {shape[0]}×{shape[1]}. "
            "Give the images' size as --shape ROWS COLUMNS."
        )
    # The solvers square in single precision, so they get rows of a length of about 1.
    matrix = file.tensor(arrays[0])
    gain = float(matrix.double().norm()) / len(matrix) ** 0.5
    operator = Matrix(matrix.div_(gain), shape)
    facts = f"{len(matrix):,} real measurements of {shape[0]}×{shape[1]} pixels"
    measured = torch.from_numpy(arrays[1] / np.float64(gain)).to(file.device)
    return LinearProblem("matrix", facts, measured, lambda _: operator, gain=gain)


def _mri(file: _File) -> LinearProblem:
    coil = file.dims("kspace", "coil")
    values = file.values("kspace", "sample", *coil, "ky", "kx", gaps=True)
    netcdf.require_complex(file.dataset["kspace"], file.path)
    file.check_plane("kspace", values.shape[-2:])
    spectra = file.tensor(values if coil else values[:, None])
    # Scanners and most programs leave zeros where they did not sample.
    sampled = (spectra.nan_to_num() != 0).any(dim=1)
    if (spectra.isnan() & sampled[:, None]).any():
        raise InputError(f"{file.path}: the coils of 'kspace' must all have the same gaps.")
    _check_centred(spectra, file.path)
    spectra = spectra.where(sampled[:, None], torch.nan)
    rows, columns = sampled.shape[1:]
    facts = f"MRI of {rows}×{columns} pixels, {sampled.float().mean():.0%} of k-space"
    shared = bool((sampled == sampled[0]).all())
    if spectra.shape[1] == 1 and "sensitivity" not in file.dataset:

        def single(sample: int, is_complex: bool = True) -> LinearOperator:
            return FourierSampling(sampled[sample], is_complex)

        return LinearProblem("MRI", facts, spectra[:, 0], single, shared, True)
    values = file.values("sensitivity", "sample", *coil, "y", "x", gaps=True)
    maps = file.tensor(np.nan_to_num(values if coil else values[:, None]))
    if maps.shape[1:] != spectra.shape[1:] or not maps.any():
        raise InputError(
            f"{file.path}: 'sensitivity' must have {rows}×{columns} pixels, and not be all zeros."
        )

    def several(sample: int, is_complex: bool = True) -> LinearOperator:
        return CoilSampling(sampled[sample], maps[sample % len(maps)], is_complex)

    facts += f", {spectra.shape[1]} coils"
    return LinearProblem("MRI", facts, spectra, several, shared and len(maps) == 1, True)


def _check_centred(spectra: Tensor, path: Path) -> None:
    sizes = spectra.abs().nan_to_num().double().square().sum(dim=(0, 1))
    for axis, name in enumerate(("ky", "kx")):
        profile = sizes.sum(dim=1 - axis)
        quarter = len(profile) // 4
        if profile[quarter : len(profile) - quarter].sum() < 0.2 * profile.sum():
            raise InputError(
                f"{path}: 'kspace' is strongest at the ends of {name}, but its centre must hold "
                "the zero frequency. Use fftshift(fft2(ifftshift(image), norm='ortho'))."
            )


def _tomography(file: _File) -> LinearProblem:
    sinograms = file.tensor(file.real("sinogram", "sample", "angle", "detector", gaps=True))
    if "angle" not in file.dataset.variables:
        raise InputError(f"{file.path}: 'sinogram' needs a coordinate 'angle', in degrees.")
    angles = file.real("angle", "angle")
    units = str(file.dataset["angle"].attrs.get("units", "")).lower()
    if units.startswith("rad"):
        angles = np.rad2deg(angles)
    elif not units.startswith(("deg", "°")) and len(angles) > 1 and np.ptp(angles) <= 6.3:
        raise InputError(
            f"{file.path}: 'angle' spans only {np.ptp(angles):.3g}, which looks like radians. "
            "Give degrees, or set its attribute units to 'rad' or 'deg'."
        )
    detectors = sinograms.shape[2]
    side = file.shape[0] if file.shape else _side(sinograms, angles)
    file.check_plane("sinogram", (side, side))
    netcdf.check_limit(file.path, side**2 * len(sinograms), "pixels in all samples", MAX_NUMBERS)
    operator = lru_cache(lambda: Radon(file.tensor(angles), side, detectors))
    facts = f"CT of {side}×{side} pixels, {len(angles)} angles of {detectors} detectors"
    return LinearProblem("CT", facts, sinograms, lambda _: operator())


def _side(sinograms: Tensor, angles: np.ndarray) -> int:
    """A pixel for each detector, unless those span the diagonal of a square of a usual size.

    scikit-image lays them out so with `circle=False`. The data must be empty beyond the square.
    """
    detectors = sinograms.shape[2]
    side = int(detectors / 2**0.5)
    if ceil(side * 2**0.5) != detectors or side % 8 or not detectors % 8:
        return detectors
    turns = np.deg2rad(angles)[:, None]
    reach = (side / 2 + 2) * (abs(np.cos(turns)) + abs(np.sin(turns)))
    beyond = torch.from_numpy(abs(np.arange(detectors) - detectors // 2) > reach)
    outside = sinograms[:, beyond].nanmean().abs()
    return detectors if outside > 0.005 * sinograms.nanmean().abs() else side


def _blur(file: _File) -> LinearProblem:
    blurred = file.images("blurred")
    own = file.dataset["kernel"].dims if "kernel" in file.dataset else ("row", "column")
    dims = [str(dim) for dim in own if dim != "sample"]
    if len(dims) != 2:
        raise InputError(f"{file.path}: 'kernel' must have two dimensions, and may have 'sample'.")
    if ("x" in dims[0] and "y" in dims[1]) or ("col" in dims[0] and "row" in dims[1]):
        dims.reverse()
    kernels = file.tensor(file.real("kernel", "sample", *dims))
    *_, rows, columns = blurred.shape
    high, wide = kernels.shape[1:]
    if not kernels.flatten(1).any(dim=1).all():
        raise InputError(f"{file.path}: 'kernel' is all zeros.")
    shape = (*blurred.shape[1:-2], rows + high - 1, columns + wide - 1)

    def operator(sample: int) -> CroppedBlur:
        return CroppedBlur(kernels[sample % len(kernels)], shape)

    facts = f"a blur of {high}×{wide} on {rows}×{columns} pixels"
    frame = operator(0).frame
    return LinearProblem("blur", facts, blurred, operator, len(kernels) == 1, frame=frame)


def _missing_pixels(file: _File) -> LinearProblem:
    observed = file.images("observed")
    seen = observed.isfinite()
    facts = "{}×{} pixels, {:.0%} missing".format(*seen.shape[-2:], 1 - seen.float().mean())
    shared = bool((seen == seen[0]).all())
    return LinearProblem("missing pixels", facts, observed, lambda n: Mask(seen[n]), shared)


_READERS = {
    "kspace": _mri,
    "sinogram": _tomography,
    "blurred": _blur,
    "observed": _missing_pixels,
    "matrix": _matrix,
}
