"""Measure how much the sentence decides. `models` holds every seed of each name in turn.

Writes the variables of `prior_hold`, each as (model, seed, scene).
"""

import json
from pathlib import Path

import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.evaluation import evaluate, over_seeds
from invpriors.studies.scattering.scores.judge import Judge
from invpriors.studies.scattering.scores.probes import prior_hold


def main(
    models: list[Path], judge: Path, scenes: list[Path], settings: job.Settings, output: Path
) -> None:
    names = settings["names"]
    data = read_scene_set(scenes)
    seeds = len(models) // len(names)
    scores = []
    for start in range(0, len(models), seeds):
        tests = evaluate(models[start : start + seeds], data, settings["device"])
        scores.append(
            over_seeds(prior_hold, tests, read_model(judge, Judge, tests[0].network.device))
        )
    stored = [json.loads(netcdf.read(path).attrs["settings"]) for path in models[::seeds]]
    labels = {
        "model": names,
        "weight": variable("model", [each["loss"]["residual"] for each in stored], "on ‖Δα‖²"),
        "steps": variable("model", [each["training"]["steps"] for each in stored], "of training"),
    }
    netcdf.write(xr.concat(scores, "model").assign_coords(labels), output, settings)


if __name__ == "__main__":
    job.run(main)
