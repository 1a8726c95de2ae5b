"""Reconstruct sequences of real motion, whose echoes are simulated, beside simulated motion.

Writes joint_error, action_right and identity_right (seed, motion, scene), the take of each scene,
and the joints of each take's first scene.
"""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.studies.metasurface.motion_capture import read_takes
from invpriors.studies.metasurface.scenes.recording import BLOCK, RoomSimulator
from invpriors.studies.metasurface.scores.poses import pose_scores, stack_scores
from invpriors.studies.metasurface.tracking.editing import followed
from invpriors.studies.metasurface.tracking.following import PoseReader
from invpriors.studies.metasurface.tracking.scores import ONE_WINDOW, sighted

SCORES = ("joint_error", "action_right", "identity_right")


def main(locator: Path, tracker: Path, settings: job.Settings, output: Path) -> None:
    takes = read_takes(settings["test"])
    reader = PoseReader.read(locator, tracker, choose_device(settings["device"]))
    own = reader.settings | settings
    rooms = {"simulated": RoomSimulator(own), "captured": RoomSimulator(own, takes, 1)}
    scores = []
    for room in rooms.values():
        seen, truth = sighted(reader, room, "test", settings["scenes"])
        found = [followed(seen, ONE_WINDOW).people()]
        scores.append([pose_scores(people, truth) for people in found])
    numbers = {name: stack_scores("motion seed scene", scores, name) for name in SCORES}
    joints = [people.joints[: len(takes)] for people in (truth, found[0])]
    numbers["joints"] = variable("side take frame subject joint xyz", joints, "true and found", "m")
    take_of = np.arange(len(truth)) % BLOCK % len(takes)
    numbers["take_of"] = variable("scene", take_of, "the real scene's take")
    coordinates = {"motion": list(rooms), "take": [take.name for take in takes]}
    netcdf.write(xr.Dataset(numbers, coordinates), output, settings)


if __name__ == "__main__":
    job.run(main)
