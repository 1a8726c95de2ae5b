"""Reconstruct under noise that training never showed. Every model meets the same noise.

Writes the variables of `image_quality` (variant, seed, snr, scene); for `sentence`,
prior_error(seed, snr, prior, scene); and images of the first test scene.
"""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.studies.scattering.language.descriptions import LEVELS
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.evaluation import (
    Evaluation,
    evaluate,
    over_seeds,
    picture,
    shuffled,
)
from invpriors.studies.scattering.scores.probes import image_quality


def score(test: Evaluation) -> xr.Dataset:
    numbers = image_quality(test).assign(
        image=picture("", test.images[0], "of the first test scene")
    )
    if not test.network.captions:
        return numbers
    priors = {"wrong": shuffled(test.described(test.facts)), "own": test.codes.prior}
    priors |= {f"level {n}": test.described(test.facts, n) for n in range(1, LEVELS + 1)}
    errors = [test.error(test.decode(prior)) for prior in priors.values()]
    numbers["prior_error"] = variable("prior scene", errors, "normalised MSE")
    return numbers.assign_coords(prior=list(priors))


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
