"""A convolutional denoiser that learns from patches, and so serves images of any size."""

from collections.abc import Sequence

import torch
from torch import Generator, Tensor, nn
from torch.nn.functional import pad, pixel_shuffle, pixel_unshuffle

from invpriors.files.models import Model
from invpriors.physics.batches import per_sample
from invpriors.priors.protocols import Denoiser

PATCH = 40
LEAST_NOISE, MOST_NOISE = 0.005, 0.3  # of training


class PatchDenoiser(Model, Denoiser):
    """A residual CNN at half resolution. It has no biases, so it works at any brightness."""

    kind = "PatchDenoiser"

    def __init__(self, channels: int, layers: int, limits: Sequence[float] = (0, 1)) -> None:
        super().__init__()
        self.arguments = {"channels": channels, "layers": layers, "limits": limits}
        self.limits = (limits[0], limits[1])
        self.first = nn.Conv2d(5, channels, 3, padding=1, bias=False)
        self.blocks = nn.ModuleList(
            nn.Conv2d(channels, channels, 3, padding=1, bias=False) for _ in range(layers - 2)
        )
        self.last = nn.Conv2d(channels, 4, 3, padding=1, bias=False)
        self.last.weight.data *= 0.1
        self.register_buffer("mean", torch.tensor(0.5), persistent=False)
        self.register_buffer("most_noise", torch.tensor(MOST_NOISE), persistent=False)

    def forward(self, noisy: Tensor, deviation: Tensor | float) -> tuple[Tensor, None]:
        """(sample, ..., y, x) and the noise's deviation → the mean, channel by channel."""
        rows, columns = noisy.shape[-2:]
        level = per_sample(deviation, noisy).to(noisy).expand_as(noisy)[..., :1, :1]
        planes = pad(
            noisy.reshape(-1, 1, rows, columns), (0, columns % 2, 0, rows % 2), "replicate"
        )
        planes = pixel_unshuffle(planes, 2)
        level = level.reshape(-1, 1, 1, 1).expand_as(planes[:, :1])
        inputs = torch.cat([planes, level], dim=1).contiguous(memory_format=torch.channels_last)
        features = self.first(inputs)
        for block in self.blocks:
            features = features + block(features.relu())
        noise = pixel_shuffle(self.last(features), 2)[..., :rows, :columns]
        return noisy - noise.reshape(noisy.shape), None

    def loss(self, images: Tensor, generator: Generator) -> Tensor:
        """The squared error on a random, flipped patch of each image, relative to the noise."""
        size = [min(PATCH, side) for side in images.shape[1:]]
        windows = images.unfold(1, size[0], 1).unfold(2, size[1], 1)
        places = (torch.randint(n, (len(images),), generator=generator) for n in windows.shape[1:3])
        patches = windows[torch.arange(len(images)), *places]
        patches = patches.flip(
            [axis for axis in (1, 2) if torch.rand((), generator=generator) < 0.5]
        )
        share = torch.rand(len(images), generator=generator).to(images)
        deviation = LEAST_NOISE * (MOST_NOISE / LEAST_NOISE) ** share
        noise = torch.randn(patches.shape, generator=generator).to(images)
        mean, _ = self.forward(patches + deviation[:, None, None] * noise, deviation)
        return ((mean - patches).square().mean(dim=(1, 2)) / deviation**1.5).mean()
