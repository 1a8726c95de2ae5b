"""The detector of outliers that is stored beside a `Refiner`."""

import torch
from torch import Tensor, nn

from invpriors.files.models import Model
from invpriors.priors.blocks import trunk
from invpriors.priors.semantic import SemanticNetwork
from invpriors.studies.scattering.refinement.solver import Refined

WIDTH, DEPTH = 96, 2
STATISTICS = 7  # stored models call this number `signs`, and the perceptron `judge`


class Detector(Model):
    """A perceptron on the encoder's `features`, then a weighted sum of `signs` statistics.

    Calibration sets those `weights`, and the `threshold` above which a scene is flagged.
    """

    kind = "Detector"
    weights: Tensor
    threshold: Tensor

    def __init__(self, features: int, signs: int = STATISTICS) -> None:
        super().__init__()
        self.arguments = {"features": features, "signs": signs}
        self.judge = nn.Sequential(trunk(features, WIDTH, DEPTH), nn.Linear(WIDTH, 1))
        self.register_buffer("weights", torch.zeros(signs))
        self.register_buffer("threshold", torch.zeros(()))

    def forward(self, network: SemanticNetwork, fields: Tensor) -> Tensor:
        """The perceptron's logit (scene,) that each scene is an outlier."""
        return self.judge(torch.cat(network.features(fields), dim=1))[:, 0]

    def statistics(self, network: SemanticNetwork, fields: Tensor, refined: Refined) -> Tensor:
        """The logit, and measures of how badly refinement went, as (scene, statistic)."""
        positive = [
            refined.noise.square() + 0.02**2,
            refined.code_misfit,
            refined.prior_misfit,
            (refined.image - refined.decoded).square().mean(dim=(1, 2)),
            refined.deviation.square().mean(dim=(1, 2)),
        ]
        peak = refined.image.flatten(1).topk(30).values.mean(dim=1)
        logarithms = [(each + 1e-6).log() for each in positive]
        return torch.stack([self(network, fields), (peak - 4).relu(), *logarithms], dim=1)

    def detect(self, network: SemanticNetwork, fields: Tensor, refined: Refined) -> Tensor:
        """Which scenes are outliers, as booleans (scene,) on the CPU. An empty scene is none."""
        flagged = self.statistics(network, fields, refined) @ self.weights > self.threshold
        return flagged.cpu() & fields.flatten(1).any(dim=1).cpu()
