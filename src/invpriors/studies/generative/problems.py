"""The generative study's digits, and its named linear problems."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from invpriors.device import choose_device
from invpriors.files.formats.digits import digit_images
from invpriors.files.models import read_model
from invpriors.job import Settings
from invpriors.physics import linear
from invpriors.physics.operators import LinearOperator
from invpriors.priors.vae import Vae
from invpriors.solvers.problem import Problem

SHAPE = (28, 28)
BLUR = 2.0  # the kernel's deviation in pixels
FACTOR = 4  # of downsampling
HIDDEN_ROWS = slice(8, 20)
USUAL_MEASUREMENTS = 100


class DigitProblems:
    """Digits, operators and generators on the device that the study's `settings` name."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.device = choose_device(settings["device"])

    def digits(self, split: str, count: int | None = None) -> Tensor:
        """The first `count` digits (digit, y, x) of `split`, or all of them."""
        return digit_images(self.settings["digits"], split)[0][:count].to(self.device)

    def scenes(self, split: str) -> Tensor:
        """As many digits of `split` as the setting `scenes` asks for."""
        return self.digits(split, self.settings["scenes"][split])

    def sensing(self, count: int) -> linear.Matrix:
        """The study's Gaussian matrix of `count` measurements."""
        return linear.gaussian_sensing(SHAPE, count, self.settings["seed"] + count, self.device)

    def simulate(self, name: str, images: Tensor, split: str = "test") -> Problem[LinearOperator]:
        """The problem gaussian-M, noise-σ (at M = 100), blur, inpainting or downsampling.

        Each `split` has its own noise.
        """
        kind, _, number = name.partition("-")
        operator: LinearOperator
        if kind == "gaussian":
            operator = self.sensing(int(number))
            noise = self.settings["noise"]
        elif kind == "noise":
            operator = self.sensing(USUAL_MEASUREMENTS)
            noise = float(number)
        else:
            seen = torch.ones(SHAPE, device=self.device)
            seen[HIDDEN_ROWS] = 0
            operator = {
                "blur": linear.Blur(linear.gaussian_kernel(BLUR).to(self.device), SHAPE),
                "inpainting": linear.Mask(seen),
                "downsampling": linear.Downsample(FACTOR, SHAPE, self.device),
            }[kind]
            noise = self.settings["image_noise"]
        stream = [self.settings["seed"], ("validation", "test").index(split)]
        seed = int(np.random.SeedSequence(stream).generate_state(1)[0])
        return Problem.simulated(operator, images, noise, seed)

    def vaes(self, paths: Sequence[Path]) -> list[Vae]:
        """The VAEs that are stored at `paths`."""
        return [read_model(path, Vae, self.device) for path in paths]


def scrambled(images: Tensor) -> Tensor:
    """For a control: `images` (image, y, x) with their pixels in one random order."""
    order = torch.randperm(images[0].numel(), generator=torch.Generator().manual_seed(0))
    return images.flatten(1)[:, order].view_as(images)


def pixel_error(images: Tensor, truth: Tensor) -> Tensor:
    """The MSE of each of `images` (..., y, x), on the CPU."""
    return (images - truth).square().mean(dim=(-2, -1)).cpu()
