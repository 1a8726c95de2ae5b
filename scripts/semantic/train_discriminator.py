"""Step 2: teach the discriminator which pairs of α₀ and image, made for held-out scenes, are right.

Writes the weights and loss(step).
"""

from pathlib import Path

import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.files.models import read_model, write_model
from invpriors.priors.discriminator import Discriminator
from invpriors.studies.study import load_study
from invpriors.training.checkpoints import job_checkpoint
from invpriors.training.loop import Schedule, train
from invpriors.training.semantic import discriminator_loss, label_pairs


def main(model: Path, held_out: list[Path], settings: job.Settings, output: Path) -> None:
    options, device = settings["discriminator"], choose_device(settings["device"])
    study = load_study(settings)
    network = read_model(model, study.NETWORK, device)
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
        write_model(discriminator, losses, output, settings)


if __name__ == "__main__":
    job.run(main)
