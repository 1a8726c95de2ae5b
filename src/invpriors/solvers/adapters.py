"""What lets a prior of one shape and range of values serve an operator of another."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from invpriors.errors import InputError
from invpriors.physics.batches import single_precision
from invpriors.physics.operators import LinearOperator, Operator
from invpriors.priors.protocols import Denoiser
from invpriors.solvers.problem import Estimate, Problem

SAME_UNITS = (0.4, 1.5)  # an image's peak over the training images'


class _Rescaled(Operator):
    """x → f(`low` + `span` x) / `span`."""

    def __init__(self, operator: Operator, low: float, span: float) -> None:
        self.operator = operator
        self.low = low
        self.span = span
        self.shape, self.dtype, self.device = operator.shape, operator.dtype, operator.device

    def __call__(self, images: Tensor) -> Tensor:
        return self.operator(self.low + self.span * images) / self.span

    def linearize(self, images: Tensor) -> LinearOperator:
        return self.operator.linearize(self.low + self.span * images)

    def project(self, images: Tensor) -> Tensor:
        return (self.operator.project(self.low + self.span * images) - self.low) / self.span


def in_unit_range(
    solve: Callable[[Problem], Estimate], problem: Problem, limits: tuple[float, float]
) -> Estimate:
    """Call `solve` in the units in which `limits` are 0 and 1, and convert its result back."""
    operator = problem.operator
    measured = problem.measured
    low, span = limits[0], limits[1] - limits[0]
    if operator.linear:
        measured = measured - operator(torch.full_like(problem.start[:1], low))
    else:
        operator = _Rescaled(operator, low, span)
    noise = None if problem.noise is None else problem.noise / span
    found = solve(Problem(operator, measured / span, noise, (problem.start - low) / span))
    deviations = (None if each is None else span * each for each in found[1:])
    return Estimate(problem.operator.project(low + span * found.image), *deviations)


class Reshaped(Denoiser):
    """A `denoiser` of one size, for images that have further axes of length 1."""

    def __init__(self, denoiser: Denoiser, shape: tuple[int, ...]) -> None:
        self.denoiser = denoiser
        self.shape = shape
        self.limits = denoiser.limits
        self.has_variance = denoiser.has_variance
        self.mean = denoiser.mean.view(shape) if denoiser.shape else denoiser.mean
        self.most_noise = denoiser.most_noise

    def __call__(self, noisy: Tensor, deviation: Tensor | float) -> tuple[Tensor, Tensor | None]:
        own_shape = self.denoiser.shape or noisy.shape[1:]
        mean, variance = self.denoiser(noisy.reshape(-1, *own_shape), deviation)
        return mean.view_as(noisy), None if variance is None else variance.view_as(noisy)


class _CallableDenoiser(Denoiser):
    """Any `function`(noisy, deviation) of images (sample, channel, y, x), such as deepinv's.

    The function gets one sample a call, in the user's units. `limits` are their expected range.
    """

    def __init__(
        self, function: Callable, limits: tuple[float, float], device: torch.device
    ) -> None:
        self.function = function
        self.limits = limits
        self.mean = torch.tensor(0.5, device=device)
        self.most_noise = torch.tensor(0.5, device=device)

    def __call__(self, noisy: Tensor, deviation: Tensor | float) -> tuple[Tensor, None]:
        low, span = self.limits[0], self.limits[1] - self.limits[0]
        images = (low + span * noisy).reshape(len(noisy), *[1] * (4 - noisy.ndim), *noisy.shape[1:])
        try:
            result = self.function(images, span * float(deviation))
        except (TypeError, AttributeError, RuntimeError) as error:
            raise InputError(
                f"The denoiser fails on a tensor {tuple(images.shape)} and a number ({error}). One "
                "of NumPy needs `noisy.numpy()`, and works with 'plug-and-play' alone."
            ) from error
        if getattr(result, "shape", None) != images.shape:
            raise InputError(
                f"A denoiser must return one array like its input, {tuple(images.shape)}, but "
                f"this gave {getattr(result, 'shape', type(result).__name__)}."
            )
        return (single_precision(result).to(noisy).reshape(noisy.shape) - low) / span, None


def range_of(images: Tensor) -> tuple[float, float]:
    """From zero, or the least value, to the largest one."""
    low = min(float(images.min()), 0)
    return low, max(float(images.max()), low + 1e-18)


def adapted(denoiser: Any, image: Tensor) -> Denoiser:
    """A `denoiser` of any size, with limits that suit the rough `image` (1, ...)."""
    if not isinstance(denoiser, Denoiser):
        return _CallableDenoiser(denoiser, range_of(image), image.device)
    own = Reshaped(denoiser, image.shape[1:])
    ratio = max(map(abs, range_of(image))) / max(map(abs, own.limits))
    if not SAME_UNITS[0] < ratio < SAME_UNITS[1]:
        own.limits = (ratio * own.limits[0], ratio * own.limits[1])
    return own
