"""The generative study's named problems, and the digits and priors that they are solved with."""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor

from invpriors.device import choose_device
from invpriors.files.formats.digits import digit_images
from invpriors.files.models import read_model
from invpriors.job import Settings
from invpriors.physics import linear
from invpriors.physics.linear import LinearOperator, Problem
from invpriors.priors.diffusion import Denoiser
from invpriors.priors.gan import Gan
from invpriors.priors.vae import Vae
from invpriors.studies.generative.comparison import Toolbox

SHAPE = (28, 28)
BLUR, FACTOR, HOLE = 2.0, 4, slice(8, 20)  # the deviation in pixels; the block's width; hidden rows
USUAL_MEASUREMENTS = 100


class Bench:
    """`settings` holds seed, device and digits, and for problems noise and image_noise."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self.device = settings, choose_device(settings["device"])

    def digits(self, split: str, count: int | None = None) -> Tensor:
        return digit_images(self.settings["digits"], split)[0][:count].to(self.device)

    def operator(self, name: str) -> tuple[LinearOperator, float]:
        """And its noise: gaussian-M, noise-σ (at M = 100), blur, inpainting or downsampling."""
        kind, _, number = name.partition("-")
        if kind in ("gaussian", "noise"):
            count, noise = (
                (int(number), self.settings["noise"])
                if kind == "gaussian"
                else (USUAL_MEASUREMENTS, float(number))
            )
            return linear.gaussian_sensing(
                SHAPE, count, self.settings["seed"] + count, self.device
            ), noise
        seen = torch.ones(SHAPE, dtype=torch.bool, device=self.device)
        seen[HOLE] = False
        operators = {
            "blur": linear.Blur(linear.gaussian_kernel(BLUR).to(self.device), SHAPE),
            "inpainting": linear.Inpaint(seen),
            "downsampling": linear.Downsample(FACTOR, SHAPE, self.device),
        }
        return operators[kind], self.settings["image_noise"]

    def problem(self, name: str, images: Tensor) -> Problem:
        operator, noise = self.operator(name)
        return Problem.simulated(operator, images, noise, self.settings["seed"])

    def vae(self, path: Path) -> Vae:
        return read_model(path, Vae, self.device)

    def toolboxes(self, models: Sequence[Path]) -> list[Toolbox]:
        """`models` holds a VAE, a GAN and a diffusion model for each training seed in turn."""
        images, boxes = self.digits("train"), []
        for repeat, (vae, gan, diffusion) in enumerate(zip(*[iter(models)] * 3, strict=True)):
            rival = read_model(gan, Gan, self.device)
            denoiser = read_model(diffusion, Denoiser, self.device)
            own = self.settings | {"seed": self.settings["seed"] + repeat}
            boxes.append(Toolbox(self.vae(vae), rival, denoiser, images, own))
        return boxes


def pixel_error(images: Tensor, truth: Tensor) -> Tensor:
    """The MSE of each image, on the CPU."""
    return (images - truth).square().mean(dim=(-2, -1)).cpu()
