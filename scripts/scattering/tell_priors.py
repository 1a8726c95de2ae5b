"""Give `objects` true and false priors under noise, as `reconstruct --prior` does.

Writes error(seed, snr, stage, prior, scene), which is NaN for the scenes that are not refined, and
contradicted(seed, snr, prior, scene).
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.priors.scene_prior import ScenePrior
from invpriors.priors.semantic import Codes
from invpriors.studies.scattering.language.meanings import (
    STATES,
    caption_numbers,
    description_features,
    knowledge_of,
)
from invpriors.studies.scattering.refined_sensor import RefinedSensor
from invpriors.studies.scattering.scenes.layers import ABSENT, BANDS, DIGIT, Scenes
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.evaluation import Evaluation, evaluate
from invpriors.studies.scattering.sensor import Sensor

REFINED = ("none", "true description")  # the priors that are also refined


def allowed_captions(scenes: Scenes) -> dict[str, np.ndarray]:
    """For each kind of prior, the captions (scene, caption) that it allows."""
    digits = np.where(STATES[:, DIGIT] > 0, (STATES[:, DIGIT] - 1) // len(BANDS), ABSENT)
    return {
        "none": np.ones((len(scenes), len(STATES)), bool),
        "true digit": scenes.kind[:, [DIGIT]] == digits,
        "true description": np.eye(len(STATES), dtype=bool)[caption_numbers(scenes)],
        "wrong digit": scenes.substitute[:, [DIGIT]] == digits,
    }


def score(test: Evaluation, refining: RefinedSensor, refined: int) -> xr.Dataset:
    sensor = Sensor(test.network)
    priors = allowed_captions(test.scenes)
    errors = np.full((2, len(priors), len(test.scenes)), np.nan)
    flagged = np.empty(errors.shape[1:])
    for number, (name, allowed) in enumerate(priors.items()):
        codes = Codes(*map(torch.empty_like, test.codes))
        gain = torch.empty(len(test.scenes), test.network.slots)
        distinct, inverse = np.unique(allowed, axis=0, return_inverse=True)
        for group, captions in enumerate(distinct):
            scenes = inverse == group
            sent = sensor.encode(test.fields[scenes], knowledge_of(captions))
            codes.prior[scenes], codes.residual[scenes] = sent.codes
            gain[scenes] = sent.gain
            flagged[number, scenes] = sent.contradicted
        images = sensor.decode(codes, gain)
        errors[0, number] = test.error(images)
        if name in REFINED:
            told = torch.from_numpy(description_features(allowed[:refined]))
            images[:refined] = refining.imaging(
                test.fields[:refined, None], images[:refined], told
            ).image
            errors[1, number, :refined] = test.error(images)[:refined]
    for values in (errors[:, -1], flagged[-1]):  # without a digit, there is no wrong one
        values[..., ~test.scenes.present[:, DIGIT]] = np.nan
    numbers = {
        "error": variable("stage prior scene", errors, "normalised MSE"),
        "contradicted": variable("prior scene", flagged, "the prior is flagged"),
    }
    return xr.Dataset(numbers, {"stage": ["network", "refined"], "prior": list(priors)})


def main(
    objects: list[Path],
    priors: list[Path],
    scenes: list[Path],
    settings: job.Settings,
    output: Path,
) -> None:
    options = settings["told"]
    levels = [np.inf, *sorted(options["snr_db"], reverse=True)]
    tests = evaluate(objects, read_scene_set(scenes, limit=options["scenes"]), settings["device"])
    parts = []
    for test, path in zip(tests, priors, strict=True):
        sensor = RefinedSensor(
            test.network, read_model(path, ScenePrior, test.network.device), None
        )
        noisy = (test.with_noise(level, settings["seed"]) for level in levels)
        parts.append(xr.concat([score(each, sensor, options["refined"]) for each in noisy], "snr"))
    numbers = xr.concat(parts, "seed").assign_coords(snr=variable("snr", levels, "SNR", "dB"))
    netcdf.write(numbers, output, settings)


if __name__ == "__main__":
    job.run(main)
