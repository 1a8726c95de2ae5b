"""Arithmetic on tensors whose first axis counts independent samples."""

import numpy as np
import torch
from numpy.typing import ArrayLike
from torch import Tensor

from invpriors.errors import InputError


def as_tensor(values: Tensor | ArrayLike) -> Tensor:
    """Any array as a tensor of real or complex floats, with NaN where it is masked."""
    if not isinstance(values, Tensor):
        try:
            floats = np.result_type(np.asarray(values), np.float32)
            filled = np.ma.filled(np.ma.array(values, floats, copy=True), np.nan)
            values = torch.from_numpy(np.asarray(filled, order="C"))
        except (TypeError, ValueError) as error:
            raise InputError(f"This is not one array of numbers: {values!r:.60}.") from error
    return values if values.is_floating_point() or values.is_complex() else values.float()


def single_precision(values: Tensor | ArrayLike) -> Tensor:
    """Any array as a tensor of float32, or of complex64 if it is complex."""
    values = as_tensor(values)
    return values.to(torch.complex64 if values.is_complex() else torch.float32)


def per_sample(values: Tensor | float, like: Tensor) -> Tensor:
    """One number, or one for each sample, shaped to broadcast against `like` (sample, ...)."""
    return torch.as_tensor(values, device=like.device).reshape(-1, *[1] * (like.ndim - 1))


def real_rows(values: Tensor, axes: int) -> Tensor:
    """The last `axes` axes as one axis of real numbers; a complex number gives two."""
    if values.is_complex():
        return torch.view_as_real(values.resolve_conj()).flatten(-axes - 1)
    return values.flatten(-axes)


def from_real_rows(rows: Tensor, like: Tensor) -> Tensor:
    """The inverse of `real_rows`, for samples with the shape and type of the one sample `like`."""
    if like.is_complex():
        return torch.view_as_complex(rows.contiguous().unflatten(-1, (*like.shape, 2)))
    return rows.unflatten(-1, like.shape)


def inner(left: Tensor, right: Tensor) -> Tensor:
    """The real inner product of each sample, (sample,)."""
    return torch.linalg.vecdot(real_rows(left, left.ndim - 1), real_rows(right, right.ndim - 1))


def squared_norm(values: Tensor) -> Tensor:
    """The sum of squared magnitudes of each sample, (sample,)."""
    return inner(values, values)


def standard_normal(like: Tensor, seed: int = 0) -> Tensor:
    """Noise with the shape of `like`, whose real numbers have a deviation of 1.

    Every sample gets the same draw, so that its result does not depend on its neighbours.
    """
    generator = torch.Generator().manual_seed(seed)
    noise = torch.randn(like.shape[1:], dtype=like.dtype, generator=generator).to(like.device)
    return (noise * 2**0.5 if like.is_complex() else noise).expand_as(like)
