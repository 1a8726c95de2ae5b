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
from invpriors.studies.scattering.scores.evaluation import evaluate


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
    errors = np.full((len(models), len(cases), max(len(known), len(unknown))), np.nan, np.float32)
    for column, (data, chosen) in enumerate(cases.values()):
        for row, model in enumerate(models):
            (test,) = evaluate([model], data[chosen], settings["device"])
            errors[row, column, np.flatnonzero(chosen)] = test.error(test.images)
    errors = errors.reshape(len(settings["variants"]), len(sizes), -1, *errors.shape[1:])
    error = variable("variant rank seed cases scene", errors, "normalised MSE")
    coordinates = {
        "variant": settings["variants"],
        "rank": variable("rank", range(len(sizes)), "rank of the training set's size"),
        "size": variable("rank", sizes, "training scenes"),
        "cases": list(cases),
    }
    netcdf.write(xr.Dataset({"error": error}, coordinates), output, settings)


if __name__ == "__main__":
    job.run(main)
