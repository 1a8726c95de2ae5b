"""Reconstruct and edit the test scenes with every variant.

Writes the scores of evaluation/poses.py and edits.py (variant, seed, scene), and the
examples of evaluation/pose_gallery.py.
"""

from pathlib import Path

import numpy as np

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.studies.metasurface.close_up_files import read_sightings
from invpriors.studies.metasurface.language.orders import Orders
from invpriors.studies.metasurface.network import PoseNetwork
from invpriors.studies.metasurface.scenes.actions import ACTION_NAMES
from invpriors.studies.metasurface.scenes.cast import People
from invpriors.studies.metasurface.scenes.stage import Stage
from invpriors.studies.metasurface.scores import edits, poses
from invpriors.studies.metasurface.scores.edits import ActionJudge, edit_scores
from invpriors.studies.metasurface.scores.gallery import answers, gallery
from invpriors.studies.metasurface.sensor import PoseSensor

JUDGE_SCENES = 3000
NEED_WORDS = ("action_right", "identity_right", "caption_right")


def main(sightings: Path, models: list[Path], settings: job.Settings, output: Path) -> None:
    stage = Stage(settings, choose_device(settings["device"]))
    (seen, truth), girths = read_sightings(sightings, stage.device), stage.cast.girths
    judge = ActionJudge(People.concatenate([p for p, _ in stage.blocks("train", JUDGE_SCENES)]))
    true_pictures, rows = poses.pictures(truth, girths), []
    editors: dict[str, edits.Editor] = {}
    for path in models:
        sensor = PoseSensor(read_model(path, PoseNetwork, stage.device))

        def edit(scenes: np.ndarray, orders: Orders | None, sensor: PoseSensor = sensor) -> People:
            return sensor.decode(sensor.encode(seen.of(scenes), orders))

        found = edit(np.arange(len(truth)), None)
        scores = poses.pose_scores(found, truth)
        scores |= poses.picture_scores(poses.pictures(found, girths), true_pictures)
        if sensor.network.captions:
            scores |= edit_scores(edit, truth, judge)
            editors.setdefault(sensor.network.variant, edit)
        else:
            scores |= dict.fromkeys([*NEED_WORDS, *edits.MEANINGS], np.full(len(truth), np.nan))
        rows.append(scores)
    numbers = answers(editors["objects"](np.arange(len(truth)), None), truth, stage.cast)
    meanings = poses.MEANINGS | {name: (text, "1") for name, text in edits.MEANINGS.items()}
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
