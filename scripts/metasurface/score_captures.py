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
from invpriors.evaluation.poses import MEANINGS, pose_scores
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.motion_capture import read_takes
from invpriors.files.netcdf import variable
from invpriors.files.pose_models import read_network
from invpriors.priors.locator import Locator
from invpriors.scenes.people.cast import People
from invpriors.scenes.people.stage import BLOCK, Stage
from invpriors.solvers.pose_sensor import PoseSensor
from invpriors.solvers.sights import find_people


def main(locator: Path, models: list[Path], settings: job.Settings, output: Path) -> None:
    stage, takes = Stage(settings, choose_device(settings["device"])), read_takes(settings["test"])
    finder, count = read_model(locator, Locator, stage.device), settings["scenes"]
    sensors = [PoseSensor(read_network(path, stage.device)) for path in models]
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
