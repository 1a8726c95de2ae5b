"""A small diffusion model: the mean and the variance of an image, given it under Gaussian noise."""

from collections.abc import Mapping, Sequence
from math import log
from typing import Any

import torch
from torch import Generator, Tensor, nn
from torch.nn.functional import adaptive_avg_pool2d, interpolate, pad, pixel_shuffle, silu

from invpriors.files.models import Model
from invpriors.priors.blocks import trunk
from invpriors.priors.patch_denoiser import PatchDenoiser
from invpriors.priors.protocols import Denoiser

OVERVIEW = 7  # cells along each axis of the layer that sees the whole image
LEAST_NOISE = 0.02
HELD_OUT = 40  # images that training never sees, on which a solver calibrates its deviations
DETAIL = 0.05  # the variance that a pixel is taken to have about the untrained network's guess


class DiffusionModel(Model, Denoiser):
    """A U-Net of two levels about a perceptron, for whole images of one `shape`.

    `patches` are the arguments of a denoiser of the same images' patches, if it has one.
    """

    kind = "Denoiser"
    has_variance = True
    shape: tuple[int, ...]
    held_out: Tensor

    def __init__(
        self,
        shape: Sequence[int],
        channels: int,
        width: int,
        limits: Sequence[float] = (0, 1),
        patches: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__()
        self.arguments = {"shape": [*shape], "channels": channels, "width": width, "limits": limits}
        self.arguments["patches"] = patches
        self.patches = PatchDenoiser(**patches) if patches else None
        self.shape = tuple(shape)
        self.channels = channels
        self.limits = (limits[0], limits[1])
        rows, columns = (min(-(-size // 4), OVERVIEW) for size in shape)
        self.overview = (rows, columns)
        wide = 2 * channels
        self.level = nn.Linear(4, 3 * channels)
        self.first = nn.Conv2d(1, channels, 4, 2, 1)
        self.down = nn.Conv2d(channels, wide, 2, 2)
        self.coarse = nn.Conv2d(wide, wide, 3, padding=1)
        self.squeeze = nn.Conv2d(wide, 8, 1)
        self.whole = nn.Sequential(
            trunk(8 * rows * columns + 4, width, 2), nn.Linear(width, 16 * rows * columns)
        )
        self.spread = nn.Conv2d(16, wide, 1)
        self.up = nn.Conv2d(wide, 4 * channels, 1)
        self.fine = nn.Conv2d(channels, channels, 3, padding=1)
        self.last = nn.Conv2d(channels, 12, 1)
        self.register_buffer("mean", torch.zeros(self.shape))
        self.register_buffer("most_noise", torch.ones(()))
        self.register_buffer("held_out", torch.zeros(HELD_OUT, *self.shape))

    def fit(self, images: Tensor) -> None:
        """Take `mean` and `most_noise` from the training `images` (image, y, x)."""
        self.mean[:] = images.mean(dim=0)
        centred = (images[:500] - self.mean).flatten(1)
        strongest = torch.linalg.eigvalsh(centred @ centred.T)[-1] / len(centred)
        self.most_noise.fill_(max(1.5 * float(strongest) ** 0.5, 0.5))

    def forward(self, noisy: Tensor, deviation: Tensor | float) -> tuple[Tensor, Tensor]:
        """(image, y, x) and the noise's deviation → each pixel's mean and variance."""
        noise = torch.as_tensor(deviation).to(noisy).expand(len(noisy)).reshape(-1, 1, 1)
        level = noise[:, 0].log()
        level = torch.cat([level / 2, level.sin(), level.cos(), level.square() / 4], dim=1)
        gains = (1 + self.level(level)[..., None, None]).tensor_split([self.channels], dim=1)
        rows, columns = self.shape
        scaled = (noisy - self.mean.mean()) / (noise**2 + 0.1).sqrt()
        scaled = pad(scaled, (0, -columns % 4, 0, -rows % 4))[:, None]
        fine = silu(self.first(scaled.contiguous(memory_format=torch.channels_last)) * gains[0])
        coarse = silu(self.down(fine))
        coarse = coarse + silu(self.coarse(coarse) * gains[1])
        coarse = silu(coarse + self._overview(coarse, level))
        fine = fine + pixel_shuffle(self.up(coarse), 2)
        out = 2 * pixel_shuffle(self.last(fine + silu(self.fine(silu(fine)) * gains[0])), 2)
        guess, skip, log_variance = out[..., :rows, :columns].unbind(dim=1)
        guess = 1.04 * (guess - 1).sigmoid() - 0.02
        mean = guess.lerp(noisy, (skip + (DETAIL / noise**2).log()).sigmoid())
        return mean, log_variance.clamp(-8, 5).exp() * DETAIL * noise**2 / (DETAIL + noise**2)

    def _overview(self, coarse: Tensor, level: Tensor) -> Tensor:
        size = coarse.shape[2:]
        small = self.squeeze(coarse)
        small = small if size == self.overview else adaptive_avg_pool2d(small, self.overview)
        whole = self.whole(torch.cat([small.permute(0, 2, 3, 1).flatten(1), level], dim=1))
        whole = self.spread(whole.view(len(coarse), *self.overview, -1).permute(0, 3, 1, 2))
        return whole if size == self.overview else interpolate(whole, size, mode="bilinear")

    def loss(self, images: Tensor, generator: Generator) -> Tensor:
        """Each image's squared error over its expected one, and the variances' likelihood."""
        share = torch.rand(2, len(images), generator=generator).mean(dim=0).to(images.device) ** 0.8
        deviation = LEAST_NOISE * (share * log(2 * float(self.most_noise) / LEAST_NOISE)).exp()
        noise = torch.randn(images.shape, generator=generator).to(images.device)
        mean, variance = self.forward(images + deviation[:, None, None] * noise, deviation)
        squared = (mean - images).square()
        expected = variance.detach().mean(dim=(1, 2), keepdim=True)
        deviance = (squared.detach() + 0.01 * expected) / variance + variance.log()
        return (squared / expected).mean() + 0.03 * deviance.mean()
