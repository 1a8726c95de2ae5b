"""Unmix unseen scenes of one kind with every method.

Writes error and spectra_error (seed, scene, method), with the best baseline and two controls as
methods of their own; DeepGUn's cost by round; the purity of chosen pixels; how much the library's
spectra vary; and the first scene with each method's maps, spectra and pure pixels.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.physics.noise import add_noise
from invpriors.progress import progress
from invpriors.studies.mixtures.unmixing.libraries import Library, read_library
from invpriors.studies.mixtures.unmixing.methods import Unmixer, read_weights
from invpriors.studies.mixtures.unmixing.published import Unmixing
from invpriors.studies.mixtures.unmixing.scenes import SpectralScene, SpectralSimulator
from invpriors.studies.mixtures.unmixing.scores import best_order, nrmse

LEARNERS = ("DeepGUn", "ours")
SHOWN = 25  # spectra of each material
PUREST = 100  # pixels of each material, whose purity is scored
START, FROZEN = "DeepGUn's start", "DeepGUn, fixed latents"


def aligned(found: Unmixing, truth: np.ndarray) -> Unmixing:
    order = best_order(found.abundance, truth)
    pure = [found.pure[number] for number in order] if found.pure else []
    return Unmixing(found.abundance[..., order], found.spectra[..., order, :], found.costs, pure)


def scores(scene: SpectralScene, found: dict[str, Unmixing]) -> xr.Dataset:
    _, truth, spectra = scene
    errors = [nrmse(each.abundance, truth) for each in found.values()]
    costs = np.array(found["DeepGUn"].costs) / found["DeepGUn"].costs[0]
    flat = truth.reshape(-1, truth.shape[2])
    drawn = np.random.default_rng(0).integers(len(flat), size=(flat.shape[1], PUREST))
    chosen = [[own[:PUREST] for own in found[name].pure] for name in LEARNERS] + [list(drawn)]
    purity = [np.mean([flat[own, k].mean() for k, own in enumerate(each)]) for each in chosen]

    def distance(own: np.ndarray) -> float:
        return float(np.linalg.norm(truth[..., None] * (own - spectra)))

    apart = [distance(each.spectra) / distance(0 * spectra) for each in found.values()]
    numbers = {
        "error": variable("method", errors, "abundance NRMSE"),
        "spectra_error": variable("method", apart, "NRMSE of the pixels' spectra, by abundance"),
        "cost": variable("round", costs, "DeepGUn's cost over that at its start"),
        "purity": variable("chooser", purity, f"true abundance in its {PUREST} purest pixels"),
    }
    return xr.Dataset(numbers)


def variation(library: Library, materials: int, snr_db: float) -> dict[str, xr.Variable]:
    """Each material's first spectra; and how far the first material's lie from their mean."""
    shown = np.full((materials, SHOWN, len(library.wavelengths)), np.nan)
    for rows, own in zip(shown, library.spectra.values(), strict=False):
        rows[: len(own)] = own[:SHOWN]
    first = next(iter(library.spectra.values()))
    mean = first.mean(axis=0, keepdims=True)
    repeated = add_noise(torch.from_numpy(0 * first + mean), snr_db, torch.Generator()).numpy()
    deviation = np.linalg.norm(np.array([first, repeated]) - mean, axis=2) / np.linalg.norm(mean)
    return {
        "library": variable("material shown wavelength", shown, "reflectance"),
        "deviation": variable("seed cause sample", [deviation], "from the mean spectrum"),
    }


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
    count = simulator.materials + simulator.rare
    rows = []
    for number in progress(range(settings["test"])[::-1], "unmixing"):  # the example comes last
        scene = simulator.draw(library, [settings["seed"], 1, number])
        unmix = Unmixer(scene.cube, count)
        found = {name: aligned(unmix(name, own), scene.abundance) for name, own in chosen.items()}
        controls = {
            START: unmix("averaged + FCLS", {"averaged": chosen["DeepGUn"]["averaged"]}),
            FROZEN: unmix("DeepGUn", chosen["DeepGUn"] | {"latent_weight": 1e6}),
        }
        controls = {name: aligned(own, scene.abundance) for name, own in controls.items()}
        rows.append(scores(scene, found | controls))
    result = xr.concat(rows, "scene")
    best = int(result["error"].mean("scene")[: len(chosen) - 1].to_numpy().argmin())
    result = result.isel({"method": [*range(result.sizes["method"]), best]}).expand_dims("seed")
    whole = read_library(settings["library"], "all")
    result = result.assign(variation(whole, count, simulator.snr_db))
    result["error"].attrs["best"] = list(chosen)[best]
    coordinates = {
        "method": [*chosen, START, FROZEN, "best baseline"],
        "row": ["truth", *chosen],
        "side": ["truth", *LEARNERS],
        "learner": list(LEARNERS),
        "chooser": [*LEARNERS, "at random"],
        "cause": ["the material", "noise alone"],
        "material": list(library.spectra)[:count],
        "wavelength": library.wavelengths,
    }
    netcdf.write(result.assign(example(scene, found)).assign_coords(coordinates), output, settings)


if __name__ == "__main__":
    job.run(main)
