"""What `solve` checks before it starts: that the operator, the data and the prior fit together."""

from collections.abc import Sequence
from math import prod
from typing import Any

import torch
from numpy.typing import ArrayLike
from torch import Tensor
from torch.nn.functional import interpolate

from invpriors.errors import InputError
from invpriors.physics.batches import inner, single_precision, squared_norm, standard_normal
from invpriors.physics.function import Function
from invpriors.physics.operators import Operator, require_channels_first
from invpriors.priors.penalties import Tikhonov
from invpriors.priors.protocols import Generator, Penalty
from invpriors.priors.scene_prior import ScenePrior
from invpriors.solvers.latent import LatentOperator, random_latents

MOST_PIXELS, MOST_RESULT = 2**24, 2**29  # of one image, and of all
ADJOINT_TOLERANCE = 0.01
SCALE_LIMIT = 50  # times by which data may be stronger or weaker than a learned prior's images give


def as_operator(operator: Any, data: Tensor) -> Operator:
    """`operator` itself, or a physics of deepinv, whose adjoint tells the shape of its images."""
    if isinstance(operator, Operator):
        return operator
    if not hasattr(operator, "A_adjoint"):
        raise InputError(
            f"A {type(operator).__name__} is no operator. Give the images' shape too: "
            "Function(function, shape) or Matrix(matrix, shape)."
        )
    try:
        image = operator.A_adjoint(data[:1].nan_to_num())
    except (RuntimeError, ValueError, IndexError, AssertionError, NotImplementedError) as error:
        raise InputError(
            f"The physics' adjoint fails on one sample of {tuple(data.shape)} ({error}). It needs "
            "a channel axis, and one mask or kernel for all samples. "
            "Or give Function(physics, shape)."
        ) from error
    return Function(operator, image.shape[1:], image.dtype, image.device)


def checked_data(operator: Operator, data: Tensor) -> Tensor:
    """The measurements as the operator gives them, or an error that says how they differ."""
    pixels = prod(operator.shape)
    if pixels > MOST_PIXELS or pixels * prod(data.shape[:1]) > MOST_RESULT:
        raise InputError(
            f"Images of {operator.shape} are too large or too many: one may have {MOST_PIXELS:,} "
            f"pixels, and all {MOST_RESULT:,}."
        )
    data = operator.arranged(data)
    empty = torch.zeros(1, *operator.shape, dtype=operator.dtype, device=data.device)
    example = operator(empty)
    if data.shape[1:] != example.shape[1:] or not data.numel():
        expected = ", ".join(map(str, ["sample", *example.shape[1:]]))
        raise InputError(
            f"The measurements are {tuple(data.shape)}, but this operator gives ({expected}). "
            "The first axis counts the samples, even if there is one."
        )
    if data.is_complex() != example.is_complex():
        found, wanted = ("complex" if each.is_complex() else "real" for each in (data, example))
        raise InputError(f"The measurements are {found}, but this operator gives {wanted} ones.")
    if example.dtype != data.dtype:
        raise InputError(f"The operator gives {example.dtype}, but must keep single precision.")
    if data.isinf().any() or data.isnan().flatten(1).all(dim=1).any():
        raise InputError("Each sample needs a measurement, and none may be infinite. NaN is a gap.")
    if operator.linear:
        _check_adjoint(operator, empty)
    return data


def _check_adjoint(operator: Operator, like: Tensor) -> None:
    linear = operator.linearize(like)
    size = squared_norm(linear.probe)
    if not 0 < size < torch.inf:
        raise InputError("The operator gives only zeros, or values that are NaN or too large.")
    ratio = float(inner(standard_normal(like), linear.adjoint(linear.probe)) / size)
    if not abs(ratio - 1) < ADJOINT_TOLERANCE:
        raise InputError(f"The operator's adjoint is wrong: ⟨x, AᵀA x⟩ is {ratio:.3g} ‖A x‖².")


def checked_noise(noise: Tensor | ArrayLike, data: Tensor) -> Tensor:
    """The noise's deviation for each sample, (sample,)."""
    levels = single_precision(noise).detach().to(data.device).flatten()
    usable = not levels.is_complex() and ((levels >= 0) & levels.isfinite()).all()
    if not usable or len(levels) not in (1, len(data)):
        raise InputError(
            f"noise is {noise!r:.40}, but must be a standard deviation of 0 or more, "
            "for all samples or for each."
        )
    return levels.expand(len(data))


def checked_start(operator: Operator, start: Tensor | ArrayLike, data: Tensor) -> Tensor:
    """The first images, (sample, *shape)."""
    start = single_precision(start)
    shape = (len(data), *operator.shape)
    if start.shape not in (shape, shape[1:], (1, *shape[1:])) or not start.isfinite().all():
        raise InputError(f"start is {tuple(start.shape)}, but must be finite and {shape}.")
    return start.detach().to(data.device, operator.dtype).expand(shape)


def same_shape(first: Sequence[int], second: Sequence[int]) -> bool:
    """Whether they differ only in axes of length 1."""
    return [n for n in first if n > 1] == [n for n in second if n > 1]


def check_prior(prior: Any, operator: Operator, data: Tensor, noise: Tensor | None) -> None:
    """Refuse a prior whose images have another shape than the operator's, or other units."""
    if isinstance(prior, Tikhonov):
        if prior.centre.shape not in ((), operator.shape, (1, *operator.shape)):
            raise InputError(f"The centre must be one number, or one image of {operator.shape}.")
        return
    shape = None if isinstance(prior, Penalty) else getattr(prior, "shape", None)
    if not shape:
        require_channels_first(operator.shape)
        return
    if not same_shape(shape, operator.shape):
        raise InputError(
            f"The prior's images are {shape}, but the operator's are {operator.shape}."
        )
    if isinstance(prior, Generator):
        images = LatentOperator(operator, prior).images(
            random_latents(8, prior.latent, device=data.device)
        )
    elif isinstance(prior, ScenePrior):
        images = prior.user_units(interpolate(prior.exemplar_images()[-8:], prior.shape))
        images = operator.project(images.to(operator.dtype).view(-1, *operator.shape))
    elif hasattr(prior, "held_out"):
        low, high = prior.limits
        images = operator.project(
            (low + (high - low) * prior.held_out[:8]).view(-1, *operator.shape)
        )
    else:
        return
    typical = operator(images).abs().square().mean() + (0 if noise is None else noise.square())
    ratios = (data.abs().square().flatten(1).nanmean(dim=1) / typical).sqrt()
    if ratios.min() > SCALE_LIMIT or 0 < ratios.max() < 1 / SCALE_LIMIT:
        raise InputError(
            f"The measurements are {ratios.median():.3g} times what the prior's images give, whose "
            f"pixels go from {images.real.min():.3g} to {images.real.max():.3g}. "
            "Scale them to its units."
        )
