"""Conceal and change each object of the composite test scenes, by a command after the true prior.

Writes energy, energy_left, kept_error, unedited_error, kind_as_asked, band_as_asked and the judge's
own kind_of_truth and band_of_truth, each (seed, object, scene); and Fig. 2's examples.
"""

from functools import partial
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
from invpriors.studies.scattering.language.descriptions import KEEP, as_facts, command, description
from invpriors.studies.scattering.scenes.edits import apply_commands
from invpriors.studies.scattering.scenes.layers import ABSENT, BANDS, OBJECTS
from invpriors.studies.scattering.scenes.sets import field_variable, read_scene_set
from invpriors.studies.scattering.scores.evaluation import Trial, load_trials, over_seeds, picture
from invpriors.studies.scattering.scores.judge import Judge


def edit_object(trial: Trial, judge: Judge, slot: int) -> xr.Dataset:
    scenes, named = trial.scenes, np.arange(len(OBJECTS)) == slot
    masks = torch.from_numpy(scenes.masks()).to(trial.network.device)
    hidden, kept = masks[:, slot], masks[:, 1 - slot]
    plain = trial.decode(trial.described(trial.facts))
    gone = np.broadcast_to(np.where(named, ABSENT, KEEP), scenes.kind.shape)
    concealed = trial.decode(trial.commanded(apply_commands(scenes, gone, gone)[0]))
    band = (scenes.band + 1 + np.arange(len(scenes))[:, None] % 2) % len(BANDS)  # another one
    wanted, asked = apply_commands(scenes, np.where(named, scenes.substitute, KEEP), band)
    seen_kind, seen_band = judge.name_objects(trial.decode(trial.commanded(wanted)))
    true_kind, true_band = judge.name_objects(torch.from_numpy(asked.images()).to(plain))

    energies = {
        "energy": (trial.truth * hidden, "of the concealed object"),
        "energy_left": (concealed * hidden, "on the concealed object's cells"),
        "kept_error": ((concealed - trial.truth) * kept, "on the other object's cells"),
        "unedited_error": ((plain - trial.truth) * kept, "on those cells, with no command"),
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


def edit_each(trial: Trial, judge: Judge) -> xr.Dataset:
    parts = [edit_object(trial, judge, slot) for slot in range(len(OBJECTS))]
    return xr.concat(parts, "object").assign_coords(object=list(OBJECTS))


def examples(trial: Trial) -> xr.Dataset:
    """The first four scenes, with the pattern of commands in the paper's figure."""
    scenes = trial.scenes
    conceal = np.array([[ABSENT, KEEP]] * 3 + [[KEEP, ABSENT]])
    change = np.where([[1, 0], [1, 0], [1, 1], [1, 1]], scenes.substitute, KEEP)
    change[0, 0] = scenes.kind[0, 0]
    band = (scenes.band + 1) % len(BANDS)
    rows = [apply_commands(scenes, kind, band)[0] for kind in (conceal, change)]
    priors = [trial.described(trial.facts), *map(trial.commanded, rows)]
    texts = [[*map(description, trial.facts)], *([*map(command, trial.facts, w)] for w in rows)]
    captions = [*map(description, as_facts(*trial.named))]
    numbers = {
        "truth": picture("example", trial.truth, "of the scene"),
        "field": field_variable(trial.data.fields, "example"),
        "prior": variable("example prior_feature", trial.codes.prior[:, 0].cpu(), "own prior"),
        "residual": variable("example feature", trial.codes.residual[:, 0].cpu(), "residual"),
        "caption": variable("example", captions, "the encoder's description"),
        "own_image": picture("example", trial.images, "with the encoder's prior"),
        "text": variable("edit example", texts, "the prior"),
        "image": picture("edit example", torch.stack([*map(trial.decode, priors)]), "with it"),
    }
    coordinates = {"edit": ["none", "conceal", "change"], **rig_coordinates(trial.data.rig)}
    return xr.Dataset(numbers, coordinates)


def main(
    models: list[Path], judge: Path, scenes: list[Path], settings: job.Settings, output: Path
) -> None:
    data = read_scene_set(scenes)
    trials = load_trials(models, data[data.scenes.composite], settings["device"])
    classifier = read_model(judge, Judge, trials[0].network.device)
    numbers = over_seeds(partial(edit_each, judge=classifier), trials)
    netcdf.write(numbers.merge(examples(trials[0].subset(slice(4)))), output, settings)


if __name__ == "__main__":
    job.run(main)
