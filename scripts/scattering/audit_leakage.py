"""Conceal one object, and try to recover it from what is sent, in scenes that hold the other.

Writes right and advantage (seed, view, attribute, scene), chance(attribute), image_error(seed,
view, composite), and the images that the eavesdropper draws for the first test scenes.
`refined`, if given, holds what the sensor sends after refinement, by part and then by seed.
`weighted`, if given, holds networks by their weight on Δα and then by seed; weight_advantage(seed,
weight, scene) is what their Δα tells of the class.
"""

from pathlib import Path

import numpy as np
import torch

from invpriors import job
from invpriors.evaluation.leakage import audit_numbers, eavesdrop
from invpriors.evaluation.metrics import normalised_error
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.studies.scattering.network import read_network
from invpriors.studies.scattering.scenes.layers import OBJECTS
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.concealment import (
    OURS,
    residual_features,
    secrets_of,
    transmitted_features,
)
from invpriors.training.loop import Schedule

EXAMPLES = 3


def main(
    concealed: str,
    sentence: list[Path],
    objects: list[Path],
    refined: list[Path],
    weighted: list[Path],
    known: list[Path],
    scenes: list[Path],
    settings: job.Settings,
    output: Path,
) -> None:
    slot = OBJECTS.index(concealed)
    sets = [*map(read_scene_set, (known, scenes))]
    used = np.concatenate([data.scenes.present[:, 1 - slot] for data in sets])
    sets = [data[data.scenes.present[:, 1 - slot]] for data in sets]
    secrets = secrets_of(sets, slot)
    count = len(sets[0])
    there = sets[1].scenes.present[:, slot]
    mean = torch.from_numpy(secrets.image[:count]).mean(dim=0)
    truth = torch.from_numpy(secrets.image[count:][there])
    schedule = Schedule(**settings["audit"]["training"])
    trees = settings["audit"]["trees"]
    classes = secrets._replace(labels={"class": secrets.labels["class"]})
    right, errors, images, by_weight = [], [], [], []
    for repeat, paths in enumerate(zip(sentence, objects, strict=True)):
        paper, ours = (read_network(path, settings["device"]) for path in paths)
        views = transmitted_features(paper, ours, sets, slot)
        if own := refined[repeat :: len(objects)]:
            parts = [netcdf.read(path)["sent"].sel(concealed=concealed) for path in own]
            views[OURS] = np.concatenate(parts)[used]
        seed = settings["seed"] + repeat
        guesses = [eavesdrop(x, secrets, count, schedule, trees, seed) for x in views.values()]
        right.append([list(guess.right.values()) for guess in guesses])
        for path in weighted[repeat :: len(objects)]:
            features = residual_features(read_network(path, settings["device"]), sets)
            guess = eavesdrop(features, classes, count, schedule, trees, seed)
            by_weight.append(guess.right["class"] - guesses[-1].right["class"])
        drawn = [torch.from_numpy(guess.image[there]) for guess in guesses]
        errors.append([normalised_error(x, truth, mean) for x in drawn])
        images.append([1 + x[:EXAMPLES] for x in drawn])

    numbers = {
        "image_error": variable("seed view composite", errors, "normalised MSE of its image"),
        "image": variable("view example row column", images[0], "recovered permittivity"),
        "truth": variable("example row column", 1 + truth[:EXAMPLES], "permittivity"),
    }
    if by_weight:
        gains = np.reshape(by_weight, (len(objects), -1, len(there)))
        numbers["weight_advantage"] = variable("seed weight scene", gains, "on the class, from Δα")
    audit = audit_numbers(np.array(right), list(views), secrets, count).assign(numbers)
    netcdf.write(audit.assign_attrs(concealed=concealed), output, settings)


if __name__ == "__main__":
    job.run(main)
