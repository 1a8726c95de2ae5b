"""Bora et al.'s search, step for step, beside our faster one for their loss.

Writes error(measurements, method, seed, scene).
"""

from itertools import product
from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.progress import progress
from invpriors.solvers.latent import bora_protocol
from invpriors.studies.generative.comparison import bora_descent
from invpriors.studies.generative.problems import DigitProblems, pixel_error

MEASUREMENTS = (25, 50, 100)


def main(models: list[Path], settings: job.Settings, output: Path) -> None:
    study = DigitProblems(settings)
    options = settings["protocol"]
    truth = study.digits("test", options["scenes"])
    errors = []
    for count, vae in progress([*product(MEASUREMENTS, study.vaes(models))], "solving"):
        problem = study.simulate(f"gaussian-{count}", truth)
        exact = bora_protocol(vae, problem, options["steps"], options["restarts"])
        fast = bora_descent(vae, problem, 2 * settings["steps"])
        errors.append([pixel_error(images, truth) for images in (exact, fast)])
    table: np.ndarray = np.reshape(errors, (len(MEASUREMENTS), len(models), 2, -1))
    error = netcdf.variable("measurements seed method scene", table, "MSE of a pixel")
    coordinates = {"measurements": list(MEASUREMENTS), "method": ["exact", "fast"]}
    netcdf.write(xr.Dataset({"error": error}, coordinates), output, settings)


if __name__ == "__main__":
    job.run(main)
