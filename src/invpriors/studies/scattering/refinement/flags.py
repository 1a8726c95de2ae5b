"""Flags the scenes that the priors cannot explain. It learns from usual scenes alone."""

import torch
from torch import Tensor

from invpriors.files.models import Model
from invpriors.studies.scattering.refinement.solver import Refined

FALSE_ALARMS = 0.04  # aimed at, so that 5% holds in spite of the calibration's own error
ALL_NOISE = 0.8  # from this relative noise on, the data show no scene at all


def statistics(refined: Refined) -> Tensor:
    """Measures (scene, statistic) that grow as a scene gets stranger.

    They are the share of the data that the prior of scenes leaves, the two errors of a digit and a
    shape that are fitted to the image, and the image's peak.
    """
    power = refined.image.square().mean(dim=(1, 2)) + 1e-3
    apart = ((refined.image - refined.decoded).square().mean(dim=(1, 2)) / power).sqrt()
    peak = refined.image.flatten(1).topk(30).values.mean(dim=1)
    unexplained = 1 + refined.prior_misfit / (0.02 + refined.noise)
    positive = torch.stack([unexplained, refined.code_misfit + 0.01, apart + 0.01], dim=1)
    return torch.cat([positive.log(), peak[:, None]], dim=1)


class Flags(Model):
    """Each statistic counts by how far it passes most usual scenes, in their own spread."""

    kind = "Flags"
    usual: Tensor
    threshold: Tensor

    def __init__(self, count: int) -> None:
        super().__init__()
        self.arguments = {"count": count}
        self.register_buffer("usual", torch.zeros(2, count))  # the median, and the upper spread
        self.register_buffer("threshold", torch.zeros(()))

    @classmethod
    def calibrated(cls, refined: Refined) -> "Flags":
        """From refined scenes that are all usual."""
        values = statistics(refined).cpu()
        flags = cls(values.shape[1])
        median, upper = values.quantile(torch.tensor([0.5, 0.9]), dim=0)
        flags.usual[:] = torch.stack([median, (upper - median).clamp(min=1e-3)])
        flags.threshold.fill_(flags._scores(values).quantile(1 - FALSE_ALARMS))
        return flags

    def _scores(self, values: Tensor) -> Tensor:
        return ((values - self.usual[0]) / self.usual[1]).relu().norm(dim=1)

    def forward(self, refined: Refined) -> Tensor:
        """Which scenes are flagged, as booleans (scene,) on the CPU."""
        strange = self._scores(statistics(refined)) > self.threshold
        return (strange | (refined.noise > ALL_NOISE)).cpu()
