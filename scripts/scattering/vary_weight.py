"""Repeat the experiments of Figs. 2 and 3 with each weight on Δα, which the paper leaves open.

`models` holds every seed of each weight in turn. The outputs are like codes.nc, edits.nc, hold.nc
and noise_sweep.nc without their examples, with the dimension `weight`.
"""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.studies.scattering.scenes.layers import SHAPE
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores import probes
from invpriors.studies.scattering.scores.evaluation import Evaluation, evaluate, over_seeds
from invpriors.studies.scattering.scores.judge import Judge

LEVELS = [np.inf, 20, 5]  # of the paper's claims about noise, in dB


def main(
    models: list[Path], judge: Path, scenes: list[Path], settings: job.Settings, outputs: list[Path]
) -> None:
    data = read_scene_set(scenes, limit=4 * settings["probe_scenes"])
    tests = evaluate(models, data, settings["device"])
    classifier = read_model(judge, Judge, tests[0].network.device)
    digits = np.flatnonzero(~data.scenes.present[:, SHAPE])
    composite = np.flatnonzero(data.scenes.composite)

    def under_noise(test: Evaluation) -> xr.Dataset:
        scores = [probes.image_quality(test.with_noise(snr, settings["seed"])) for snr in LEVELS]
        return xr.concat(scores, "snr").assign_coords(snr=LEVELS).expand_dims(variant=["sentence"])

    experiments = [
        lambda test: probes.code_roles(test.subset(digits), classifier),
        lambda test: probes.command_effects(test.subset(composite), classifier),
        lambda test: probes.prior_hold(test, classifier).expand_dims(model=["sentence"]),
        under_noise,
    ]
    weights = settings["weights"]
    seeds = len(models) // len(weights)
    for experiment, output in zip(experiments, outputs, strict=True):
        parts = [over_seeds(experiment, tests[n : n + seeds]) for n in range(0, len(tests), seeds)]
        netcdf.write(xr.concat(parts, "weight").assign_coords(weight=weights), output, settings)


if __name__ == "__main__":
    job.run(main)
