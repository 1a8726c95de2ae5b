"""Unmix test scenes while one setting of the scene, or of the priors, changes.

Each point has its own weights, from validation scenes. Writes error(seed, value, scene, method),
and counted(seed, value, scene), the number of materials that the command would choose.
"""

import json
from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.progress import progress
from invpriors.studies.mixtures.unmixing.discovery import find_endmembers, usual_pixels
from invpriors.studies.mixtures.unmixing.libraries import read_library
from invpriors.studies.mixtures.unmixing.methods import (
    best_weights,
    read_weights,
    simulated_case,
)
from invpriors.studies.mixtures.unmixing.published import Unmixing
from invpriors.studies.mixtures.unmixing.scenes import SpectralSimulator
from invpriors.studies.mixtures.unmixing.simplex import fcls

METHODS = ["averaged + FCLS", "ELMM", "DeepGUn", "ours"]
ORACLE = "true spectra + FCLS"


def main(name: str, weights: Path, settings: job.Settings, output: Path) -> None:
    validation, test = (read_library(settings["library"], x) for x in ("validation", "test"))
    usual = read_weights(weights)
    values = settings[name]
    errors = np.zeros((len(values), settings["scenes"], len(METHODS) + 1))
    counted = np.zeros(errors.shape[:2], int)
    tuned = []
    for place, value in enumerate(progress(values, "unmixing")):
        change, sizes = ({name: value}, {}) if name in settings["scene"] else ({}, {name: value})
        simulator = SpectralSimulator(**settings["scene"] | change)
        known = [
            simulated_case(simulator.draw(validation, [settings["seed"], 0, number]), **sizes)
            for number in range(settings["validation"])
        ]
        chosen = best_weights(METHODS, known, usual)
        tuned.append(json.dumps(chosen))
        for number in range(settings["scenes"]):
            scene = simulator.draw(test, [settings["seed"], 1, number])
            unmix, error = simulated_case(scene, **sizes)
            found = [unmix(*each) for each in chosen.items()]
            found.append(Unmixing(fcls(scene.cube, scene.spectra), scene.spectra))
            errors[place, number] = [*map(error, found)]
            if name == "materials":
                counted[place, number] = len(find_endmembers(*usual_pixels(scene.cube), None)[0])
    labels = {"value": values, "method": [*METHODS, ORACLE]}
    result = xr.Dataset(coords=labels, attrs={"name": name})
    result["error"] = variable("seed value scene method", [errors], "abundance NRMSE")
    result["weights"] = variable("value", tuned, "each method's, as JSON")
    if name == "materials":
        result["counted"] = variable("seed value scene", [counted], "materials")
    netcdf.write(result, output, settings)


if __name__ == "__main__":
    job.run(main)
