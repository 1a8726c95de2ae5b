"""`solve`: any operator, any prior."""

from dataclasses import replace
from math import prod
from typing import Any, NamedTuple

import torch
from numpy.typing import ArrayLike
from torch import Tensor, nn

from invpriors.errors import InputError
from invpriors.parallel import map_chunks
from invpriors.physics.batches import single_precision, squared_norm
from invpriors.physics.operators import DENSE_ROWS, Operator, Weighted
from invpriors.priors.patch_denoiser import PatchDenoiser
from invpriors.priors.penalties import TotalVariation
from invpriors.priors.protocols import Generator, Penalty
from invpriors.priors.scene_prior import ScenePrior
from invpriors.solvers import checks
from invpriors.solvers.methods import METHODS, Solver, suits_restoration
from invpriors.solvers.problem import Estimate, Problem
from invpriors.solvers.recurrent import suits

CHUNK_PIXELS = {"cpu": 2**16, "cuda": 2**22}  # solved together
NONLINEAR_CHUNK = 8
LEAST_NOISE = 1e-6  # relative to the data, which are in single precision
DIVERGED = 10  # a misfit


class Solution(NamedTuple):
    """Each has a first axis of samples, and is a tensor if the measurements were, else NumPy's.

    `deviation` is each pixel's standard deviation, or None if the method has none. `misfit` is
    ‖y − f(image)‖ / ‖y‖, and `noise` a measurement's deviation, as given or as estimated.
    """

    image: Any
    deviation: Any
    misfit: Any
    noise: Any


@torch.inference_mode(False)  # its methods differentiate
@torch.no_grad()
def solve(
    operator: Any,
    measured: Tensor | ArrayLike,
    prior: Any = None,
    method: str | None = None,
    noise: Tensor | ArrayLike | None = None,
    start: Tensor | ArrayLike | None = None,
) -> Solution:
    """The images (sample, *operator.shape) that explain `measured` (sample, ...) under `prior`.

    `operator` is an `Operator` or a deepinv physics. `prior` is a `Penalty`, a `Generator`, a
    `Denoiser` or any callable (noisy, deviation) → image; by default it is total variation. NaN
    marks a missing measurement. `noise` is the standard deviation of a measurement, and `start`
    the images from which a penalty's search of a nonlinear operator begins.
    """
    data = single_precision(measured).detach().clone()
    operator = checks.as_operator(operator, data)
    data = checks.checked_data(operator, data.to(operator.device))
    levels = None if noise is None else checks.checked_noise(noise, data)
    guess = None if start is None else checks.checked_start(operator, start, data)
    if prior is None and method not in METHODS["none"]:
        prior = TotalVariation()
    prior = serving_part(prior, operator, method)
    name, solver = _chosen_method(operator, prior, method, data)
    if isinstance(prior, nn.Module):
        prior.to(data.device)
    checks.check_prior(prior, operator, data, levels)
    root = 2**0.5 if data.is_complex() else 1  # a complex number's noise lies in two real ones

    @torch.no_grad()  # in each thread
    def work(samples: slice) -> tuple[Estimate, Tensor]:
        problem = _without_gaps(Problem(operator, data, levels, guess)[samples])
        if problem.noise is not None:
            least = LEAST_NOISE * problem.size(problem.measured) + 1e-18
            problem = replace(problem, noise=least.maximum(problem.deviation / root))
        found = solver(problem, prior)
        residual = problem.measured - problem.operator(found.image)
        misfit = (squared_norm(residual) / squared_norm(problem.measured)).sqrt()
        level = problem.size(residual) if found.noise is None else found.noise
        return found._replace(noise=root * level), misfit.nan_to_num(0, torch.inf)

    gaps = data.isnan()
    if (gaps != gaps[:1]).any() or name == "restoration":
        parts = map_chunks(work, len(data), 1, "solving")
    elif name in ("annealing", "recurrent"):  # they prepare once, and split the samples themselves
        parts = [work(slice(None))]
    else:
        most = max(CHUNK_PIXELS.get(data.device.type, 0) // prod(operator.shape), 1)
        most = most if operator.linear else min(most, NONLINEAR_CHUNK)
        parts = map_chunks(work, len(data), most, "solving")
    image, deviation, estimated = Estimate.concatenate(estimate for estimate, _ in parts)
    misfit = torch.cat([misfit for _, misfit in parts])
    if not image.isfinite().all() or DIVERGED < misfit.min() < torch.inf:
        raise InputError(f"'{name}' diverged. Check the prior and the units, or give `start`.")
    results = [image, deviation, misfit, estimated if levels is None else levels.clone()]
    if isinstance(measured, Tensor):
        return Solution(*results)
    return Solution(*(None if each is None else each.cpu().numpy() for each in results))


def serving_part(prior: Any, operator: Operator, method: str | None = None) -> Any:
    """`prior`, or its denoiser of patches where that suits `operator` better.

    A prior of whole images serves its own size and kind, if the measurements are few or not linear.
    """
    patches = getattr(prior, "patches", None)
    if not isinstance(patches, PatchDenoiser) or method in ("annealing", "recurrent"):
        return prior
    if method == "restoration" or not checks.same_shape(prior.shape, operator.shape):
        return patches
    if not operator.linear or (isinstance(prior, ScenePrior) and prior.told.any()):
        return prior
    linear = operator.linearize(operator.start(torch.zeros(1, device=operator.device)))
    few = linear.dense or linear.rows <= DENSE_ROWS
    return (
        prior if few and operator.dtype.is_complex == getattr(prior, "complex", False) else patches
    )


def _without_gaps(problem: Problem) -> Problem:
    """For samples that share their gaps. Its operator is a `LinearOperator` wherever it can be."""
    operator = problem.operator
    missing = problem.measured.isnan()
    if missing.any():
        operator = Weighted(operator, (~missing[:1]).float())
    if operator.linear:
        operator = operator.linearize(operator.start(problem.measured[:1]))
    return replace(problem, operator=operator, measured=problem.measured.where(~missing, 0))


def _chosen_method(
    operator: Operator, prior: Any, method: str | None, data: Tensor
) -> tuple[str, Solver]:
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
        if isinstance(prior, ScenePrior) and (prior.complex or suits(operator, data.nan_to_num())):
            default = "recurrent"
        if suits_restoration(operator, prior):
            default = "restoration"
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
    if getattr(prior, "complex", False) and not (
        operator.dtype.is_complex and method == "recurrent"
    ):
        raise InputError(
            "This prior's images are complex. It needs 'recurrent' and an operator of complex "
            "images, such as Scattering(grid, rig, lossy=True)."
        )
    if (
        operator.dtype.is_complex
        and method not in ("recurrent", "restoration")
        and (kind == "denoiser" or method == "deep-image-prior")
    ):
        raise InputError(f"'{method}' gives real images, but this operator's are complex.")
    return method, METHODS[kind][method]
