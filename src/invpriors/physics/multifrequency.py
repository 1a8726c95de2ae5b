"""Scattering by one scene at several frequencies."""

from collections.abc import Sequence
from math import inf

import torch
from torch import Tensor

from invpriors.physics.geometry import Grid, Rig
from invpriors.physics.operators import Jacobian, LinearOperator, Simulation
from invpriors.physics.scattering import Scattering, passive_dielectric

TOLERANCE = 0.01  # of the fields in the cells; the antennas' then err by far less


class MultiFrequencyScattering(Simulation):
    """(scene, y, x) → (scene, frequency, transmitter, receiver), with a rig for each frequency.

    `most_permittivity` is what is known of the scenes. With `born`, `linearize` gives the Born
    iterative method's operator in place of the Jacobian.
    """

    def __init__(
        self,
        grid: Grid,
        rigs: Sequence[Rig],
        lossy: bool = False,
        most_permittivity: float = inf,
        born: bool = False,
    ) -> None:
        self.grid = grid
        self.bands = [Scattering(grid, rig, TOLERANCE, lossy=lossy) for rig in rigs]
        self.shape, self.dtype = self.bands[0].shape, self.bands[0].dtype
        self.most_permittivity = min(most_permittivity, *(b.most_permittivity for b in self.bands))
        self.born = born
        self._solved: tuple[Tensor, LinearOperator] | None = None

    def project(self, images: Tensor) -> Tensor:
        for background in dict.fromkeys(band.background for band in self.bands):
            images = passive_dielectric(images, self.most_permittivity, background)
        return images

    def coarsened(self, shape: tuple[int, int]) -> "MultiFrequencyScattering | None":
        bands = [coarse for band in self.bands if (coarse := band.coarsened(shape))]
        if len(bands) < len(self.bands):
            return None
        rigs = [band.rig for band in bands]
        return MultiFrequencyScattering(
            bands[0].grid, rigs, self.dtype.is_complex, self.most_permittivity
        )

    def simulate(self, images: Tensor) -> Tensor:
        return self._born(images)(images)

    def linearize(self, images: Tensor) -> LinearOperator:
        if self.born:
            return self._born(images)
        return _stacked([band.linearize(images) for band in self.bands], images)

    def _born(self, contrast: Tensor) -> LinearOperator:
        """The last scene's fields are kept, since a residual and the next step both need them."""
        solved = self._solved
        if solved is None or not torch.equal(solved[0], contrast):
            operator = _stacked([band.born(contrast) for band in self.bands], contrast)
            solved = self._solved = (contrast.clone(), operator)
        return solved[1]


def _stacked(operators: Sequence[LinearOperator], images: Tensor) -> LinearOperator:
    def adjoint(fields: Tensor) -> Tensor:
        pairs = zip(operators, fields.unbind(dim=-3), strict=True)
        return torch.stack([operator.adjoint(band) for operator, band in pairs]).sum(dim=0)

    def rows(directions: Tensor) -> Tensor:
        pairs = zip(operators, directions.unbind(dim=-3), strict=True)
        return torch.stack([operator.rows_along(band) for operator, band in pairs]).sum(dim=0)

    return Jacobian(
        lambda x: torch.stack([each(x) for each in operators], -3), adjoint, images, rows
    )
