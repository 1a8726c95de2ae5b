"""Unmix Samson or Jasper Ridge, and compare with the usual reference.

Writes angle(seed, scene, method), and rmse(seed, scene, method, abundances) under the references'
peak scaling: refitted to each method's mean endmembers, or converted from its own abundances.
"""

from pathlib import Path

import numpy as np
import xarray as xr
from scipy.io import loadmat

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.formats.cubes.opening import open_cube
from invpriors.files.netcdf import variable
from invpriors.files.registry import fetch
from invpriors.studies.mixtures.unmixing.methods import Unmixer, read_weights
from invpriors.studies.mixtures.unmixing.scenes import SpectralScene
from invpriors.studies.mixtures.unmixing.scores import angles, best_order
from invpriors.studies.mixtures.unmixing.simplex import scaled_clsu, unit_peak

FILES = {"samson": ("Samson", "Samson_GT"), "jasper": ("jasperRidge2_R198", "Jasper_GT")}


def main(name: str, weights: Path, settings: job.Settings, output: Path) -> None:
    data, answers = (fetch(f"hyperspectral/{stem}.mat") for stem in FILES[name])
    with open_cube(data) as opened:
        cube = opened.read().astype(float)
    reference = loadmat(answers)
    truth = reference["A"].reshape(-1, cube.shape[1], cube.shape[0]).T
    spectra = reference["M"].T
    unmix = Unmixer(cube, len(spectra))
    chosen = read_weights(weights)
    maps = []
    found = []
    for method, own in chosen.items():
        abundance, varied, *_, endmembers = unmix(method, own)
        if endmembers is None:
            endmembers = SpectralScene(cube, abundance, varied).endmembers
        refitted, _ = scaled_clsu(cube, unit_peak(endmembers))
        converted = abundance * np.maximum(varied.max(axis=-1), 1e-9)
        converted /= converted.sum(axis=2, keepdims=True)
        maps.append([each[..., best_order(each, truth)] for each in (refitted, converted)])
        found.append(endmembers[best_order(refitted, truth)])
    errors = np.sqrt(np.square(np.array(maps) - truth).mean(axis=(2, 3))).mean(axis=2)
    mean_angles = angles(np.array(found), spectra).mean(axis=1)
    peaked = [unit_peak(spectra), unit_peak(found[-1])]
    numbers = {
        "rmse": variable("seed scene method abundances", [[errors]], "mean over the materials"),
        "angle": variable("seed scene method", [[mean_angles]], "mean", "rad"),
        "map": variable("row y x material", [truth, *maps[-1]], "abundance"),
        "endmember": variable("side material band", peaked, "the reference's, and ours"),
    }
    coordinates = {
        "method": list(chosen),
        "abundances": ["refitted", "own"],
        "row": ["reference", "ours, refitted", "ours, own"],
        "material": [each.item()[2:].lower() for each in reference["cood"][:, 0]],
    }
    netcdf.write(xr.Dataset(numbers, coordinates, {"name": name}), output, settings)


if __name__ == "__main__":
    job.run(main)
