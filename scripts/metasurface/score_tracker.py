"""The tracker on the study's test scenes, and on free motion of other builds.

Writes each pose score, covered and named_unknown (seed, motion, scene), and their controls with
another scene's close-ups; concealed_shown and other_kept (seed, way, scene) with theirs, which
have no command; and examples of free motion.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.studies.metasurface.close_ups import CloseUps
from invpriors.studies.metasurface.scenes.actions import UNLABELLED
from invpriors.studies.metasurface.scenes.free_motion import varied
from invpriors.studies.metasurface.scenes.people import People
from invpriors.studies.metasurface.scenes.recording import RoomSimulator
from invpriors.studies.metasurface.scores.poses import (
    matched,
    pose_scores,
    stack_scores,
    with_others_echoes,
)
from invpriors.studies.metasurface.tracking.editing import followed
from invpriors.studies.metasurface.tracking.following import PoseReader
from invpriors.studies.metasurface.tracking.scenes import random_builds
from invpriors.studies.metasurface.tracking.scores import ONE_WINDOW, WAYS, concealment_scores

SCORES = ("joint_error", "action_right", "identity_right")
SHOWN = 6


def scores_of(reader: PoseReader, close_ups: CloseUps, truth: People) -> dict[str, np.ndarray]:
    found = followed(reader.sight(close_ups), ONE_WINDOW)
    people, swap = matched(found.people(), truth)
    deviation = np.where(swap[:, None, None, None], found.deviation[:, :, ::-1], found.deviation)
    beyond = np.abs(people.joints - truth.joints) - 2 * deviation[..., None]
    unknown = np.ma.array(people.action == UNLABELLED, mask=truth.action != UNLABELLED)
    return pose_scores(found.people(), truth) | {
        "covered": (np.ma.masked_invalid(beyond) < 0).mean(axis=(1, 2, 3, 4)).filled(np.nan),
        "named_unknown": unknown.mean(axis=1).filled(np.nan),
    }


def main(locator: Path, tracker: Path, settings: job.Settings, output: Path) -> None:
    reader = PoseReader.read(locator, tracker, choose_device(settings["device"]))
    room = RoomSimulator(reader.settings | settings)
    close_ups, truth = reader.locator.search_test_scenes(room, settings["test"])
    random = np.random.default_rng([settings["seed"], len(truth)])
    generator = torch.Generator().manual_seed(settings["seed"])
    height, girth = random_builds(truth.action.shape, random)
    free = varied(truth, height, 1, room.times, random)
    echoes = room.recorder.received(
        room.recorder.bodies(free.joints, girth, generator), room.settings["snr_db"], generator
    )
    free_ups = reader.locator.close_ups(room.focuser, echoes)
    first = CloseUps(close_ups.views[:, :, :1], close_ups.anchors)
    motions = {
        "scripted": (close_ups, truth),
        "scripted, one frame": (first, People(truth.joints[:, :1], truth.action)),
        "free": (free_ups, free),
    }
    numbers = {}
    seen = reader.sight(close_ups)
    for prefix, change in (("", lambda own: own), ("control_", with_others_echoes)):
        scores = [[scores_of(reader, change(own), people) for own, people in motions.values()]]
        for name in (*SCORES, "covered", "named_unknown"):
            meaning = () if name in SCORES else (name.replace("_", " "),)
            numbers[prefix + name] = stack_scores("seed motion scene", scores, name, *meaning)
        shown, kept = np.stack(
            [concealment_scores(seen, truth, way, not prefix) for way in WAYS], 1
        )
        numbers[f"{prefix}concealed_shown"] = variable("seed way scene", [shown], "he is drawn")
        numbers[f"{prefix}other_kept"] = variable("seed way scene", [kept], "the other is drawn")
    chosen = np.flatnonzero(free.present.any(axis=1))[:SHOWN]
    found = matched(followed(reader.sight(free_ups[chosen]), ONE_WINDOW).people(), free[chosen])[0]
    sides = [free.joints[chosen], found.joints]
    numbers["joints"] = variable(
        "side example frame subject joint xyz", sides, "true and found", "m"
    )
    netcdf.write(xr.Dataset(numbers, {"motion": [*motions], "way": [*WAYS]}), output, settings)


if __name__ == "__main__":
    job.run(main)
