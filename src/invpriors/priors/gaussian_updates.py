"""What linear measurements tell of images whose pixels are independent and Gaussian."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import adaptive_avg_pool2d, interpolate

COARSE_SIDE = 32  # smooth measurements are held on a grid of about this side


class Update(NamedTuple):
    """The `step` (image, channel, y, x) to the posterior mean, and two numbers for each image.

    `determined` counts the degrees of freedom that the data fix. `chi_squared` is the residual's
    mean square in units of its expected one.
    """

    step: Tensor
    determined: Tensor
    chi_squared: Tensor


def coarse_shape(shape: tuple[int, ...]) -> tuple[int, int]:
    """The grid on which the rows of smooth measurements of images of `shape` are held."""
    rows, columns = (side // max(side // COARSE_SIDE, 1) for side in shape[-2:])
    return rows, columns


def cell_means(images: Tensor, shape: Sequence[int]) -> Tensor:
    """The means of `images` (..., y, x) on the grid of the last two numbers of `shape`."""
    return adaptive_avg_pool2d(images, (shape[-2], shape[-1]))


def apply_rows(rows: Tensor, images: Tensor) -> Tensor:
    """The measurements (image, row) of `images` (image, channel, y, x).

    `rows` (image, row, channel, y, x) act on the means over their own, coarser cells.
    """
    means = cell_means(images, rows.shape)
    return (rows.flatten(2) @ means.flatten(1)[..., None])[..., 0]


def projected_update(rows: Tensor, residual: Tensor, variance: Tensor, noise: Tensor) -> Update:
    """For measurements by `rows`, with a `residual` (image, row) and white `noise` (image,)."""
    flat = rows.flatten(2)
    coarse = cell_means(variance, rows.shape).flatten(1)
    gram = (flat * coarse[:, None] @ flat.mT).double()
    # The second term stays above the rounding errors of single precision.
    floor = noise.double().square() + 1e-6 * gram.detach().diagonal(0, 1, 2).amax(dim=1) + 1e-30
    identity = torch.eye(gram.shape[1], device=gram.device)
    inverse = torch.linalg.inv_ex(gram + floor[:, None, None] * identity).inverse
    weights = residual.double()[:, None] @ inverse
    back = (weights.float() @ flat).view(len(rows), *rows.shape[2:])
    step = variance * interpolate(back, variance.shape[-2:], mode="bilinear")
    determined = gram.shape[1] - floor * inverse.diagonal(0, 1, 2).sum(dim=1)
    chi_squared = (weights[:, 0] * residual).mean(dim=1)
    return Update(step, determined.detach().float(), chi_squared.detach().float())


def direct_update(residual: Tensor, variance: Tensor, noise: Tensor) -> Update:
    """For a measurement of each pixel, as in denoising."""
    total = variance + noise[:, None, None, None].square()
    determined = (variance / total).sum(dim=(1, 2, 3)).detach()
    chi_squared = (residual.square() / total).mean(dim=(1, 2, 3)).detach()
    return Update(variance / total * residual, determined, chi_squared)
