"""Tikhonov's penalty, sparsity and total variation, of real or complex images (sample, ...)."""

from functools import cache

import torch
from numpy.typing import ArrayLike
from scipy.fft import dct
from torch import Tensor

from invpriors.errors import InputError
from invpriors.physics.batches import per_sample, single_precision, squared_norm
from invpriors.priors.protocols import Penalty

DUAL_STEPS = 1000  # of total variation's proximal map


class Tikhonov(Penalty):
    """R(x) = ½ ‖x − `centre`‖²."""

    degree = 2
    lipschitz = 1.0  # of the gradient

    def __init__(self, weight: float | None = None, centre: Tensor | ArrayLike = 0) -> None:
        self.weight = _checked(weight)
        self.centre = single_precision(centre)

    def __call__(self, images: Tensor) -> Tensor:
        return squared_norm(images - self.centre) / 2

    def gradient(self, images: Tensor) -> Tensor:
        """The derivative of R, with the shape of `images`."""
        return images - self.centre

    def proximal(self, images: Tensor, weight: Tensor | float) -> Tensor:
        return self.centre + (images - self.centre) / (1 + per_sample(weight, images))


class _SumOfLengths(Penalty):
    """R(x) sums the lengths of `transform`(x) (component, sample, ...) along its first axis."""

    dual_steps = 1  # one is exact for an orthonormal transform
    smoothing = 0.0

    def lengths(self, coefficients: Tensor) -> Tensor:
        """√(‖coefficients‖² + smoothing²) along the first axis."""
        parts = [*coefficients.real, *coefficients.imag] if coefficients.is_complex() else None
        first, *others = parts or coefficients
        squares = first.square()
        for part in others:
            squares.addcmul_(part, part)
        return (squares + self.smoothing**2 if self.smoothing else squares).sqrt_()

    def __call__(self, images: Tensor) -> Tensor:
        return self.lengths(self.transform(images)).flatten(1).sum(dim=1)

    def dual_proximal(self, coefficients: Tensor, step_size: Tensor) -> Tensor:
        return coefficients.div_(self.lengths(coefficients).clamp_(min=1))

    def proximal(self, images: Tensor, weight: Tensor | float) -> Tensor:
        """By projected gradient steps on the dual problem (Chambolle, 2005)."""
        weight = per_sample(weight, images).clamp(min=1e-20)
        step_size = 1 / (weight * self.transform_bound)
        dual: Tensor | float = 0
        result = images
        for _ in range(self.dual_steps):
            dual = self.dual_proximal(dual + step_size * self.transform(result), step_size)
            result = images - weight * self.transform_adjoint(dual)
        return result


class Sparsity(_SumOfLengths):
    """The L1 norm of the "pixels", or of the "cosines" of the image's orthonormal DCT."""

    def __init__(self, weight: float | None = None, basis: str = "pixels") -> None:
        self.weight = _checked(weight)
        if basis not in ("pixels", "cosines"):
            raise InputError(f"basis is '{basis}', but must be 'pixels' or 'cosines'.")
        self.basis = basis

    def transform(self, images: Tensor) -> Tensor:
        if self.basis == "cosines":
            rows, columns = _cosine_bases(images)
            images = rows @ images @ columns.T
        return images[None]

    def transform_adjoint(self, coefficients: Tensor) -> Tensor:
        if self.basis == "pixels":
            return coefficients[0]
        rows, columns = _cosine_bases(coefficients[0])
        return rows.T @ coefficients[0] @ columns


class GroupSparsity(_SumOfLengths):
    """The sum over pixels of the length along the channels, for (sample, channel, ...)."""

    def transform(self, images: Tensor) -> Tensor:
        return images.movedim(1, 0)[:, :, None]

    def transform_adjoint(self, coefficients: Tensor) -> Tensor:
        return coefficients[:, :, 0].movedim(0, 1)


class TotalVariation(_SumOfLengths):
    """The summed length of the forward differences along the last two axes, or a signal's one.

    `smoothing` rounds the length at zero, which gives R a gradient.
    """

    transform_bound = 8
    dual_steps = DUAL_STEPS

    def __init__(self, weight: float | None = None, smoothing: float = 0) -> None:
        self.weight = _checked(weight)
        self.smoothing = smoothing

    @property
    def lipschitz(self) -> float:
        """A bound on the Lipschitz constant of `gradient`."""
        return self.transform_bound / self.smoothing

    def gradient(self, images: Tensor) -> Tensor:
        """The derivative of the smoothed R, with the shape of `images`."""
        differences = self.transform(images)
        return self.transform_adjoint(differences / self.lengths(differences))

    def transform(self, images: Tensor) -> Tensor:
        axes = range(-min(images.ndim - 1, 2), 0)
        differences = images.new_empty(len(axes), *images.shape)
        for own, axis in zip(differences, axes, strict=True):
            torch.sub(_tail(images, axis), _head(images, axis), out=_head(own, axis))
            own.select(axis, -1).zero_()
        return differences

    def transform_adjoint(self, coefficients: Tensor) -> Tensor:
        images = torch.zeros_like(coefficients[0])
        for axis, own in enumerate(coefficients, start=-len(coefficients)):
            _tail(images, axis).add_(_head(own, axis))
            _head(images, axis).sub_(_head(own, axis))
        return images


def _checked(weight: float | None) -> float | None:
    if weight is not None and (isinstance(weight, str) or not 0 < weight < torch.inf):
        raise InputError(f"weight is {weight!r}, but must be a positive number, or None.")
    return None if weight is None else float(weight)


def _head(values: Tensor, axis: int) -> Tensor:
    return values.narrow(axis, 0, values.shape[axis] - 1)


def _tail(values: Tensor, axis: int) -> Tensor:
    return values.narrow(axis, 1, values.shape[axis] - 1)


def _cosine_bases(images: Tensor) -> list[Tensor]:
    if images.ndim < 3:
        raise InputError("Sparsity in cosines needs images with two axes.")
    return [_cosines(size).to(images) for size in images.shape[-2:]]


@cache
def _cosines(size: int) -> Tensor:
    return torch.from_numpy(dct(torch.eye(size).numpy(), axis=0, norm="ortho"))
