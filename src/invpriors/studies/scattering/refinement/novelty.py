"""Signs that the prior cannot explain a scene: the detector's opinion, and how refinement went."""

import torch
from torch import Tensor

from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.refinement.detector import Detector
from invpriors.studies.scattering.refinement.solver import Refined

SIGNS = 7


def signs(
    network: ScatteringNetwork, detector: Detector, fields: Tensor, refined: Refined
) -> Tensor:
    """(scene, sign)."""
    positive = [
        refined.noise.square() + 0.02**2,
        refined.code_misfit,
        refined.prior_misfit,
        (refined.image - refined.decoded).square().mean(dim=(1, 2)),
        refined.deviation.square().mean(dim=(1, 2)),
    ]
    peak = refined.image.flatten(1).topk(30).values.mean(dim=1)
    logarithms = [(each + 1e-6).log() for each in positive]
    return torch.stack([detector(network, fields), (peak - 4).relu(), *logarithms], dim=1)
