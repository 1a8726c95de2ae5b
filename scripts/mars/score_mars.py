"""Skeletons, captions, edits and the leakage audit, on the test part of MARS.

A scene is a take. Writes each score and its control (seed, scene, model), where the model "left
out" scores each person by the network that never saw him; the edits' scores (seed, scene);
advantage (seed, view, scene); and examples.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.device import choose_device
from invpriors.evaluation.leakage import CONTROL, Secrets, eavesdrop
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.studies.mars.learning import Frames
from invpriors.studies.mars.network import RadarNetwork
from invpriors.studies.mars.recordings import PARENTS
from invpriors.studies.mars.scores import Encoded, edit_scores, pose_scores
from invpriors.studies.mars.sentences import CAPTIONS, EXERCISES
from invpriors.training.loop import Schedule

MODELS = ["one frame", "past frames", "left out"]
SHOWN = 8  # takes, evenly spaced; each at a frame far from the usual pose


def views(found: Encoded) -> dict[str, torch.Tensor]:
    """What an eavesdropper gets of each frame, when its person is to be concealed."""
    subjects = found.frames.subject
    codes = torch.cat(found.codes, dim=2)[:, 0].cpu()
    return {
        "sentence: picture": found.concealing(subjects).nan_to_num().flatten(1),
        "sentence: Δα": found.codes.residual[:, 0].cpu(),
        "ours": codes * ~found.withheld(subjects)[:, None],
        "no command": found.joints.nan_to_num().flatten(1),
        CONTROL: torch.zeros(len(codes), 1),
    }


def audit(known: Encoded, test: Encoded, settings: job.Settings) -> xr.DataArray:
    """The share (view, take) of frames whose exercise is guessed, less the control's."""
    exercise = torch.cat([known.frames.exercise, test.frames.exercise]).numpy()
    secrets = Secrets({"exercise": exercise}, exercise[:, None].astype("f4"))
    options = (
        Schedule(**settings["audit"]["training"]),
        settings["audit"]["trees"],
        settings["seed"],
    )
    right = {}
    for (name, first), second in zip(views(known).items(), views(test).values(), strict=True):
        guesses = eavesdrop(torch.cat([first, second]).numpy(), secrets, len(first), *options)
        right[name] = test.by_take(torch.from_numpy(guesses.right["exercise"]))
    advantage = [np.array([*right.values()]) - right[CONTROL]]
    return xr.DataArray(
        variable("seed view scene", advantage, "on the exercise"), {"view": [*right]}
    )


def main(splits: list[Path], models: list[Path], settings: job.Settings, output: Path) -> None:
    train, validation, test = map(Frames, splits)
    networks = [
        read_model(path, RadarNetwork, choose_device(settings["device"])) for path in models
    ]
    takes = test.caption.unique()
    subjects = (takes // len(EXERCISES)).numpy()
    numbers = xr.Dataset({"subject": variable("scene", subjects + 1, "whose take it is")})
    found = Encoded(networks[1], test)
    for prefix, is_control in (("", False), ("control_", True)):
        scores = [pose_scores(Encoded(network, test, is_control)) for network in networks]
        for name in scores[0]:
            table = np.array([each[name] for each in scores])
            rows = [*table[:2], table[2 + subjects, np.arange(len(takes))]]
            numbers[prefix + name] = variable(
                "seed model scene", [rows], name, "m" if name == "error" else "1"
            )
        for name, values in edit_scores(found, train, not is_control).items():
            numbers[prefix + name] = variable("seed scene", [values], name)
    mean_error = (train.joints.mean(dim=0) - test.joints).abs().mean(dim=(1, 2))
    numbers["mean_pose_error"] = variable("seed scene", [found.by_take(mean_error)], "error", "m")
    numbers["advantage"] = audit(Encoded(networks[1], validation), found, settings)

    captions = takes[torch.linspace(0, len(takes) - 1, SHOWN).long()]
    shown = test.by_phase[
        torch.searchsorted(test.caption, captions) + (0.9 * test.sizes[captions]).long()
    ]
    squat = found.names.argmax(dim=1) * len(EXERCISES) + [own[0] for own in EXERCISES].index(
        "squatting"
    )
    rows = [test.joints, found.joints, found.drawn([CAPTIONS[n] for n in squat])]
    numbers["joints"] = variable(
        "row example joint xyz", torch.stack(rows)[:, shown], "joints", "m"
    )
    numbers["cloud"] = variable("example point feature", test.cloud[shown], "the last frame's")
    numbers["caption"] = variable(
        "example", [CAPTIONS[n] for n in found.caption[shown]], "as found"
    )
    numbers["parent"] = variable("bone", PARENTS, "the joint at which each bone starts")
    labels = {"model": MODELS, "row": ["Kinect, and radar", "found", "told to squat"]}
    netcdf.write(numbers.assign_coords(labels), output, settings)


if __name__ == "__main__":
    job.run(main)
