"""Train the prior of scenes on the reservoirs, and solve their well tests with it at 40 dB.

Writes the prior; and error(seed, prior, scene), with the first scenes' truth and image.
"""

from pathlib import Path

import torch
import xarray as xr

from invpriors import job
from invpriors.evaluation.metrics import normalised_error
from invpriors.files import netcdf
from invpriors.files.models import write_model
from invpriors.files.netcdf import variable
from invpriors.files.triplets import read_triplets
from invpriors.physics.darcy import Darcy
from invpriors.physics.noise import add_white_noise
from invpriors.priors.penalties import TotalVariation
from invpriors.solvers.recurrent import RecurrentSolver
from invpriors.solvers.solve import solve
from invpriors.training.image_priors import train_scene_prior

PRIORS = ["total variation", "learned", "told the truth"]
SNR_DB, SHOWN = 40, 6  # the noise is relative to the measurements' spread over the scenes


def main(train: Path, test: Path, settings: job.Settings, outputs: list[Path]) -> None:
    options, known = settings["prior"], read_triplets(train)
    images = torch.from_numpy(known.images)
    prior = train_scene_prior(images, [*known.descriptions], options["steps"], settings["seed"])
    write_model(prior, torch.zeros(0), outputs[0], settings)

    scenes = read_triplets(test)[: options["scenes"]]
    truth, operator = torch.from_numpy(scenes.images), Darcy(len(images[0]), settings["wells"])
    noise = float(known.measurements.var(axis=0).mean()) ** 0.5 * 10 ** (-SNR_DB / 20)
    generator = torch.Generator().manual_seed(settings["seed"])
    measured = add_white_noise(torch.from_numpy(scenes.measurements), noise, generator)
    told = torch.stack([prior.read(text) for text in scenes.descriptions])
    recurrent, levels = RecurrentSolver(operator, prior), torch.full((len(truth),), noise)
    found = [
        solve(operator, measured, TotalVariation(), noise=noise).image,
        *(recurrent(measured, levels, told=each).image for each in (None, told)),
    ]
    errors = [normalised_error(each, truth, images.mean(dim=0)) for each in found]
    numbers = {
        "error": variable("seed prior scene", [errors], "normalised MSE"),
        "truth": variable("example y x", truth[:SHOWN], scenes.quantity),
        "image": variable("prior example y x", [each[:SHOWN] for each in found], scenes.quantity),
    }
    netcdf.write(xr.Dataset(numbers, {"prior": PRIORS}), outputs[1], settings)


if __name__ == "__main__":
    job.run(main)
