"""Choose each baseline's weights on validation scenes of one kind.

Writes weights(method) as JSON.
"""

import json
from pathlib import Path

import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.progress import progress
from invpriors.studies.mixtures.unmixing.libraries import read_library
from invpriors.studies.mixtures.unmixing.methods import (
    METHODS,
    best_weights,
    simulated_case,
)
from invpriors.studies.mixtures.unmixing.scenes import SpectralSimulator


def main(settings: job.Settings, output: Path) -> None:
    simulator = SpectralSimulator(**settings["scene"])
    library = read_library(settings["library"], "validation")
    seeds = [[settings["seed"], 0, number] for number in range(settings["validation"])]
    cases = [simulated_case(simulator.draw(library, seed)) for seed in seeds]
    chosen = [*map(json.dumps, best_weights(progress(METHODS, "tuning"), cases, {}).values())]
    weights = netcdf.variable("method", chosen, "the weights, as JSON")
    netcdf.write(xr.Dataset({"weights": weights}, {"method": list(METHODS)}), output, settings)


if __name__ == "__main__":
    job.run(main)
