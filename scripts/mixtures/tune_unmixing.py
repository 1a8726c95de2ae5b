"""Choose each baseline's weights on validation scenes of one kind.

Writes weights(method) as JSON.
"""

import json
from functools import partial
from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.evaluation.tuning import tune
from invpriors.files import netcdf
from invpriors.files.formats.spectral_libraries import read_library
from invpriors.progress import progress
from invpriors.studies.mixtures.unmixing.methods import GRIDS, solver
from invpriors.studies.mixtures.unmixing.scenes import Landscape
from invpriors.studies.mixtures.unmixing.scores import nrmse


def main(settings: job.Settings, output: Path) -> None:
    landscape, library = (
        Landscape(**settings["scene"]),
        read_library(settings["library"], "validation"),
    )
    scenes = [
        landscape.draw(library, [settings["seed"], 0, n]) for n in range(settings["validation"])
    ]
    solvers = [solver(scene.cube, landscape.materials) for scene in scenes]

    def error(name: str, weights: dict[str, float]) -> float:
        pairs = zip(solvers, scenes, strict=True)
        return float(
            np.mean(
                [nrmse(solve(name, weights).abundance, scene.abundance) for solve, scene in pairs]
            )
        )

    chosen = [
        json.dumps(tune(grid, partial(error, name)))
        for name, grid in progress(GRIDS.items(), "tuning")
    ]
    weights = netcdf.variable("method", chosen, "the weights, as JSON")
    netcdf.write(xr.Dataset({"weights": weights}, {"method": list(GRIDS)}), output, settings)


if __name__ == "__main__":
    job.run(main)
