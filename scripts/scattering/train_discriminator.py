"""Step 2: teach the discriminator which pairs of α₀ and image, made for held-out scenes, are right.

Writes the weights and loss(step).
"""

from pathlib import Path

import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.checkpoints import job_checkpoint
from invpriors.files.models import read_network, weights_dataset
from invpriors.files.scene_sets import read_scene_set
from invpriors.priors.discriminator import Discriminator
from invpriors.solvers.scattering_examples import Mixture, ScatteringExamples
from invpriors.solvers.semantic_losses import discriminator_loss, label_pairs
from invpriors.solvers.training import Schedule, train


def main(model: Path, held_out: list[Path], settings: job.Settings, output: Path) -> None:
    options, device = settings["discriminator"], choose_device(settings["device"])
    network, data = read_network(model, device), read_scene_set(held_out)
    mixture = Mixture(noise_db=settings["noise_db"])
    examples = ScatteringExamples(network, data.scenes, torch.from_numpy(data.fields), mixture)
    torch.manual_seed(settings["seed"])
    features = network.slots * network.prior_size
    discriminator = Discriminator(features, options["width"], options["depth"]).to(device)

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
