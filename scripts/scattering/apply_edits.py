"""Conceal and change each object of the composite test scenes, by a command after the true prior.

Writes energy, energy_left, kept_error, unedited_error, kind_as_asked, band_as_asked and the judge's
own kind_of_truth and band_of_truth, each (seed, object, scene); and Fig. 2's examples.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.evaluation.metrics import energy
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.files.rigs import rig_coordinates
from invpriors.studies.scattering.language.descriptions import KEEP, command, description
from invpriors.studies.scattering.scenes.edits import apply_commands
from invpriors.studies.scattering.scenes.layers import ABSENT, BANDS, OBJECTS
from invpriors.studies.scattering.scenes.sets import field_variable, read_scene_set
from invpriors.studies.scattering.scores.evaluation import Evaluation, evaluate, over_seeds, picture
from invpriors.studies.scattering.scores.judge import Judge


def edit_object(test: Evaluation, judge: Judge, slot: int) -> xr.Dataset:
    scenes = test.scenes
    named = np.arange(len(OBJECTS)) == slot
    hidden, kept = torch.from_numpy(scenes.masks()[:, [slot, 1 - slot]]).to(test.truth).unbind(1)
    plain = test.decode(test.described(test.facts))
    gone = np.broadcast_to(np.where(named, ABSENT, KEEP), scenes.kind.shape)
    concealed = test.decode(test.commanded(apply_commands(scenes, gone, gone)[0]))
    kind = np.where(named, scenes.substitute, KEEP)
    wanted, asked = apply_commands(scenes, kind, np.where(named, scenes.other_band, KEEP))
    seen_kind, seen_band = judge.name_objects(test.decode(test.commanded(wanted)))
    true_kind, true_band = judge.name_objects(torch.from_numpy(asked.images()).to(plain))

    energies = {
        "energy": (test.truth * hidden, "of the concealed object"),
        "energy_left": (concealed * hidden, "on the concealed object's cells"),
        "kept_error": ((concealed - test.truth) * kept, "on the other object's cells"),
        "unedited_error": ((plain - test.truth) * kept, "on those cells, with no command"),
    }
    matches = {
        "kind_as_asked": (seen_kind == asked.kind, "the judge sees the new kind"),
        "band_as_asked": (seen_band == asked.band, "the judge sees the new contrast"),
        "kind_of_truth": (true_kind == asked.kind, "it sees that kind in the scene asked for"),
        "band_of_truth": (true_band == asked.band, "it sees that contrast in the scene asked for"),
    }
    return xr.Dataset(
        {name: variable("scene", energy(x).cpu(), text) for name, (x, text) in energies.items()}
        | {name: variable("scene", 1.0 * x[:, slot], text) for name, (x, text) in matches.items()}
    )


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
    parts = [over_seeds(edit_object, tests, classifier, slot) for slot in range(len(OBJECTS))]
    numbers = xr.concat(parts, "object").assign_coords(object=list(OBJECTS)).transpose("seed", ...)
    netcdf.write(numbers.merge(examples(tests[0].subset(slice(4)))), output, settings)


if __name__ == "__main__":
    job.run(main)
