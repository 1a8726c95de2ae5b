"""Reconstruct and edit the test scenes with every variant.

Writes the scores of evaluation/poses.py and people_edits.py (variant, seed, scene), and the
examples of evaluation/pose_gallery.py.
"""

from pathlib import Path

import numpy as np

from invpriors import job
from invpriors.device import choose_device
from invpriors.evaluation import people_edits, poses
from invpriors.evaluation.people_edits import ActionJudge, edit_scores
from invpriors.evaluation.pose_gallery import answers, gallery
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.files.pose_models import read_network
from invpriors.files.sights import read_sightings
from invpriors.scenes.people.actions import ACTION_NAMES
from invpriors.scenes.people.cast import People
from invpriors.scenes.people.orders import Orders
from invpriors.scenes.people.stage import Stage
from invpriors.solvers.pose_sensor import PoseSensor

JUDGE_SCENES = 3000
NEED_WORDS = ("action_right", "identity_right", "caption_right")


def main(sightings: Path, models: list[Path], settings: job.Settings, output: Path) -> None:
    stage = Stage(settings, choose_device(settings["device"]))
    (seen, truth), girths = read_sightings(sightings, stage.device), stage.cast.girths
    judge = ActionJudge(People.concatenate([p for p, _ in stage.blocks("train", JUDGE_SCENES)]))
    true_pictures, rows = poses.pictures(truth, girths), []
    editors: dict[str, people_edits.Editor] = {}
    for path in models:
        sensor = PoseSensor(read_network(path, stage.device))

        def edit(scenes: np.ndarray, orders: Orders | None, sensor: PoseSensor = sensor) -> People:
            return sensor.decode(sensor.encode(seen.of(scenes), orders))

        found = edit(np.arange(len(truth)), None)
        scores = poses.pose_scores(found, truth)
        scores |= poses.picture_scores(poses.pictures(found, girths), true_pictures)
        if sensor.network.captions:
            scores |= edit_scores(edit, truth, judge)
            editors.setdefault(sensor.network.variant, edit)
        else:
            scores |= dict.fromkeys(
                [*NEED_WORDS, *people_edits.MEANINGS], np.full(len(truth), np.nan)
            )
        rows.append(scores)
    numbers = answers(editors["objects"](np.arange(len(truth)), None), truth, stage.cast)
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
    netcdf.write(
        gallery(editors, truth, stage.cast).assign(numbers).assign_coords(coordinates),
        output,
        settings,
    )


if __name__ == "__main__":
    job.run(main)
