"""Unmix unseen scenes of one kind with every method.

Writes error and angle (seed, scene, method), with the best baseline as a method of its own;
DeepGUn's cost by round; and the first scene with each method's maps, spectra and pure pixels.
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
from invpriors.studies.mixtures.unmixing.published import Unmixing
from invpriors.studies.mixtures.unmixing.scenes import SpectralScene, SpectralSimulator
from invpriors.studies.mixtures.unmixing.scores import angles, best_order, nrmse

LEARNERS = ("DeepGUn", "ours")
SHOWN = 25  # spectra of each material


def aligned(found: Unmixing, truth: np.ndarray) -> Unmixing:
    order = best_order(found.abundance, truth)
    pure = [found.pure[number] for number in order] if found.pure else []
    return Unmixing(found.abundance[..., order], found.spectra[..., order, :], found.costs, pure)


def scores(scene: SpectralScene, found: dict[str, Unmixing]) -> xr.Dataset:
    _, truth, spectra = scene
    errors = [nrmse(each.abundance, truth) for each in found.values()]
    angle = [(angles(each.spectra, spectra) * truth).sum(2).mean() for each in found.values()]
    costs = np.array(found["DeepGUn"].costs) / found["DeepGUn"].costs[0]
    flat = truth.reshape(-1, truth.shape[2])
    pure = [[flat[own, k].mean() for k, own in enumerate(found[n].pure)] for n in LEARNERS]
    purity = np.mean(pure, axis=1)
    spread = np.linalg.norm(spectra - scene.endmembers) / np.linalg.norm(spectra)
    numbers = {
        "error": variable("method", errors, "abundance NRMSE"),
        "angle": variable("method", angle, "angle of a pixel's own spectra, by abundance", "rad"),
        "cost": variable("round", costs, "DeepGUn's cost over that at its start"),
        "falls": variable("", (np.diff(costs) <= 1e-9).mean(), "share of the rounds that lower it"),
        "purity": variable("learner", purity, "true abundance in the pixels taken as pure"),
        "spread": variable("", spread, "relative deviation of the spectra from their means"),
    }
    return xr.Dataset(numbers)


def example(scene: SpectralScene, found: dict[str, Unmixing]) -> dict[str, xr.Variable]:
    flat = scene.abundance.reshape(-1, scene.abundance.shape[2])
    pure = np.zeros((len(LEARNERS), *scene.abundance.shape), "i1")
    for marks, name in zip(pure, LEARNERS, strict=True):
        for material, indices in enumerate(found[name].pure):
            marks[..., material].flat[indices] = 1
    # Each material where it dominates, in an even sample of those pixels.
    dominant = [np.flatnonzero(own >= min(0.5, own.max())) for own in flat.T]
    places = np.array([own[np.linspace(0, len(own) - 1, SHOWN).astype(int)] for own in dominant])
    sides = np.array([scene.spectra, *(found[name].spectra for name in LEARNERS)])
    spectra = sides.reshape(len(sides), *flat.shape, -1)[:, places, np.arange(len(places))[:, None]]
    maps = [scene.abundance, *(each.abundance for each in found.values())]
    return {
        "map": variable("row y x material", maps, "abundance"),
        "spectra": variable("side material shown wavelength", spectra, "reflectance"),
        "pure": variable("learner y x material", pure, "taken as pure"),
    }


def main(weights: Path, settings: job.Settings, output: Path) -> None:
    simulator = SpectralSimulator(**settings["scene"])
    library = read_library(settings["library"], "test")
    chosen = read_weights(weights)
    rows = []
    for number in progress(range(settings["test"])[::-1], "unmixing"):  # the example comes last
        scene = simulator.draw(library, [settings["seed"], 1, number])
        unmix = Unmixer(scene.cube, simulator.materials)
        found = {name: aligned(unmix(name, own), scene.abundance) for name, own in chosen.items()}
        rows.append(scores(scene, found))
    result = xr.concat(rows, "scene")
    best = int(result["error"].mean("scene")[:-1].to_numpy().argmin())
    result = result.isel({"method": [*range(len(chosen)), best]}).expand_dims("seed")
    result["error"].attrs["best"] = list(chosen)[best]
    coordinates = {
        "method": [*chosen, "best baseline"],
        "row": ["truth", *chosen],
        "side": ["truth", *LEARNERS],
        "learner": list(LEARNERS),
        "material": list(library.spectra)[: simulator.materials],
        "wavelength": library.wavelengths,
    }
    netcdf.write(result.assign(example(scene, found)).assign_coords(coordinates), output, settings)


if __name__ == "__main__":
    job.run(main)
