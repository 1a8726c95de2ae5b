"""Reconstruct sequences of real motion, whose echoes are simulated, beside simulated motion.

Writes joint_error, action_right and identity_right (seed, motion, scene), the take of each scene,
and the joints of each take's first scene.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.studies.metasurface.close_ups import find_people
from invpriors.studies.metasurface.locator import Locator
from invpriors.studies.metasurface.motion_capture import read_takes
from invpriors.studies.metasurface.network import PoseNetwork
from invpriors.studies.metasurface.scenes.cast import People
from invpriors.studies.metasurface.scenes.stage import BLOCK, Stage
from invpriors.studies.metasurface.scores.poses import MEANINGS, pose_scores
from invpriors.studies.metasurface.sensor import PoseSensor


def main(locator: Path, models: list[Path], settings: job.Settings, output: Path) -> None:
    stage, takes = Stage(settings, choose_device(settings["device"])), read_takes(settings["test"])
    finder, count = read_model(locator, Locator, stage.device), settings["scenes"]
    sensors = [PoseSensor(read_model(path, PoseNetwork, stage.device)) for path in models]
    scores = []
    for each in (stage, replace(stage, takes=takes, captured=1)):
        parts = [
            (p, find_people(stage.focuser, finder, e)) for p, e in each.recordings("test", count)
        ]
        truth = People.concatenate([people for people, _ in parts])
        found = [
            People.concatenate([s.decode(s.encode(seen)) for _, seen in parts]) for s in sensors
        ]
        scores.append([pose_scores(people, truth) for people in found])
    numbers = {
        name: variable(
            "motion seed scene", [[s[name] for s in row] for row in scores], *MEANINGS[name]
        )
        for name in ("joint_error", "action_right", "identity_right")
    }
    joints = [people.joints[: len(takes)] for people in (truth, found[0])]
    numbers["joints"] = variable("side take frame subject joint xyz", joints, "true and found", "m")
    numbers["take_of"] = variable(
        "scene", np.arange(count) % BLOCK % len(takes), "the real scene's take"
    )
    coordinates = {"motion": ["simulated", "captured"], "take": [take.name for take in takes]}
    netcdf.write(xr.Dataset(numbers, coordinates), output, settings)


if __name__ == "__main__":
    job.run(main)
