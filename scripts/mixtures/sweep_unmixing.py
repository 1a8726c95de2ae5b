"""Unmix test scenes while one setting of the scene, or of the priors, changes.

The baselines keep the weights of the usual scenes. Writes error(seed, method, value, scene), and
counted(seed, value, scene), the number of materials that the command would choose.
"""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.progress import progress
from invpriors.studies.mixtures.unmixing.libraries import read_library
from invpriors.studies.mixtures.unmixing.methods import Unmixer, read_weights
from invpriors.studies.mixtures.unmixing.pure_pixels import count_materials
from invpriors.studies.mixtures.unmixing.scenes import SpectralSimulator
from invpriors.studies.mixtures.unmixing.scores import nrmse

METHODS = ["averaged + FCLS", "ELMM", "DeepGUn", "ours"]


def main(name: str, weights: Path, settings: job.Settings, output: Path) -> None:
    library = read_library(settings["library"], "test")
    chosen = read_weights(weights)
    of_scene = name in settings["scene"]  # or else of the priors, which two methods have
    methods = METHODS if of_scene else METHODS[2:]
    values = settings[name]
    errors = np.zeros((len(values), settings["scenes"], len(methods)))
    counted = np.zeros(errors.shape[:2], int)
    for place, number in progress([*np.ndindex(counted.shape)], "unmixing"):
        change = {name: values[place]}
        simulator = SpectralSimulator(**settings["scene"] | (change if of_scene else {}))
        cube, truth, _ = simulator.draw(library, [settings["seed"], 1, number])
        unmix = Unmixer(cube, simulator.materials, **({} if of_scene else change))
        errors[place, number] = [nrmse(unmix(m, chosen[m]).abundance, truth) for m in methods]
        if name == "materials":
            counted[place, number] = count_materials(unmix.pixels)
    result = xr.Dataset(coords={"value": values, "method": methods}, attrs={"name": name})
    result["error"] = variable("seed value scene method", [errors], "abundance NRMSE")
    if name == "materials":
        result["counted"] = variable("seed value scene", [counted], "materials")
    netcdf.write(result, output, settings)


if __name__ == "__main__":
    job.run(main)
