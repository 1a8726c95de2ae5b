"""Score networks that differ in their words alone, and never saw some pairs of digit and shape.

`models` is ordered by variant, size and seed. Writes error and control_error (variant, rank, seed,
cases, scene), with size(rank); a scene that is not among the `cases` is NaN.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.physics.noise import add_noise
from invpriors.studies.scattering.network import read_network
from invpriors.studies.scattering.scenes.layers import SHAPE
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.evaluation import Evaluation, shuffled

NOISE_DB = (20, 5)  # of the paper's claims


def main(
    models: list[Path], scenes: list[Path], novel: list[Path], settings: job.Settings, output: Path
) -> None:
    known, unknown = map(read_scene_set, (scenes, novel))
    sizes = settings["sizes"]
    withheld = known.scenes.combines(settings["withheld"])
    cases = {
        "seen combinations": (known, known.scenes.composite & ~withheld),
        "unseen combinations": (known, withheld),
        "unseen shapes": (unknown, unknown.scenes.present[:, SHAPE]),
    }
    clean, generator = torch.from_numpy(known.fields), torch.Generator()
    for snr in NOISE_DB:
        fields = add_noise(clean, snr, generator.manual_seed(settings["seed"])).numpy()
        first = np.arange(len(known)) < settings["noise_scenes"]
        cases[f"noise at {snr} dB"] = (replace(known, fields=fields), first & ~withheld)
    shape = (2, len(models), len(cases), max(len(known), len(unknown)))
    errors = np.full(shape, np.nan, np.float32)
    for row, model in enumerate(models):
        network = read_network(model, settings["device"])
        for column, (data, chosen) in enumerate(cases.values()):
            test = Evaluation(network, data[chosen])
            scores = [test.error(test.images), test.error(shuffled(test.images))]
            errors[:, row, column, np.flatnonzero(chosen)] = scores
    own, control = errors.reshape(2, len(settings["variants"]), len(sizes), -1, *shape[2:])
    dims = "variant rank seed cases scene"
    numbers = {
        "error": variable(dims, own, "normalised MSE"),
        "control_error": variable(dims, control, "with another scene's measurements"),
    }
    coordinates = {
        "variant": settings["variants"],
        "rank": variable("rank", range(len(sizes)), "rank of the training set's size"),
        "size": variable("rank", sizes, "training scenes"),
        "cases": list(cases),
    }
    netcdf.write(xr.Dataset(numbers, coordinates), output, settings)


if __name__ == "__main__":
    job.run(main)
