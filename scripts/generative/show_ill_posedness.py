"""Slides 9 to 13: many images fit, noise is amplified, and what regularization does about it.

Writes twin_misfit and twin_distance (seed, scene); error and gain (seed, weight, scene) of Tikhonov
deblurring, with gain over its bound; recovered(seed, measurements, scene) for L1; and images.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr
from invpriors.solvers.classical import PIXELS, sparse, tikhonov

from invpriors import job
from invpriors.evaluation.metrics import energy, misfit
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.physics.linear import Problem
from invpriors.studies.generative.problems import Bench, pixel_error

WEIGHTS = (1e-10, 1e-6, 1e-4, 1e-2, 1.0, 100.0)
MEASUREMENTS, NONZERO = (25, 50, 75, 100, 150, 200), 20


def main(settings: job.Settings, output: Path) -> None:
    bench = Bench(settings)
    truth = bench.digits("test", settings["scenes"]["test"])
    sensing, _ = bench.operator("gaussian-100")
    twins = Problem(sensing, sensing(truth), 0).pulled(truth.roll(1, 0), 0)

    noisy = bench.problem("blur", truth)
    clean = Problem(noisy.operator, noisy.operator(truth), 0)
    images = [tikhonov(noisy, weight) for weight in WEIGHTS]
    changes = torch.stack(
        [energy(x - tikhonov(clean, w)) for x, w in zip(images, WEIGHTS, strict=True)]
    )
    gains = (changes / energy(noisy.measured - clean.measured)).sqrt().cpu().numpy()
    bounds = 1 / (2 * np.sqrt(WEIGHTS) * noisy.operator.gain)

    lots = torch.rand(
        truth.shape, generator=torch.Generator().manual_seed(settings["seed"])
    ).flatten(1)
    spikes = (lots.argsort(dim=1).argsort(dim=1) < NONZERO) * (0.3 + 0.6 * lots.flip(1))
    spikes, recovered = spikes.view_as(truth).to(truth), []
    for count in MEASUREMENTS:
        operator, _ = bench.operator(f"gaussian-{count}")
        found = sparse(Problem(operator, operator(spikes), 0), PIXELS, 1e-5, 6 * settings["steps"])
        recovered.append(misfit(found, spikes).cpu() < 0.01)

    numbers = {
        "twin_misfit": variable(
            "seed scene",
            misfit(sensing(twins), sensing(truth)).cpu()[None],
            "misfit of another image",
        ),
        "twin_distance": variable(
            "seed scene", misfit(twins, truth).cpu()[None], "its relative distance"
        ),
        "error": variable(
            "seed weight scene", [[pixel_error(x, truth) for x in images]], "MSE of a pixel"
        ),
        "gain": variable("seed weight scene", [gains], "‖change of x‖ / ‖noise‖"),
        "bound": variable("weight", bounds, "1 / (2 √λ)"),
        "gain_over_bound": variable(
            "seed weight scene", [gains / bounds[:, None]], "gain over its bound"
        ),
        "recovered": variable("seed measurements scene", np.array([recovered], float), "within 1%"),
        "pairs": variable(
            "side example y x", torch.stack([truth, twins])[:, :5].cpu(), "truth, twin"
        ),
        "deblurred": variable("weight y x", torch.stack(images)[:, 0].cpu(), "the first digit"),
    }
    coordinates = {"weight": list(WEIGHTS), "measurements": list(MEASUREMENTS)}
    netcdf.write(xr.Dataset(numbers, coordinates, {"nonzero": NONZERO}), output, settings)


if __name__ == "__main__":
    job.run(main)
