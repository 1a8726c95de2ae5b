"""More handwriting from little: random affine and elastic distortions."""

import torch
from torch import Generator, Tensor
from torch.nn.functional import affine_grid, grid_sample, interpolate

AFFINE = torch.tensor([[0.08, 0.1, 0.02], [0.06, 0.05, 0.02]])  # deviations of the map's entries
ELASTIC = 0.035  # of the half-width, at 4 × 4 points


def distorted(images: Tensor, amount: float, generator: Generator) -> Tensor:
    """`images` (image, y, x) within [0, 1], each under a random warp that `amount` scales."""
    if not amount:
        return images
    count, *size = images.shape
    maps = torch.eye(2, 3) + amount * AFFINE * torch.randn(count, 2, 3, generator=generator)
    bends = amount * ELASTIC * torch.randn(count, 2, 4, 4, generator=generator)
    grid = affine_grid(maps.to(images), [count, 1, *size], align_corners=False)
    grid += interpolate(bends.to(images), size, mode="bicubic").permute(0, 2, 3, 1)
    moved = grid_sample(images[:, None], grid, mode="bicubic", align_corners=False)[:, 0]
    return (1.04 * moved - 0.02).clamp(0, 1)  # as sharp as before the interpolation
