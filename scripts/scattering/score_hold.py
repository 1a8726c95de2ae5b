"""Measure how much the sentence decides. `models` holds every seed of each name in turn.

Writes, each as (model, seed, scene): error with the encoder's own description, true_error and
vague_error; and for scenes with a digit, digit_right, digit_error, wrong_error, digit_as_told and
typical_as_told.
"""

import json
from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.studies.scattering.language.descriptions import as_facts
from invpriors.studies.scattering.scenes.layers import DIGIT
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.evaluation import Evaluation, evaluate, over_seeds
from invpriors.studies.scattering.scores.judge import Judge


def score(test: Evaluation, judge: Judge) -> xr.Dataset:
    scenes = test.scenes
    kind = scenes.kind.copy()
    kind[:, DIGIT] = scenes.substitute[:, DIGIT]
    false = test.described(as_facts(kind, scenes.band))
    told = test.decode(false)

    def with_digit(values: np.ndarray) -> np.ndarray:
        return np.where(scenes.present[:, DIGIT], values, np.nan)

    def as_told(images: torch.Tensor) -> np.ndarray:
        return with_digit((judge.name_objects(images)[0] == kind)[:, DIGIT])

    true = test.error(test.decode(test.described(test.facts)))
    vague = test.error(test.decode(test.described(test.facts, level=1)))
    typical = test.decode(false, 0 * test.codes.residual)
    numbers = {
        "error": (test.error(test.images), "normalised MSE with the encoder's own description"),
        "true_error": (true, "with the true description"),
        "vague_error": (vague, "with the vaguest description"),
        "digit_right": (test.digit_right(), "the encoder names the digit right"),
        "digit_error": (with_digit(true), "with the true description, in a scene with a digit"),
        "wrong_error": (with_digit(test.error(told)), "with another digit in that description"),
        "digit_as_told": (as_told(told), "the judge then sees that other digit"),
        "typical_as_told": (as_told(typical), "the same with no residual"),
    }
    return xr.Dataset({name: variable("scene", *each) for name, each in numbers.items()})


def main(
    models: list[Path], judge: Path, scenes: list[Path], settings: job.Settings, output: Path
) -> None:
    names = settings["names"]
    data = read_scene_set(scenes)
    seeds = len(models) // len(names)
    scores = []
    for start in range(0, len(models), seeds):
        tests = evaluate(models[start : start + seeds], data, settings["device"])
        scores.append(over_seeds(score, tests, read_model(judge, Judge, tests[0].network.device)))
    stored = [json.loads(netcdf.read(path).attrs["settings"]) for path in models[::seeds]]
    labels = {
        "model": names,
        "weight": variable("model", [each["loss"]["residual"] for each in stored], "on ‖Δα‖²"),
        "steps": variable("model", [each["training"]["steps"] for each in stored], "of training"),
    }
    netcdf.write(xr.concat(scores, "model").assign_coords(labels), output, settings)


if __name__ == "__main__":
    job.run(main)
