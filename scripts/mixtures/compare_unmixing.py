"""Unmix unseen scenes of one kind with every method.

Writes error and angle (seed, method, scene), with the best baseline as a method of its own;
DeepGUn's cost by round; and the first scene with each method's maps, spectra and pure pixels.
"""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.formats.spectral_libraries import read_library
from invpriors.files.netcdf import variable
from invpriors.progress import progress
from invpriors.studies.mixtures.unmixing.methods import solver
from invpriors.studies.mixtures.unmixing.scenes import Landscape
from invpriors.studies.mixtures.unmixing.scores import aligned, angles, nrmse, read_weights

LEARNERS, SHOWN = ("DeepGUn", "ours"), 25


def main(weights: Path, settings: job.Settings, output: Path) -> None:
    landscape, library = Landscape(**settings["scene"]), read_library(settings["library"], "test")
    chosen, errors, turns, costs, purity, spread = read_weights(weights), [], [], [], [], []
    for number in progress(range(settings["test"] - 1, -1, -1), "unmixing"):
        scene = landscape.draw(library, [settings["seed"], 1, number])
        solve, truth = solver(scene.cube, landscape.materials), scene.abundance
        answers = {name: aligned(solve(name, own), truth) for name, own in chosen.items()}
        errors.append([nrmse(answer.abundance, truth) for answer in answers.values()])
        turns.append(
            [
                (angles(answer.spectra, scene.spectra) * truth).sum(2).mean()
                for answer in answers.values()
            ]
        )
        costs.append(np.array(answers["DeepGUn"].costs) / answers["DeepGUn"].costs[0])
        flat = truth.reshape(-1, landscape.materials)
        purity.append(
            [np.mean([flat[p, k].mean() for k, p in enumerate(answers[n].pure)]) for n in LEARNERS]
        )
        spread.append(
            np.linalg.norm(scene.spectra - scene.endmembers) / np.linalg.norm(scene.spectra)
        )

    table, best = (np.array([errors, turns]), int(np.argmin(np.mean(errors, axis=0)[:-1])))
    table = np.concatenate([table, table[..., [best]]], axis=2)[:, None]
    pure = np.zeros((len(LEARNERS), *flat.shape), "i1")
    for marks, name in zip(pure, LEARNERS, strict=True):
        for material, numbers_of in enumerate(answers[name].pure):
            marks[numbers_of, material] = 1
    # Each material where it dominates, in an even sample of those pixels.
    dominant = [np.flatnonzero(own >= min(0.5, own.max())) for own in flat.T]
    places = np.array([own[np.linspace(0, len(own) - 1, SHOWN).astype(int)] for own in dominant])
    sides = [scene.spectra, *(answers[name].spectra for name in LEARNERS)]
    spectra = [
        each.reshape(*flat.shape, -1)[places, np.arange(len(places))[:, None]] for each in sides
    ]
    numbers = {
        "error": variable(
            "seed scene method", table[0], "abundance NRMSE", best=list(chosen)[best]
        ),
        "angle": variable(
            "seed scene method", table[1], "angle of a pixel's own spectra, by abundance", "rad"
        ),
        "cost": variable("seed scene round", [costs], "DeepGUn's cost over that at its start"),
        "falls": variable(
            "seed scene",
            [(np.diff(costs) <= 1e-9).mean(axis=1)],
            "share of the rounds that lower it",
        ),
        "purity": variable(
            "seed scene learner", [purity], "true abundance in the pixels taken as pure"
        ),
        "spread": variable(
            "seed scene", [spread], "relative deviation of the spectra from their means"
        ),
        "map": variable(
            "row y x material", [truth, *(a.abundance for a in answers.values())], "abundance"
        ),
        "spectra": variable("side material shown wavelength", spectra, "reflectance"),
        "pure": variable("learner y x material", pure.reshape(-1, *truth.shape), "taken as pure"),
    }
    coordinates = {
        "method": [*chosen, "best baseline"],
        "row": ["truth", *chosen],
        "side": ["truth", *LEARNERS],
        "learner": list(LEARNERS),
        "material": list(library.spectra)[: landscape.materials],
        "wavelength": library.wavelengths,
    }
    netcdf.write(xr.Dataset(numbers, coordinates), output, settings)


if __name__ == "__main__":
    job.run(main)
