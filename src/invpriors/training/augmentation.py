"""More handwriting from little: random affine and elastic distortions. And random camera shake."""

import torch
from torch import Generator, Tensor
from torch.nn.functional import affine_grid, grid_sample, interpolate

AFFINE = torch.tensor([[0.08, 0.1, 0.02], [0.06, 0.05, 0.02]])  # deviations of the map's entries
ELASTIC = 0.035  # of the half-width, at 4 × 4 points
KERNEL_SIZE = 9


def distorted(images: Tensor, amount: float, generator: Generator) -> Tensor:
    if not amount:
        return images
    count, size = len(images), list(images.shape[1:])
    maps = torch.eye(2, 3) + amount * AFFINE * torch.randn(count, 2, 3, generator=generator)
    bends = amount * ELASTIC * torch.randn(count, 2, 4, 4, generator=generator)
    grid = affine_grid(maps.to(images), [count, 1, *size], align_corners=False)
    grid += interpolate(bends.to(images), size, mode="bicubic").permute(0, 2, 3, 1)
    moved = grid_sample(images[:, None], grid, mode="bicubic", align_corners=False)[:, 0]
    return (1.04 * moved - 0.02).clamp(0, 1)  # as sharp as before the interpolation


def shake_kernels(count: int, size: int, generator: Generator) -> Tensor:
    """Centred, curved streaks (kernel, y, x) whose brightest pixel is 1."""
    angle, bend, length = torch.rand(3, count, 1, generator=generator)
    time = torch.linspace(-0.5, 0.5, 24)
    heading = torch.pi * (2 * angle + 1.5 * (bend - 0.5) * time)
    path = (
        torch.stack([heading.sin(), heading.cos()]).cumsum(dim=2) * (0.5 + 0.5 * length) * size / 24
    )
    offsets = (path - path.mean(dim=2, keepdim=True))[..., None] - torch.arange(size) + size // 2
    rows, columns = (1 - offsets.abs()).clamp(min=0)
    kernels = rows.mT @ columns
    return kernels / kernels.amax(dim=(1, 2), keepdim=True)
