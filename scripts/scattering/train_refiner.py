"""Train refinement's learned prior on the network's own training scenes.

Writes the weights and loss(step).
"""

from pathlib import Path

import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.checkpoints import job_checkpoint
from invpriors.files.models import weights_dataset
from invpriors.files.scattering_models import read_network
from invpriors.files.scene_sets import read_scene_set
from invpriors.priors.refiner import Refiner
from invpriors.solvers.refiner_training import refiner_loss
from invpriors.solvers.training import Schedule, train


def main(model: Path, scenes: list[Path], settings: job.Settings, output: Path) -> None:
    options, device = settings["refiner"], choose_device(settings["device"])
    network, schedule = read_network(model, device), Schedule(**options["training"])
    data = read_scene_set(scenes, limit=4 * schedule.steps * schedule.batch)
    torch.manual_seed(settings["seed"])
    refiner = Refiner(options["channels"], options["rounds"]).to(device)
    fields = torch.from_numpy(data.fields)
    loss = refiner_loss(network.requires_grad_(False), refiner, data.scenes, fields, schedule.steps)
    with job_checkpoint(output, [model, *scenes], settings) as checkpoint:
        losses = train(refiner, loss, schedule, settings["seed"], checkpoint)
        netcdf.write(weights_dataset(refiner, refiner.arguments, losses), output, settings)


if __name__ == "__main__":
    job.run(main)
