"""Conceal the first subject by name, and try to learn his action and place from what `pose` writes.

Every eavesdropper also knows the other subject's true pose; the control knows that alone.
Writes right and advantage (seed, view, attribute, scene), and chance(attribute).
"""

from pathlib import Path

import numpy as np

from invpriors import job
from invpriors.device import choose_device
from invpriors.evaluation.leakage import CONTROL, audit_numbers, eavesdrop
from invpriors.files import netcdf
from invpriors.studies.metasurface.language.orders import Order, for_subject
from invpriors.studies.metasurface.scenes.recording import RoomSimulator
from invpriors.studies.metasurface.scores.edits import centred
from invpriors.studies.metasurface.scores.secrets import secrets_and_control
from invpriors.studies.metasurface.tracking.editing import followed
from invpriors.studies.metasurface.tracking.following import PoseReader
from invpriors.studies.metasurface.tracking.scores import ONE_WINDOW, sighted
from invpriors.training.loop import Schedule

KNOWN = 0.7  # the share of the scenes from which the eavesdropper learns


def main(locator: Path, tracker: Path, settings: job.Settings, output: Path) -> None:
    reader = PoseReader.read(locator, tracker, choose_device(settings["device"]))
    room = RoomSimulator(reader.settings | settings)
    seen, truth = sighted(reader, room, "audit", settings["audit_scenes"])
    there = truth.present[:, 0]
    secrets, control = secrets_and_control(truth[there])
    views = {}
    for name, orders in (("pose", for_subject(0, Order(conceal=True))), ("no command", None)):
        people = followed(seen, ONE_WINDOW, orders).people()[there]
        parts = [people.positions, centred(people).joints[:, len(room.times) // 2], people.action]
        written = np.hstack([np.nan_to_num(part).reshape(len(people), -1) for part in parts])
        views[name] = np.hstack([written[:, (written != written[0]).mean(axis=0) > 0.002], control])
    views[CONTROL] = control
    known = int(KNOWN * len(control))
    options = (
        Schedule(**settings["audit"]["training"]),
        settings["audit"]["trees"],
        settings["seed"],
    )
    right = [[[*eavesdrop(own, secrets, known, *options).right.values()] for own in views.values()]]
    netcdf.write(audit_numbers(np.array(right), [*views], secrets, known), output, settings)


if __name__ == "__main__":
    job.run(main)
