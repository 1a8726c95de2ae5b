"""Every method on the same test scenes and noise, with its weight tuned on validation scenes.

Writes error, misfit (seed, snr, method, scene), seconds and weight (seed, snr, method),
classical_error of the best classical method, the Born methods' step_error and
step_misfit (seed, snr, born, step, scene), and the first scene's images. The table has the means.
"""

import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import torch
import xarray as xr
from torch import Tensor

from invpriors import job
from invpriors.evaluation.metrics import misfit
from invpriors.evaluation.tuning import Method, centred
from invpriors.files import netcdf
from invpriors.files.atomic import replacing
from invpriors.files.netcdf import variable
from invpriors.files.rigs import grid_coordinates
from invpriors.physics.scattering import Scattering
from invpriors.solvers.born import resampled
from invpriors.studies.scattering.refined_sensor import read_refined_sensor
from invpriors.studies.scattering.refinement.linearization import downsampled
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores import comparison
from invpriors.studies.scattering.scores.evaluation import Evaluation, evaluate, picture
from invpriors.training.image_priors import train_model

BORN = ["Born iterative", "semantic Born", comparison.BORN_CONTROL]
CHUNK = 5000  # training scenes that are drawn at a time


def error(test: Evaluation, images: Tensor) -> np.ndarray:
    return test.error(resampled(images, test.data.grid))


def last_error(test: Evaluation, iterates: list[Tensor]) -> float:
    return float(error(test, iterates[-1]).mean())


def own_misfit(test: Evaluation, images: Tensor) -> np.ndarray:
    """On the method's own grid."""
    grid = test.data.grid.divided(images.shape[1] / test.data.grid.rows)
    return misfit(Scattering(grid, test.data.rig, 0.01)(images), test.fields).cpu().numpy()


def run(method: Method, weights: dict[str, float], test: Evaluation) -> xr.Dataset:
    began = time.perf_counter()
    iterates = method(test.fields, **weights)
    seconds = (time.perf_counter() - began) / len(test.fields)
    numbers = {
        "step_error": variable("step scene", [error(test, x) for x in iterates], "normalised MSE"),
        "step_misfit": variable("step scene", [own_misfit(test, x) for x in iterates], "misfit"),
        "seconds": variable("", seconds, "time a scene", "s"),
        "weight": variable("", weights.get("weight", 0), "of the penalty"),
        "image": picture("", resampled(iterates[-1][:1], test.data.grid)[0], "of the first scene"),
    }
    return xr.Dataset(numbers)


def compare(
    solvers: dict[str, Method], splits: list[Evaluation], levels: list[float], seed: int
) -> xr.Dataset:
    """Each level of noise has its own weights, whose search starts at those of the one before."""
    parts = []
    for snr in levels:
        validation, test = (each.with_noise(snr, seed + n) for n, each in enumerate(splits))
        runs = {}
        for name, method in solvers.items():
            weights = method.tuned(partial(last_error, validation), validation.fields)
            solvers[name] = replace(method, grids=centred(method.grids, weights))
            runs[name] = run(method, weights, test)
        steps = xr.concat([runs[name][["step_error", "step_misfit"]] for name in BORN], "born")
        steps["last_error"] = steps["step_error"].isel(step=-1)
        del runs[comparison.BORN_CONTROL]
        last = xr.concat([each.isel(step=-1) for each in runs.values()], "method")
        last = last.rename(step_error="error", step_misfit="misfit").assign_coords(method=[*runs])
        errors = [last["error"].sel({"method": name}, drop=True) for name in comparison.CLASSICAL]
        parts.append(last.merge(steps).assign(classical_error=min(errors, key=np.mean)))
    return xr.concat(parts, "snr")


def main(
    models: list[Path],
    train: list[Path],
    scenes: list[Path],
    settings: job.Settings,
    outputs: list[Path],
) -> None:
    """`models` has three files for each seed, and `scenes` a validation and a test shard."""
    options = settings["inversion"]
    limits = [options["scenes"][split] for split in ("validation", "test")]
    sets = [read_scene_set([path], n) for path, n in zip(scenes, limits, strict=True)]
    grid, rig = sets[0].grid, sets[0].rig
    known = read_scene_set(train, options["scenes"]["train"]).scenes
    chunks = (known[start : start + CHUNK].images() for start in range(0, len(known), CHUNK))
    images = torch.cat([downsampled(torch.from_numpy(x)) / comparison.VAE_UNIT for x in chunks])
    levels = [np.inf, *sorted(options["snr_db"], reverse=True)]
    parts = []
    for repeat in range(repeats := len(models) // 3):
        sentence, *own = models[repeat::repeats]
        splits = [evaluate([sentence], data, settings["device"])[0] for data in sets]
        splits = [t.with_fields(comparison.finer_fields(grid, rig, t.truth)) for t in splits]
        sensor = read_refined_sensor(own, settings["device"])
        seed = settings["seed"] + repeat
        vae, _ = train_model("vae", images.to(splits[0].truth.device), options["vae"], 0, seed)
        latent = comparison.LatentInversion(vae, sensor.refinement.physics, seed)
        solvers = comparison.methods(splits[0].network, sensor, latent, options["steps"])
        parts.append(compare(solvers, splits, levels, settings["seed"]))
    numbers = xr.concat(parts, "seed").assign(truth=picture("", splits[1].truth[0], "of the scene"))
    coordinates = {"snr": variable("snr", levels, "SNR", "dB"), **grid_coordinates(grid)}
    numbers = numbers.assign_coords({"born": BORN, **coordinates})
    netcdf.write(numbers, outputs[0], settings)
    with replacing(outputs[1]) as temporary:
        means = numbers[["error", "misfit", "seconds", "weight"]].mean(["seed", "scene"])
        means.to_dataframe().to_csv(temporary, float_format="%.3g", lineterminator="\n")


if __name__ == "__main__":
    job.run(main)
