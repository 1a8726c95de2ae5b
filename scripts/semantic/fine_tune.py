"""Step 3: fine-tune the network and its discriminator against each other.

Without a discriminator, it takes the same steps on the same batches under Eq. 2 alone: the control
of step 3, and the equal budget of the data-only baseline. Writes the weights and loss(step).
"""

from pathlib import Path

import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.files.models import read_model, write_model
from invpriors.priors.discriminator import Discriminator
from invpriors.studies.study import load_study, plain
from invpriors.training.checkpoints import job_checkpoint
from invpriors.training.loop import Schedule, train
from invpriors.training.semantic import (
    Adversary,
    GeneratorLoss,
    LossWeights,
    fine_tuning_loss,
)


def main(
    models: list[Path],
    scenes: list[Path],
    held_out: list[Path],
    settings: job.Settings,
    outputs: list[Path],
) -> None:
    study, device = load_study(settings), choose_device(settings["device"])
    network = read_model(models[0], study.NETWORK, device)
    examples, adversary = study.read_examples(network, scenes, settings["mixture"]), None
    loss = GeneratorLoss(network, LossWeights(**settings["loss"]), examples.seen_captions())
    trained = torch.nn.ModuleList([network])
    if len(models) > 1:
        adversary = Adversary(
            read_model(models[1], Discriminator, device),
            study.read_examples(network, held_out, plain(settings["mixture"])),
            settings["max_error"],
            settings["adversarial"],
        )
        trained.append(adversary.discriminator)
    trained.requires_grad_()

    with job_checkpoint(outputs[0], [*models, *scenes, *held_out], settings) as checkpoint:
        losses = train(
            trained,
            fine_tuning_loss(loss, examples, adversary),
            Schedule(**settings["training"]),
            settings["seed"] + 1,  # not the batches that step 1 began with
            checkpoint,
        )
        write_model(network, losses, outputs[0], settings)
        if adversary and outputs[1:]:
            rival = adversary.discriminator
            write_model(rival, losses, outputs[1], settings)


if __name__ == "__main__":
    job.run(main)
