"""Teach the tracker joints, actions and builds. Writes its weights and loss(step)."""

from pathlib import Path

import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.studies.metasurface.close_ups import read_scenes
from invpriors.studies.metasurface.tracking.network import Tracker, tracker_loss
from invpriors.training.loop import Schedule, train_and_write


def main(scenes: list[Path], settings: job.Settings, output: Path) -> None:
    torch.manual_seed(settings["seed"])
    tracker = Tracker(**settings["network"]).to(choose_device(settings["device"]))
    loss = tracker_loss(tracker, read_scenes(scenes))
    train_and_write([tracker], loss, Schedule(**settings["training"]), scenes, [output], settings)


if __name__ == "__main__":
    job.run(main)
