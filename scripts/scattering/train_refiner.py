"""Train refinement's learned prior on the network's own training scenes.

Writes the weights and loss(step).
"""

from pathlib import Path

import torch

from invpriors import job
from invpriors.studies.scattering.network import read_network
from invpriors.studies.scattering.refinement.refiner import Refiner
from invpriors.studies.scattering.refinement.training import refiner_loss
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.training.loop import Schedule, train_and_write


def main(model: Path, scenes: list[Path], settings: job.Settings, output: Path) -> None:
    options = settings["refiner"]
    network = read_network(model, settings["device"])
    schedule = Schedule(**options["training"])
    data = read_scene_set(scenes, limit=4 * schedule.steps * schedule.batch)
    torch.manual_seed(settings["seed"])
    refiner = Refiner(options["channels"], options["rounds"]).to(network.device)
    fields = torch.from_numpy(data.fields)
    loss = refiner_loss(network, refiner, data.scenes, fields, schedule.steps)
    train_and_write([refiner], loss, schedule, [model, *scenes], [output], settings)


if __name__ == "__main__":
    job.run(main)
