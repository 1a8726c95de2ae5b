"""Slide 22: the error of latent descent beside its bound, with δ = 0.

On real digits, six times the distance from the generator's range exceeds any error. So the signals
are test digits projected onto that range, where the bound is 6 ‖noise‖, for a matrix scaled to
entries from N(0, 1/m). Writes error, bound and holds (seed, measurements, scene).
"""

from pathlib import Path

import numpy as np
import xarray as xr
from torch import Tensor

from invpriors import job
from invpriors.evaluation.metrics import energy
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.solvers.latent import LatentPosterior, latent_descent, projection
from invpriors.studies.generative.problems import DigitProblems

MEASUREMENTS = (5, 10, 25, 100, 400)


def lengths(values: Tensor) -> np.ndarray:
    return energy(values).sqrt().cpu().numpy()


def main(models: list[Path], settings: job.Settings, output: Path) -> None:
    study = DigitProblems(settings)
    steps = settings["steps"]
    digits = study.digits("test", settings["scenes"]["long"])
    error, bound = np.zeros((2, len(models), len(MEASUREMENTS), len(digits)), np.float32)
    for seed, vae in enumerate(study.vaes(models)):
        truth = latent_descent(projection(vae, digits, 0.02), steps)
        for place, count in enumerate(MEASUREMENTS):
            problem = study.simulate(f"gaussian-{count}", truth)
            found = latent_descent(LatentPosterior.with_model_error(vae, problem, 0.005), 4 * steps)
            error[seed, place] = lengths(found - truth)
            bound[seed, place] = (
                6 * lengths(problem.measured - problem.operator(truth)) / count**0.5
            )
    dims = "seed measurements scene"
    numbers = {
        "error": variable(dims, error, "‖g(ẑ) − x‖"),
        "bound": variable(dims, bound, "6 ‖noise‖"),
        "holds": variable(dims, 1.0 * (error <= bound), "the error is within the bound"),
    }
    netcdf.write(xr.Dataset(numbers, {"measurements": list(MEASUREMENTS)}), output, settings)


if __name__ == "__main__":
    job.run(main)
