"""Record scenes that training never saw, and take close-ups wherever the locator finds someone.

Writes view and anchor with the true joints and action, and to a second file the first scenes' echo.
"""

from pathlib import Path

import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.studies.metasurface.close_up_files import write_sightings
from invpriors.studies.metasurface.close_ups import as_bytes, find_people
from invpriors.studies.metasurface.echoes import echoes_dataset
from invpriors.studies.metasurface.locator import Locator
from invpriors.studies.metasurface.network import Sightings
from invpriors.studies.metasurface.scenes.cast import People
from invpriors.studies.metasurface.scenes.stage import Stage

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
