"""Every method on the same test scenes and noise, with its weight tuned on validation scenes.

Writes error, misfit (seed, snr, method, scene), seconds and weight (seed, snr, method),
classical_error of the best classical method, the Born methods' step_error and
step_misfit (seed, snr, born, step, scene), and the first scene's images. The table has the means.
"""

import time
from pathlib import Path

import numpy as np
import torch
import xarray as xr
from torch import Tensor

from invpriors import job
from invpriors.evaluation.metrics import misfit
from invpriors.evaluation.tuning import tune
from invpriors.files import netcdf
from invpriors.files.atomic import replacing
from invpriors.files.netcdf import variable
from invpriors.files.rigs import grid_coordinates
from invpriors.physics.noise import add_noise
from invpriors.physics.scattering import Scattering
from invpriors.solvers.survey import resampled
from invpriors.studies.scattering.latent_inversion import MOST_CONTRAST, LatentInversion
from invpriors.studies.scattering.refinement.linearization import halved
from invpriors.studies.scattering.refining_sensor import read_refining_sensor
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.comparison import CLASSICAL, Method, finer_fields, methods
from invpriors.studies.scattering.scores.evaluation import Trial, load_trials, picture
from invpriors.training.image_priors import train_prior

BORN = ["Born iterative", "semantic Born"]


def error(trial: Trial, images: Tensor) -> np.ndarray:
    return trial.error(resampled(images, trial.data.grid))


def own_misfit(trial: Trial, images: Tensor) -> np.ndarray:
    """On the method's own grid."""
    grid = trial.data.grid.divided(images.shape[1] / trial.data.grid.rows)
    return misfit(Scattering(grid, trial.data.rig, 0.01)(images), trial.fields).cpu().numpy()


def run(method: Method, validation: Trial, test: Trial) -> xr.Dataset:
    def validated(weights: dict[str, float]) -> float:
        images = method.solve(validation.fields, weights["weight"])[-1]
        return float(error(validation, images).mean())

    weight, began = tune({"weight": method.weights}, validated)["weight"], time.perf_counter()
    iterates = method.solve(test.fields, weight)
    seconds = (time.perf_counter() - began) / len(test.fields)
    numbers = {
        "step_error": variable("step scene", [error(test, x) for x in iterates], "normalised MSE"),
        "step_misfit": variable("step scene", [own_misfit(test, x) for x in iterates], "misfit"),
        "seconds": variable("", seconds, "time a scene", "s"),
        "weight": variable("", weight, "of the penalty"),
        "image": picture("", resampled(iterates[-1][:1], test.data.grid)[0], "of the first scene"),
    }
    return xr.Dataset(numbers)


def compare(solvers: dict[str, Method], trials: list[Trial], snr: float) -> xr.Dataset:
    generator = torch.Generator().manual_seed(0)
    noisy = [trial.measuring(add_noise(trial.fields, snr, generator)) for trial in trials]
    runs = {name: run(method, *noisy) for name, method in solvers.items()}
    last = xr.concat([each.isel(step=-1) for each in runs.values()], "method")
    last = last.rename(step_error="error", step_misfit="misfit").assign_coords(method=list(runs))
    steps = xr.concat([runs[name][["step_error", "step_misfit"]] for name in BORN], "born")
    best = min(CLASSICAL, key=lambda name: float(runs[name]["step_error"][-1].mean()))
    return last.merge(steps).assign(classical_error=runs[best]["step_error"].isel(step=-1))


def main(
    models: list[Path], scenes: list[Path], settings: job.Settings, outputs: list[Path]
) -> None:
    """`models` has four files for each seed; `scenes` a training, a validation and a test shard."""
    options, parts = settings["inversion"], []
    limits = [options["scenes"][split] for split in ("train", "validation", "test")]
    train, *sets = (read_scene_set([path], n) for path, n in zip(scenes, limits, strict=True))
    levels = [np.inf, *sorted(options["snr_db"], reverse=True)]
    for repeat, (*networks, refiner, detector) in enumerate(np.reshape(models, (4, -1)).T):  # type: ignore[arg-type]
        pairs = [load_trials(networks, data, settings["device"]) for data in sets]
        trials = [paper.measuring(finer_fields(paper.network, paper.truth)) for paper, _ in pairs]
        sensor, seed = (
            read_refining_sensor(pairs[0][1].network, refiner, detector),
            settings["seed"] + repeat,
        )
        images = halved(torch.from_numpy(train.scenes.images())).to(sensor.network.device)
        vae = train_prior("vae", images / MOST_CONTRAST, options["vae"], 0, seed)[0]
        latent = LatentInversion(vae, sensor.refinement.physics, seed)
        solvers = methods(trials[0].network, sensor, latent, options["steps"])
        parts.append(xr.concat([compare(solvers, trials, snr) for snr in levels], "snr"))
    numbers = xr.concat(parts, "seed").assign(truth=picture("", trials[1].truth[0], "of the scene"))
    coordinates = {"snr": variable("snr", levels, "SNR", "dB"), **grid_coordinates(train.grid)}
    numbers = numbers.assign_coords({"born": BORN, **coordinates})
    netcdf.write(numbers, outputs[0], settings)
    with replacing(outputs[1]) as temporary:
        means = numbers[["error", "misfit", "seconds", "weight"]].mean(["seed", "scene"])
        means.to_dataframe().to_csv(temporary, float_format="%.3g", lineterminator="\n")


if __name__ == "__main__":
    job.run(main)
