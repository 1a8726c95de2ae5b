"""The usual linear operators of imaging. Arrays may be NumPy's or torch's."""

import warnings
from collections.abc import Sequence
from math import prod
from typing import Any

import numpy as np
import torch
from numpy.typing import ArrayLike
from scipy import sparse
from scipy.fft import next_fast_len
from torch import Tensor
from torch.fft import fft2, fftshift, ifft2, ifftshift, irfft2, rfft2
from torch.nn.functional import pad

from invpriors.errors import InputError
from invpriors.physics.batches import as_tensor, per_sample, real_rows, single_precision
from invpriors.physics.operators import LinearOperator, Map, require_channels_first

PLANE = (-2, -1)


class Matrix(LinearOperator):
    """`matrix` (measurement, pixel), real or complex, on real images of `shape`, row by row.

    It may be sparse, as SciPy's or torch's. A Jacobian may have a first axis of samples.
    """

    def __init__(
        self, matrix: Tensor | ArrayLike, shape: Sequence[int], device: torch.device | None = None
    ) -> None:
        if sparse.issparse(matrix):
            self.entries, self.transposed = (_csr(x, device) for x in (matrix, matrix.T))  # type: ignore[union-attr]
        elif isinstance(matrix, Tensor) and matrix.layout != torch.strided:
            entries = single_precision(matrix).to(device).to_sparse_coo()
            with warnings.catch_warnings(action="ignore"):  # torch calls this layout a beta
                self.entries, self.transposed = entries.to_sparse_csr(), entries.T.to_sparse_csr()
        else:
            is_jacobian = isinstance(matrix, Tensor) and matrix.ndim == 3
            self.entries = (as_tensor if is_jacobian else single_precision)(matrix).to(device)
        self.shape = tuple(np.atleast_1d(shape).tolist())
        if self.entries.ndim not in (2, 3) or self.entries.shape[-1] != prod(self.shape):
            raise InputError(
                f"The matrix is {tuple(self.entries.shape)}, but images of {self.shape} need "
                f"(measurement, {prod(self.shape)})."
            )
        self.samples = len(self.entries) if self.entries.ndim == 3 else 1
        self.dtype = self.entries.dtype.to_real()
        self.device = self.entries.device
        self.sparse = self.entries.layout != torch.strided
        if not self.sparse:
            self.transposed = self.entries.mT
            self.matrix = real_rows(self.transposed, 1).mT

    @property
    def dense(self) -> bool:
        return not self.sparse or super().dense

    def _times(self, entries: Tensor, vectors: Tensor) -> Tensor:
        vectors = vectors.to(entries.dtype)
        if self.sparse:
            columns = vectors.reshape(-1, vectors.shape[-1]).T.squeeze(1)  # a vector is faster
            return (entries @ columns).movedim(0, -1).reshape(*vectors.shape[:-1], -1)
        return (vectors[..., None, :] @ entries.mT)[..., 0, :]

    def __call__(self, images: Tensor) -> Tensor:
        return self._times(self.entries, self.checked(images).flatten(-len(self.shape)))

    def adjoint(self, measured: Tensor) -> Tensor:
        pixels = self._times(self.transposed, as_tensor(measured).conj())
        return pixels.real.unflatten(-1, self.shape)


def _csr(matrix: Any, device: torch.device | None) -> Tensor:
    """A sparse matrix of SciPy's as torch's, in single precision."""
    rows = sparse.csr_array(matrix, dtype=np.complex64 if np.iscomplexobj(matrix) else np.float32)
    rows.sum_duplicates()
    parts = map(torch.from_numpy, (rows.indptr, rows.indices, rows.data))
    with warnings.catch_warnings(action="ignore"):  # torch calls this layout a beta
        return torch.sparse_csr_tensor(*parts, rows.shape).to(device)  # type: ignore[call-arg, arg-type]


def gaussian_sensing(
    shape: Sequence[int], measurements: int, seed: int, device: torch.device
) -> Matrix:
    """A matrix with entries from N(0, 1), unscaled, as in Bora et al."""
    generator = torch.Generator().manual_seed(seed)
    return Matrix(torch.randn(measurements, prod(shape), generator=generator).to(device), shape)


