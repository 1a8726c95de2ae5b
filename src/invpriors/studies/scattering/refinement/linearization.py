"""Scattering near one image as a small real linear problem, y ≈ f(χ₀) + J (χ − χ₀)."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d

from invpriors.physics.geometry import Grid, Rig
from invpriors.physics.scattering import Scattering
from invpriors.physics.sensitivity import Sensitivity

MOST_PAIRS = 128  # of a larger rig, an even choice
MOST_PERMITTIVITY = 9.5
FAINT = 0.01  # a contrast below this is empty space
FIELD_TOLERANCE, JACOBIAN_TOLERANCE = 0.01, 0.03


class Linear(NamedTuple):
    """`jacobian` (scene, row, y, x) acts on `halved` images, and `data` is y − f(χ₀) + J χ₀."""

    jacobian: Tensor
    data: Tensor

    def residual(self, contrast: Tensor) -> Tensor:
        return self.data - applied(self.jacobian, halved(contrast))

    def gram(self, variance: Tensor) -> Tensor:
        """J diag(`variance`) Jᵀ."""
        return (self.jacobian * variance[:, None]).flatten(2) @ self.jacobian.flatten(2).mT

    def update(self, contrast: Tensor, variance: Tensor, noise: Tensor) -> Tensor:
        """The halved step to the posterior mean, for independent cells about `contrast`."""
        weights = solve_damped(self.gram(variance), self.residual(contrast), noise)
        return variance * (weights[:, None] @ self.jacobian.flatten(2)).view_as(variance)


def solve_damped(gram: Tensor, residual: Tensor, noise: Tensor) -> Tensor:
    """(`gram` + `noise`² I)⁻¹ `residual`, with a noise for each scene."""
    system = gram.double() + torch.diag_embed(noise.double().square()[:, None].expand_as(residual))
    factor = torch.linalg.cholesky_ex(system).L
    return torch.cholesky_solve(residual.double()[..., None], factor)[..., 0].float()


def halved(images: Tensor) -> Tensor:
    return avg_pool2d(images, 2)


def applied(jacobian: Tensor, images: Tensor) -> Tensor:
    return (jacobian.flatten(2) @ images.flatten(1)[..., None])[..., 0]


class Lineariser:
    """Its rows are the real parts, then the imaginary parts, of the rig's distinct pairs.

    Where a transmitter and a receiver can swap places, the two measurements count as one.
    """

    def __init__(self, grid: Grid, rig: Rig, device: torch.device) -> None:
        self.operator = Scattering(grid, rig, FIELD_TOLERANCE)
        self.ceiling = min(MOST_PERMITTIVITY, 0.999 * self.operator.most_permittivity) - 1
        self.coarse = self.operator.most_permittivity > 4 * MOST_PERMITTIVITY
        self.sensitivity = Sensitivity(
            grid.divided(0.5) if self.coarse else grid, rig, JACOBIAN_TOLERANCE, device
        )
        self.pairs, self.twins = (torch.from_numpy(each).to(device) for each in _pairs(rig))

    def feasible(self, contrast: Tensor) -> Tensor:
        return contrast.clamp(max=self.ceiling).masked_fill(contrast < FAINT, 0)

    def rows(self, fields: Tensor) -> Tensor:
        """(scene, transmitter, receiver) → (scene, row)."""
        fields = fields.flatten(1)
        return _real((fields[:, self.pairs] + fields[:, self.twins]) / 2)

    def reciprocity_noise(self, fields: Tensor) -> Tensor:
        """The deviation of a real number that swapped pairs show; NaN if there are too few."""
        fields, swapped = fields.flatten(1), self.pairs != self.twins
        gaps = (fields[:, self.pairs] - fields[:, self.twins])[:, swapped]
        noise = (gaps.abs().square().mean(dim=1) / 4).sqrt()
        return noise.where((gaps != 0).sum(dim=1) >= 3, torch.nan)  # equal ones were copied

    def predicted(self, contrast: Tensor) -> Tensor:
        return self.rows(self.operator(contrast))

    def jacobian(self, contrast: Tensor) -> Tensor:
        image = halved(contrast) if self.coarse else contrast
        receivers = len(self.operator.rig.receivers)
        rows = self.sensitivity.at(image).rows(self.pairs // receivers, self.pairs % receivers)
        rows = _real(rows).unflatten(2, image.shape[1:])
        return rows if self.coarse else 4 * halved(rows)

    def at(self, contrast: Tensor, residual: Tensor) -> Linear:
        """`contrast` is feasible, and `residual` is y − f(contrast)."""
        jacobian = self.jacobian(contrast)
        return Linear(jacobian, residual + applied(jacobian, halved(contrast)))


def _real(values: Tensor) -> Tensor:
    return torch.cat([values.real, values.imag], dim=1)


def _pairs(rig: Rig) -> tuple[np.ndarray, np.ndarray]:
    """Flat indices of the distinct pairs, and of each one's reciprocal twin, or else itself."""
    apart = np.linalg.norm(rig.transmitters[:, None] - rig.receivers, axis=2)
    out, back = np.nonzero(apart < 1e-6 * rig.wavelength)
    own = np.arange(apart.size).reshape(apart.shape)
    twins = own.copy()
    twins[np.ix_(out, back)] = own[np.ix_(out, back)].T
    pairs = own[own <= twins]
    pairs = np.sort(np.random.default_rng(0).permutation(pairs)[:MOST_PAIRS])
    return pairs, twins.ravel()[pairs]
