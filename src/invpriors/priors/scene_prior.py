"""A prior of whole scenes that can be told a caption, and serves any instrument.

It is a recurrent denoiser. It holds a mean and a variance for each pixel. A solver takes the
Gaussian step that its data ask for under those, and the network turns that step into a new mean
and variance. With a noisy copy of the image as the data, it is a diffusion model's denoiser.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from itertools import pairwise
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate, pad, pixel_shuffle, silu, softplus

from invpriors.errors import InputError
from invpriors.files.models import Model
from invpriors.priors.blocks import trunk
from invpriors.priors.gaussian_updates import Update, cell_means, coarse_shape, direct_update
from invpriors.priors.patch_denoiser import PatchDenoiser
from invpriors.priors.protocols import Denoiser

TILE = 4  # pixels along each axis for each of the network's positions
OVERVIEW = 8  # positions along each axis of the layer that sees the whole image
PER_PIXEL, PER_TILE = 4, 3  # outputs for each channel
DENOISING_ROUNDS = 2
NEIGHBOURS = 8  # exemplars that give a first belief its variance
REACH = 4  # of a pixel, where the training images' largest is 1
LEAST_VARIANCE = 1e-5


class Belief(NamedTuple):
    """Images (image, channel, y, x) in the prior's own units, where the background is 0.

    `variance` says where data may change the `mean`, and `deviation` how far that may be off.
    `memory` and `summary` are the network's features, by position and of the whole image.
    """

    mean: Tensor
    variance: Tensor
    deviation: Tensor
    memory: Tensor
    summary: Tensor


def phrases_of(caption: str) -> list[str]:
    """Its words, and its pairs of neighbouring words."""
    words = re.findall(r"\w+(?:[.-]\w+)*", caption.casefold())
    return [*words, *map(" ".join, pairwise(words))]


class ScenePrior(Model, Denoiser):
    """For real or `complex` images of one `shape`. A caption is `features` numbers, 0 if unsaid.

    Those mark the `phrases` of the training captions, unless a study sets its own `read`. The
    network also names the scene, as one of each count of `classes`. It keeps a few training images,
    its `exemplars`, on a coarse grid, and a search starts from those that fit the data best.
    `size` is the images' width in metres, where that is known. `patches` are the arguments of a
    denoiser of the same images' patches, if it has one.
    """

    kind = "ScenePrior"
    has_variance = True
    shape: tuple[int, ...]
    background: Tensor
    scale: Tensor
    exemplars: Tensor
    moments: Tensor
    told: Tensor

    def __init__(
        self,
        shape: Sequence[int],
        channels: int,
        width: int,
        exemplars: int,
        limits: Sequence[float] = (0, 1),
        complex: bool = False,
        features: int = 0,
        phrases: Sequence[str] = (),
        classes: Sequence[int] = (),
        blocks: int = 2,
        size: float | None = None,
        patches: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__()
        self.arguments = {"shape": [*shape], "channels": channels, "width": width}
        self.arguments |= {"exemplars": exemplars, "limits": limits, "complex": complex}
        self.arguments |= {"features": features, "phrases": phrases, "classes": classes}
        self.arguments |= {"blocks": blocks, "size": size, "patches": patches}
        self.patches = PatchDenoiser(**patches) if patches else None
        self.size = size
        self.shape = tuple(shape)
        self.limits = (limits[0], limits[1])
        self.complex, self.phrases, self.classes = complex, [*phrases], [*classes]
        self.read: Callable[[str], Tensor] = self._marked
        parts = self.parts = 1 + complex
        self.overview = tuple(min(-(-side // TILE), OVERVIEW) for side in shape)
        seen = self.overview[0] * self.overview[1] * 8
        self.take = nn.Conv2d(3 * parts, channels, TILE, TILE)
        self.keep = nn.Parameter(torch.zeros(channels, 1, 1))
        self.context = nn.Sequential(nn.Linear(4 + features, 64), nn.SiLU())
        self.modulate = nn.Linear(64, 2 * channels)
        self.blocks = nn.ModuleList(_Block(channels, 1 + n % 2) for n in range(blocks))
        self.squeeze = nn.Conv2d(channels, 8, 1)
        self.whole = trunk(seen + 64, width, 1)
        self.broadcast = nn.Linear(width, seen)
        self.spread = nn.Conv2d(8, channels, 1)
        self.write = nn.Conv2d(channels, parts * (PER_PIXEL * TILE**2 + PER_TILE), 1)
        self.write.weight.data *= 0.1
        self.name = nn.Linear(width, sum(classes) or 1)
        self.register_buffer("background", torch.zeros(parts, 1, 1))
        self.register_buffer("scale", torch.ones(()))
        self.register_buffer("most_noise", torch.ones(()))
        coarse = (exemplars, parts, *coarse_shape(self.shape))
        self.register_buffer("exemplars", torch.zeros(coarse, dtype=torch.int8))
        self.register_buffer("moments", torch.zeros(2, *coarse[1:]))  # the mean and the variance
        self.register_buffer("told", torch.zeros(1, features), persistent=False)
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def given(self, text: str) -> "ScenePrior":
        """The prior of the scenes that `text` describes."""
        if not self.told.shape[1]:
            raise InputError("This prior learned no captions, so it takes no text.")
        return self.with_features(self.read(text)[None])

    def with_features(self, features: Tensor) -> "ScenePrior":
        """The same weights, told one caption (1, feature)."""
        prior = copy(self)
        prior._buffers = dict(self._buffers, told=features.to(self.scale))
        return prior

    def shifted(self, offset: complex) -> "ScenePrior":
        """The prior of the same images with `offset` added."""
        prior = self.with_features(self.told)
        parts = self.scale.new_tensor([offset.real, offset.imag][: self.parts])
        prior.background = self.background + parts[:, None, None]
        return prior

    def _marked(self, text: str) -> Tensor:
        if not self.phrases:
            raise InputError("This prior reads its texts through `load_prior`.")
        found = phrases_of(text)
        unknown = [word for word in found if " " not in word and word not in self.phrases]
        if unknown or not found:
            known = ", ".join([word for word in self.phrases if " " not in word][:60])
            new = ", ".join(map(repr, unknown)) or "so few words"
            raise InputError(f"The prior's captions never had {new}. Use their words: {known}.")
        return torch.tensor([phrase in found for phrase in self.phrases]).float()

    def own_units(self, images: Tensor) -> Tensor:
        """A user's `images` (image, y, x) as (image, channel, y, x), with a background of 0."""
        parts = torch.stack([images.real, images.imag], 1) if self.complex else images[:, None]
        return (parts - self.background) / self.scale

    def user_units(self, parts: Tensor) -> Tensor:
        """The inverse of `own_units`."""
        parts = self.background + self.scale * parts
        return torch.complex(parts[:, 0], parts[:, 1]) if self.complex else parts[:, 0]

    def exemplar_images(self) -> Tensor:
        """The exemplars (image, channel, y, x) in the prior's own units, on their coarse grid."""
        return self.exemplars / 127

    @property
    def mean(self) -> Tensor:  # type: ignore[override]
        """The mean image, where `limits` are 0 and 1."""
        mean = self.user_units(self._belief(*self.moments[:, None]).mean)[0]
        return (mean - self.limits[0]) / (self.limits[1] - self.limits[0])

    def start(self, chosen: Tensor, ranked: Tensor) -> Belief:
        """A first belief with the mean of the exemplars `chosen` (image, exemplar).

        Its variance is mostly that of the first few of `ranked` (image, exemplar).
        """
        near = (self.exemplars[ranked[:, :NEIGHBOURS]] / 127).var(dim=1, correction=0)
        return self._belief(
            (self.exemplars[chosen] / 127).mean(dim=1), near.lerp(self.moments[1], 0.3)
        )

    def _belief(self, mean: Tensor, variance: Tensor) -> Belief:
        mean, variance = (
            interpolate(x, self.shape, mode="bilinear") for x in (mean, variance + 1e-3)
        )
        memory = mean.new_zeros(len(mean), len(self.keep), *(-(-n // TILE) for n in self.shape))
        return Belief(mean, variance, variance.sqrt(), memory, mean.new_zeros(len(mean), 0))

    def revised(self, belief: Belief, update: Update, told: Tensor) -> Belief:
        """The belief after one round, in which the data asked for `update`."""
        size = update.step.detach().square().mean(dim=(1, 2, 3))
        spread = belief.variance.detach().mean(dim=(1, 2, 3))
        numbers = torch.stack([update.determined + 1, update.chi_squared, size, spread], dim=1)
        numbers = numbers.clamp(1e-5, 1e5).log() / 3 + numbers.new_tensor([-1, 0, 2, 1.5])
        context = self.context(torch.cat([numbers, told], dim=1))
        gain, bias = self.modulate(context)[..., None, None].chunk(2, dim=1)

        step = update.step.clamp(-3, 3)
        seen = torch.cat([3 * belief.mean, 8 * step, 4 * belief.variance.sqrt()], dim=1)
        seen = pad(seen, (0, -self.shape[1] % TILE, 0, -self.shape[0] % TILE))
        memory = self.take(seen.contiguous(memory_format=torch.channels_last)) * (1 + gain) + bias
        memory = self.blocks[0](memory + self.keep.sigmoid() * belief.memory)
        small = cell_means(self.squeeze(memory), self.overview)
        summary = self.whole(torch.cat([small.flatten(1), context], dim=1))
        whole = self.broadcast(summary).view_as(small)
        memory = memory + self.spread(interpolate(whole, memory.shape[2:], mode="bilinear"))
        for block in self.blocks[1:]:
            memory = block(memory)

        fine, coarse = self.write(memory).tensor_split([self.parts * PER_PIXEL * TILE**2], dim=1)
        rows, columns = self.shape
        fine = pixel_shuffle(fine, TILE)[..., :rows, :columns]
        coarse = interpolate(coarse, scale_factor=TILE, mode="bilinear")[..., :rows, :columns]
        shift, edge, spread, doubt = fine.chunk(PER_PIXEL, dim=1)
        level, slope, mix = coarse.chunk(PER_TILE, dim=1)
        # A pixel is the moved mean, or else a share of its object's level.
        moved = belief.mean + step
        share = (4 * edge - 2 + (8 + 8 * slope) * moved.abs()).sigmoid()
        mean = (
            (moved + 0.3 * shift)
            .lerp((0.5 + level) * share, (2 * mix).sigmoid())
            .clamp(-REACH, REACH)
        )
        unsure = share * (1 - share) + 0.01
        variance = 0.1 * softplus(2 * spread) * unsure + LEAST_VARIANCE
        deviation = 0.3 * softplus(2 * doubt) * unsure.detach().sqrt() + 1e-3
        return Belief(
            mean,
            variance,
            deviation,
            memory / memory.square().mean((1, 2, 3), keepdim=True).add(1).sqrt(),
            summary,
        )

    def class_scores(self, belief: Belief) -> list[Tensor]:
        """The logits (image, class) for each of `classes`."""
        return [*self.name(belief.summary).split(self.classes, dim=1)] if self.classes else []

    def denoised(self, noisy: Tensor, deviation: Tensor, told: Tensor) -> list[Belief]:
        """The beliefs of each round, given `noisy` images in the prior's own units."""
        beliefs = [self._belief(*self.moments[:, None].expand(-1, len(noisy), -1, -1, -1))]
        for _ in range(DENOISING_ROUNDS):
            update = direct_update(noisy - beliefs[-1].mean, beliefs[-1].variance, deviation)
            beliefs.append(self.revised(beliefs[-1], update, told))
        return beliefs[1:]

    def forward(self, noisy: Tensor, deviation: Tensor | float) -> tuple[Tensor, Tensor]:
        """(image, y, x) and the noise's deviation → each pixel's mean and variance."""
        low, span = self.limits[0], self.limits[1] - self.limits[0]
        noise = torch.as_tensor(deviation).to(self.scale).reshape(-1).expand(len(noisy))
        told = self.told.expand(len(noisy), -1)
        belief = self.denoised(self.own_units(low + span * noisy), noise * span / self.scale, told)[
            -1
        ]
        variance = (belief.deviation * self.scale / span).square().sum(dim=1)
        return (self.user_units(belief.mean) - low) / span, variance


class _Block(nn.Module):
    def __init__(self, channels: int, reach: int) -> None:
        super().__init__()
        self.first = nn.Conv2d(channels, channels, 3, padding=1)
        self.second = nn.Conv2d(channels, channels, 3, padding=reach, dilation=reach)

    def forward(self, features: Tensor) -> Tensor:
        return features + self.second(silu(self.first(features)))
