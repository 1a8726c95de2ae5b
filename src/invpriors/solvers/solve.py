"""`solve`: any operator, any prior."""

from math import isfinite, prod
from typing import Any, NamedTuple

import torch
from numpy.typing import ArrayLike
from torch import Tensor, nn

from invpriors.errors import InputError
from invpriors.parallel import map_chunks
from invpriors.physics.batches import single_precision, squared_norm
from invpriors.physics.function import Function
from invpriors.physics.operators import Operator, Weighted
from invpriors.priors.penalties import TotalVariation
from invpriors.priors.protocols import Generator, Penalty
from invpriors.solvers.methods import METHODS, Solver
from invpriors.solvers.problem import Estimate, Problem

MOST_PIXELS, MOST_RESULT = 2**24, 2**29  # of one image, and of all
CHUNK_PIXELS = {"cpu": 2**16, "cuda": 2**22}  # solved together
NONLINEAR_CHUNK = 8
LEAST_NOISE = 1e-6  # relative to the data, which are in single precision


class Solution(NamedTuple):
    """Each has a first axis of samples, and is a tensor if the measurements were, else NumPy's.

    `deviation` is each pixel's standard deviation, or None if the method has none. `misfit` is
    ‖y − f(image)‖ / ‖y‖, and `noise` a measurement's deviation, as given or as estimated.
    """

    image: Any
    deviation: Any
    misfit: Any
    noise: Any


