"""Record scenes that training never saw, and take close-ups wherever the locator finds someone.

Writes view and anchor with the true joints and action, and to a second file the first scenes' echo.
"""

from pathlib import Path

import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.echoes import echoes_dataset
from invpriors.files.models import read_model
from invpriors.files.sights import write_sightings
from invpriors.priors.locator import Locator
from invpriors.priors.pose_network import Sightings
from invpriors.scenes.people.cast import People
from invpriors.scenes.people.stage import Stage
from invpriors.solvers.sights import as_bytes, find_people

EXAMPLES = 20


def main(split: str, locator: Path, settings: job.Settings, outputs: list[Path]) -> None:
    stage = Stage(settings, choose_device(settings["device"]))
    finder, seen = read_model(locator, Locator, stage.device), []
    casts: list[People] = []
    for people, echoes in stage.recordings(split, settings["scenes"]):
        if not casts:
            example = echoes_dataset(
                echoes[:EXAMPLES].cpu().numpy(), stage.recorder.operator.camera
            )
        views, anchors = find_people(stage.focuser, finder, echoes)
        casts.append(people)
        seen.append((as_bytes(views), anchors.cpu()))
    sightings = Sightings(*map(torch.cat, zip(*seen, strict=True)))
    write_sightings(sightings, People.concatenate(casts), outputs[0], settings)
    netcdf.write(example, outputs[1], settings)


if __name__ == "__main__":
    job.run(main)
