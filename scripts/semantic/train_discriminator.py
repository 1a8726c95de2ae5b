"""Step 2: teach the discriminator which pairs of α₀ and image, made for held-out scenes, are right.

Writes the weights and loss(step).
"""

from pathlib import Path

import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.checkpoints import job_checkpoint
from invpriors.files.models import weights_dataset
from invpriors.priors.discriminator import Discriminator
from invpriors.solvers.semantic_losses import discriminator_loss, label_pairs
from invpriors.solvers.training import Schedule, train
from invpriors.studies.study import load_study


def main(model: Path, held_out: list[Path], settings: job.Settings, output: Path) -> None:
    options, device = settings["discriminator"], choose_device(settings["device"])
    study = load_study(settings)
    network = study.read_network(model, device)
    examples = study.read_examples(network, held_out, settings["mixture"])
    torch.manual_seed(settings["seed"])
    features = network.slots * network.prior_size
    discriminator = Discriminator(
        features, options["width"], options["depth"], network.thumbnail
    ).to(device)

    def loss(count: int, random: torch.Generator) -> torch.Tensor:
        pairs = label_pairs(network, examples(count, random), options["max_error"])
        return discriminator_loss(discriminator, pairs)

    with job_checkpoint(output, [model, *held_out], settings) as checkpoint:
        schedule = Schedule(**options["training"])
        losses = train(discriminator, loss, schedule, settings["seed"], checkpoint)
        netcdf.write(
            weights_dataset(discriminator, discriminator.arguments, losses), output, settings
        )


if __name__ == "__main__":
    job.run(main)
