"""`invpriors recover`: images and their deviations from the user's linear measurements."""

from dataclasses import replace
from math import isfinite, log2
from pathlib import Path
from typing import Any

import numpy as np
import torch
import xarray as xr
from torch import Tensor

from invpriors.catalogue import load_prior
from invpriors.commands.learn import read_training_images
from invpriors.commands.outputs import check_output, counted, report_input, write_outputs
from invpriors.device import choose_device
from invpriors.errors import InputError
from invpriors.files.linear_problems import LinearProblem, read_problem
from invpriors.files.models import DEFAULT_RESULTS
from invpriors.files.netcdf import variable
from invpriors.parallel import map_chunks
from invpriors.physics.batches import inner, per_sample, single_precision, squared_norm
from invpriors.physics.operators import LinearOperator
from invpriors.plotting.images import SHOWN, gallery
from invpriors.priors.patch_denoiser import PatchDenoiser, general_prior
from invpriors.solvers.real_images import fits_real_image
from invpriors.solvers.solve import Solution, serving_part, solve
from invpriors.studies.generative.priors import NAMED
from invpriors.training.image_priors import SCENE_SIDE, WHOLE_IMAGES, train_diffusion, train_prior

DIGITS = (28, 28)
SCALE_LIMIT = 8  # measurements may be this many times stronger or weaker than digits give
POOR_FIT = 0.15  # a misfit


def main(
    source: Path,
    output: Path,
    device: str,
    results: Path,
    model: str | None,
    prior: str | None,
    images: Path | None,
    noise: float | None,
    shape: list[int] | None,
    steps: int,
) -> None:
    """Solve the problem in `source` with the prior `model`, one of `images`, or the default."""
    for given in filter(None, (source, images, Path(model) if model else None)):
        check_output(output, given)
    _check_options(model, prior, images, noise, shape, steps)
    known = read_training_images(images, output) if images else None
    chosen = load_prior(model, results) if model else None
    usual = known[0].shape[-2:] if known else getattr(chosen, "shape", None)
    sides = (shape[0], shape[1]) if shape else None
    problem = read_problem(source, choose_device(device), sides, usual)
    report_input(source, counted(len(problem.measured), "sample"), problem.facts)
    problem = _real_if_possible(problem)

    # The solvers square in single precision, so they get images of a size of about 1.
    unit = 1.0
    if known:
        unit = _power_of_two(max(float(np.abs(image).max()) for image in known))
        chosen = _learned([image / unit for image in known], problem, steps)
    elif not chosen:
        chosen, model = _default_prior(problem, results, noise, source)
    chosen = serving_part(chosen.given(prior) if prior else chosen, problem.operator(0))
    print(f"The prior is {f'learned from {images}' if images else model}.")
    if isinstance(chosen, PatchDenoiser):
        unit = _power_of_two(float(problem.measured.nan_to_num().abs().max()))
    root = 2**0.5 if problem.measured.is_complex() else 1  # `solve` counts a magnitude's noise
    scale = problem.gain * unit / root
    measured = single_precision(problem.measured / unit)
    found = _solved(replace(problem, measured=measured), chosen, noise and noise / scale)

    image, deviation = (unit * each[problem.frame].cpu().numpy() for each in found[:2])
    dims = "sample channel y x" if image.ndim == 4 else "sample y x"
    numbers = {
        "image": variable(dims, image, "recovered image"),
        "deviation": variable(dims, deviation, "its standard deviation"),
        "noise": variable("sample", scale * found.noise.cpu(), "deviation of the noise"),
        "misfit": variable("sample", found.misfit.cpu(), "residual over the measurements"),
    }
    _report_fit(found, measured, noise, scale)
    columns = {"adjoint": unit * _adjoints(problem, measured), "image": image}
    columns |= {"phase": np.angle(image[:SHOWN])} if np.iscomplexobj(image) else {}
    settings = {"noise": noise, "own_prior": bool(images), "model": model and Path(model).name}
    figure = gallery(columns | {"deviation": deviation})
    write_outputs(xr.Dataset(numbers, problem.labels), figure, output, settings)


def _check_options(
    model: str | None,
    prior: str | None,
    images: Path | None,
    noise: float | None,
    shape: list[int] | None,
    steps: int,
) -> None:
    if model and images:
        raise InputError("Give either --model or --images.")
    if prior and not model:
        raise InputError("--prior needs a --model that learned captions.")
    if noise is not None and not (isfinite(noise) and noise >= 0):
        raise InputError(f"--noise is {noise}, but must be a standard deviation of 0 or more.")
    if shape and min(shape) < 1:
        raise InputError(f"--shape is {shape[0]} {shape[1]}, but both must be 1 or more.")
    if steps < 1:
        raise InputError(f"--steps is {steps}, but must be 1 or more.")


