"""Train the classifier that says what a picture shows, on true training scenes.

Writes the weights and loss(step).
"""

from functools import partial
from pathlib import Path

import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.judge import Judge
from invpriors.training.loop import Schedule, train_and_write


def main(scenes: list[Path], settings: job.Settings, output: Path) -> None:
    options = settings["judge"]
    data = read_scene_set(scenes, limit=options["scenes"])
    torch.manual_seed(settings["seed"])
    judge = Judge(options["channels"]).to(choose_device(settings["device"]))
    schedule = Schedule(**options["training"])
    train_and_write([judge], partial(judge.loss, data.scenes), schedule, scenes, [output], settings)


if __name__ == "__main__":
    job.run(main)
