"""Recover radio maps from some of their cells, with a learned prior and by interpolation.

Writes error(seed, scene, method), the same along `share` and `shadowing_db`, and the first scene.
"""

from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.progress import progress
from invpriors.studies.mixtures.radio.scenes import RadioWorld
from invpriors.studies.mixtures.radio.scores import METHODS, RadioTrial


def main(settings: job.Settings, output: Path) -> None:
    options, sweeps = settings["radio"], settings["radio"]["sweeps"]
    world, share = RadioWorld(**options["world"]), options["share"]

    @cache
    def trial(shadowing_db: float) -> RadioTrial:
        return RadioTrial(replace(world, shadowing_db=shadowing_db), options, settings["seed"])

    @cache
    def errors(share: float, shadowing_db: float) -> np.ndarray:
        return trial(shadowing_db).errors(share)

    points = {
        "share": [partial(errors, each, world.shadowing_db) for each in sweeps["share"]],
        "shadowing_db": [partial(errors, share, each) for each in sweeps["shadowing_db"]],
    }
    meaning = "‖error‖² / ‖map‖²"
    numbers = {
        f"{name}_error": variable(
            f"seed {name} scene method", [[work() for work in progress(own, "mapping")]], meaning
        )
        for name, own in points.items()
    }
    numbers["error"] = variable("seed scene method", [errors(share, world.shadowing_db)], meaning)
    dataset = xr.Dataset(
        numbers | trial(world.shadowing_db).example(share), {"method": METHODS, **sweeps}
    )
    netcdf.write(dataset, output, settings)


if __name__ == "__main__":
    job.run(main)