def _power_of_two(size: float) -> float:
    """The nearest one, by which dividing is exact."""
    return 2.0 ** round(log2(size)) if size else 1


def _real_if_possible(problem: LinearProblem) -> LinearProblem:
    """With operators of real images, unless some sample's data call for a phase."""
    if not problem.may_be_complex:
        return problem
    real = replace(problem, operator=lambda sample: problem.operator(sample, False))
    for sample, measured in enumerate(problem.measured.split(1)):
        operator = real.operator(sample)
        if not fits_real_image(operator, operator.arranged(measured)):
            print("The data may have a phase, so the images are complex.")
            return problem
    return real


def _learned(images: list[np.ndarray], problem: LinearProblem, steps: int) -> Any:
    """For the few rows of a matrix, a diffusion model of whole images wherever one can be had."""
    shape, device = problem.operator(0).shape, problem.measured.device
    alike = all(image.shape == shape and np.isrealobj(image) for image in images)
    if (
        problem.kind == "matrix"
        and alike
        and len(images) >= WHOLE_IMAGES
        and max(shape) <= SCENE_SIDE
    ):
        return train_diffusion(torch.from_numpy(np.stack(images)).to(device), steps)
    return train_prior(images, None, steps, 0, device.type)


def _default_prior(
    problem: LinearProblem, results: Path, noise: float | None, source: Path
) -> tuple[Any, str]:
    """The prior for a user who gave none, and its name."""
    operator = problem.operator(0)
    if operator.shape != DIGITS or problem.kind != "matrix":
        return general_prior(), "the general one"
    if results != DEFAULT_RESULTS and not (results / NAMED["digits"][0]).is_file():
        return general_prior(), f"the general one, as {results} has none of digits"
    digits = load_prior("digits", results)
    usual = operator(digits.held_out.to(problem.measured.device)).double()
    sizes = (usual.square().mean(dim=1) + ((noise or 0) / problem.gain) ** 2).sqrt()
    size = problem.measured.square().mean().sqrt()
    if size > SCALE_LIMIT * sizes.max():
        raise InputError(
            f"{source}: 'measured' is {size / sizes.mean():.3g} times what digits give, whose "
            "pixels go from 0 to 1. Scale it to their units, or give --model general."
        )
    if size < sizes.min() / SCALE_LIMIT:
        return general_prior(), "the general one, as the data are too faint for digits"
    return digits, "that of digits, as the images are 28×28"


def _solved(problem: LinearProblem, prior: Any, noise: float | None) -> Solution:
    """Samples that share their operator are solved together."""
    count = len(problem.measured)

    def work(samples: slice) -> Solution:
        return solve(problem.operator(samples.start), problem.measured[samples], prior, noise=noise)

    parts = [work(slice(0, count))] if problem.shared else map_chunks(work, count, 1, "solving")
    if parts[0].deviation is None:
        raise InputError("This prior gives no deviations. Give one from `invpriors learn`.")
    return Solution(*map(torch.cat, zip(*parts, strict=True)))


def _adjoints(problem: LinearProblem, measured: Tensor) -> np.ndarray:
    """Aᵀy of the first samples, scaled to fit their data."""
    images = []
    for sample, own in enumerate(measured[:SHOWN].split(1)):
        operator: LinearOperator = problem.operator(sample)
        data = operator.arranged(own).nan_to_num()
        image = operator.adjoint(data)
        response = operator(image)
        images.append(
            image * per_sample(inner(response, data) / (squared_norm(response) + 1e-35), image)
        )
    return torch.cat(images)[problem.frame].cpu().numpy()


def _report_fit(found: Solution, measured: Tensor, noise: float | None, scale: float) -> None:
    level = f"about {scale * float(found.noise.median()):.2g}" if noise is None else f"{noise:g}"
    print(f"The noise's deviation is {level}, and the misfit {float(found.misfit.median()):.2%}.")
    sizes = measured.abs().square().flatten(1).nanmean(dim=1).sqrt()
    allowed = POOR_FIT if noise is None else (2 * found.noise / sizes).clamp(min=0.02)
    if poor := int((found.misfit > allowed).sum()):
        print(
            f"Warning: {counted(poor, 'sample')} with a misfit of up to {found.misfit.max():.0%}. "
            "The data are that noisy, or the operator is not the one that measured them."
        )