def convolve(images: Tensor, kernels: Tensor) -> Tensor:
    """Convolve (..., y, x) at its size, with zeros outside. Kernels are odd, and broadcast."""
    rows, columns = images.shape[-2:]
    high, wide = kernels.shape[-2:]
    size = (rows + high - 1, columns + wide - 1)
    full = irfft2(rfft2(images, size) * rfft2(kernels, size), size)
    return full[..., high // 2 : high // 2 + rows, wide // 2 : wide // 2 + columns]


def gaussian_kernel(deviation: float) -> Tensor:
    """A normalised Gaussian (y, x) of `deviation` pixels, out to three deviations."""
    reach = int(3 * deviation + 1)
    profile = (-((torch.arange(-reach, reach + 1) / deviation) ** 2) / 2).softmax(dim=0)
    return profile.outer(profile)


class Blur(LinearOperator):
    """Convolution of images of `shape` (..., y, x) with `kernel` (y, x), at the images' size.

    The kernel's centre is at half its size, rounded down. Beyond the border lie "zeros", or with
    "circular" the image repeats.
    """

    warm_steps = 1

    def __init__(
        self, kernel: Tensor | ArrayLike, shape: Sequence[int], padding: str = "zeros"
    ) -> None:
        kernel = single_precision(kernel)
        self.shape = tuple(shape)
        self.device = kernel.device
        self.circular = padding == "circular"
        if padding not in ("zeros", "circular"):
            raise InputError(f"padding is '{padding}', but must be 'zeros' or 'circular'.")
        require_channels_first(shape)
        sides = list(zip(self.shape[-2:], kernel.shape, strict=False))
        if (
            kernel.is_complex()
            or kernel.ndim != 2
            or len(sides) != 2
            or any(reach > side for side, reach in sides)
        ):
            raise InputError(
                f"The kernel is {tuple(kernel.shape)}, but must be real, (y, x) and no larger "
                f"than the images, {self.shape}."
            )
        self.size = [
            side if self.circular else next_fast_len(side + reach // 2, real=True)
            for side, reach in sides
        ]
        high, wide = kernel.shape
        padded = pad(kernel, (0, self.size[1] - wide, 0, self.size[0] - high))
        self.transfer = rfft2(padded.roll((-(high // 2), -(wide // 2)), PLANE))
        self.reversed = self.transfer.conj().resolve_conj()
        self._power = self.transfer.abs().square()

    def filtered(self, images: Tensor, transfer: Tensor) -> Tensor:
        """`images`, padded with zeros, under the filter `transfer`."""
        full = irfft2(rfft2(images, self.size) * transfer, self.size)
        return full[..., : self.shape[-2], : self.shape[-1]]

    def __call__(self, images: Tensor) -> Tensor:
        return self.filtered(self.checked(images), self.transfer)

    def adjoint(self, measured: Tensor) -> Tensor:
        return self.filtered(self.checked(measured), self.reversed)

    def proximal_map(self, measured: Tensor, damping: Tensor) -> Map | None:
        if not self.circular:
            return super().proximal_map(measured, damping)
        damping = per_sample(damping, measured)
        inverse = (self._power + damping).reciprocal_()
        data = rfft2(measured) * self.reversed * inverse
        kept = (damping * inverse).to(data.dtype)
        return lambda images: irfft2(data.addcmul(rfft2(images), kept), self.size)

    def preconditioner(self, damping: Tensor) -> Map:
        inverse = (self._power + damping.view(-1, *[1] * len(self.shape))).reciprocal_()
        inverse = inverse.to(self.transfer.dtype)
        return lambda images: self.filtered(images, inverse)


class CroppedBlur(LinearOperator):
    """Convolution with `kernel`, kept where it stays inside the images of `shape` (..., y, x).

    It is the blur of a photograph, into which light spills from beyond the frame.
    """

    warm_steps = 2

    def __init__(self, kernel: Tensor | ArrayLike, shape: Sequence[int]) -> None:
        self.shape = tuple(shape)
        padded = [next_fast_len(side, real=True) for side in self.shape[-2:]]
        self.blur = Blur(kernel, (*self.shape[:-2], *padded), "circular")
        self.device = self.blur.device
        sides = zip(self.shape[-2:], np.shape(kernel), strict=True)
        # The pixels that face the measured ones.
        self.frame: tuple = (
            ...,
            *(slice((reach - 1) // 2, side - reach // 2) for side, reach in sides),
        )

    def __call__(self, images: Tensor) -> Tensor:
        return self.blur.filtered(self.checked(images), self.blur.transfer)[self.frame]

    def adjoint(self, measured: Tensor) -> Tensor:
        placed = pad(as_tensor(measured), (self.frame[2].start, 0, self.frame[1].start, 0))
        images = self.blur.filtered(placed, self.blur.reversed)
        return images[..., : self.shape[-2], : self.shape[-1]]

    def data_preconditioner(self, damping: Tensor) -> Map:
        inverse = self.blur.preconditioner(damping)
        return lambda measured: inverse(measured)[..., : measured.shape[-2], : measured.shape[-1]]


class Downsample(LinearOperator):
    """The mean of each block of `factor` × `factor` pixels, in images of `shape` (..., y, x)."""

    def __init__(
        self, factor: int, shape: Sequence[int], device: torch.device | None = None
    ) -> None:
        if factor < 1 or shape[-2] % factor or shape[-1] % factor:
            raise InputError(f"The factor {factor} does not divide images of {tuple(shape)}.")
        require_channels_first(shape)
        self.factor = factor
        self.shape = tuple(shape)
        self.device = device

    def __call__(self, images: Tensor) -> Tensor:
        columns = self.checked(images).unflatten(-1, (-1, self.factor))
        return columns.unflatten(-3, (-1, self.factor)).mean(dim=(-3, -1))

    def adjoint(self, measured: Tensor) -> Tensor:
        spread = (as_tensor(measured) / self.factor**2).repeat_interleave(self.factor, dim=-1)
        return spread.repeat_interleave(self.factor, dim=-2)

    def proximal_map(self, measured: Tensor, damping: Tensor) -> Map:
        powers = per_sample(self.factor**-2 + damping, measured)
        return lambda images: images + self.adjoint((measured - self(images)) / powers)


class Mask(LinearOperator):
    """The pixels that `seen`, of the images' shape, marks: (..., *shape) → (..., pixel).

    `solve` also takes whole images, and ignores their other pixels.
    """

    def __init__(self, seen: Tensor | ArrayLike) -> None:
        marks = single_precision(seen)
        if not ((marks == 0) | (marks == 1)).all() or not marks.any():
            raise InputError("A mask must hold only 0 and 1, or False and True, and a 1 somewhere.")
        self.pixels = marks.flatten().nonzero()[:, 0]
        self.shape = tuple(marks.shape)
        self.device = marks.device

    def __call__(self, images: Tensor) -> Tensor:
        pixels = self.checked(images).flatten(-len(self.shape))
        return pixels.gather(-1, self.pixels.expand(*pixels.shape[:-1], -1))

    def adjoint(self, measured: Tensor) -> Tensor:
        measured = as_tensor(measured)
        empty = measured.new_zeros(*measured.shape[:-1], prod(self.shape))
        places = self.pixels.expand_as(measured)
        return empty.scatter_(-1, places, measured).unflatten(-1, self.shape)

    def proximal_map(self, measured: Tensor, damping: Tensor) -> Map:
        seen = self.adjoint(measured)
        shares = self.adjoint((1 / (1 + damping[:, None])).expand_as(measured))
        return lambda images: images.lerp(seen, shares)

    def arranged(self, measured: Tensor) -> Tensor:
        return self(measured) if measured.shape[1:] == self.shape else measured


class FourierSampling(LinearOperator):
    """The coefficients of the centred, orthonormal Fourier transform that `sampled` (y, x) marks.

    Images are real unless `complex_images` is set. `solve` also takes whole spectra.
    """

    def __init__(self, sampled: Tensor | ArrayLike, complex_images: bool = False) -> None:
        self.mask = Mask(sampled)
        self.shape = self.mask.shape
        require_channels_first(self.shape)
        self.device = self.mask.device
        self.dtype = torch.complex64 if complex_images else torch.float32
        # A real image's coefficient is also that of the opposite frequency, conjugated.
        marks = ifftshift(self.mask.adjoint(torch.ones_like(self.mask.pixels).float()), PLANE)
        mirrored = marks if complex_images else marks.flip(PLANE).roll((1, 1), PLANE)
        self._power = self.mask(fftshift((marks + mirrored) / 2, PLANE))

    def __call__(self, images: Tensor) -> Tensor:
        spectrum = fft2(ifftshift(self.checked(images), PLANE), norm="ortho")
        return self.mask(fftshift(spectrum, PLANE))

    def adjoint(self, measured: Tensor) -> Tensor:
        images = ifft2(ifftshift(self.mask.adjoint(measured), PLANE), norm="ortho")
        return fftshift(images if self.dtype.is_complex else images.real, PLANE)

    def proximal_map(self, measured: Tensor, damping: Tensor) -> Map:
        powers = self._power + damping[:, None]
        return lambda images: images + self.adjoint((measured - self(images)) / powers)

    def arranged(self, measured: Tensor) -> Tensor:
        return self.mask.arranged(measured)
