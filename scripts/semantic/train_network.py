"""Step 1: train the encoder and the decoder under Eq. 2, with contrastive alignment.

Writes the weights, the vocabulary and loss(step).
"""

from pathlib import Path

import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.priors.text_map import TextMap
from invpriors.studies.study import load_study
from invpriors.training.loop import Schedule, train_and_write
from invpriors.training.semantic import LossWeights, first_step_loss


def main(
    variant: str, scenes: list[Path], embeddings: list[Path], settings: job.Settings, output: Path
) -> None:
    study = load_study(settings)
    text_map = None
    if variant == "sentence":
        text_map = read_model(embeddings[1], TextMap, torch.device("cpu"))
    torch.manual_seed(settings["seed"])
    network, examples = study.begin(variant, scenes, text_map, settings)
    if network.captions:
        network.vocabulary.fit(netcdf.read(embeddings[0]), mapped=text_map is not None)
    network.to(choose_device(settings["device"]))
    weights = LossWeights(**settings["loss"])
    loss = first_step_loss(network, examples, weights, examples.seen_captions())
    schedule = Schedule(**settings["training"])
    train_and_write([network], loss, schedule, [*scenes, *embeddings], [output], settings)


if __name__ == "__main__":
    job.run(main)
