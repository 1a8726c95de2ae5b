"""Step 2: teach the discriminator which pairs of α₀ and image, made for held-out scenes, are right.

Writes the weights and loss(step).
"""

from pathlib import Path

import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.files.models import read_model
from invpriors.priors.discriminator import Discriminator
from invpriors.studies.study import load_study
from invpriors.training.loop import Schedule, train_and_write
from invpriors.training.semantic import batch_pairs, discriminator_loss


def main(model: Path, held_out: list[Path], settings: job.Settings, output: Path) -> None:
    options = settings["discriminator"]
    study = load_study(settings)
    network = read_model(model, study.NETWORK, choose_device(settings["device"]))
    examples = study.read_examples(network, held_out, settings["mixture"])
    torch.manual_seed(settings["seed"])
    features = network.slots * network.prior_size
    discriminator = Discriminator(features, options["width"], options["depth"], network.thumbnail)
    discriminator.to(network.device)

    def loss(count: int, random: torch.Generator) -> torch.Tensor:
        pairs = batch_pairs(network, examples(count, random), options["max_error"])
        return discriminator_loss(discriminator, pairs)

    schedule = Schedule(**options["training"])
    train_and_write([discriminator], loss, schedule, [model, *held_out], [output], settings)


if __name__ == "__main__":
    job.run(main)
