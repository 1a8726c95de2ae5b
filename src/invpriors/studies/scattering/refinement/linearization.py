"""Scattering as refinement sees it: a few real rows, and a dense Jacobian on a coarser grid."""

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d

from invpriors.physics.geometry import Grid, Rig
from invpriors.physics.operators import LinearOperator, Operator
from invpriors.physics.scattering import Scattering
from invpriors.solvers.gauss_newton import gaussian_step

MOST_PAIRS = 128  # of a larger rig, an even choice
MOST_PERMITTIVITY = 9.5
FAINT = 0.01  # a contrast below this is empty space
FIELD_TOLERANCE, JACOBIAN_TOLERANCE = 0.01, 0.03


def downsampled(images: Tensor) -> Tensor:
    """Images (scene, y, x) on cells of twice the width."""
    return avg_pool2d(images, 2)


class CoarseJacobian(LinearOperator):
    """The derivative of the rows in each cell of twice the width: `entries` (scene, row, y, x)."""

    def __init__(self, entries: Tensor) -> None:
        self.entries = entries
        self.samples = len(entries)
        self.shape = (2 * entries.shape[2], 2 * entries.shape[3])
        self.device = entries.device

    def __call__(self, images: Tensor) -> Tensor:
        return self.on_coarse(downsampled(images))

    def on_coarse(self, images: Tensor) -> Tensor:
        """The rows (scene, row) of images that are already downsampled."""
        return (self.entries.flatten(2) @ images.flatten(1)[..., None])[..., 0]

    def adjoint(self, measured: Tensor) -> Tensor:
        coarse = (measured[..., None, None] * self.entries).sum(dim=-3) / 4
        return coarse.repeat_interleave(2, dim=-1).repeat_interleave(2, dim=-2)

    def posterior_step(self, residual: Tensor, variance: Tensor, noise: Tensor) -> Tensor:
        """The coarse step to the posterior mean, for independent coarse cells of `variance`."""
        step = gaussian_step(self.entries.flatten(2), residual, noise, variance.flatten(1))
        return step.view_as(variance)


class DistinctPairs(Operator):
    """(scene, y, x) → the real parts, then the imaginary parts, of the rig's distinct pairs.

    Where a transmitter and a receiver can swap places, the two measurements count as one.
    """

    def __init__(self, grid: Grid, rig: Rig, device: torch.device) -> None:
        self.scattering = Scattering(grid, rig, FIELD_TOLERANCE)
        self.shape = self.scattering.shape
        self.most_contrast = min(MOST_PERMITTIVITY, self.scattering.most_permittivity) - 1
        self.coarse = self.scattering.most_permittivity > 4 * MOST_PERMITTIVITY
        jacobian_grid = grid.divided(0.5) if self.coarse else grid
        self.for_jacobian = Scattering(jacobian_grid, rig, JACOBIAN_TOLERANCE)
        self.pairs, self.reciprocal = (torch.from_numpy(each).to(device) for each in _pairs(rig))

    def __call__(self, images: Tensor) -> Tensor:
        return self.as_rows(self.scattering(images))

    def linearize(self, images: Tensor) -> CoarseJacobian:
        images = downsampled(images) if self.coarse else images
        receivers = len(self.scattering.rig.receivers)
        jacobian = self.for_jacobian.linearize(images)
        rows = _real(jacobian.pair_rows(self.pairs // receivers, self.pairs % receivers))
        rows = rows.unflatten(2, images.shape[1:])
        return CoarseJacobian(rows if self.coarse else 4 * downsampled(rows))

    def project(self, images: Tensor) -> Tensor:
        return images.clamp(max=self.most_contrast).masked_fill(images < FAINT, 0)

    def as_rows(self, fields: Tensor) -> Tensor:
        """(scene, transmitter, receiver) → (scene, row)."""
        fields = fields.flatten(1)
        return _real((fields[:, self.pairs] + fields[:, self.reciprocal]) / 2)

    def reciprocity_noise(self, fields: Tensor) -> Tensor:
        """The deviation (scene,) of a real number that swapped pairs show; NaN if too few do."""
        fields = fields.flatten(1)
        gaps = (fields[:, self.pairs] - fields[:, self.reciprocal])[
            :, self.pairs != self.reciprocal
        ]
        noise = (gaps.abs().square().mean(dim=1) / 4).sqrt()
        return noise.where((gaps != 0).sum(dim=1) >= 3, torch.nan)  # equal ones were copied


def _real(values: Tensor) -> Tensor:
    return torch.cat([values.real, values.imag], dim=1)


def _pairs(rig: Rig) -> tuple[np.ndarray, np.ndarray]:
    """Flat indices of the distinct pairs, and of each one's reciprocal pair, or else itself."""
    apart = np.linalg.norm(rig.transmitters[:, None] - rig.receivers, axis=2)
    out, back = np.nonzero(apart < 1e-6 * rig.wavelength)
    own = np.arange(apart.size).reshape(apart.shape)
    reciprocal = own.copy()
    reciprocal[np.ix_(out, back)] = own[np.ix_(out, back)].T
    pairs = np.sort(np.random.default_rng(0).permutation(own[own <= reciprocal])[:MOST_PAIRS])
    return pairs, reciprocal.ravel()[pairs]
