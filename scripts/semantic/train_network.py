"""Step 1: train the encoder and the decoder under Eq. 2, with contrastive alignment.

Writes the weights, the vocabulary and loss(step).
"""

from pathlib import Path

import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.checkpoints import job_checkpoint
from invpriors.solvers.semantic_losses import LossWeights, first_step_loss
from invpriors.solvers.training import Schedule, train
from invpriors.studies.study import load_study


def main(
    variant: str, scenes: list[Path], embeddings: list[Path], settings: job.Settings, output: Path
) -> None:
    study = load_study(settings)
    torch.manual_seed(settings["seed"])
    network, examples = study.begin(variant, scenes, settings)
    if texts := network.vocabulary.texts:
        vectors = netcdf.read(embeddings[0])["embedding"].sel(text=texts).to_numpy()
        network.vocabulary.fit(torch.from_numpy(vectors))
    network.to(choose_device(settings["device"]))
    weights = LossWeights(**settings["loss"])
    loss = first_step_loss(network, examples, weights, examples.seen_captions())
    with job_checkpoint(output, [*scenes, *embeddings], settings) as checkpoint:
        schedule = Schedule(**settings["training"])
        losses = train(network, loss, schedule, settings["seed"], checkpoint)
        netcdf.write(study.network_dataset(network, losses), output, settings)


if __name__ == "__main__":
    job.run(main)
