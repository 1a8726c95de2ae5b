"""Train refinement's learned prior on the network's own training scenes.

Writes the weights and loss(step).
"""

from pathlib import Path

import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.files.models import read_model, write_model
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.refinement.refiner import Refiner
from invpriors.studies.scattering.refinement.training import refiner_loss
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.training.checkpoints import job_checkpoint
from invpriors.training.loop import Schedule, train


def main(model: Path, scenes: list[Path], settings: job.Settings, output: Path) -> None:
    options, device = settings["refiner"], choose_device(settings["device"])
    network, schedule = (
        read_model(model, ScatteringNetwork, device),
        Schedule(**options["training"]),
    )
    data = read_scene_set(scenes, limit=4 * schedule.steps * schedule.batch)
    torch.manual_seed(settings["seed"])
    refiner = Refiner(options["channels"], options["rounds"]).to(device)
    fields = torch.from_numpy(data.fields)
    loss = refiner_loss(network.requires_grad_(False), refiner, data.scenes, fields, schedule.steps)
    with job_checkpoint(output, [model, *scenes], settings) as checkpoint:
        losses = train(refiner, loss, schedule, settings["seed"], checkpoint)
        write_model(refiner, losses, output, settings)


if __name__ == "__main__":
    job.run(main)
