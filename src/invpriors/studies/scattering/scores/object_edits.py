"""Scores of what the commands give: captions with their confidence, and edited pictures."""

import numpy as np
import pandas as pd
import torch
import xarray as xr
from torch import Tensor

from invpriors.evaluation.metrics import energy
from invpriors.files.netcdf import variable
from invpriors.studies.scattering.language.captions import caption_scenes
from invpriors.studies.scattering.language.requests import CHANGE, CONCEAL, Command, Edit, Spec
from invpriors.studies.scattering.scenes.layers import ABSENT
from invpriors.studies.scattering.scenes.states import state_number
from invpriors.studies.scattering.scores.evaluation import Evaluation
from invpriors.studies.scattering.scores.judge import Judge
from invpriors.studies.scattering.sensor import Sensor

ACTIONS = ("conceal", "new kind", "new contrast")
BINS = 8  # of confidence, equally full


def score_captions(test: Evaluation) -> xr.Dataset:
    """Each caption's confidence and correctness; the gap's mean is the calibration error."""
    beliefs = Sensor(test.network).encode(test.fields).beliefs
    _, confidence, fitting = caption_scenes([belief.numpy() for belief in beliefs])
    truth = state_number(test.scenes.kind, test.scenes.band)
    scenes = np.arange(len(truth))
    right = np.all([fits[scenes, truth[:, slot]] for slot, fits in enumerate(fitting)], axis=0)
    bins = confidence.argsort(kind="stable").argsort() * BINS // len(confidence)
    gap = pd.Series(right - confidence).groupby(bins).transform("mean").abs()
    numbers = {
        "confidence": variable("scene", confidence, "stated probability of the caption"),
        "confidence_bin": variable("scene", bins, "its bin"),
        "caption_right": variable("scene", 1.0 * right, "all that the caption says is right"),
        "calibration_gap": variable("scene", gap, "between accuracy and confidence in that bin"),
    }
    return xr.Dataset(numbers, {"scene": scenes})


def edited_images(test: Evaluation, slot: int, action: str) -> tuple[Tensor, list[Command]]:
    """The images (scene, y, x) after one of the `ACTIONS` on `slot`, and the commands."""
    targets = {
        "conceal": [Spec()] * len(test.scenes),
        "new kind": [Spec.of(kind) for kind in test.scenes.substitute[:, slot].tolist()],
        "new contrast": [Spec.of(band=band) for band in test.scenes.other_band[:, slot].tolist()],
    }
    verb = CONCEAL if action == "conceal" else CHANGE
    commands = [Command(slot, verb, target=target) for target in targets[action]]
    sensor = Sensor(test.network)
    images = torch.empty_like(test.truth)
    for command in set(commands):
        scenes = torch.tensor([each == command for each in commands])
        sent = sensor.encode(test.fields[scenes], edit=Edit.of(command))
        images[scenes] = sensor.decode(sent.codes, sent.gain)
    return images, commands


def score_edits(test: Evaluation, judge: Judge, slot: int) -> xr.Dataset:
    """Whether the judge sees each edit of `slot` and still the other object, and its errors."""
    edited = {action: edited_images(test, slot, action) for action in ACTIONS}
    as_asked = []
    for images, commands in edited.values():
        kind, band = judge.name_objects(images)
        seen = band if commands[0].target.bands else kind
        wanted = [min(each.target.kinds | each.target.bands, default=ABSENT) for each in commands]
        as_asked.append(1.0 * ((seen[:, slot] == wanted) & (kind[:, 1 - slot] != ABSENT)))
    sensor = Sensor(test.network)
    plain = sensor.encode(test.fields)
    unedited = sensor.layers(plain.codes, plain.gain)[:, 1 - slot].cpu()
    other = torch.from_numpy(test.scenes.layers()[:, 1 - slot])
    kept = edited["conceal"][0].cpu()
    numbers = {
        "as_asked": variable("action scene", as_asked, "the judge sees what was asked"),
        "kept_error": variable("scene", energy(kept - other), "of the other object, once alone"),
        "unedited_error": variable("scene", energy(unedited - other), "of its layer, with no edit"),
    }
    return xr.Dataset(numbers, {"action": list(ACTIONS)})
