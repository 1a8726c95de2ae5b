"""Accelerated proximal gradient descent (FISTA), for a batch of problems."""

from collections.abc import Callable

import torch
from torch import Generator, Tensor

Map = Callable[[Tensor], Tensor]


def fista(step: Map, start: Tensor, steps: int) -> Tensor:
    """`step` is one gradient step on the smooth part, followed by the other part's proximal map."""
    current = ahead = start
    for number in range(steps):
        previous, current = current, step(ahead)
        ahead = current + number / (number + 3) * (current - previous)
    return current


def shrink(values: Tensor, threshold: Tensor | float, size: Tensor | None = None) -> Tensor:
    """Soft thresholding of each value by its magnitude, or by that of its group, `size`."""
    size = values.abs() if size is None else size
    return values * (1 - threshold / size.clamp(min=1e-20)).clamp(min=0)


def largest_eigenvalue(normal: Map, like: Tensor, steps: int = 20) -> float:
    """Of a positive operator on tensors `like` this one, by power iteration, with 5% to spare."""
    vector = torch.randn(like.shape, dtype=like.dtype, generator=Generator().manual_seed(0))
    vector = vector.to(like.device)
    for _ in range(steps):
        vector = normal(vector / vector.norm())
    return 1.05 * float(vector.norm())
