"""Reconstruct with priors of rising detail, and with priors that are more or less wrong.

Writes level_error(seed, level, scene); distance, error and misfit (seed, scene), for one random
prior a scene; and Fig. 3's examples.
"""

from functools import partial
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
from invpriors.studies.scattering.scores.evaluation import Trial, load_trials, over_seeds, picture

EVERY_LEVEL = range(1, LEVELS + 1)


def sweep(trial: Trial, applied: list[Facts]) -> xr.Dataset:
    by_level = [trial.error(trial.decode(trial.described(trial.facts, n))) for n in EVERY_LEVEL]
    true, prior = (trial.described(facts).flatten(1) for facts in (trial.facts, applied))
    distance = ((true - prior).norm(dim=1) / true.norm(dim=1)).cpu()
    images = trial.decode(trial.described(applied))
    numbers = {
        "level_error": variable("level scene", by_level, "normalised MSE"),
        "distance": variable("scene", distance, "relative distance of the prior from the true one"),
        "error": variable("scene", trial.error(images), "normalised MSE with that prior"),
        "misfit": variable("scene", trial.misfit(images), "relative misfit with that prior"),
    }
    return xr.Dataset(numbers, {"level": list(EVERY_LEVEL)})


def examples(trial: Trial) -> xr.Dataset:
    """The first scene at every level, and each of the first four with all four's descriptions."""
    facts = trial.facts
    levels = torch.stack([trial.decode(trial.described(facts, n))[0] for n in EVERY_LEVEL])
    crossed = torch.stack([trial.decode(trial.described([each] * len(facts))) for each in facts])
    numbers = {
        "level_text": variable("level", [description(facts[0], n) for n in EVERY_LEVEL], "prior"),
        "level_image": picture("level", levels, "of the first example"),
        "truth": picture("example", trial.truth, "of the scene"),
        "field": field_variable(trial.data.fields, "example"),
        "text": variable("example", [*map(description, facts)], "the true description"),
        "image": picture("prior example", crossed, "with the description of example `prior`"),
    }
    return xr.Dataset(numbers)


def main(models: list[Path], scenes: list[Path], settings: job.Settings, output: Path) -> None:
    data = read_scene_set(scenes, limit=settings["prior_pairs"])
    trials = load_trials(models, data, settings["device"])
    applied = falsified_facts(data.scenes, np.random.default_rng(settings["seed"]))
    numbers = over_seeds(partial(sweep, applied=applied), trials)
    composite = np.flatnonzero(data.scenes.composite)[:4]
    netcdf.write(numbers.merge(examples(trials[0].subset(composite))), output, settings)


if __name__ == "__main__":
    job.run(main)
