"""The commands' captions and edits, with the `objects` variant and its own prior.

Writes confidence, caption_right and calibration_gap (seed, scene); for composite scenes
as_asked(seed, object, action, scene), kept_error and unedited_error (seed, object, scene); and
examples.
"""

from functools import partial
from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.studies.scattering.scenes.layers import OBJECTS
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.evaluation import Trial, load_trials, over_seeds, picture
from invpriors.studies.scattering.scores.judge import Judge
from invpriors.studies.scattering.scores.object_edits import (
    ACTIONS,
    edited_images,
    score_captions,
    score_edits,
)
from invpriors.studies.scattering.sensor import Sensor, draw

EXAMPLES = 3


def measure(trial: Trial, judge: Judge, count: int) -> xr.Dataset:
    chosen = np.flatnonzero(trial.scenes.composite)[:count]
    parts = [score_edits(trial.subset(chosen), judge, slot) for slot in range(len(OBJECTS))]
    edits = xr.concat(parts, "object").assign_coords(object=list(OBJECTS), scene=chosen)
    return xr.merge([score_captions(trial), edits], join="outer")


def examples(trial: Trial) -> xr.Dataset:
    plain = Sensor(trial.network).encode(trial.fields)
    edits = [edited_images(trial, s, action) for s in range(len(OBJECTS)) for action in ACTIONS]
    images = torch.stack([draw(trial.network, plain.codes, plain.gain), *(x for x, _ in edits)])
    texts = [["no edit"] * EXAMPLES, *([*map(str, commands)] for _, commands in edits)]
    numbers = {
        "truth": picture("example", trial.truth, "of the scene"),
        "image": picture("edit example", images, "after the edit"),
        "text": variable("edit example", texts, "the edit"),
    }
    return xr.Dataset(numbers)


def main(
    models: list[Path], judge: Path, scenes: list[Path], settings: job.Settings, output: Path
) -> None:
    data = read_scene_set(scenes)
    trials = load_trials(models, data, settings["device"])
    classifier = read_model(judge, Judge, trials[0].network.device)
    numbers = over_seeds(partial(measure, judge=classifier, count=settings["edit_scenes"]), trials)
    first = trials[0].subset(np.flatnonzero(data.scenes.composite)[:EXAMPLES])
    netcdf.write(numbers.merge(examples(first)), output, settings)


if __name__ == "__main__":
    job.run(main)
