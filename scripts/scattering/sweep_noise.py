"""Reconstruct under noise that training never showed. Every model meets the same noise.

Writes error and similarity (variant, seed, snr, scene); for `sentence`, digit_right(seed, snr,
scene) and prior_error(seed, snr, prior, scene); and images of the first test scene.
"""

from functools import partial
from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.evaluation.metrics import similarity
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.physics.noise import add_noise
from invpriors.studies.scattering.language.descriptions import LEVELS
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.evaluation import Trial, load_trials, over_seeds, picture


def score(trial: Trial) -> xr.Dataset:
    alike = similarity(trial.images, trial.truth).cpu()
    numbers = {
        "error": variable("scene", trial.error(trial.images), "normalised MSE"),
        "similarity": variable("scene", alike, "correlation of image and scene"),
        "image": picture("", trial.images[0], "of the first test scene"),
    }
    if not trial.network.captions:
        return xr.Dataset(numbers)
    # Scenes four apart are alike in which objects they hold, so "wrong" gets that much right.
    priors = {
        "wrong": trial.described(trial.facts[-4:] + trial.facts[:-4]),
        "own": trial.codes.prior,
    }
    priors |= {f"level {n}": trial.described(trial.facts, n) for n in range(1, LEVELS + 1)}
    errors = [trial.error(trial.decode(prior)) for prior in priors.values()]
    numbers["prior_error"] = variable("prior scene", errors, "normalised MSE")
    numbers["digit_right"] = variable("scene", trial.digit_right(), "the digit is named right")
    return xr.Dataset(numbers, {"prior": list(priors)})


def sweep(clean: Trial, levels: list[float], seed: int) -> xr.Dataset:
    parts = [
        score(clean.measuring(add_noise(clean.fields, level, torch.Generator().manual_seed(seed))))
        for level in levels
    ]
    return xr.concat(parts, "snr").assign_coords(snr=variable("snr", levels, "SNR", "dB"))


def main(
    sentence: list[Path], data: list[Path], scenes: list[Path], settings: job.Settings, output: Path
) -> None:
    test = read_scene_set(scenes, limit=settings["noise_scenes"])
    levels = [np.inf, *sorted(settings["noise_snr_db"], reverse=True)]
    measure = partial(sweep, levels=levels, seed=settings["seed"])
    worded, plain = (
        over_seeds(measure, load_trials(models, test, settings["device"]))
        for models in (sentence, data)
    )
    both = xr.concat([worded[list(plain)], plain], "variant")
    numbers = worded.assign(both.data_vars).assign_coords(variant=["sentence", "data"])
    numbers["truth"] = picture("", test.scenes[:1].images()[0], "of the first test scene")
    netcdf.write(numbers, output, settings)


if __name__ == "__main__":
    job.run(main)
