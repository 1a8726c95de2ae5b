"""What a prior's exemplars tell of an operator's data: their modes, their noise, and a start."""

from dataclasses import dataclass
from functools import cached_property

import torch
from torch import Tensor

MOST_MODES, WEAKEST_MODE = 160, 3e-4  # the second is relative to the strongest
NOISE_GRID = torch.logspace(-3.3, 0.3, 37)  # relative to the data
FADING = torch.linspace(0.8, 1.3, 6)  # how fast a scene's modes may fade, beside the exemplars'


def rms(rows: Tensor) -> Tensor:
    """The root mean square along the last axis, kept above zero."""
    return rows.square().mean(dim=-1).sqrt().clamp(min=1e-30)


@dataclass(frozen=True)
class ExemplarData:
    """The measurements `rows` (exemplar, row) of a prior's exemplars, as real numbers."""

    rows: Tensor

    @cached_property
    def live(self) -> Tensor:
        """The rows that are measured at all."""
        return self.rows.any(dim=0)

    @cached_property
    def _modes(self) -> tuple[Tensor, Tensor]:
        """Orthonormal directions (mode, live row), and the size of unit data along each."""
        rows = self.rows[:, self.live].double()
        rows = rows / rms(rows)[:, None]
        if rows.shape[1] > len(rows):
            _, sizes, axes = torch.linalg.svd(rows, full_matrices=False)
        else:
            powers, axes = (each.flip(-1) for each in torch.linalg.eigh(rows.T @ rows))
            sizes, axes = powers.clamp(min=1e-20).sqrt(), axes.T
        return axes.float(), (sizes / len(rows) ** 0.5).float()

    @cached_property
    def basis(self) -> Tensor:
        """The strongest directions (mode, row). They leave out what reciprocity and such repeat."""
        axes, sizes = self._modes
        count = min(int((sizes > WEAKEST_MODE * sizes[0]).sum()), MOST_MODES)
        basis = self.rows.new_zeros(count, self.rows.shape[1])
        basis[:, self.live] = axes[:count]
        return basis

    def likeliest_noise(self, measured: Tensor) -> Tensor:
        """The noise (sample,) under which `measured` (sample, row) is most like the exemplars."""
        axes, sizes = self._modes
        size = rms(measured[:, self.live])
        unit = measured[:, self.live] / size[:, None]
        inside = unit @ axes.T
        outside = (unit - inside @ axes).square().sum(dim=1, keepdim=True)
        noise = NOISE_GRID.to(unit).square()
        shapes = sizes[0] ** 2 * (sizes / sizes[0]) ** (2 * FADING.to(unit)[:, None, None])
        expected = shapes + noise[:, None]
        deviance = torch.einsum("sm,fnm->sfn", inside.square(), 1 / expected) + expected.log().sum(
            2
        )
        spare = outside / noise + (unit.shape[1] - len(axes)) * noise.log()
        weights = (-(deviance + spare[:, None]) / 2).logsumexp(dim=1).softmax(dim=1)
        return (weights @ noise.log() / 2).exp() * size

    def ranked(self, measured: Tensor) -> Tensor:
        """The exemplars (sample, exemplar), from the one whose data are nearest."""
        return torch.cdist(measured.double(), self.rows.double()).argsort(dim=1)
