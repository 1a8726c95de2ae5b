"""Step 3: fine-tune the network and its discriminator against each other.

Without a discriminator, it takes the same steps on the same batches under Eq. 2 alone: the control
of step 3, and the equal budget of the data-only baseline. Writes the weights and loss(step).
"""

from pathlib import Path

from invpriors import job
from invpriors.device import choose_device
from invpriors.files.models import Model, read_model
from invpriors.priors.discriminator import Discriminator
from invpriors.studies.study import load_study
from invpriors.training.loop import Schedule, train_and_write
from invpriors.training.semantic import Adversary, LossWeights, SemanticLoss, fine_tuning_loss


def main(
    models: list[Path],
    scenes: list[Path],
    held_out: list[Path],
    settings: job.Settings,
    outputs: list[Path],
) -> None:
    study = load_study(settings)
    network = read_model(models[0], study.NETWORK, choose_device(settings["device"]))
    examples = study.read_examples(network, scenes, settings["mixture"])
    trained: list[Model] = [network.requires_grad_()]
    adversary = None
    if len(models) > 1:
        discriminator = read_model(models[1], Discriminator, network.device)
        trained.append(discriminator.requires_grad_())
        without_texts = settings["mixture"] | {"commanded": 0}
        unseen = study.read_examples(network, held_out, without_texts)
        adversary = Adversary(discriminator, unseen, settings["max_error"], settings["adversarial"])
    own_loss = SemanticLoss(network, LossWeights(**settings["loss"]), examples.seen_captions())
    loss = fine_tuning_loss(own_loss, examples, adversary)
    schedule = Schedule(**settings["training"])
    inputs = [*models, *scenes, *held_out]
    # Another seed, or it would repeat the batches that step 1 began with.
    train_and_write(trained, loss, schedule, inputs, outputs, settings, seed_offset=1)


if __name__ == "__main__":
    job.run(main)
