"""Learn a prior from 36 slices of a brain, as `invpriors learn` does. Writes its weights."""

from pathlib import Path

import torch

from invpriors import job
from invpriors.files.models import write_model
from invpriors.studies.imaging.problems import TRAINING_SLICES, brain_slices
from invpriors.training.checkpoints import job_checkpoint
from invpriors.training.image_priors import train_prior


def main(settings: job.Settings, output: Path) -> None:
    options = (settings["steps"], settings["seed"], settings["device"])
    with job_checkpoint(output, [], settings) as checkpoint:
        prior = train_prior(brain_slices(TRAINING_SLICES), None, *options, checkpoint)
        write_model(prior, torch.zeros(0), output, settings)


if __name__ == "__main__":
    job.run(main)
