"""What classical inversion starts from: fields at several frequencies, with gaps, and a grid."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf

import torch
from torch import Tensor
from torch.nn.functional import interpolate

from invpriors.physics.geometry import Grid, Rig
from invpriors.physics.sensitivity import Sensitivity

TOLERANCE = 0.01  # of the fields in the cells; the antennas' then err by far less


@dataclass(frozen=True)
class Band:
    """One frequency. `measured` and `weight` are (scene, transmitter, receiver).

    The weight is 0 for a pair that was not measured, and gives the others a norm of 1.
    """

    sensitivity: Sensitivity
    measured: Tensor
    weight: Tensor

    def residual(self, contrast: Tensor) -> Tensor:
        return self.weight * (self.measured - self.sensitivity.born(contrast)(contrast))


@dataclass(frozen=True)
class Survey:
    """`fields` is (scene, frequency, transmitter, receiver), and NaN where it was not measured.

    `rigs` has one rig for each frequency. A `lossy` scene has a complex contrast.
    """

    grid: Grid
    rigs: Sequence[Rig]
    fields: Tensor
    lossy: bool = False
    most_permittivity: float = inf  # what is known of the scenes

    @cached_property
    def bands(self) -> list[Band]:
        bands = []
        for rig, fields in zip(self.rigs, self.fields.unbind(dim=1), strict=True):
            known = fields.isfinite()
            measured = fields.where(known, 0)
            norm = torch.linalg.vector_norm(measured, dim=(1, 2), keepdim=True)
            weight = (known / norm).where(norm > 0, 0)
            bands.append(
                Band(Sensitivity(self.grid, rig, TOLERANCE, fields.device), measured, weight)
            )
        return bands

    def only(self, frequencies: slice, grid: Grid) -> "Survey":
        rigs, fields = self.rigs[frequencies], self.fields[:, frequencies]
        return replace(self, grid=grid, rigs=rigs, fields=fields)

    def empty(self) -> Tensor:
        like = self.fields if self.lossy else self.fields.real
        return like.new_zeros(len(like), self.grid.rows, self.grid.columns)

    @cached_property
    def ceiling(self) -> float:
        """The largest |ε| that is allowed, and that the grid resolves at every frequency."""
        resolved = min(band.sensitivity.operator.most_permittivity for band in self.bands)
        return min(0.999 * resolved, self.most_permittivity)

    def feasible(self, contrast: Tensor) -> Tensor:
        """The nearest contrast with Re ε ≥ 1, no gain, and |ε| within the ceiling."""
        real = contrast.real.clamp(0, self.ceiling - 1)
        if not self.lossy:
            return real
        most_loss = (self.ceiling**2 - (1 + real).square()).clamp(min=0).sqrt()
        return torch.complex(real, contrast.imag.clamp(max=0).maximum(-most_loss))

    def misfits(self, contrast: Tensor) -> Tensor:
        """‖y − f(χ)‖ / ‖y‖, as (scene, frequency)."""
        residuals = torch.stack([band.residual(contrast) for band in self.bands], dim=1)
        return torch.linalg.vector_norm(residuals, dim=(2, 3))


def resampled(contrast: Tensor, grid: Grid) -> Tensor:
    """Images (scene, y, x) of the same domain on `grid`."""
    if contrast.is_complex():
        return torch.complex(resampled(contrast.real, grid), resampled(contrast.imag, grid))
    size = (grid.rows, grid.columns)
    return interpolate(contrast[:, None], size, mode="bilinear", antialias=True)[:, 0]
