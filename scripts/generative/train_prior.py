"""Train one generative model: of digits, or of the kernels of camera shake.

Writes the weights and loss(step).
"""

from pathlib import Path

import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.files.formats.digits import digit_images
from invpriors.files.models import write_model
from invpriors.priors.diffusion import HELD_OUT
from invpriors.studies.generative.camera_shake import KERNEL_SIZE, shake_kernels
from invpriors.training.checkpoints import job_checkpoint
from invpriors.training.image_priors import train_model

KERNELS = 20000


def main(kind: str, settings: job.Settings, output: Path) -> None:
    device = choose_device(settings["device"])
    seed = settings["seed"]
    if kind == "kernels":
        images = shake_kernels(KERNELS, KERNEL_SIZE, torch.Generator().manual_seed(seed)).to(device)
    else:
        images = digit_images(settings["digits"], "train")[0].to(device)
    distortion = 0 if kind == "kernels" else settings["distortion"]
    with job_checkpoint(output, [], settings) as checkpoint:
        model, losses = train_model(kind, images, settings[kind], distortion, seed, checkpoint)
        if kind == "diffusion":
            model.held_out[:] = digit_images(settings["digits"], "validation")[0][-HELD_OUT:]
        write_model(model, losses, output, settings)


if __name__ == "__main__":
    job.run(main)
