"""Recover radio maps from some of their cells, with a learned prior and by interpolation.

Writes error(seed, scene, method), the same along `share` and `shadowing_db`, and the first scene.
"""

from functools import cache
from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.progress import progress
from invpriors.studies.mixtures.radio.loss_fields import LossFields
from invpriors.studies.mixtures.radio.scenes import RadioSimulator
from invpriors.studies.mixtures.radio.scores import compare


def main(settings: job.Settings, output: Path) -> None:
    options = settings["radio"]

    @cache
    def learned(shadowing_db: float) -> tuple[RadioSimulator, LossFields]:
        simulator = RadioSimulator(**options["world"] | {"shadowing_db": shadowing_db})
        random = np.random.default_rng([settings["seed"], 2])
        examples = simulator.loss_fields(options["examples"], random)
        return simulator, LossFields(simulator.cells, *examples)

    @cache
    def compared(share: float, shadowing_db: float) -> xr.Dataset:
        return compare(*learned(shadowing_db), share, options, settings["seed"])

    usual = {"share": options["share"], "shadowing_db": options["world"]["shadowing_db"]}
    result = compared(**usual).assign_coords(options["sweeps"])
    for name, values in options["sweeps"].items():
        errors = [compared(**usual | {name: value}).error for value in progress(values, "mapping")]
        result[f"{name}_error"] = xr.concat(errors, name).transpose("seed", ...)
    netcdf.write(result, output, settings)


if __name__ == "__main__":
    job.run(main)
