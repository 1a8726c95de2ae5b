"""Check the solver against the exact series for cylinders, and the test fields against the paper.

Writes error(seed, frequency, scene) for the cylinders; and scene_error, the distance of the test
scenes' stored fields from those on a finer grid. Both at the paper's frequency, and a wrong one.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.evaluation.metrics import misfit
from invpriors.files import netcdf
from invpriors.physics.cylinder_series import cylinder_contrast, cylinder_series
from invpriors.physics.geometry import PAPER_GRID, Rig
from invpriors.physics.scattering import Scattering
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.comparison import finer_fields

CASES = 30
FREQUENCIES = {"the paper's": 300e6, "a tenth higher": 330e6}


def main(scenes: list[Path], settings: job.Settings, output: Path) -> None:
    random = np.random.default_rng(settings["seed"])
    rig = Rig.circular()
    drawn = random.uniform([-0.25, -0.25, 0.13, 2], [0.25, 0.25, 0.35, 5], (CASES, 4))
    cylinders = [(row[:2], row[2], row[3]) for row in drawn]
    contrast = torch.tensor(np.array([cylinder_contrast(PAPER_GRID, *each) for each in cylinders]))
    exact = torch.tensor(np.array([cylinder_series(rig, *each) for each in cylinders]))
    test = read_scene_set(scenes, limit=CASES)
    images, stored = map(torch.from_numpy, (test.scenes.images(), test.fields))
    series, scene = [], []
    for frequency in FREQUENCIES.values():
        operator = Scattering(PAPER_GRID, replace(rig, frequency=frequency))
        series.append(misfit(operator(contrast.float()), exact))
        finer = finer_fields(test.grid, replace(test.rig, frequency=frequency), images)
        scene.append(misfit(stored, finer))
    dims = "seed frequency scene"
    numbers = {
        "error": netcdf.variable(dims, [series], "relative error of the scattered field"),
        "scene_error": netcdf.variable(dims, [scene], "relative distance of the stored field"),
    }
    netcdf.write(xr.Dataset(numbers, {"frequency": list(FREQUENCIES)}), output, settings)


if __name__ == "__main__":
    job.run(main)
