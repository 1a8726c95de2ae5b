"""Unmix Samson or Jasper Ridge, and compare with the usual reference.

Our settings were tuned on these scenes, so each baseline's weights are too. Writes angle(seed,
scene, method), and rmse(seed, scene, method, abundances) under the references' peak scaling:
refitted to each method's mean endmembers, or converted from its own abundances.
"""

import json
from pathlib import Path

import numpy as np
import xarray as xr
from scipy.io import loadmat

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.formats.cubes.opening import open_cube
from invpriors.files.netcdf import variable
from invpriors.files.registry import fetch
from invpriors.progress import progress
from invpriors.studies.mixtures.unmixing.methods import METHODS, Unmixer, best_weights, read_weights
from invpriors.studies.mixtures.unmixing.published import Unmixing
from invpriors.studies.mixtures.unmixing.scenes import SpectralScene
from invpriors.studies.mixtures.unmixing.scores import angles, best_order
from invpriors.studies.mixtures.unmixing.simplex import scaled_clsu, unit_peak

FILES = {"samson": ("Samson", "Samson_GT"), "jasper": ("jasperRidge2_R198", "Jasper_GT")}
SHOWN = 25  # of DeepGUn's spectra of each material
CONTROL = "no unmixing"  # equal shares of the scene's mean spectrum


def peak_scaled(found: Unmixing) -> np.ndarray:
    """The abundances (y, x, material) of spectra with a peak of 1."""
    converted = found.abundance * np.maximum(found.spectra.max(axis=-1), 1e-9)
    return converted / converted.sum(axis=2, keepdims=True)


def rmse(abundance: np.ndarray, truth: np.ndarray) -> float:
    squares = np.square(abundance[..., best_order(abundance, truth)] - truth)
    return float(np.sqrt(squares.mean(axis=(0, 1))).mean())


def pixel_spectra(found: Unmixing, truth: np.ndarray) -> np.ndarray:
    """An even sample (material, shown, band) of the pixels in which each material dominates."""
    shown = []
    for material in best_order(peak_scaled(found), truth):
        share = found.abundance[..., material]
        own = found.spectra[share >= min(0.5, share.max()), material]
        shown.append(unit_peak(own[np.linspace(0, len(own) - 1, SHOWN).astype(int)]))
    return np.array(shown)


def main(name: str, weights: Path, settings: job.Settings, output: Path) -> None:
    data, answers = (fetch(f"hyperspectral/{stem}.mat") for stem in FILES[name])
    with open_cube(data) as opened:
        cube = opened.read().astype(float)
    reference = loadmat(answers)
    truth = reference["A"].reshape(-1, cube.shape[1], cube.shape[0]).T
    spectra = reference["M"].T
    unmix = Unmixer(cube, len(spectra))
    case = (unmix, lambda found: rmse(peak_scaled(found), truth))
    chosen = best_weights(progress(METHODS, "tuning"), [case], read_weights(weights))
    results = {method: unmix(method, own) for method, own in chosen.items()}
    mean = np.tile(cube.mean(axis=(0, 1)), (len(spectra), 1))
    results[CONTROL] = Unmixing(np.full(truth.shape, 1 / len(spectra)), mean)
    maps, means = {}, {}
    for method, found in results.items():
        endmembers = found.endmembers
        if endmembers is None:
            endmembers = SpectralScene(cube, found.abundance, found.spectra).endmembers
        both = (scaled_clsu(cube, unit_peak(endmembers))[0], peak_scaled(found))
        maps[method] = [each[..., best_order(each, truth)] for each in both]
        means[method] = endmembers[best_order(both[0], truth)]
    errors = [[rmse(each, truth) for each in both] for both in maps.values()]
    rival = np.min([own for name, own in zip(maps, errors, strict=True) if name != "ours"], axis=0)
    mean_angles = angles(np.array([*means.values()]), spectra).mean(axis=1)
    shown = [truth, maps["DeepGUn"][1], *maps["ours"]]
    peaked = [unit_peak(spectra), unit_peak(means["ours"])]
    varied = pixel_spectra(results["DeepGUn"], truth)
    numbers = {
        "rmse": variable("seed scene method abundances", [[errors]], "mean over the materials"),
        "rival_rmse": variable("seed scene abundances", [[rival]], "of the best other method"),
        "angle": variable("seed scene method", [[mean_angles]], "mean", "rad"),
        "map": variable("row y x material", shown, "abundance"),
        "endmember": variable("side material band", peaked, "the reference's, and ours"),
        "spectra": variable("material shown band", varied, "of single pixels, by DeepGUn"),
    }
    coordinates = {
        "method": list(results),
        "abundances": ["refitted", "own"],
        "row": ["reference", "DeepGUn", "ours, refitted", "ours, own"],
        "material": [each.item()[2:].lower() for each in reference["cood"][:, 0]],
    }
    attributes = {"name": name, "weights": json.dumps(chosen)}
    netcdf.write(xr.Dataset(numbers, coordinates, attributes), output, settings)


if __name__ == "__main__":
    job.run(main)
