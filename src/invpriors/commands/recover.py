"""`invpriors recover`: images and their deviations from the user's matrix and measurements."""

from math import isfinite, prod
from pathlib import Path

import numpy as np
import torch
import xarray as xr
from torch import Tensor

from invpriors.commands.outputs import check_output, write_outputs
from invpriors.device import choose_device
from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.formats.images import read_images
from invpriors.files.models import read_model, trained
from invpriors.files.netcdf import variable
from invpriors.physics.linear import Matrix
from invpriors.priors.diffusion import HELD_OUT, Denoiser
from invpriors.solvers.recovery import Recoverer
from invpriors.studies.generative.digit_panels import recovered_gallery
from invpriors.training.image_priors import train_prior

MAX_ENTRIES, MAX_RESULT = 2**27, 2**28  # of the matrix; and samples × pixels
CHAINS, STEPS = 12, 16
BATCH_PIXELS = 48 * 28 * 28
SCALE_LIMIT = (
    8  # times by which measurements may be stronger or weaker than the prior's images give
)


def main(
    source: Path,
    output: Path,
    device: str,
    results: Path,
    images: Path | None,
    noise: float | None,
    steps: int,
) -> None:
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
    where, (matrix, measured, labels) = choose_device(device), _read_problem(source)
    if images:
        known = torch.from_numpy(read_images(images))
        low, span = float(known.min()), float(known.max() - known.min())
    else:
        denoiser = read_model(
            trained(results, "generative/models/repeat0/diffusion.nc", "image_prior"),
            Denoiser,
            where,
        )
        known, low, span = denoiser.requires_grad_(False).held_out.cpu(), 0, 1
    _check_fit(matrix, measured, known, noise, source)
    if images:
        denoiser = _own_prior(known.sub_(low).div_(span).to(where), steps)

    # In the prior's units, where images lie within [0, 1], and with a matrix of unit gain.
    gain = float(matrix.double().norm()) / len(matrix) ** 0.5
    scaled = ((measured.double() - low * matrix.double().sum(dim=1)) / (span * gain)).float()
    recover = Recoverer(
        denoiser, Matrix(matrix.div_(gain).to(where), known.shape[1:]), CHAINS, STEPS
    )
    found = recover.calibrated(scaled.to(where), noise and noise / (span * gain), denoiser.held_out)
    numbers = {
        "image": variable("sample y x", low + span * found.image.cpu(), "posterior mean"),
        "deviation": variable("sample y x", span * found.deviation.cpu(), "its standard deviation"),
        "noise": variable("sample", span * gain * found.noise.cpu(), "deviation of the noise"),
    }
    result = xr.Dataset(numbers, labels)
    if noise is None:
        print(f"The noise's deviation is about {float(result['noise'].median()):.2g}, or less.")
    write_outputs(
        result, recovered_gallery(result), output, {"noise": noise, "own_prior": bool(images)}
    )


def _read_problem(source: Path) -> tuple[Tensor, Tensor, dict[str, xr.DataArray]]:
    layouts = {"matrix": ("measurement", "pixel"), "measured": ("sample", "measurement")}
    with netcdf.open_lazily(source) as dataset:
        matrix, measured = (netcdf.arranged(dataset, *each, source) for each in layouts.items())
        result = measured.sizes["sample"] * matrix.sizes["pixel"]
        if matrix.size > MAX_ENTRIES or max(result, measured.size) > MAX_RESULT:
            raise InputError(
                f"{source} is too large: the matrix may have {MAX_ENTRIES:,} entries, and the "
                f"images {MAX_RESULT:,} pixels in all. They have {matrix.size:,} and {result:,}."
            )
        arrays = [
            netcdf.values_of(a, dims)
            for a, dims in zip((matrix, measured), layouts.values(), strict=True)
        ]
        labels = {"sample": measured["sample"].load()} if "sample" in measured.indexes else {}
    for name, array in zip(layouts, arrays, strict=True):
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
    rows, columns = known.shape[1:]
    if matrix.shape[1] != rows * columns:
        raise InputError(
            f"{source}: 'matrix' has {matrix.shape[1]} pixels, but the prior's images have "
            f"{rows}×{columns}. Give images of the right size with --images."
        )
    usual = known[:: -(-len(known) // 200)].flatten(1).double() @ matrix.double().T
    sizes = (usual.square().mean(dim=1) + (noise or 0) ** 2).sqrt()
    ratio = float(measured.double().square().mean().sqrt() / sizes.mean())
    if (
        not float(sizes.min() / sizes.mean()) / SCALE_LIMIT
        <= ratio
        <= SCALE_LIMIT * float(sizes.max() / sizes.mean())
    ):
        raise InputError(
            f"{source}: 'measured' is {ratio:.3g} times what the prior's images give, whose pixels "
            f"go from {known.min():.3g} to {known.max():.3g}. Scale it to their units."
        )


def _own_prior(images: Tensor, steps: int) -> Denoiser:
    """Trained on all but a random few, which calibrate the deviations."""
    order = torch.randperm(len(images), generator=torch.Generator().manual_seed(0))
    batch = min(max(BATCH_PIXELS // prod(images.shape[1:]), 8), 128)
    training = {
        "steps": steps,
        "batch": batch,
        "learning_rate": 5e-3,
        "weight_decay": 0.05,
        "optimizer": "soap",
    }
    options = {"channels": 16, "width": 192, "training": training}
    denoiser, _ = train_prior("diffusion", images[order[HELD_OUT:]], options, 0, 0)
    denoiser.held_out[:] = images[order[:HELD_OUT]]
    return denoiser
