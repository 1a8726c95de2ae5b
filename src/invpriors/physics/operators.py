"""The interface of every forward operator.

An operator takes images (..., sample, *shape) to measurements (..., sample, ...), which are real
or complex. Adjoints are those of the real inner product, so a real image has a real adjoint.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from math import prod
from typing import Any, NamedTuple

import torch
from numpy.typing import ArrayLike
from torch import Tensor

from invpriors.errors import InputError
from invpriors.physics.batches import (
    as_tensor,
    from_real_rows,
    real_rows,
    squared_norm,
    standard_normal,
)

Map = Callable[[Tensor], Tensor]
ROWS_AT_ONCE = 8
RESOLUTION = 1e-6  # singular values below this share of the largest count as zero
DENSE_ROWS, DENSE_ENTRIES = 1024, 2**21  # a linear operator within both may be made dense


class Operator(ABC):
    """A forward model f from images of `shape` and `dtype` to measurements.

    `device` is where it computes; with None it follows its input.
    """

    shape: tuple[int, ...]
    dtype: torch.dtype = torch.float32
    device: torch.device | None = None

    @abstractmethod
    def __call__(self, images: Tensor) -> Tensor:
        """The measurements f(`images`)."""

    @abstractmethod
    def linearize(self, images: Tensor) -> "LinearOperator":
        """The Jacobian at each of `images` (sample, *shape), as one operator on all samples."""

    @property
    def linear(self) -> bool:
        """Whether `linearize` gives one operator for all images, which equals this one."""
        return False

    def project(self, images: Tensor) -> Tensor:
        """The nearest images that are physically possible."""
        return images

    def start(self, measured: Tensor) -> Tensor:
        """The images (sample, *shape) from which a search for `measured` begins."""
        return torch.zeros(len(measured), *self.shape, dtype=self.dtype, device=measured.device)

    def coarsened(self, shape: tuple[int, int]) -> "Operator | None":
        """A fast, rough model on the same domain with only `shape` cells, if there is one."""
        return None

    def checked(self, images: Tensor | ArrayLike) -> Tensor:
        """A user's `images` (..., *shape) as a tensor, or an error if they have another shape."""
        images = as_tensor(images)
        if images.shape[-len(self.shape) :] != self.shape:
            expected = ", ".join(map(str, self.shape))
            raise InputError(
                f"The images are {tuple(images.shape)}, but must be (sample, {expected})."
            )
        return images

    def arranged(self, measured: Tensor) -> Tensor:
        """A user's measurements as this operator gives them, if it accepts another layout too."""
        return measured


def require_channels_first(shape: Sequence[int]) -> None:
    """Refuse what looks like (y, x, colour), since the last two axes count as the image's plane."""
    if len(shape) == 3 and shape[2] in (3, 4) and min(shape[:2]) > 4:
        raise InputError(f"Images of {tuple(shape)} seem to end in colour. Use (channel, y, x).")


class Spectrum(NamedTuple):
    """A = `left` diag(`values`) `right` on real rows, without the null space."""

    left: Tensor
    values: Tensor
    right: Tensor


