"""Solve the same problems with each method, whose weight is chosen on validation digits.

Writes error(problem, method, seed, scene) and weight; control_error, on digits with scrambled
pixels; long_error over more digits, for the `LONG` methods and the best rival of ours; covered for
those with deviations; and the first digits' images.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr
from scipy.stats import norm

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.progress import progress
from invpriors.solvers.annealing import standard_scores
from invpriors.solvers.problem import Estimate
from invpriors.studies.generative.comparison import as_estimate, best_weights, read_solvers
from invpriors.studies.generative.problems import DigitProblems, pixel_error, scrambled

OURS = ("ours", "ours, noise unknown")
LONG = ("L1, pixels", "Bora et al.", "descent, VAE", *OURS)
UNDER_NOISE = ("Tikhonov", "L1, pixels", "trained network", "descent, VAE", *OURS)
NOMINAL = (0.5, 0.7, 0.8, 0.9, 0.95, 0.99)
EXAMPLES = 5
CONTROLLED = ("gaussian-50", "gaussian-100", "blur", "inpainting", "downsampling")


def takes_part(method: str, problem: str) -> bool:
    """Bora et al.'s fixed weight is for their Gaussian matrices."""
    if problem.startswith("noise"):
        return method in UNDER_NOISE
    return method != "ours, noise unknown" and (method != "Bora et al." or "gaussian" in problem)


def coverage(found: Estimate, truth: torch.Tensor) -> torch.Tensor:
    """The share (digit, nominal) of the foreground's pixels that lie within each interval."""
    limits = torch.tensor(norm.ppf((1 + np.array(NOMINAL)) / 2))
    scores = standard_scores(found, truth).cpu().flatten(1)[..., None]
    return (scores < limits).sum(dim=1) / scores.isfinite().sum(dim=1)


def main(problems: list[str], models: list[Path], settings: job.Settings, output: Path) -> None:
    study = DigitProblems(settings)
    few = settings["scenes"]["test"]
    many = few if problems[0].startswith("noise") else max(settings["scenes"]["long"], few)
    truth = study.digits("test", many)
    tuning = study.scenes("validation")
    tests = [study.simulate(name, truth) for name in problems]
    validations = [study.simulate(name, tuning, "validation") for name in problems]
    methods = [solvers.methods() for solvers in read_solvers(study, models)]
    names = [name for name in methods[0] if takes_part(name, problems[0])]

    shape = (len(problems), len(names), len(methods))
    weights = np.zeros(shape)
    errors, controls = np.full((2, *shape, len(truth)), np.nan)
    tuned = {}
    covered = np.full((*shape, len(truth), len(NOMINAL)), np.nan)
    images, deviations = np.full((2, *shape, EXAMPLES, *truth.shape[1:]), np.nan, np.float32)
    for place in progress(list(np.ndindex(shape)), "solving"):
        problem, number, seed = place
        method = methods[seed][names[number]]
        count = len(truth) if names[number] in LONG else few
        chosen = tuned[place] = best_weights(method, validations[problem], tuning)
        found = as_estimate(method(tests[problem][:count], **chosen))
        weights[place] = next(iter(chosen.values()), 0)
        errors[place][:count] = pixel_error(found.image, truth[:count])
        images[place] = found.image[:EXAMPLES].cpu()
        if found.deviation is not None:
            covered[place][:count] = coverage(found, truth[:count])
            deviations[place] = found.deviation[:EXAMPLES].cpu()
        if problems[problem] in CONTROLLED or names[number] == OURS[0]:
            unlike = scrambled(truth[:few])
            found = as_estimate(method(study.simulate(problems[problem], unlike), **chosen))
            controls[place][:few] = pixel_error(found.image, unlike)

    # The rival that leads on the first digits solves them all, and may then lose to a `LONG` one.
    others = [number for number, name in enumerate(names) if name not in OURS]
    leading = np.take(others, errors[:, others, :, :few].mean(axis=(2, 3)).argmin(axis=1))
    for problem, seed in np.ndindex(len(problems), len(methods)):
        place = (problem, leading[problem], seed)
        if np.isnan(errors[place]).any():
            found = as_estimate(methods[seed][names[place[1]]](tests[problem], **tuned[place]))
            errors[place] = pixel_error(found.image, truth)
    rivals = np.take(others, np.nanargmin(errors[:, others].mean(axis=(2, 3)), axis=1))

    seen = tests[0].operator.adjoint(tests[0].measured[:EXAMPLES]).cpu()
    dims = "problem method seed"
    digits = f"{dims} digit"
    numbers = {
        "weight": variable(dims, weights, "chosen on validation digits"),
        "error": variable(f"{dims} scene", errors[..., :few], "MSE of a pixel"),
        "long_error": variable(digits, errors, "the same, over more digits for some methods"),
        "control_error": variable(f"{dims} scene", controls[..., :few], "on scrambled digits"),
        "long_control_error": variable(digits, controls, "the same, and then NaN"),
        "rival": variable("problem", np.take(names, rivals), "the best method that is not ours"),
        "rival_error": variable(
            "problem seed digit", errors[range(len(rivals)), rivals], "its MSE"
        ),
        "covered": variable(
            f"{digits} nominal", covered, "share of the pixels inside the interval"
        ),
        "image": variable("problem method example y x", images[:, :, 0], "reconstruction"),
        "deviation": variable("problem method example y x", deviations[:, :, 0], "its deviation"),
        "truth": variable("example y x", truth[:EXAMPLES].cpu(), "test digit"),
        "seen": variable(
            "example y x", seen / seen.max(), "Aᵀy of the first problem, over its peak"
        ),
    }
    coordinates = {"problem": problems, "method": names, "nominal": list(NOMINAL)}
    netcdf.write(xr.Dataset(numbers, coordinates), output, settings)


if __name__ == "__main__":
    job.run(main)