def solve(
    operator: Any,
    measured: Tensor | ArrayLike,
    prior: Any = None,
    method: str | None = None,
    noise: float | None = None,
    start: Tensor | ArrayLike | None = None,
) -> Solution:
    """The images (sample, *operator.shape) that explain `measured` (sample, ...) under `prior`.

    `operator` is an `Operator` or a deepinv physics. `prior` is a `Penalty`, a `Generator`, a
    `Denoiser` or any callable (noisy, deviation) → image; by default it is total variation. NaN
    marks a missing measurement. `noise` is the standard deviation of a measurement, and `start`
    the images from which a penalty's search of a nonlinear operator begins.
    """
    if noise is not None and not (isfinite(noise) and noise >= 0):
        raise InputError(f"noise is {noise}, but must be a standard deviation of 0 or more.")
    data = single_precision(measured).detach()
    operator = _as_operator(operator, data)
    data = _checked(operator, data.to(operator.device))
    if prior is None and method not in METHODS["none"]:
        prior = TotalVariation()
    name, solver = _chosen_method(operator, prior, method)
    if isinstance(prior, nn.Module):
        prior.to(data.device)
    guess = None if start is None else _checked_start(operator, single_precision(start), data)
    root = 2**0.5 if data.is_complex() else 1  # a complex number's noise lies in two real ones

    @torch.no_grad()
    def work(samples: slice) -> tuple[Estimate, Tensor]:
        missing = data[samples].isnan()
        own = Weighted(operator, (~missing[:1]).float()) if missing.any() else operator
        if own.linear:
            own = own.linearize(own.start(data[:1]))
        problem = Problem(own, data[samples].where(~missing, 0), None, _part(guess, samples))
        if noise is not None:
            level = (LEAST_NOISE * problem.size(problem.measured) + 1e-18).clamp(min=noise / root)
            problem = Problem(own, problem.measured, level, problem.first_guess)
        found = solver(problem, prior)
        residual = problem.measured - own(found.image)
        misfit = (squared_norm(residual) / squared_norm(problem.measured)).sqrt()
        level = problem.size(residual) if found.noise is None else found.noise
        return found._replace(noise=root * level), misfit.nan_to_num(0, torch.inf)

    gaps = data.isnan()
    if (gaps != gaps[:1]).any():
        parts = map_chunks(work, len(data), 1, "solving")
    elif name == "annealing":  # it calibrates once for all samples, and splits them itself
        parts = [work(slice(None))]
    else:
        most = max(CHUNK_PIXELS.get(data.device.type, 0) // prod(operator.shape), 1)
        most = most if operator.linear else min(most, NONLINEAR_CHUNK)
        parts = map_chunks(work, len(data), most, "solving")
    image, deviation, level = Estimate.concatenate(estimate for estimate, _ in parts)
    if not image.isfinite().all():
        raise InputError(f"'{name}' diverged. Check the operator's scale, or give `start`.")
    misfit = torch.cat([misfit for _, misfit in parts])
    results = [image, deviation, misfit, level if noise is None else torch.full_like(misfit, noise)]
    if isinstance(measured, Tensor):
        return Solution(*results)
    return Solution(*(None if each is None else each.cpu().numpy() for each in results))


def _part(values: Tensor | None, samples: slice) -> Tensor | None:
    return None if values is None else values[samples]


def _as_operator(operator: Any, data: Tensor) -> Operator:
    """A physics of deepinv tells the shape of its images through its adjoint."""
    if isinstance(operator, Operator):
        return operator
    if not hasattr(operator, "A_adjoint"):
        raise InputError(
            f"A {type(operator).__name__} is no operator. Give the images' shape too: "
            "Function(function, shape) or Matrix(matrix, shape)."
        )
    with torch.no_grad():
        image = operator.A_adjoint(data[:1].nan_to_num())
    return Function(operator, image.shape[1:], image.dtype, image.device)


@torch.no_grad()
def _checked(operator: Operator, data: Tensor) -> Tensor:
    """The measurements as the operator gives them, or an error that says how they differ."""
    pixels = prod(operator.shape)
    if pixels > MOST_PIXELS or pixels * len(data[None] if not data.ndim else data) > MOST_RESULT:
        raise InputError(
            f"Images of {operator.shape} are too large or too many: one may have {MOST_PIXELS:,} "
            f"pixels, and all {MOST_RESULT:,}."
        )
    data = operator.arranged(data)
    example = operator(torch.zeros(1, *operator.shape, dtype=operator.dtype, device=data.device))
    if data.shape[1:] != example.shape[1:] or not data.numel():
        expected = ", ".join(map(str, ["sample", *example.shape[1:]]))
        raise InputError(
            f"The measurements are {tuple(data.shape)}, but this operator gives ({expected}). "
            "The first axis counts the samples, even if there is one."
        )
    if data.is_complex() != example.is_complex():
        found, wanted = ("complex" if each.is_complex() else "real" for each in (data, example))
        raise InputError(f"The measurements are {found}, but this operator gives {wanted} ones.")
    if data.isinf().any() or data.isnan().flatten(1).all(dim=1).any():
        raise InputError("Each sample needs a measurement, and none may be infinite. NaN is a gap.")
    return data


def _checked_start(operator: Operator, start: Tensor, data: Tensor) -> Tensor:
    shape = (len(data), *operator.shape)
    if start.shape not in (shape, shape[1:]) or not start.isfinite().all():
        raise InputError(f"start is {tuple(start.shape)}, but must be finite and {shape}.")
    return start.detach().to(data.device, operator.dtype).expand(shape)


def _chosen_method(operator: Operator, prior: Any, method: str | None) -> tuple[str, Solver]:
    """The method's name and its function, once the three are known to fit together."""
    if prior is None or isinstance(prior, Penalty):
        kind = "none" if prior is None else "penalty"
        default = "proximal"
    elif isinstance(prior, Generator):
        kind = "generator"
        default = "descent" if operator.linear else "gauss-newton"
    elif callable(prior) and not isinstance(prior, type):
        kind = "denoiser"
        default = "annealing" if getattr(prior, "has_variance", False) else "plug-and-play"
    else:
        raise InputError(
            f"{prior!r:.60} is no prior. Give a penalty such as TotalVariation(), a denoiser, or "
            "what load_prior or train_prior returns."
        )
    method = method or default
    if method not in METHODS[kind]:
        owner = next((name for name, own in METHODS.items() if method in own), None)
        problem = {None: "is no method", "none": "takes no prior"}.get(owner, f"needs a {owner}")
        raise InputError(
            f"'{method}' {problem}. For a {kind} there are {', '.join(METHODS[kind])}."
        )
    shape = getattr(prior, "shape", None) if kind != "penalty" else None
    if shape and [n for n in shape if n > 1] != [n for n in operator.shape if n > 1]:
        raise InputError(
            f"The prior's images are {shape}, but the operator's are {operator.shape}."
        )
    if operator.dtype.is_complex and (kind == "denoiser" or method == "deep-image-prior"):
        raise InputError(f"'{method}' gives real images, but this operator's are complex.")
    return method, METHODS[kind][method]
