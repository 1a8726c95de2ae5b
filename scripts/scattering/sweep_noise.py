"""Reconstruct under noise that training never showed. Every model meets the same noise.

Writes error and similarity (variant, seed, snr, scene); for `sentence`, digit_right(seed, snr,
scene) and prior_error(seed, snr, prior, scene); and images of the first test scene.
"""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.evaluation.metrics import similarity
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.studies.scattering.language.descriptions import LEVELS
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.evaluation import Evaluation, evaluate, over_seeds, picture


def score(test: Evaluation) -> xr.Dataset:
    alike = similarity(test.images, test.truth).cpu()
    numbers = {
        "error": variable("scene", test.error(test.images), "normalised MSE"),
        "similarity": variable("scene", alike, "correlation of image and scene"),
        "image": picture("", test.images[0], "of the first test scene"),
    }
    if not test.network.captions:
        return xr.Dataset(numbers)
    # Scenes four apart are alike in which objects they hold, so "wrong" gets that much right.
    priors = {"wrong": test.described(test.facts[-4:] + test.facts[:-4]), "own": test.codes.prior}
    priors |= {f"level {n}": test.described(test.facts, n) for n in range(1, LEVELS + 1)}
    errors = [test.error(test.decode(prior)) for prior in priors.values()]
    numbers["prior_error"] = variable("prior scene", errors, "normalised MSE")
    numbers["digit_right"] = variable("scene", test.digit_right(), "the digit is named right")
    return xr.Dataset(numbers, {"prior": list(priors)})


def sweep(clean: Evaluation, levels: list[float], seed: int) -> xr.Dataset:
    parts = [score(clean.with_noise(level, seed)) for level in levels]
    return xr.concat(parts, "snr").assign_coords(snr=variable("snr", levels, "SNR", "dB"))


def main(
    sentence: list[Path], data: list[Path], scenes: list[Path], settings: job.Settings, output: Path
) -> None:
    test_set = read_scene_set(scenes, limit=settings["noise_scenes"])
    levels = [np.inf, *sorted(settings["noise_snr_db"], reverse=True)]
    tests = (evaluate(models, test_set, settings["device"]) for models in (sentence, data))
    worded, plain = (over_seeds(sweep, each, levels, settings["seed"]) for each in tests)
    both = xr.concat([worded[list(plain)], plain], "variant")
    numbers = worded.assign(both.data_vars).assign_coords(variant=["sentence", "data"])
    numbers["truth"] = picture("", test_set.scenes[:1].images()[0], "of the first test scene")
    netcdf.write(numbers, output, settings)


if __name__ == "__main__":
    job.run(main)
