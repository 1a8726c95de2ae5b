"""Teach the locator where people stand in the floor plan.

Writes the weights and loss(step); the settings in its attributes hold the camera.
"""

from pathlib import Path

import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.studies.metasurface.close_ups import read_scenes
from invpriors.studies.metasurface.locator import Locator, locator_loss
from invpriors.training.loop import Schedule, train_and_write


def main(scenes: list[Path], settings: job.Settings, output: Path) -> None:
    torch.manual_seed(settings["seed"])
    locator = Locator(settings["locator"]["channels"]).to(choose_device(settings["device"]))
    loss = locator_loss(locator, read_scenes(scenes))
    schedule = Schedule(**settings["locator"]["training"])
    train_and_write([locator], loss, schedule, scenes, [output], settings)


if __name__ == "__main__":
    job.run(main)
