"""Compare the solver with the exact series for random cylinders. Writes error(seed, scene)."""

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

CYLINDERS = 30


def main(settings: job.Settings, output: Path) -> None:
    random = np.random.default_rng(settings["seed"])
    rig = Rig.circular()
    drawn = random.uniform([-0.25, -0.25, 0.13, 2], [0.25, 0.25, 0.35, 5], (CYLINDERS, 4))
    cylinders = [(row[:2], row[2], row[3]) for row in drawn]
    contrast = torch.tensor(np.array([cylinder_contrast(PAPER_GRID, *each) for each in cylinders]))
    exact = torch.tensor(np.array([cylinder_series(rig, *each) for each in cylinders]))
    errors = misfit(Scattering(PAPER_GRID, rig)(contrast.float()), exact)
    error = netcdf.variable("seed scene", errors[None], "relative error of the scattered field")
    netcdf.write(xr.Dataset({"error": error}), output, settings)


if __name__ == "__main__":
    job.run(main)
