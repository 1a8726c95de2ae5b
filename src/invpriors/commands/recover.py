"""`invpriors recover`: images and their deviations from the user's matrix and measurements."""

from math import isfinite, log2
from pathlib import Path

import numpy as np
import torch
import xarray as xr
from torch import Tensor

from invpriors.commands.outputs import check_output, counted, report_input, write_outputs
from invpriors.device import choose_device
from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.formats.images import read_images
from invpriors.files.models import read_model, trained
from invpriors.files.netcdf import variable
from invpriors.physics.linear import Matrix
from invpriors.priors.diffusion import DiffusionModel
from invpriors.solvers.solve import solve
from invpriors.studies.generative.digit_panels import recovered_gallery
from invpriors.studies.generative.priors import NAMED
from invpriors.training.image_priors import train_diffusion

LAYOUTS = {"matrix": ("measurement", "pixel"), "measured": ("sample", "measurement")}
MAX_ENTRIES = 2**27  # of the matrix
MAX_RESULT = 2**28  # samples × pixels
SCALE_LIMIT = 8  # measurements may be this many times stronger or weaker than the prior suggests


def main(
    source: Path,
    output: Path,
    device: str,
    results: Path,
    images: Path | None,
    noise: float | None,
    steps: int,
) -> None:
    """Solve the problem in `source` with the prior of digits, or one trained on `images`."""
    for given in filter(None, (source, images)):
        check_output(output, given)
    if images and images.is_dir() and output.resolve().is_relative_to(images.resolve()):
        raise InputError(
            f"The picture beside {output} would join the images in {images}. Write elsewhere."
        )
    if noise is not None and not (isfinite(noise) and noise >= 0):
        raise InputError(f"--noise is {noise}, but must be a standard deviation of 0 or more.")
    if steps < 1:
        raise InputError(f"--steps is {steps}, but must be 1 or more.")
    where = choose_device(device)
    matrix, measured, labels = _read_problem(source)
    sizes = "{:,} real measurements of {:,} pixels".format(*matrix.shape)
    report_input(source, counted(len(measured), "sample"), sizes)
    if images:
        known = torch.from_numpy(read_images(images))
        sizes = "{:,} images of {}×{} pixels".format(*known.shape)
        report_input(images, sizes, f"from {known.min():.3g} to {known.max():.3g}")
        _check_fit(matrix, measured, known, noise, source)
        unit = 2.0 ** round(log2(float(known.max() - known.min())))  # so that dividing is exact
        prior = train_diffusion(known.div_(unit).to(where), steps)
    else:
        prior = read_model(trained(results, *NAMED["digits"]), DiffusionModel, where)
        _check_fit(matrix, measured, prior.held_out.cpu(), noise, source)
        unit = 1

    # The solver squares in single precision, so it gets rows and images of a size of about 1.
    gain = float(matrix.double().norm()) / len(matrix) ** 0.5
    operator = Matrix(matrix.div_(gain).to(where), prior.shape)
    scale = gain * unit
    found = solve(operator, measured.double() / scale, prior, noise=noise and noise / scale)
    numbers = {
        "image": variable("sample y x", unit * found.image.cpu(), "posterior mean"),
        "deviation": variable("sample y x", unit * found.deviation.cpu(), "its standard deviation"),
        "noise": variable("sample", scale * found.noise.cpu(), "deviation of the noise"),
    }
    result = xr.Dataset(numbers, labels)
    if noise is None:
        print(f"The noise's deviation is about {float(result['noise'].median()):.2g}, or less.")
    settings = {"noise": noise, "own_prior": bool(images)}
    write_outputs(result, recovered_gallery(result), output, settings)


def _read_problem(source: Path) -> tuple[Tensor, Tensor, dict[str, xr.DataArray]]:
    """The real matrix (row, pixel), the measurements (sample, row), and the samples' labels."""
    with netcdf.open_lazily(source) as dataset:
        matrix, measured = (netcdf.arranged(dataset, *each, source) for each in LAYOUTS.items())
        pixels = measured.sizes["sample"] * matrix.sizes["pixel"]
        netcdf.check_limit(source, matrix.size, "entries in 'matrix'", MAX_ENTRIES)
        netcdf.check_limit(source, measured.size, "numbers in 'measured'", MAX_RESULT)
        netcdf.check_limit(source, pixels, "pixels to recover in all samples", MAX_RESULT)
        arrays = [netcdf.values_of(array, LAYOUTS[str(array.name)]) for array in (matrix, measured)]
        labels = {"sample": measured["sample"].load()} if "sample" in measured.indexes else {}
    for name, array in zip(LAYOUTS, arrays, strict=True):
        if not np.isfinite(array).all():
            raise InputError(f"{source}: '{name}' holds NaN or infinite values.")
    if not arrays[0].any():
        raise InputError(f"{source}: 'matrix' is all zeros.")
    if np.iscomplexobj(arrays[0]) != np.iscomplexobj(arrays[1]):
        raise InputError(f"{source}: 'matrix' and 'measured' must be both real or both complex.")
    if np.iscomplexobj(arrays[0]):  # the images are real, so each part is a measurement of its own
        arrays = [np.concatenate([a.real, a.imag], axis=axis) for axis, a in enumerate(arrays)]
    rows, values = (torch.from_numpy(np.ascontiguousarray(a, np.float32)) for a in arrays)
    return rows, values, labels


def _check_fit(
    matrix: Tensor, measured: Tensor, known: Tensor, noise: float | None, source: Path
) -> None:
    """Refuse a problem whose size or scale is not that of the images `known` (image, y, x)."""
    rows, columns = known.shape[1:]
    if matrix.shape[1] != rows * columns:
        raise InputError(
            f"{source}: 'matrix' has {matrix.shape[1]} pixels, but the prior's images have "
            f"{rows}×{columns}. Give images of the right size with --images."
        )
    usual = known[:: -(-len(known) // 200)].flatten(1).double() @ matrix.double().T
    sizes = (usual.square().mean(dim=1) + (noise or 0) ** 2).sqrt()
    size = measured.double().square().mean().sqrt()
    if not sizes.min() / SCALE_LIMIT <= size <= SCALE_LIMIT * sizes.max():
        ratio = float(size / sizes.mean())
        raise InputError(
            f"{source}: 'measured' is {ratio:.3g} times what the prior's images give, whose pixels "
            f"go from {known.min():.3g} to {known.max():.3g}. Scale it to their units."
        )
