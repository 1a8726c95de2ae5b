"""Random kernels of camera shake, for blind deblurring."""

import torch
from torch import Generator, Tensor

KERNEL_SIZE = 9
PATH_POINTS = 24


def shake_kernels(count: int, size: int, generator: Generator) -> Tensor:
    """Centred, curved streaks (kernel, y, x) whose brightest pixel is 1."""
    angle, bend, length = torch.rand(3, count, 1, generator=generator)
    time = torch.linspace(-0.5, 0.5, PATH_POINTS)
    heading = torch.pi * (2 * angle + 1.5 * (bend - 0.5) * time)
    path = torch.stack([heading.sin(), heading.cos()]).cumsum(dim=2)
    path = path * (0.5 + 0.5 * length) * size / PATH_POINTS
    offsets = (path - path.mean(dim=2, keepdim=True))[..., None] - torch.arange(size) + size // 2
    rows, columns = (1 - offsets.abs()).clamp(min=0)
    kernels = rows.mT @ columns
    return kernels / kernels.amax(dim=(1, 2), keepdim=True)
