"""Score small models, trained on few scenes and without some pairs of digit and shape.

`models` is ordered by variant, size and seed. Writes error(variant, rank, seed, cases, scene), with
size(rank); a scene that is not among the `cases` is NaN.
"""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.studies.scattering.scenes.layers import SHAPE
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.evaluation import load_trials


def main(
    models: list[Path],
    scenes: list[Path],
    novel: list[Path],
    settings: job.Settings,
    output: Path,
) -> None:
    test, strange, sizes = read_scene_set(scenes), read_scene_set(novel), settings["sizes"]
    variants = settings["variants"]
    withheld = test.scenes.combines(settings["withheld"])
    cases = {
        "seen combinations": (test, test.scenes.composite & ~withheld),
        "unseen combinations": (test, withheld),
        "unseen shapes": (strange, strange.scenes.present[:, SHAPE]),
    }
    errors = np.full((len(models), len(cases), max(len(test), len(strange))), np.nan, np.float32)
    for column, (data, chosen) in enumerate(cases.values()):
        for row, model in enumerate(models):
            (trial,) = load_trials([model], data[chosen], settings["device"])
            errors[row, column, np.flatnonzero(chosen)] = trial.error(trial.images)
    errors = errors.reshape(len(variants), len(sizes), -1, *errors.shape[1:])
    dataset = xr.Dataset(
        {"error": variable("variant rank seed cases scene", errors, "normalised MSE")},
        {
            "variant": variants,
            "rank": variable("rank", range(len(sizes)), "rank of the training set's size"),
            "size": variable("rank", sizes, "training scenes"),
            "cases": list(cases),
        },
    )
    netcdf.write(dataset, output, settings)


if __name__ == "__main__":
    job.run(main)
