"""Conceal and change each object of the composite test scenes, by a command after the true prior.

Writes the variables of `command_effects`, each (seed, object, scene); and Fig. 2's examples.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.files.rigs import rig_coordinates
from invpriors.studies.scattering.language.descriptions import KEEP, command, description
from invpriors.studies.scattering.scenes.edits import apply_commands
from invpriors.studies.scattering.scenes.layers import ABSENT, BANDS
from invpriors.studies.scattering.scenes.sets import field_variable, read_scene_set
from invpriors.studies.scattering.scores.evaluation import Evaluation, evaluate, over_seeds, picture
from invpriors.studies.scattering.scores.judge import Judge
from invpriors.studies.scattering.scores.probes import command_effects


def examples(test: Evaluation) -> xr.Dataset:
    """The first four scenes, with the pattern of commands in the paper's figure."""
    scenes = test.scenes
    conceal = np.array([[ABSENT, KEEP]] * 3 + [[KEEP, ABSENT]])
    change = np.where([[1, 0], [1, 0], [1, 1], [1, 1]], scenes.substitute, KEEP)
    change[0, 0] = scenes.kind[0, 0]
    band = (scenes.band + 1) % len(BANDS)
    rows = [
        apply_commands(scenes, x, np.where(x == KEEP, KEEP, band))[0] for x in (conceal, change)
    ]
    priors = [test.described(test.facts), *map(test.commanded, rows)]
    texts = [[*map(description, test.facts)], *([*map(command, test.facts, w)] for w in rows)]
    numbers = {
        "truth": picture("example", test.truth, "of the scene"),
        "field": field_variable(test.data.fields, "example"),
        "prior": variable("example prior_feature", test.codes.prior[:, 0].cpu(), "own prior"),
        "residual": variable("example feature", test.codes.residual[:, 0].cpu(), "residual"),
        "caption": variable("example", test.captions(), "the encoder's description"),
        "own_image": picture("example", test.images, "with the encoder's prior"),
        "text": variable("edit example", texts, "the prior"),
        "image": picture("edit example", torch.stack([*map(test.decode, priors)]), "with it"),
    }
    coordinates = {"edit": ["none", "conceal", "change"], **rig_coordinates(test.data.rig)}
    return xr.Dataset(numbers, coordinates)


def main(
    models: list[Path], judge: Path, scenes: list[Path], settings: job.Settings, output: Path
) -> None:
    data = read_scene_set(scenes)
    tests = evaluate(models, data[data.scenes.composite], settings["device"])
    classifier = read_model(judge, Judge, tests[0].network.device)
    numbers = over_seeds(command_effects, tests, classifier)
    netcdf.write(numbers.merge(examples(tests[0].subset(slice(4)))), output, settings)


if __name__ == "__main__":
    job.run(main)
