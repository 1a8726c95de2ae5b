"""A convolutional denoiser that learns from patches, and so serves images of any size."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import pad, pixel_shuffle, pixel_unshuffle

from invpriors.files.models import Model, read_model
from invpriors.physics.batches import per_sample
from invpriors.priors.protocols import Denoiser

LEAST_NOISE, MOST_NOISE = 0.002, 0.3  # of training, against an image's range
GENERAL_SIZES: dict[str, Any] = {"channels": 32, "layers": 6, "coarse_layers": 4}
GENERAL_FILE = Path(__file__).with_name("general.nc")


class PatchDenoiser(Model, Denoiser):
    """A residual CNN at half resolution, around `coarse_layers` at a quarter.

    It has no biases, so scaling the image and the noise scales the result: it has no units.
    """

    kind = "PatchDenoiser"
    general = False  # whether it has seen no user's images

    def __init__(
        self, channels: int, layers: int, limits: Sequence[float] = (0, 1), coarse_layers: int = 0
    ) -> None:
        super().__init__()
        self.arguments = {"channels": channels, "layers": layers, "limits": limits}
        self.arguments["coarse_layers"] = coarse_layers
        self.limits = (limits[0], limits[1])
        self.first = nn.Conv2d(5, channels, 3, padding=1, bias=False)
        self.blocks = _convolutions(channels, layers - 2)
        self.coarse = _convolutions(2 * channels, coarse_layers)
        if coarse_layers:
            self.first.padding_mode = "replicate"
            self.down = nn.Conv2d(channels, 2 * channels, 2, 2, bias=False)
            self.up = nn.ConvTranspose2d(2 * channels, channels, 2, 2, bias=False)
        self.last = nn.Conv2d(channels, 4, 3, padding=1, bias=False)
        self.last.weight.data *= 0.1
        # It starts almost blind to the mean brightness, which would drown weak noise.
        pixels = self.first.weight.data[:, :4]
        pixels -= 0.97 * pixels.mean(dim=(1, 2, 3), keepdim=True)
        self.register_buffer("mean", torch.tensor(0.5), persistent=False)
        self.register_buffer("most_noise", torch.tensor(MOST_NOISE), persistent=False)

    def forward(self, noisy: Tensor, deviation: Tensor | float) -> tuple[Tensor, None]:
        """(sample, ..., y, x) and the noise's deviation → the mean, channel by channel."""
        rows, columns = noisy.shape[-2:]
        level = per_sample(deviation, noisy).to(noisy).expand_as(noisy)[..., :1, :1]
        planes = noisy.reshape(-1, 1, rows, columns)
        planes = pixel_unshuffle(pad(planes, (0, -columns % 4, 0, -rows % 4), "replicate"), 2)
        level = level.reshape(-1, 1, 1, 1).expand_as(planes[:, :1])
        inputs = torch.cat([planes, level], dim=1).contiguous(memory_format=torch.channels_last)
        middle = len(self.blocks) // 2
        features = _residual(self.blocks[:middle], self.first(inputs))
        if self.coarse:
            features = features + self.up(_residual(self.coarse, self.down(features)))
        features = _residual(self.blocks[middle:], features)
        noise = pixel_shuffle(self.last(features), 2)[..., :rows, :columns]
        return noisy - noise.reshape(noisy.shape), None


def general_prior() -> PatchDenoiser:
    """The denoiser that ships with the package. It learned from random shapes and textures."""
    prior = read_model(GENERAL_FILE, PatchDenoiser, torch.device("cpu"))
    prior.general = True
    return prior


def _convolutions(channels: int, count: int) -> nn.ModuleList:
    return nn.ModuleList(
        nn.Conv2d(channels, channels, 3, padding=1, bias=False) for _ in range(count)
    )


def _residual(layers: nn.ModuleList, features: Tensor) -> Tensor:
    for layer in layers:
        features = features + layer(features.relu())
    return features
