"""Flags the scenes that the priors cannot explain. It learns from usual scenes alone."""

import torch
from torch import Tensor

from invpriors.files.models import Model
from invpriors.studies.scattering.refinement.solver import Refined

FALSE_ALARMS = 0.035  # aimed at, so that 5% holds in spite of the calibration's own error
UNEXPLAINED = 0.1  # the share of the data, beyond the noise, that the prior of scenes may leave
ALL_NOISE = 0.8  # from this relative noise on, the data show no scene at all


def statistics(refined: Refined) -> Tensor:
    """Measures (scene, statistic) that grow as a scene gets stranger.

    A digit and a shape are fitted to the image. These are their misfit, their distance from the
    image and the size of their Δα; and the image's peak.
    """
    power = refined.image.square().mean(dim=(1, 2)) + 1e-3
    apart = ((refined.image - refined.decoded).square().mean(dim=(1, 2)) / power).sqrt()
    positive = torch.stack([refined.code_misfit, apart, refined.residual.flatten(1).norm(dim=1)], 1)
    peak = refined.image.flatten(1).topk(30).values.mean(dim=1)
    return torch.cat([(positive + 0.005).log(), peak[:, None]], dim=1)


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
        unfitted = refined.prior_misfit > UNEXPLAINED + refined.noise / 2
        return (strange | unfitted | (refined.noise > ALL_NOISE)).cpu()
