"""A user's torch function as an operator, differentiated by autograd."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import torch
from torch import Tensor

from invpriors.errors import InputError
from invpriors.physics.batches import (
    inner,
    single_precision,
    squared_norm,
    standard_normal,
)
from invpriors.physics.operators import Jacobian, LinearOperator, Map, Operator

ROUNDING = 1e-3  # relative differences below this pass the tests for linearity and for an adjoint
START_LEVELS = (0, 0.5, 1, 0.1, 0.01, 10, 100)  # of the uniform images that a search may start from
BATCHED = (
    "It must take a first axis of any number of samples, which torch.vmap adds. With a mask or a "
    "kernel for each sample, solve one at a time."
)


class Function(Operator):
    """`function` from a batch of images (sample, *`shape`) to their measurements (sample, ...).

    It gets tensors of `dtype` on `device`, and must be differentiable and add no noise. An object
    with a method `A`, such as a deepinv physics, stands for that method.
    """

    @torch.inference_mode(False)
    def __init__(
        self,
        function: Any,
        shape: Sequence[int],
        dtype: torch.dtype = torch.float32,
        device: torch.device | str = "cpu",
    ) -> None:
        self.function: Map = getattr(function, "A", function)
        self.own_adjoint: Map | None = getattr(function, "A_adjoint", None)
        self.shape = tuple(shape)
        self.own_dtype = dtype
        self.dtype = torch.complex64 if dtype.is_complex else torch.float32
        self.device = torch.device(device)
        generator = torch.Generator().manual_seed(0)
        self._trial_images = torch.rand(3, *shape, dtype=self.dtype, generator=generator).to(device)
        self._check_batched()

    def __call__(self, images: Tensor) -> Tensor:
        images = self.checked(images)
        return _over_leading_axes(self._batch, images, images.ndim - len(self.shape))

    def _batch(self, images: Tensor) -> Tensor:
        measured = single_precision(self.function(images.to(self.own_dtype)))
        return measured if measured.ndim > 1 else measured[:, None]

    @torch.no_grad()
    def _check_batched(self) -> None:
        images = self._trial_images
        try:
            together, alone = self._batch(images), self._batch(images[1:2])
        except (RuntimeError, TypeError, ValueError, IndexError, AssertionError) as error:
            raise InputError(
                f"The function fails on a batch of images {tuple(images.shape)} of "
                f"{self.own_dtype} ({error}). {BATCHED} `dtype` sets the images' type."
            ) from error
        batched = len(together) == len(images) and together[1:2].shape == alone.shape
        if not batched or not _close(together[1:2].nan_to_num(), alone.nan_to_num()):
            raise InputError(
                f"The function must measure each image on its own, and add no noise. {BATCHED}"
            )

    @cached_property
    def linear(self) -> bool:
        """Tested on images of both signs and of very different sizes."""
        first, second = self._trial_images[:1], self._trial_images[1:2]
        with torch.no_grad():
            return all(
                _close(self(a * first + b * second), a * self(first) + b * self(second))
                for a, b in ((0.002, 0.001), (3, -2), (-2000, 3000), (3e12, -2e12))
            )

    def start(self, measured: Tensor) -> Tensor:
        """The uniform image that fits best, of those at which the function is not flat."""
        levels = torch.tensor(START_LEVELS, dtype=self.dtype, device=self.device)
        uniform = levels.view(-1, *[1] * len(self.shape)).expand(-1, *self.shape)
        usable = squared_norm(self.linearize(uniform).probe).log().isfinite()
        errors = torch.stack([squared_norm(measured - each) for each in self(uniform)], dim=1)
        return uniform[errors.nan_to_num(torch.inf).where(usable, torch.inf).argmin(dim=1)]

    def linearize(self, images: Tensor) -> LinearOperator:
        if self.linear:
            return self._as_linear
        with torch.enable_grad():
            point = images.detach().clone().requires_grad_()
            measured = self._differentiable(point)
            # The adjoint is linear in its argument, so its own gradient is the Jacobian.
            cotangent = torch.zeros_like(measured, requires_grad=True)
            (back,) = torch.autograd.grad(measured, point, cotangent, create_graph=True)
        if not back.requires_grad:
            raise InputError(
                "The function has no gradient: it is piecewise constant, like rounding."
            )

        def product(output: Tensor, variable: Tensor, vectors: Tensor) -> Tensor:
            if vectors.ndim > output.ndim:
                return torch.stack([product(output, variable, each) for each in vectors])
            (result,) = torch.autograd.grad(output, variable, vectors, retain_graph=True)
            return result.nan_to_num(0, 0, 0)  # where a derivative is infinite, as a root's at 0

        return Jacobian(
            lambda change: product(back, cotangent, change),
            lambda residual: product(measured, point, residual),
            images,
        )

    @cached_property
    def _as_linear(self) -> LinearOperator:
        """With the function's own adjoint where that is exact, and else autograd's."""
        image = self._trial_images[:1]
        with torch.no_grad():
            forward = self(image)

        def own(measured: Tensor) -> Tensor:
            assert self.own_adjoint
            back = single_precision(self.own_adjoint(measured))
            return back if self.dtype.is_complex else back.real

        @torch.enable_grad()
        def by_autograd(measured: Tensor) -> Tensor:
            point = image.new_zeros(len(measured), *self.shape, requires_grad=True)
            return torch.autograd.grad(self._differentiable(point), point, measured)[0]

        exact = False
        if self.own_adjoint:
            noise = standard_normal(image)
            exact = _close(inner(noise, own(self(noise))), squared_norm(self(noise)))
        adjoint = own if exact else by_autograd
        axes = forward.ndim - 1
        return Jacobian(self, lambda y: _over_leading_axes(adjoint, y, y.ndim - axes), image)

    def _differentiable(self, images: Tensor) -> Tensor:
        advice = "Write it with torch's operations alone, so that autograd can differentiate it."
        try:
            measured = self(images)
        except RuntimeError as error:
            raise InputError(f"The function has no gradient ({error}). {advice}") from error
        if not measured.requires_grad:
            raise InputError(f"The function has no gradient. {advice}")
        return measured


def _over_leading_axes(function: Map, values: Tensor, axes: int) -> Tensor:
    """Apply a function of one batch axis to `values` with `axes` of them, which may be none."""
    result = function(values.reshape(-1, *values.shape[axes:]))
    return result.reshape(*values.shape[:axes], *result.shape[1:])


def _close(left: Tensor, right: Tensor) -> bool:
    return bool((left - right).abs().max() <= ROUNDING * right.abs().max())
