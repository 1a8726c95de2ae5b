"""The reward model of Zhang et al.'s steps 2 and 3."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from invpriors.files.models import Model
from invpriors.priors.blocks import trunk

THUMBNAIL = (16, 16)


class Discriminator(Model):
    """The logit that a prior (scene, slot, feature) and an image (scene, y, x) are both right.

    It sees the image at the size `thumbnail`.
    """

    kind = "Discriminator"

    def __init__(
        self, prior_features: int, width: int, depth: int, thumbnail: Sequence[int] = THUMBNAIL
    ) -> None:
        super().__init__()
        rows, columns = thumbnail
        self.thumbnail = (rows, columns)
        self.arguments = {"prior_features": prior_features, "width": width, "depth": depth}
        self.arguments |= {"thumbnail": thumbnail}
        self.trunk = trunk(prior_features + rows * columns, width, depth)
        self.score = nn.Linear(width, 1)

    def forward(self, prior: Tensor, image: Tensor) -> Tensor:
        """The logit (scene,) of each pair."""
        thumbnail = nn.functional.adaptive_avg_pool2d(image, self.thumbnail)
        pair = torch.cat([prior.flatten(1), thumbnail.flatten(1)], dim=1)
        return self.score(self.trunk(pair))[:, 0]
