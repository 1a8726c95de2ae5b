"""The refiner of one rig, which results folders of format version 1 may hold in place of a prior.

It is a small CNN that sharpens what a Gauss-Newton step found.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import avg_pool2d, interpolate, pad, pixel_shuffle, softplus

from invpriors.files.models import Model

TILE = 4  # cells along each axis for each of the network's positions


class Belief(NamedTuple):
    """The contrast's `mean` (scene, y, x), and what the next round needs.

    `variance`, on cells of twice the width, says where the data may change the image.
    """

    mean: Tensor
    variance: Tensor
    memory: Tensor


def upsampled(images: Tensor) -> Tensor:
    """Images (scene, y, x) on cells of half the width."""
    return interpolate(images[:, None], scale_factor=2, mode="bilinear")[:, 0]


def layer_variance(layers: Tensor) -> Tensor:
    """Of the sum of layers (scene, slot, y, x). A cell between 0 and its peak is uncertain."""
    peak = layers.amax(dim=(2, 3), keepdim=True).clamp(min=1)
    drawn = layers.clamp(min=0)  # a network may draw an absent object slightly below 0
    return (drawn * (1.05 * peak - drawn)).sum(dim=1) + 0.002


class Refiner(Model):
    """One set of weights serves all `rounds`."""

    kind = "Refiner"

    def __init__(self, channels: int, rounds: int) -> None:
        super().__init__()
        self.arguments = {"channels": channels, "rounds": rounds}
        self.rounds = rounds
        self.first = nn.Conv2d(2, channels, 4, 4)
        self.read = nn.Conv2d(3, channels, 2, 2)
        self.level = nn.Linear(2, channels)
        self.whole = nn.Linear(channels, channels)
        self.blocks = nn.ModuleList(
            nn.Sequential(
                nn.Conv2d(channels, channels, 3, padding=1),
                nn.SiLU(),
                nn.Conv2d(channels, channels, 3, padding=reach, dilation=reach),
            )
            for reach in (1, 2)
        )
        self.write = nn.Conv2d(channels, 2 * TILE**2 + 4, 1)
        self.write.weight.data *= 0.1
        # The deviation's head. Stored models know it by this name.
        self.doubt = nn.Sequential(nn.Conv2d(4, 8, 1), nn.SiLU(), nn.Conv2d(8, 1, 1))
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def start(self, layers: Tensor) -> Belief:
        """From layers (scene, slot, y, x)."""
        image, variance = layers.sum(dim=1), layer_variance(layers)
        memory = self.first(_tiled([image / 2, variance / 2], TILE))
        return Belief(image, avg_pool2d(variance, 2), memory)

    def forward(self, belief: Belief, step: Tensor, noise: Tensor, number: int) -> Belief:
        """`step` is round `number`'s linear update, under a relative `noise` for each scene."""
        mean, variance, memory = belief
        level = self.level(torch.stack([noise.log() / 2 + 2, 0 * noise + number], dim=1))
        seen = _tiled([avg_pool2d(mean, 2) / 2, 2 * step, variance.sqrt()], TILE // 2)
        memory = memory + self.read(seen) + level[..., None, None]
        for block in self.blocks:
            memory = memory + block(memory)
        memory = memory + self.whole(memory.mean(dim=(2, 3)))[..., None, None]
        shift, gate, spread = self.write(memory).split([TILE**2, TILE**2, 4], dim=1)
        moved = mean + upsampled(step)
        mean = (moved + _untiled(shift, mean)) * 2 * (2 * _untiled(gate, mean)).sigmoid()
        variance = softplus(variance.log() + _untiled(spread, variance) - 0.5) + 1e-4
        return Belief(mean, variance, memory)

    def deviation(self, belief: Belief, noise: Tensor) -> Tensor:
        """Each cell's standard deviation (scene, y, x). Training it changes nothing else."""
        mean = belief.mean.detach()
        level = (noise.log() / 2 + 2)[:, None, None]
        edges = (mean - upsampled(avg_pool2d(mean, 2))).abs()
        parts = [mean / 2, upsampled(belief.variance.detach().sqrt()), 3 * edges, 0 * mean + level]
        return softplus(self.doubt(_tiled(parts, 1))[:, 0] - 1) + 0.01


def _tiled(images: list[Tensor], tile: int) -> Tensor:
    """As channels, padded to a multiple of `tile`."""
    rows, columns = images[0].shape[1:]
    stacked = pad(torch.stack(images, dim=-1), (0, 0, 0, -columns % tile, 0, -rows % tile))
    return stacked.permute(0, 3, 1, 2)


def _untiled(tiles: Tensor, like: Tensor) -> Tensor:
    images = pixel_shuffle(tiles, round(tiles.shape[1] ** 0.5))
    return images[:, 0, : like.shape[1], : like.shape[2]]
