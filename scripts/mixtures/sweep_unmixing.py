"""Unmix test scenes while one setting of the scene, or of the priors, changes.

The baselines keep the weights of the usual scenes. Writes error(seed, method, value, scene), and
counted(seed, value, scene), the number of materials that the command would choose.
"""

from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.formats.spectral_libraries import read_library
from invpriors.progress import progress
from invpriors.studies.mixtures.unmixing.methods import solver
from invpriors.studies.mixtures.unmixing.pure_pixels import count_materials
from invpriors.studies.mixtures.unmixing.scenes import Landscape
from invpriors.studies.mixtures.unmixing.scores import nrmse, read_weights

METHODS = ["averaged + FCLS", "ELMM", "DeepGUn", "ours"]
OF_THE_PRIOR = ("pure", "latent")


def main(name: str, weights: Path, settings: job.Settings, output: Path) -> None:
    usual, library = Landscape(**settings["scene"]), read_library(settings["library"], "test")
    values, chosen, count = settings[name], read_weights(weights), settings["scenes"]
    methods, errors, counted = METHODS[2:] if name in OF_THE_PRIOR else METHODS, [], []
    for value, number in progress([*product(values, range(count))], "unmixing"):
        landscape = usual if name in OF_THE_PRIOR else replace(usual, **{name: value})
        scene = landscape.draw(library, [settings["seed"], 1, number])
        solve = solver(
            scene.cube, landscape.materials, **{name: value} if name in OF_THE_PRIOR else {}
        )
        errors.append(
            [nrmse(solve(each, chosen[each]).abundance, scene.abundance) for each in methods]
        )
        if name == "materials":
            counted.append(count_materials(scene.cube.reshape(-1, scene.cube.shape[2])))
    shape = (1, len(values), count)
    numbers = {
        "error": netcdf.variable(
            "seed value scene method", np.reshape(errors, (*shape, -1)), "abundance NRMSE"
        )
    }
    if counted:
        numbers["counted"] = netcdf.variable(
            "seed value scene", np.reshape(counted, shape), "materials"
        )
    netcdf.write(
        xr.Dataset(numbers, {"value": values, "method": methods}, {"name": name}), output, settings
    )


if __name__ == "__main__":
    job.run(main)
