"""Step 1: train the encoder and the decoder under Eq. 2, with contrastive alignment.

Writes the weights, the vocabulary and loss(step).
"""

from pathlib import Path

import numpy as np
import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.checkpoints import job_checkpoint
from invpriors.files.models import network_dataset
from invpriors.files.scene_sets import SceneSet, read_scene_set
from invpriors.priors.scattering_network import ScatteringNetwork
from invpriors.priors.semantic import Architecture
from invpriors.scenes.wording import WORDINGS
from invpriors.solvers.scattering_examples import Mixture, ScatteringExamples
from invpriors.solvers.semantic_losses import GeneratorLoss, LossWeights
from invpriors.solvers.training import Schedule, train


def training_scenes(shards: list[Path], settings: job.Settings) -> SceneSet:
    """All scenes, or for a model of the generalization sweep the first that are not withheld."""
    if "size" not in settings:
        return read_scene_set(shards)
    size = settings["size"]
    data = read_scene_set(shards, limit=2 * size + 100)  # at most a third is withheld
    allowed = np.flatnonzero(~data.scenes.combines(settings["withheld"]))
    if len(allowed) < size:
        raise InputError(
            f"scattering.generalization.sizes asks for {size} scenes, but only {len(allowed)} "
            "training scenes are not withheld. Raise scattering.scenes.train."
        )
    return data[allowed[:size]]


def main(
    variant: str, scenes: list[Path], embeddings: list[Path], settings: job.Settings, output: Path
) -> None:
    data = training_scenes(scenes, settings)
    fields, texts = torch.from_numpy(data.fields), WORDINGS[variant].texts()
    torch.manual_seed(settings["seed"])
    architecture = Architecture(**settings["network"])
    network = ScatteringNetwork(variant, architecture, data.grid, data.rig, texts)
    network.front.fit(fields)
    network.mean_image[:] = torch.from_numpy(data.scenes.mean_image())
    if texts:
        vectors = netcdf.read(embeddings[0])["embedding"].sel(text=texts).to_numpy()
        network.vocabulary.fit(torch.from_numpy(vectors))
    network.to(choose_device(settings["device"]))

    examples = ScatteringExamples(network, data.scenes, fields, Mixture(**settings["mixture"]))
    loss = GeneratorLoss(network, LossWeights(**settings["loss"]), examples.seen_captions())
    with job_checkpoint(output, [*scenes, *embeddings], settings) as checkpoint:
        losses = train(
            network,
            lambda count, random: loss(examples(count, random), random)[0],
            Schedule(**settings["training"]),
            settings["seed"],
            checkpoint,
        )
        netcdf.write(network_dataset(network, losses), output, settings)


if __name__ == "__main__":
    job.run(main)
