"""Choose each baseline's weights on validation scenes of one kind.

Writes weights(method) as JSON.
"""

import json
from functools import partial
from pathlib import Path

import xarray as xr

from invpriors import job
from invpriors.evaluation.tuning import tune
from invpriors.files import netcdf
from invpriors.progress import progress
from invpriors.studies.mixtures.unmixing.libraries import read_library
from invpriors.studies.mixtures.unmixing.methods import METHODS, Unmixer
from invpriors.studies.mixtures.unmixing.scenes import SpectralSimulator
from invpriors.studies.mixtures.unmixing.scores import nrmse


def main(settings: job.Settings, output: Path) -> None:
    simulator = SpectralSimulator(**settings["scene"])
    library = read_library(settings["library"], "validation")
    seeds = [[settings["seed"], 0, number] for number in range(settings["validation"])]
    scenes = [simulator.draw(library, seed) for seed in seeds]
    cases = [(Unmixer(scene.cube, simulator.materials), scene.abundance) for scene in scenes]

    def error(name: str, weights: dict[str, float]) -> float:
        return sum(nrmse(unmix(name, weights).abundance, truth) for unmix, truth in cases)

    methods = progress(METHODS.items(), "tuning")
    chosen = [json.dumps(tune(method.grids, partial(error, name))) for name, method in methods]
    weights = netcdf.variable("method", chosen, "the weights, as JSON")
    netcdf.write(xr.Dataset({"weights": weights}, {"method": list(METHODS)}), output, settings)


if __name__ == "__main__":
    job.run(main)
