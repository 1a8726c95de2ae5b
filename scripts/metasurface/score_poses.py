"""Reconstruct and edit the test scenes with every variant.

Writes the scores of evaluation/poses.py and people_edits.py (seed, variant, scene); the true and
the named action and subject of each person; and the first scenes' joints, captions and pictures,
as they are and under the `EDITS`.
"""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.device import choose_device
from invpriors.evaluation import people_edits, poses
from invpriors.evaluation.people_edits import ActionJudge, edit_scores, for_subject
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.files.pose_models import read_network
from invpriors.files.sights import read_sightings
from invpriors.scenes.people.actions import ACTION_NAMES
from invpriors.scenes.people.cast import People
from invpriors.scenes.people.orders import Order, Orders
from invpriors.scenes.people.sentences import captions
from invpriors.scenes.people.stage import Stage
from invpriors.solvers.pose_sensor import PoseSensor

EDITS = [  # one for each example
    for_subject(0, Order(action="stretch")),
    Orders(swap=True),
    for_subject(1, Order(action="sit")),
    for_subject(0, Order(action="handshake")),
    for_subject(1, Order(action="wave-left", place="door")),
]
JUDGE_SCENES = 3000
NEED_WORDS = ("action_right", "identity_right", "caption_right")


def examples(edit: people_edits.Editor, truth: People, stage: Stage) -> dict[str, xr.Variable]:
    """The first scenes with both subjects; rows show the truth, the answer and two edits."""
    (scenes,) = np.nonzero(truth.present.all(axis=1))
    hides = [for_subject(n % 2, Order(conceal=True)) for n in range(len(EDITS))]
    rows = [truth[scenes[: len(EDITS)]]] + [
        People.concatenate([edit(scenes[n, None], each) for n, each in enumerate(orders)])
        for orders in ([None] * len(EDITS), hides, EDITS)
    ]
    names, girths = stage.cast.names, stage.cast.girths
    texts = [captions(row, names, len(stage.times) > 1) for row in rows[:2]]
    texts += [[orders.words(names) for orders in row] for row in (hides, EDITS)]
    return {
        "example": variable("example", scenes[: len(EDITS)], "its number among the test scenes"),
        "joints": variable(
            "row example frame subject joint xyz", [r.joints for r in rows], "joints", "m"
        ),
        "picture": variable("row example z x", [poses.pictures(r, girths) for r in rows], "part"),
        "text": variable("row example", texts, "the caption, or the edit"),
    }


def main(sightings: Path, models: list[Path], settings: job.Settings, output: Path) -> None:
    stage = Stage(settings, choose_device(settings["device"]))
    (seen, truth), girths = read_sightings(sightings, stage.device), stage.cast.girths
    judge = ActionJudge(People.concatenate([p for p, _ in stage.blocks("train", JUDGE_SCENES)]))
    true_pictures, rows = poses.pictures(truth, girths), []
    numbers: dict[str, xr.Variable] = {}
    for path in models:
        sensor = PoseSensor(read_network(path, stage.device))

        def edit(scenes: np.ndarray, orders: Orders | None, sensor: PoseSensor = sensor) -> People:
            return sensor.decode(sensor.encode(seen.of(scenes), orders))

        found = edit(np.arange(len(truth)), None)
        scores = poses.pose_scores(found, truth)
        scores |= poses.picture_scores(poses.pictures(found, girths), true_pictures)
        if sensor.network.captions:
            scores |= edit_scores(edit, truth, judge)
        else:
            scores |= dict.fromkeys(
                [*NEED_WORDS, *people_edits.MEANINGS], np.full(len(truth), np.nan)
            )
        rows.append(scores)
        if not numbers:  # the first model is the one of the commands
            placed, swapped = poses.matched(found, truth)
            who = np.where(placed.present, np.arange(2) ^ swapped[:, None], -1)
            numbers = examples(edit, truth, stage) | {
                "true_action": variable("scene subject", truth.action, "action; −1 for nobody"),
                "named_action": variable(
                    "scene subject", placed.action, "the action that he is given"
                ),
                "named_subject": variable("scene subject", who, "the name that he is given"),
                "all_joints": variable(
                    "side sequence frame subject joint xyz",
                    [each.joints[:40] for each in (truth, found)],
                    "the first scenes' joints",
                    "m",
                ),
                "caption": variable(
                    "sequence", captions(found[:40], stage.cast.names, True), "their captions"
                ),
            }
    meanings = poses.MEANINGS | {name: (text, "1") for name, text in people_edits.MEANINGS.items()}
    for name, meaning in meanings.items():
        values = np.reshape(
            [row[name] for row in rows], (len(settings["variants"]), -1, len(truth))
        )
        numbers[name] = variable("variant seed scene", values, *meaning)
    coordinates = {
        "variant": settings["variants"],
        "subject": stage.cast.names,
        "action": ACTION_NAMES,
    }
    netcdf.write(xr.Dataset(numbers, coordinates), output, settings)


if __name__ == "__main__":
    job.run(main)
