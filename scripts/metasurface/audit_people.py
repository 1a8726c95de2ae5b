"""Conceal the first subject, and try to learn his action and place from what is sent.

Under `objects` the eavesdropper gets all that is sent. The paper's claim is about the picture, so
under `sentence` he gets that alone. Every eavesdropper also knows the other subject's true pose;
the control knows that alone.
Writes right and advantage (seed, view, attribute, scene), and chance(attribute).
"""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.device import choose_device
from invpriors.evaluation.leakage import CONTROL, audit_numbers, eavesdrop
from invpriors.files import netcdf
from invpriors.studies.metasurface.close_ups import CloseUps, unpack_scenes
from invpriors.studies.metasurface.language.orders import Order, for_subject
from invpriors.studies.metasurface.scenes.actions import ABSENT
from invpriors.studies.metasurface.scores.edits import centred
from invpriors.studies.metasurface.scores.secrets import secrets_and_control
from invpriors.studies.metasurface.sensor import PoseSensor
from invpriors.training.loop import Schedule

UNCONCEALED = "no command"


def transmitted(sensor: PoseSensor, close_ups: CloseUps, conceal: bool = True) -> np.ndarray:
    """The drawn positions and joints, and for `objects` the codes and actions: (scene, feature)."""
    encoded = sensor.encode(close_ups, for_subject(0, Order(conceal=True)) if conceal else None)
    people = sensor.decode(encoded)
    parts = [people.positions, centred(people).joints[:, len(people.joints[0]) // 2]]
    if sensor.network.variant == "objects":
        parts += [people.action, *(part.cpu().numpy() for part in encoded.codes)]
    features = np.hstack([np.nan_to_num(part).reshape(len(people), -1) for part in parts])
    return features[:, (features != features[0]).mean(axis=0) > 0.002]


def main(sightings: list[Path], models: list[Path], settings: job.Settings, output: Path) -> None:
    device = choose_device(settings["device"])
    sets = [s.isel(scene=s["action"][:, 0] != ABSENT) for s in map(netcdf.read, sightings)]
    known = sets[0].sizes["scene"]
    close_ups, truth = unpack_scenes(xr.concat(sets, "scene"), device)
    secrets, control = secrets_and_control(truth)
    schedule = Schedule(**settings["audit"]["training"])
    trees = settings["audit"]["trees"]
    seeds = len(models) // len(settings["variants"])
    right = []
    for repeat in range(seeds):
        sensors = [PoseSensor.read(path, device) for path in models[repeat::seeds]]
        sent = [transmitted(sensor, close_ups) for sensor in sensors]
        sent.append(transmitted(sensors[-1], close_ups, conceal=False))
        views = [np.hstack([each, control]) for each in sent]
        seed = settings["seed"] + repeat
        guesses = [eavesdrop(x, secrets, known, schedule, trees, seed) for x in [*views, control]]
        right.append([list(guess.right.values()) for guess in guesses])
    names = [*settings["variants"], UNCONCEALED, CONTROL]
    numbers = audit_numbers(np.array(right), names, secrets, known)
    netcdf.write(numbers, output, settings)


if __name__ == "__main__":
    job.run(main)
