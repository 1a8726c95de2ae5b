"""Score networks with their own priors. `models` holds every seed of each name in turn.

Writes error, digit_right, caption_right and residual_power, each (model, seed, scene).
"""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.evaluation import Evaluation, evaluate, over_seeds


def score(test: Evaluation) -> xr.Dataset:
    power = (test.codes.residual.square() + (2 * test.log_deviation).exp()).mean(dim=(1, 2)).cpu()
    digit = caption = np.full(len(power), np.nan)
    if test.network.captions:
        digit = test.digit_right()
        caption = test.caption_right()
    numbers = {
        "error": variable("scene", test.error(test.images), "normalised MSE"),
        "digit_right": variable("scene", digit, "the digit is named right"),
        "caption_right": variable("scene", caption, "the whole description is right"),
        "residual_power": variable("scene", power, "expected square of the sampled residual"),
    }
    return xr.Dataset(numbers)


def main(models: list[Path], scenes: list[Path], settings: job.Settings, output: Path) -> None:
    names = settings["names"]
    data = read_scene_set(scenes)
    seeds = len(models) // len(names)
    scores = [
        over_seeds(score, evaluate(models[start : start + seeds], data, settings["device"]))
        for start in range(0, len(models), seeds)
    ]
    netcdf.write(xr.concat(scores, "model").assign_coords(model=names), output, settings)


if __name__ == "__main__":
    job.run(main)
