"""Linear operators from images (..., y, x) to measurements (..., measurement)."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import prod
from typing import NamedTuple

import torch
from torch import Generator, Tensor
from torch.fft import irfft2, rfft2

from invpriors.physics.noise import add_white_noise

RESOLUTION = 1e-6  # singular values below this share of the largest count as zero


class Spectrum(NamedTuple):
    """A = `left` diag(`values`) `right`, without the null space."""

    left: Tensor
    values: Tensor
    right: Tensor


class LinearOperator(ABC):
    def __init__(self, shape: Sequence[int], measurements: int, device: torch.device) -> None:
        self.shape, self.measurements, self.device = tuple(shape), measurements, device

    @abstractmethod
    def __call__(self, images: Tensor) -> Tensor: ...

    @abstractmethod
    def adjoint(self, measured: Tensor) -> Tensor: ...

    @cached_property
    def matrix(self) -> Tensor:
        return self.adjoint(torch.eye(self.measurements, device=self.device)).flatten(1)

    @cached_property
    def gain(self) -> float:
        """A measurement's deviation when each pixel has a deviation of 1."""
        return float(self.matrix.norm() / self.measurements**0.5)

    @cached_property
    def spectrum(self) -> Spectrum:
        """From the smaller Gram matrix, which is several times as fast as an SVD."""
        wide = self.measurements <= prod(self.shape)
        matrix = (self.matrix if wide else self.matrix.T).double()
        powers, short = torch.linalg.eigh(matrix @ matrix.T)
        kept = powers > RESOLUTION**2 * powers[-1]
        values, short = powers[kept].sqrt(), short[:, kept]
        long = (short / values).T @ matrix
        left, right = (short, long) if wide else (long.T, short.T)
        return Spectrum(*(each.float().contiguous() for each in (left, values, right)))


class Matrix(LinearOperator):
    """`matrix` is (measurement, pixel), with the pixels row by row."""

    def __init__(self, matrix: Tensor, shape: Sequence[int]) -> None:
        super().__init__(shape, len(matrix), matrix.device)
        self.matrix = matrix

    def __call__(self, images: Tensor) -> Tensor:
        return images.flatten(-2) @ self.matrix.T

    def adjoint(self, measured: Tensor) -> Tensor:
        return (measured @ self.matrix).unflatten(-1, self.shape)


def gaussian_sensing(
    shape: Sequence[int], measurements: int, seed: int, device: torch.device
) -> Matrix:
    """Entries from N(0, 1), unscaled, as Bora et al. have them for MNIST."""
    entries = torch.randn(measurements, prod(shape), generator=Generator().manual_seed(seed))
    return Matrix(entries.to(device), shape)


def convolve(images: Tensor, kernels: Tensor) -> Tensor:
    """With zeros outside the image, at its size. Kernels have odd sizes, and broadcast."""
    (rows, columns), (high, wide) = images.shape[-2:], kernels.shape[-2:]
    size = (rows + high - 1, columns + wide - 1)
    full = irfft2(rfft2(images, size) * rfft2(kernels, size), size)
    return full[..., high // 2 : high // 2 + rows, wide // 2 : wide // 2 + columns]


class Blur(LinearOperator):
    def __init__(self, kernel: Tensor, shape: Sequence[int]) -> None:
        super().__init__(shape, prod(shape), kernel.device)
        self.kernel = kernel

    def __call__(self, images: Tensor) -> Tensor:
        return convolve(images, self.kernel).flatten(-2)

    def adjoint(self, measured: Tensor) -> Tensor:
        return convolve(measured.unflatten(-1, self.shape), self.kernel.flip(0, 1))


def gaussian_kernel(deviation: float) -> Tensor:
    reach = int(3 * deviation + 1)
    profile = (-((torch.arange(-reach, reach + 1) / deviation) ** 2) / 2).softmax(dim=0)
    return profile.outer(profile)


class Downsample(LinearOperator):
    """The mean of each block of `factor` × `factor` pixels."""

    def __init__(self, factor: int, shape: Sequence[int], device: torch.device) -> None:
        self.blocks = (shape[0] // factor, factor, shape[1] // factor, factor)
        super().__init__(shape, prod(shape) // factor**2, device)

    def __call__(self, images: Tensor) -> Tensor:
        return images.reshape(*images.shape[:-2], *self.blocks).mean(dim=(-3, -1)).flatten(-2)

    def adjoint(self, measured: Tensor) -> Tensor:
        rows, factor, columns, _ = self.blocks
        spread = measured.unflatten(-1, (rows, 1, columns, 1)).expand(
            *measured.shape[:-1], *self.blocks
        )
        return spread.reshape(*measured.shape[:-1], *self.shape) / factor**2


class Inpaint(LinearOperator):
    """The pixels that `seen` (y, x) marks."""

    def __init__(self, seen: Tensor) -> None:
        self.pixels = seen.flatten().nonzero()[:, 0]
        super().__init__(seen.shape, len(self.pixels), seen.device)

    def __call__(self, images: Tensor) -> Tensor:
        return images.flatten(-2).index_select(-1, self.pixels)

    def adjoint(self, measured: Tensor) -> Tensor:
        empty = measured.new_zeros(*measured.shape[:-1], prod(self.shape))
        return empty.index_copy(-1, self.pixels, measured).unflatten(-1, self.shape)


@dataclass(frozen=True)
class Problem:
    """`measured` (sample, measurement) is A x with white noise of the deviation `noise`."""

    operator: LinearOperator
    measured: Tensor
    noise: float

    @staticmethod
    def simulated(operator: LinearOperator, images: Tensor, noise: float, seed: int) -> "Problem":
        clean = operator(images.to(operator.device))
        return Problem(
            operator, add_white_noise(clean, noise, Generator().manual_seed(seed)), noise
        )

    def first(self, count: int) -> "Problem":
        return Problem(self.operator, self.measured[:count], self.noise)

    def pulled(self, images: Tensor, ratio: float) -> Tensor:
        """argmin ‖y − A x‖² + `ratio` ‖x − `images`‖²."""
        left, values, right = self.operator.spectrum
        residual = self.measured @ left - images.flatten(1) @ right.T * values
        return images + (residual * (values / (values**2 + ratio)) @ right).view_as(images)
