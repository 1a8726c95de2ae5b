"""Slide 22: the error of latent descent beside 6 (representation error + noise), with δ = 0.

The noise is that of the matrix scaled to entries from N(0, 1/m), as the theorem has it. Writes
error, representation, bound and holds (seed, measurements, scene).
"""

from pathlib import Path

import numpy as np
import xarray as xr
from torch import Tensor

from invpriors import job
from invpriors.evaluation.metrics import energy
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.solvers.latent import latent_descent, projection
from invpriors.studies.generative.comparison import bora_descent
from invpriors.studies.generative.problems import DigitProblems

MEASUREMENTS = (5, 10, 25, 100, 400)


def lengths(values: Tensor) -> np.ndarray:
    return energy(values).sqrt().cpu().numpy()


def main(models: list[Path], settings: job.Settings, output: Path) -> None:
    study = DigitProblems(settings)
    steps = settings["steps"]
    truth = study.digits("test", 2 * settings["scenes"]["test"])
    shape = (len(models), len(MEASUREMENTS), len(truth))
    error, closest, noise = np.zeros((3, *shape), np.float32)
    for seed, vae in enumerate(study.vaes(models)):
        closest[seed] = lengths(latent_descent(projection(vae, truth, 0.02), 2 * steps) - truth)
        for place, count in enumerate(MEASUREMENTS):
            problem = study.simulate(f"gaussian-{count}", truth)
            error[seed, place] = lengths(bora_descent(vae, problem, steps) - truth)
            noise[seed, place] = lengths(problem.measured - problem.operator(truth)) / count**0.5
    bound = 6 * (closest + noise)
    dims = "seed measurements scene"
    numbers = {
        "error": variable(dims, error, "‖g(ẑ) − x‖"),
        "representation": variable(dims, closest, "the least ‖g(z) − x‖ that was found"),
        "bound": variable(dims, bound, "6 (that + ‖noise‖)"),
        "holds": variable(dims, 1.0 * (error <= bound), "the error is within the bound"),
    }
    netcdf.write(xr.Dataset(numbers, {"measurements": list(MEASUREMENTS)}), output, settings)


if __name__ == "__main__":
    job.run(main)
