"""Slide 22: the error of latent descent beside 6 (representation error + noise), with δ = 0.

The noise is that of the matrix scaled to entries from N(0, 1/m), as the theorem has it. Writes
error, representation, bound and holds (seed, measurements, scene).
"""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.evaluation.metrics import energy
from invpriors.files import netcdf
from invpriors.solvers.latent import LatentPosterior, latent_descent, projection
from invpriors.studies.generative.problems import Bench

MEASUREMENTS = (5, 10, 25, 100, 400)
MEANINGS = {
    "error": "‖g(ẑ) − x‖",
    "representation": "the least ‖g(z) − x‖ that was found",
    "bound": "6 (that + ‖noise‖)",
}


def main(models: list[Path], settings: job.Settings, output: Path) -> None:
    bench, steps, rows = Bench(settings), settings["steps"], []
    truth = bench.digits("test", 2 * settings["scenes"]["test"])
    for vae in map(bench.vae, models):
        closest = energy(latent_descent(projection(vae, truth, 0.02), 2 * steps) - truth).sqrt()
        for count in MEASUREMENTS:
            problem = bench.problem(f"gaussian-{count}", truth)
            error = energy(
                latent_descent(LatentPosterior.of_bora(vae, problem), steps) - truth
            ).sqrt()
            noise = (energy(problem.measured - problem.operator(truth)) / count).sqrt()
            rows.append([each.cpu() for each in (error, closest, 6 * (closest + noise))])
    table: np.ndarray = np.reshape(rows, (len(models), len(MEASUREMENTS), 3, -1)).transpose(
        2, 0, 1, 3
    )
    dims = "seed measurements scene"
    numbers = {
        name: netcdf.variable(dims, x, text)
        for (name, text), x in zip(MEANINGS.items(), table, strict=True)
    }
    numbers["holds"] = netcdf.variable(
        dims, 1.0 * (table[0] <= table[2]), "the error is within the bound"
    )
    netcdf.write(xr.Dataset(numbers, {"measurements": list(MEASUREMENTS)}), output, settings)


if __name__ == "__main__":
    job.run(main)
