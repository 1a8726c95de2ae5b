"""Score networks with their own priors. `models` holds every seed of each name in turn.

Writes the variables of `image_quality`, and caption_right, each (model, seed, scene).
"""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.evaluation import Evaluation, evaluate, over_seeds
from invpriors.studies.scattering.scores.probes import image_quality


def score(test: Evaluation) -> xr.Dataset:
    right = test.caption_right() if test.network.captions else np.full(len(test.truth), np.nan)
    caption = variable("scene", right, "the whole description is right")
    return image_quality(test).assign(caption_right=caption)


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