class LinearOperator(Operator):
    """A linear map A. A Jacobian is another map for each of its `samples`.

    Its fast paths are `proximal_map` and the two preconditioners, which a subclass may override.
    """

    samples: int = 1
    warm_steps = 4  # of conjugate gradients, in a proximal map that starts near its solution

    @abstractmethod
    def adjoint(self, measured: Tensor) -> Tensor:
        """The images Aᵀ `measured`."""

    def linearize(self, images: Tensor) -> "LinearOperator":
        return self

    @property
    def linear(self) -> bool:
        return True

    @cached_property
    def probe(self) -> Tensor:
        """The measurements (sample, ...) of an image of white noise."""
        like = torch.empty(self.samples, *self.shape, dtype=self.dtype, device=self.device)
        return self(standard_normal(like))

    @cached_property
    def rows(self) -> int:
        """The real numbers in one sample's measurements."""
        return self.probe[0].numel() * (1 + self.probe.is_complex())

    @property
    def dense(self) -> bool:
        """Whether `matrix` and `spectrum` exist: for real images, and a small operator."""
        small = self.rows <= DENSE_ROWS and self.rows * prod(self.shape) <= DENSE_ENTRIES
        return small and not self.dtype.is_complex

    @cached_property
    def matrix(self) -> Tensor:
        """The real matrix (row, pixel), or (sample, row, pixel) for several `samples`."""
        if not self.dense:
            raise InputError(
                f"An operator of {self.rows:,} rows on {self.shape} is not made dense."
            )
        units = from_real_rows(torch.eye(self.rows, device=self.device), self.probe[0])
        rows = self.adjoint(units[:, None].expand(-1, *self.probe.shape))
        return rows.flatten(2).transpose(0, 1).squeeze(0)

    def rows_along(self, directions: Tensor) -> Tensor:
        """The images Aᵀ u (sample, direction, ...) of `directions` u (direction, ...) of data."""
        each = directions[:, None].expand(-1, self.samples, *directions.shape[1:])
        return torch.cat([self.adjoint(part) for part in each.split(ROWS_AT_ONCE)]).transpose(0, 1)

    @cached_property
    def gain(self) -> Tensor:
        """A real measurement's deviation when each pixel has a deviation of 1, (sample,)."""
        if self.dense:
            return self.matrix.norm(dim=(-2, -1)).reshape(-1) / self.rows**0.5
        return (squared_norm(self.probe) / self.rows).sqrt()

    @cached_property
    def power(self) -> Tensor:
        """A typical squared singular value (sample,), weighted towards the largest."""
        return squared_norm(self.adjoint(self.probe)) / squared_norm(self.probe).clamp(min=1e-35)

    @cached_property
    def spectrum(self) -> Spectrum:
        """The SVD of `matrix`, from the smaller Gram matrix, which is several times as fast."""
        wide = self.rows <= prod(self.shape)
        matrix = (self.matrix if wide else self.matrix.mT).double()
        powers, short = torch.linalg.eigh(matrix @ matrix.mT)
        kept = powers > RESOLUTION**2 * powers[..., -1:]
        rank = max(int(kept.sum(dim=-1).max()), 1)
        values = powers.where(kept, 0).sqrt()[..., -rank:]
        short = short[..., -rank:]
        long = (short / values.where(values > 0, torch.inf)[..., None, :]).mT @ matrix
        left, right = (short, long) if wide else (long.mT, short.mT)
        return Spectrum(*(each.float().contiguous() for each in (left, values, right)))

    def proximal_map(self, measured: Tensor, damping: Tensor) -> Map | None:
        """v → argmin ‖A x − `measured`‖² + `damping` ‖x − v‖², or None without a closed form.

        `damping` is (sample or 1,).
        """
        if not self.dense:
            return None
        left, values, right = self.spectrum
        data = real_rows(measured, measured.ndim - 1)[:, None] @ left
        values = values[..., None, :]
        factors = values / (values.square() + damping[:, None, None])

        def proximal(images: Tensor) -> Tensor:
            residual = data - images.flatten(1)[:, None] @ right.mT * values
            return images + (residual * factors @ right).view_as(images)

        return proximal

    def preconditioner(self, damping: Tensor) -> Map:
        """A fast map of images that is close to a multiple of (AᵀA + `damping` I)⁻¹."""
        return lambda images: images

    def data_preconditioner(self, damping: Tensor) -> Map | None:
        """The same for (AAᵀ + `damping` I)⁻¹, if that is the better system to solve."""
        return None


class Jacobian(LinearOperator):
    """The linear operator of the two maps `forward` and `adjoint`, on images like `images`.

    `rows` is a fast path for `rows_along`.
    """

    def __init__(self, forward: Map, adjoint: Map, images: Tensor, rows: Map | None = None) -> None:
        self._rows = rows
        self._forward = forward
        self._adjoint = adjoint
        self.samples = len(images)
        self.shape = tuple(images.shape[1:])
        self.dtype = images.dtype
        self.device = images.device

    def __call__(self, images: Tensor) -> Tensor:
        return self._forward(images)

    def adjoint(self, measured: Tensor) -> Tensor:
        images = self._adjoint(measured)
        return images if self.dtype.is_complex else images.real

    def rows_along(self, directions: Tensor) -> Tensor:
        if self._rows is None:
            return super().rows_along(directions)
        images = self._rows(directions)
        return images if self.dtype.is_complex else images.real


class Weighted(Operator):
    """`operator`, with its measurements multiplied by `weights` (sample or 1, ...).

    A weight of 0 leaves a measurement out.
    """

    def __init__(self, operator: Operator, weights: Tensor) -> None:
        self.operator = operator
        self.weights = weights
        self.shape, self.dtype, self.device = operator.shape, operator.dtype, operator.device

    def __call__(self, images: Tensor) -> Tensor:
        return self.weights * self.operator(images)

    def linearize(self, images: Tensor) -> LinearOperator:
        inner = self.operator.linearize(images)
        return Jacobian(
            lambda change: self.weights * inner(change),
            lambda measured: inner.adjoint(self.weights * measured),
            images,
            (lambda each: inner.rows_along(self.weights * each))
            if len(self.weights) == 1
            else None,
        )

    def coarsened(self, shape: tuple[int, int]) -> Operator | None:
        inner = self.operator.coarsened(shape)
        return inner and Weighted(inner, self.weights)

    @property
    def linear(self) -> bool:
        return self.operator.linear and len(self.weights) == 1

    def project(self, images: Tensor) -> Tensor:
        return self.operator.project(images)

    def start(self, measured: Tensor) -> Tensor:
        return self.operator.start(measured)


class Simulation(Operator):
    """An operator that solves equations. Its gradient is the adjoint of its linearization, so
    nothing is propagated back through the solver.
    """

    @abstractmethod
    def simulate(self, images: Tensor) -> Tensor:
        """The measurements of `images` (sample, *shape), with no gradient."""

    def __call__(self, images: Tensor) -> Tensor:
        images = self.checked(images)
        measured = _Simulated.apply(images.reshape(-1, *self.shape), self)
        return measured.view(*images.shape[: -len(self.shape)], *measured.shape[1:])


class _Simulated(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, images: Tensor, operator: Simulation) -> Tensor:
        context.save_for_backward(images)
        context.operator = operator
        return operator.simulate(images)

    @staticmethod
    @torch.autograd.function.once_differentiable
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return context.operator.linearize(*context.saved_tensors).adjoint(gradient), None
