"""Train the general prior on random shapes and textures. Writes its weights in half precision."""

from pathlib import Path

import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.files.models import write_model
from invpriors.priors.patch_denoiser import GENERAL_SIZES, PatchDenoiser
from invpriors.training.checkpoints import job_checkpoint
from invpriors.training.dead_leaves import dead_leaves
from invpriors.training.loop import Schedule, train
from invpriors.training.patches import patch_loss


def main(settings: job.Settings, output: Path) -> None:
    seed, options = settings["seed"], settings["general"]
    images = torch.from_numpy(dead_leaves(options["images"], seed))
    torch.manual_seed(seed)
    model = PatchDenoiser(**GENERAL_SIZES).to(choose_device(settings["device"]))
    schedule = Schedule(**options["training"], most_gradient=1)
    with job_checkpoint(output, [], settings) as checkpoint:
        train(model, patch_loss(model, [([*images], 1)]), schedule, seed, checkpoint)
        write_model(model.half(), torch.zeros(0), output, settings)


if __name__ == "__main__":
    job.run(main)
