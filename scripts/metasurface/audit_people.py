"""Conceal the first subject, and try to learn his action and place from what is sent.

Every eavesdropper also knows the other subject's true pose; the control knows that alone.
Writes right and advantage (seed, view, attribute, scene), and chance(attribute).
"""

from pathlib import Path

import numpy as np
import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.evaluation.leakage import CONTROL, Secrets, audit_numbers, eavesdrop
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.studies.metasurface.close_up_files import read_sightings
from invpriors.studies.metasurface.language.orders import Order
from invpriors.studies.metasurface.network import PoseNetwork, Sightings
from invpriors.studies.metasurface.scenes.actions import ACTIONS
from invpriors.studies.metasurface.scenes.cast import People
from invpriors.studies.metasurface.scenes.room import place_at
from invpriors.studies.metasurface.scores.edits import for_subject
from invpriors.studies.metasurface.sensor import PoseSensor
from invpriors.training.loop import Schedule


def transmitted(sensor: PoseSensor, seen: Sightings) -> np.ndarray:
    """(scene, feature): the codes, the anchors of those who are drawn, and the drawn joints."""
    sent = sensor.encode(seen, for_subject(0, Order(conceal=True)))
    people = sensor.decode(sent)
    drawn = people.joints[:, len(people.joints[0]) // 2]
    parts = [*(part.cpu().numpy() for part in sent.codes), people.positions, drawn, people.action]
    features = np.hstack([np.nan_to_num(part).reshape(len(people), -1) for part in parts])
    return features[:, (features != features[0]).mean(axis=0) > 0.002]


def main(sightings: list[Path], models: list[Path], settings: job.Settings, output: Path) -> None:
    device, options = choose_device(settings["device"]), settings["audit"]
    sets = [read_sightings(path, device) for path in sightings]
    sets = [(seen.of(truth.present[:, 0]), truth[truth.present[:, 0]]) for seen, truth in sets]
    seen = Sightings(*map(torch.cat, zip(*(each for each, _ in sets), strict=True)))
    truth, known = People.concatenate([people for _, people in sets]), len(sets[0][1])
    position = truth.positions[:, 0]
    secrets = Secrets({"action": truth.action[:, 0], "position": place_at(position)}, position)
    other = [
        np.eye(len(ACTIONS) + 1)[truth.action[:, 1]],
        truth.joints[:, 0, 1, ::3].reshape(len(truth), -1),
    ]
    control, right = np.nan_to_num(np.hstack(other)), []
    seeds = len(models) // len(settings["variants"])
    for repeat in range(seeds):
        views = {}
        for variant, path in zip(settings["variants"], models[repeat::seeds], strict=True):
            sensor = PoseSensor(read_model(path, PoseNetwork, device))
            views[variant] = np.hstack([transmitted(sensor, seen), control])
        views[CONTROL] = control
        schedule, seed = Schedule(**options["training"]), settings["seed"] + repeat
        guesses = [
            eavesdrop(x, secrets, known, schedule, options["trees"], seed) for x in views.values()
        ]
        right.append([list(guess.right.values()) for guess in guesses])
    netcdf.write(audit_numbers(np.array(right), list(views), secrets, known), output, settings)


if __name__ == "__main__":
    job.run(main)
