"""The commands' captions and edits, with the `objects` variant and its own prior.

Writes confidence, caption_right and calibration_gap (seed, scene); for composite scenes
as_asked(seed, object, action, scene), kept_error and unedited_error (seed, object, scene); and
examples.
"""

from itertools import product
from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.studies.scattering.scenes.layers import DIGIT, OBJECTS, SHAPE
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores import object_edits
from invpriors.studies.scattering.scores.evaluation import Evaluation, evaluate, over_seeds, picture
from invpriors.studies.scattering.scores.judge import Judge
from invpriors.studies.scattering.sensor import Sensor

EXAMPLES = 3


def measure(test: Evaluation, judge: Judge, count: int) -> xr.Dataset:
    chosen = np.flatnonzero(test.scenes.composite)[:count]
    parts = [object_edits.score_edits(test.subset(chosen), judge, slot) for slot in (DIGIT, SHAPE)]
    edits = xr.concat(parts, "object").assign_coords(object=list(OBJECTS), scene=chosen)
    return xr.merge([object_edits.score_captions(test), edits], join="outer")


def examples(test: Evaluation) -> xr.Dataset:
    sensor = Sensor(test.network)
    plain = sensor.encode(test.fields)
    images = [sensor.decode(plain.codes, plain.gain)]
    texts = [["no edit"] * EXAMPLES]
    for slot, action in product((DIGIT, SHAPE), object_edits.ACTIONS):
        edited, commands = object_edits.edited_images(test, slot, action)
        images.append(edited)
        texts.append([*map(str, commands)])
    numbers = {
        "truth": picture("example", test.truth, "of the scene"),
        "image": picture("edit example", torch.stack(images), "after the edit"),
        "text": variable("edit example", texts, "the edit"),
    }
    return xr.Dataset(numbers)


def main(
    models: list[Path], judge: Path, scenes: list[Path], settings: job.Settings, output: Path
) -> None:
    data = read_scene_set(scenes)
    tests = evaluate(models, data, settings["device"])
    classifier = read_model(judge, Judge, tests[0].network.device)
    numbers = over_seeds(measure, tests, classifier, settings["edit_scenes"])
    first = tests[0].subset(np.flatnonzero(data.scenes.composite)[:EXAMPLES])
    netcdf.write(numbers.merge(examples(first)), output, settings)


if __name__ == "__main__":
    job.run(main)
