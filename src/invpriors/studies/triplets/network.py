"""The semantic network for any problem that comes as triplets, which assumes no physics."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import torch
import xarray as xr
from torch import Tensor, nn
from torch.nn.functional import pad

from invpriors.priors.semantic import Architecture, SemanticNetwork
from invpriors.priors.text_map import TextMap
from invpriors.priors.vocabulary import Vocabulary

MOST_FEATURES = 256  # a longer measurement is cut to its leading principal components
MOST_PATTERNS = 256  # of the training images' principal components, which the decoder mixes
FITTED_SCENES = 4000


def _components(rows: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """The leading axes (axis, number) of centred `rows`, and the deviation along each."""
    _, sizes, axes = torch.svd_lowrank(rows, min(count, *rows.shape), niter=3)
    missing = count - len(sizes)
    return pad(axes.T, (0, 0, 0, missing)), pad(sizes, (0, missing)) / len(rows) ** 0.5


class _PrincipalFeatures(nn.Module):
    """The leading principal components of a standardised measurement."""

    mean: Tensor
    scale: Tensor
    axes: Tensor

    def __init__(self, numbers: int) -> None:
        super().__init__()
        self.size = min(numbers, MOST_FEATURES)
        self.register_buffer("mean", torch.zeros(numbers))
        self.register_buffer("scale", torch.ones(numbers))
        self.register_buffer("axes", torch.zeros(self.size, numbers))

    def fit(self, measurements: Tensor) -> None:
        """Halfway to whitening, which would lift the noise as high as the signal."""
        deviation, self.mean[:] = torch.std_mean(measurements.double(), dim=0)
        self.scale[:] = deviation.where(deviation > 0, 1)
        standard = (measurements[:FITTED_SCENES] - self.mean) / self.scale
        axes, sizes = _components(standard, self.size)
        self.axes[:] = axes / (sizes + 0.1).sqrt()[:, None]

    def forward(self, measurements: Tensor) -> Tensor:
        return (measurements - self.mean) / self.scale @ self.axes.T


class _PrincipalImages(nn.Module):
    """A mixture of the images' principal components, squashed into their range, which is [0, 1]."""

    patterns: Tensor
    mean: Tensor

    def __init__(self, width: int, shape: Sequence[int]) -> None:
        super().__init__()
        count = min(MOST_PATTERNS, shape[0] * shape[1])
        self.head = nn.Linear(width, count)
        self.register_buffer("patterns", torch.zeros(count, *shape))
        self.register_buffer("mean", torch.zeros(*shape))

    def fit(self, images: Tensor) -> None:
        self.mean[:] = images.mean(dim=0)
        centred = images[:FITTED_SCENES] - self.mean
        axes, sizes = _components(centred.flatten(1), len(self.patterns))
        scaled = axes * (sizes * sizes[0]).sqrt()[:, None]
        self.patterns[:] = (2 * scaled / scaled.norm(dim=0).mean()).view_as(self.patterns)

    def forward(self, features: Tensor) -> Tensor:
        level = torch.tensordot(self.head(features), self.patterns, dims=1)
        return 1.1 * torch.sigmoid(level + ((self.mean + 0.05) / 1.1).logit()) - 0.05


class TripletNetwork(SemanticNetwork):
    """A semantic network for measurements of `numbers` values and images of `shape`.

    `texts` are the descriptions, of which the variant `data` has none. `layout`, `quantity` and
    `units` are those of the training triplets.
    """

    kind = "TripletNetwork"
    front: _PrincipalFeatures
    back: _PrincipalImages
    limits: Tensor

    def __init__(
        self,
        variant: str,
        architecture: Architecture,
        texts: Sequence[str],
        numbers: int,
        shape: Sequence[int],
        text_map: TextMap | None = None,
        layout: dict[str, int] | None = None,
        quantity: str = "image",
        units: str = "1",
    ) -> None:
        super().__init__(
            architecture,
            _PrincipalFeatures(numbers),
            _PrincipalImages(architecture.width, shape),
            Vocabulary.for_network(texts, architecture.prior_size, text_map),
            [texts] if texts else [],
            [architecture.decoder_depth],
            text_map,
        )
        self.variant = variant
        self.sizes: dict[str, Any] = {"numbers": numbers, "shape": list(shape), "layout": layout}
        self.sizes |= {"quantity": quantity, "units": units}
        self.register_buffer("limits", torch.tensor([0.0, 1.0]))
        self.register_buffer("subjects", torch.arange(len(texts)), persistent=False)

    def description(self) -> xr.Dataset:
        return super().description().assign_attrs(sizes=json.dumps(self.sizes))

    @classmethod
    def from_description(cls, dataset: xr.Dataset, path: Path, **ends: Any) -> Self:
        return super().from_description(dataset, path, **json.loads(dataset.attrs["sizes"]))

    def fit(self, measurements: Tensor, images: Tensor) -> None:
        """Fit the first and last layers to `measurements` (scene, number) and their `images`."""
        self.limits[:] = torch.stack(images.aminmax())
        self.front.fit(measurements)
        self.back.fit(self.scaled(images))

    def scaled(self, images: Tensor) -> Tensor:
        """Map images from their own units to the decoder's, in which they span [0, 1]."""
        return (images.to(self.device) - self.limits[0]) / self.limits.diff()

    def unscaled(self, images: Tensor) -> Tensor:
        """Map the decoder's images back to their own units."""
        return images.clamp(0, 1) * self.limits.diff() + self.limits[0]
