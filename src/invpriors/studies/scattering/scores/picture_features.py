"""Short descriptions of pictures, for classifiers."""

import torch
from torch import Tensor
from torch.nn.functional import adaptive_avg_pool2d

from invpriors.studies.scattering.scenes.outlines import centroids

SUMMARY = 10  # the features before the thumbnail


def picture_features(images: Tensor) -> Tensor:
    """Place, extent, strength and softness, and a thumbnail whose root brings out faint ghosts."""
    peak = images.amax(dim=(1, 2))
    solid = images > peak[:, None, None] / 2
    spans = [solid.any(dim=axis).byte() for axis in (1, 2)]
    edges = [span.argmax(dim=1) for each in spans for span in (each, each.flip(1))]
    mass = images.sum(dim=(1, 2))
    hardness = images.square().sum(dim=(1, 2)) / (mass * peak).clamp(min=1e-9)
    numbers = torch.stack([peak, mass, hardness, solid.sum(dim=(1, 2)), *edges], dim=1)
    thumbnail = adaptive_avg_pool2d(images, 8).flatten(1).clamp(min=0).sqrt()
    return torch.cat([centroids(images), numbers, thumbnail], dim=1)
