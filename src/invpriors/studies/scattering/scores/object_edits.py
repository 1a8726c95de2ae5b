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
from invpriors.studies.scattering.scenes.layers import ABSENT, BANDS
from invpriors.studies.scattering.scenes.states import state_number
from invpriors.studies.scattering.scores.evaluation import Trial
from invpriors.studies.scattering.scores.judge import Judge
from invpriors.studies.scattering.sensor import Sensor, draw, draw_layers

ACTIONS = ("conceal", "new kind", "new contrast")
BINS = 8  # of confidence, equally full


def score_captions(trial: Trial) -> xr.Dataset:
    """The mean of `calibration_gap` is the expected calibration error."""
    beliefs = Sensor(trial.network).encode(trial.fields).beliefs
    _, confidence, fitting = caption_scenes([belief.numpy() for belief in beliefs])
    truth, scenes = state_number(trial.scenes.kind, trial.scenes.band), np.arange(len(confidence))
    right = np.all(
        [fits[scenes, state] for fits, state in zip(fitting, truth.T, strict=True)], axis=0
    )
    bins = confidence.argsort(kind="stable").argsort() * BINS // len(confidence)
    gap = pd.Series(right - confidence).groupby(bins).transform("mean").abs()
    numbers = {
        "confidence": variable("scene", confidence, "stated probability of the caption"),
        "confidence_bin": variable("scene", bins, "its bin"),
        "caption_right": variable("scene", 1.0 * right, "all that the caption says is right"),
        "calibration_gap": variable("scene", gap, "between accuracy and confidence in that bin"),
    }
    return xr.Dataset(numbers, {"scene": scenes})


def edited_images(trial: Trial, slot: int, action: str) -> tuple[Tensor, list[Command]]:
    """Each scene with the object concealed, or with a kind or a band that it does not have."""
    bands = (trial.scenes.band[:, slot] + 1 + np.arange(len(trial.scenes)) % 2) % len(BANDS)
    commands = [
        {
            "conceal": Command(slot, CONCEAL),
            "new kind": Command(slot, CHANGE, target=Spec(kinds=frozenset([kind]))),
            "new contrast": Command(slot, CHANGE, target=Spec(bands=frozenset([band]))),
        }[action]
        for kind, band in zip(
            trial.scenes.substitute[:, slot].tolist(), bands.tolist(), strict=True
        )
    ]
    sensor, images = Sensor(trial.network), torch.empty_like(trial.truth)
    for command in set(commands):
        scenes = torch.tensor([each == command for each in commands])
        sent = sensor.encode(trial.fields[scenes], edit=Edit(frozenset([command])))
        images[scenes] = draw(trial.network, sent.codes, sent.gain)
    return images, commands


def score_edits(trial: Trial, judge: Judge, slot: int) -> xr.Dataset:
    """An edit is as asked if the judge sees its result, and still sees the other object."""
    edited = {action: edited_images(trial, slot, action) for action in ACTIONS}
    as_asked = []
    for images, commands in edited.values():
        kind, band = judge.name_objects(images)
        seen = band if commands[0].target.bands else kind
        wanted = [min(each.target.kinds | each.target.bands, default=ABSENT) for each in commands]
        as_asked.append(1.0 * ((seen[:, slot] == wanted) & (kind[:, 1 - slot] != ABSENT)))
    plain = Sensor(trial.network).encode(trial.fields)
    unedited = draw_layers(trial.network, plain.codes, plain.gain)[:, 1 - slot].cpu()
    other = torch.from_numpy(trial.scenes.layers()[:, 1 - slot])
    kept = edited["conceal"][0].cpu()
    numbers = {
        "as_asked": variable("action scene", as_asked, "the judge sees what was asked"),
        "kept_error": variable("scene", energy(kept - other), "of the other object, once alone"),
        "unedited_error": variable("scene", energy(unedited - other), "of its layer, with no edit"),
    }
    return xr.Dataset(numbers, {"action": list(ACTIONS)})
