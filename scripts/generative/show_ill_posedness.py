"""Slides 9 to 13: many images fit, noise is amplified, and what regularization does about it.

Writes twin_distance(seed, rows, scene); error and gain (seed, weight, scene) of Tikhonov
deblurring, with the bound on the gain; recovered(seed, measurements, scene) for L1; and images.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.evaluation.metrics import energy, misfit
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.priors.penalties import Sparsity, Tikhonov
from invpriors.solvers.bounded import bounded
from invpriors.solvers.problem import Problem
from invpriors.studies.generative.problems import DigitProblems, pixel_error

WEIGHTS = (1e-10, 1e-6, 1e-4, 1e-2, 1.0, 100.0)
MEASUREMENTS = (25, 50, 75, 100, 150, 200)
NONZERO = 20
TWIN_ROWS = [100, 1000]  # fewer measurements than pixels, and for the control more


def tikhonov(problem: Problem) -> torch.Tensor:
    return torch.stack([bounded(problem, Tikhonov(), weight, 0) for weight in WEIGHTS])


def main(settings: job.Settings, output: Path) -> None:
    study = DigitProblems(settings)
    truth = study.scenes("test")
    clean_problems = (Problem(own, own(truth)) for own in map(study.sensing, TWIN_ROWS))
    twins = [problem.proximal(truth.roll(1, 0), 0) for problem in clean_problems]
    distances = [misfit(each, truth).cpu() for each in twins]
    pairs = torch.stack([truth, twins[0]])[:, :5].cpu()

    noisy = study.simulate("blur", truth)
    clean = Problem(noisy.operator, noisy.operator(truth))
    images = tikhonov(noisy)
    changes = (images - tikhonov(clean)).square().sum(dim=(-2, -1))
    gains = (changes / energy(noisy.measured - clean.measured)).sqrt().cpu().numpy()[None]
    bounds = 1 / (2 * np.sqrt(WEIGHTS) * float(noisy.operator.gain))

    generator = torch.Generator().manual_seed(settings["seed"])
    uniform = torch.rand(truth.shape, generator=generator).flatten(1)
    spikes = (uniform.argsort(dim=1).argsort(dim=1) < NONZERO) * (0.3 + 0.6 * uniform.flip(1))
    spikes = spikes.view_as(truth).to(truth)
    recovered = []
    for operator in map(study.sensing, MEASUREMENTS):
        found = bounded(
            Problem(operator, operator(spikes)), Sparsity(), 1e-5, 6 * settings["steps"]
        )
        recovered.append((misfit(found, spikes).cpu() < 0.01).double())

    dims = "seed weight scene"
    numbers = {
        "twin_distance": variable("seed rows scene", [distances], "of an image with the same data"),
        "error": variable(dims, [pixel_error(images, truth)], "MSE of a pixel"),
        "gain": variable(dims, gains, "‖change of x‖ / ‖noise‖"),
        "bound": variable("weight", bounds, "1 / (2 √λ)"),
        "recovered": variable("seed measurements scene", [recovered], "within 1%"),
        "pairs": variable("side example y x", pairs, "truth, twin"),
        "deblurred": variable("weight y x", images[:, 0].cpu(), "the first digit"),
    }
    coordinates = {"weight": list(WEIGHTS), "measurements": list(MEASUREMENTS), "rows": TWIN_ROWS}
    netcdf.write(xr.Dataset(numbers, coordinates, {"nonzero": NONZERO}), output, settings)


if __name__ == "__main__":
    job.run(main)
