"""Train a prior on the permittivities of random discs. Writes its weights."""

from pathlib import Path

import numpy as np
import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.files.models import write_model
from invpriors.studies.discs.scenes import WEI_AND_CHEN, random_discs
from invpriors.training.image_priors import train_scene_prior


def main(settings: job.Settings, output: Path) -> None:
    random = np.random.default_rng([settings["seed"], 0])
    scenes = (random_discs(random) for _ in range(settings["train"]))
    images = torch.stack([WEI_AND_CHEN.permittivity(discs).real for discs in scenes])
    images = images.to(choose_device(settings["device"]))
    prior = train_scene_prior(images, None, settings["steps"], settings["seed"])
    prior.arguments["size"] = WEI_AND_CHEN.size
    write_model(prior, torch.zeros(0), output, settings)


if __name__ == "__main__":
    job.run(main)
