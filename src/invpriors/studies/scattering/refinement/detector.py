"""Tells scenes of the family that a network was trained on from strange ones."""

import torch
from torch import Tensor, nn

from invpriors.files.models import Model
from invpriors.priors.blocks import trunk
from invpriors.priors.semantic import SemanticNetwork

WIDTH, DEPTH = 96, 2


class Detector(Model):
    """A perceptron on the encoder's `features`; then a weighted sum of its logit and other `signs`.

    Calibration sets those `weights`, and the `threshold` above which a scene is flagged.
    """

    kind = "Detector"
    weights: Tensor
    threshold: Tensor

    def __init__(self, features: int, signs: int) -> None:
        super().__init__()
        self.arguments = {"features": features, "signs": signs}
        self.judge = nn.Sequential(trunk(features, WIDTH, DEPTH), nn.Linear(WIDTH, 1))
        self.register_buffer("weights", torch.zeros(signs))
        self.register_buffer("threshold", torch.zeros(()))

    def forward(self, network: SemanticNetwork, measured: Tensor) -> Tensor:
        """The logit that each scene is strange."""
        front = network.front(measured.to(network.device))
        return self.judge(torch.cat([front, network.encoder(front)], dim=1))[:, 0]
