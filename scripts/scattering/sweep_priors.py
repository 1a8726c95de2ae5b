"""Reconstruct with priors of rising detail, and with priors that are more or less wrong.

Writes level_error(seed, level, scene); distance, error and misfit (seed, scene), for one random
prior a scene; and Fig. 3's examples.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.studies.scattering.language.descriptions import LEVELS, Facts, description
from invpriors.studies.scattering.scenes.edits import falsified_facts
from invpriors.studies.scattering.scenes.sets import field_variable, read_scene_set
from invpriors.studies.scattering.scores.evaluation import (
    Evaluation,
    evaluate,
    over_seeds,
    picture,
    shuffled,
)

EVERY_LEVEL = range(1, LEVELS + 1)


def sweep(test: Evaluation, applied: list[Facts]) -> xr.Dataset:
    by_level = [test.error(test.decode(test.described(test.facts, n))) for n in EVERY_LEVEL]
    true, prior = (test.described(facts).flatten(1) for facts in (test.facts, applied))
    distance = ((true - prior).norm(dim=1) / true.norm(dim=1)).cpu()
    images = test.decode(test.described(applied))
    numbers = {
        "level_error": variable("level scene", by_level, "normalised MSE"),
        "distance": variable("scene", distance, "relative distance of the prior from the true one"),
        "control_distance": variable("scene", shuffled(distance), "that of another scene's prior"),
        "error": variable("scene", test.error(images), "normalised MSE with that prior"),
        "misfit": variable("scene", test.misfit(images), "relative misfit with that prior"),
    }
    return xr.Dataset(numbers, {"level": list(EVERY_LEVEL)})


def examples(test: Evaluation) -> xr.Dataset:
    """The first scene at every level, and each of the first four with all four's descriptions."""
    facts = test.facts
    levels = torch.stack([test.decode(test.described(facts, n))[0] for n in EVERY_LEVEL])
    crossed = torch.stack([test.decode(test.described([each] * len(facts))) for each in facts])
    numbers = {
        "level_text": variable("level", [description(facts[0], n) for n in EVERY_LEVEL], "prior"),
        "level_image": picture("level", levels, "of the first example"),
        "truth": picture("example", test.truth, "of the scene"),
        "field": field_variable(test.data.fields, "example"),
        "text": variable("example", [*map(description, facts)], "the true description"),
        "image": picture("prior example", crossed, "with the description of example `prior`"),
    }
    return xr.Dataset(numbers)


def main(models: list[Path], scenes: list[Path], settings: job.Settings, output: Path) -> None:
    data = read_scene_set(scenes, limit=settings["prior_pairs"])
    tests = evaluate(models, data, settings["device"])
    applied = falsified_facts(data.scenes, np.random.default_rng(settings["seed"]))
    numbers = over_seeds(sweep, tests, applied)
    composite = np.flatnonzero(data.scenes.composite)[:4]
    netcdf.write(numbers.merge(examples(tests[0].subset(composite))), output, settings)


if __name__ == "__main__":
    job.run(main)
