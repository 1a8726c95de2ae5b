"""Solve the same problems with each method, whose weight is chosen on validation digits.

Writes error(problem, method, seed, scene) and weight; long_error over more digits for the `LONG`
methods; covered for those with deviations; and the first digits' images.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr
from invpriors.solvers.recovery import standard_scores
from scipy.stats import norm

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.progress import progress
from invpriors.studies.generative.problems import Bench, pixel_error

LONG = ("L1, pixels", "Bora et al.", "descent, VAE", "ours", "ours, noise unknown")
UNDER_NOISE = (
    "Tikhonov",
    "L1, pixels",
    "trained network",
    "descent, VAE",
    "ours",
    "ours, noise unknown",
)
NOMINAL = (0.5, 0.7, 0.8, 0.9, 0.95, 0.99)
EXAMPLES = 5


def takes_part(method: str, problem: str) -> bool:
    """Bora et al.'s fixed weight is for their Gaussian matrices."""
    if problem.startswith("noise"):
        return method in UNDER_NOISE
    return method != "ours, noise unknown" and (method != "Bora et al." or "gaussian" in problem)


def main(problems: list[str], models: list[Path], settings: job.Settings, output: Path) -> None:
    bench, counts = Bench(settings), settings["scenes"]
    boxes, tuning = bench.toolboxes(models), bench.digits("validation", counts["validation"])
    many = counts["long"] if "gaussian" in problems[0] else counts["test"]
    truth, limits = (
        bench.digits("test", max(many, counts["test"])),
        torch.tensor(norm.ppf((1 + np.array(NOMINAL)) / 2)),
    )
    names = [name for name in boxes[0].methods() if takes_part(name, problems[0])]
    shape = (len(problems), len(names), len(boxes))
    weights, errors = np.zeros(shape), np.full((*shape, len(truth)), np.nan)
    covered = np.full((*shape, len(truth), len(NOMINAL)), np.nan)
    images, deviations = np.full((2, *shape, EXAMPLES, *truth.shape[1:]), np.nan, np.float32)
    tasks = [(bench.problem(name, tuning), bench.problem(name, truth)) for name in problems]
    for place in progress(list(np.ndindex(shape)), "solving"):
        (validation, test), name = tasks[place[0]], names[place[1]]
        method, count = (
            boxes[place[2]].methods()[name],
            len(truth) if name in LONG else counts["test"],
        )
        weights[place] = method.tuned(validation, tuning)
        found = method(test.first(count), float(weights[place]))
        errors[place][:count], images[place] = (
            pixel_error(found.image, truth[:count]),
            found.image[:EXAMPLES].cpu(),
        )
        if found.deviation is not None:
            scores = standard_scores(found.image, found.deviation, truth[:count]).cpu().flatten(1)
            inside = (scores[..., None] < limits).sum(dim=1) / scores.isfinite().sum(dim=1)[:, None]
            covered[place][:count], deviations[place] = inside, found.deviation[:EXAMPLES].cpu()
    dims = "problem method seed"
    numbers = {
        "weight": variable(dims, weights, "chosen on validation digits"),
        "error": variable(f"{dims} scene", errors[..., : counts["test"]], "MSE of a pixel"),
        "long_error": variable(
            f"{dims} digit", errors, "the same, over more digits for some methods"
        ),
        "covered": variable(
            f"{dims} digit nominal", covered, "share of the pixels inside the interval"
        ),
        "image": variable("problem method example y x", images[:, :, 0], "reconstruction"),
        "deviation": variable("problem method example y x", deviations[:, :, 0], "its deviation"),
        "truth": variable("example y x", truth[:EXAMPLES].cpu(), "test digit"),
    }
    test = tasks[0][1].first(EXAMPLES)
    seen = test.operator.adjoint(test.measured).cpu()
    numbers["seen"] = variable(
        "example y x", seen / seen.amax(), "Aᵀy of the first problem, over its peak"
    )
    coordinates = {"problem": problems, "method": names, "nominal": list(NOMINAL)}
    netcdf.write(xr.Dataset(numbers, coordinates), output, settings)


if __name__ == "__main__":
    job.run(main)
