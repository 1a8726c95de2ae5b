"""Our solver of large linear problems: ADMM with a denoiser of patches, and deviations.

It starts from total variation's image, and the result keeps a share of that. Nothing is clipped,
and every iterate comes from a data step, whose pull grows without bound as the noise falls.
"""

from dataclasses import replace

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import affine_grid, grid_sample, pad

from invpriors.physics.batches import standard_normal
from invpriors.physics.linear import convolve, gaussian_kernel
from invpriors.physics.operators import LinearOperator
from invpriors.priors.penalties import TotalVariation
from invpriors.priors.planes import Planes
from invpriors.priors.protocols import Denoiser
from invpriors.solvers.problem import Estimate, Problem
from invpriors.solvers.regularized import regularized_with_weight

STEPS, BOOTSTRAP_STEPS = 48, 24
FALLING, AVERAGED = 0.7, 1 / 3  # the shares of the steps in which the level falls, and that count
FIRST_LEVEL, LEAST_LEVEL = 0.08, 0.007  # of the denoiser, against the image's range
LAST_LEVEL = 1.3  # against a pixel's noise
PRIOR_WEIGHT = 0.3  # against Bayes' 1, since a denoiser's mean is smoother than its mode
LEAST_DAMPING = 1e-6  # which single precision needs
PHASE_EVERY = 8  # steps
START_CHECKS = 30  # the most of total variation's iteration
# Total variation's share of the result: beside a learned prior, beside the general one, and in a
# piecewise constant image. In such an image few of the pixels hold most of the variation.
LEARNED_SHARE, GENERAL_SHARE, FLAT_SHARE = 0.12, 0.4, 0.85
MOST_VARIATION, FEW_PIXELS = 0.85, (0.1, 0.2)
ZOOM, COVERED = 0.6, 0.945  # of the bootstrap
BACKGROUND = 0.03  # of the peak


def restored(problem: Problem[LinearOperator], denoiser: Denoiser) -> Estimate:
    """The image, its deviation and the noise, sample by sample."""
    samples = (problem[number : number + 1] for number in range(len(problem.measured)))
    return Estimate.concatenate(_with_deviation(own, denoiser) for own in samples)


def _with_deviation(problem: Problem[LinearOperator], denoiser: Denoiser) -> Estimate:
    """The deviation is where the two priors disagree, times a factor from a bootstrap.

    That solves the problem of a known image: this one, turned and shrunk, which gives it back the
    fine detail that a reconstruction lacks.
    """
    start, weight = regularized_with_weight(problem, TotalVariation(), START_CHECKS)
    assert start.noise is not None
    if problem.noise is None:
        problem = replace(problem, noise=start.noise)
    image, spread = _blended(problem, denoiser, start.image, STEPS)

    known = _shrunk(image)
    clean = problem.operator(known)
    noise = problem.deviation * standard_normal(clean, seed=2) * problem.live
    trial = replace(problem, measured=clean + noise)
    start, _ = regularized_with_weight(trial, TotalVariation(float(weight)), START_CHECKS)
    found, own_spread = _blended(trial, denoiser, start.image, BOOTSTRAP_STEPS)
    scores = (found - known).abs() / own_spread
    bright = scores[known.abs() >= BACKGROUND * known.abs().max()]
    limits = [
        each.flatten().kthvalue(1 + int(COVERED * each.numel()))[0] for each in (scores, bright)
    ]
    return Estimate(image, spread * (limits[0] * limits[1]).sqrt() / 2, problem.deviation)


def _blended(
    problem: Problem[LinearOperator], denoiser: Denoiser, start: Tensor, steps: int
) -> tuple[Tensor, Tensor]:
    """ADMM's image with a share of total variation's, `start`, and their local difference."""
    image = admm(problem, denoiser, start, steps)
    penalty = TotalVariation()
    variation = penalty.lengths(penalty.transform(start)).flatten().sort(descending=True)[0]
    edges = (variation.cumsum(0) < MOST_VARIATION * variation.sum()).sum()
    pixels = (start.abs() >= BACKGROUND * start.abs().max()).sum()
    usual = GENERAL_SHARE if getattr(denoiser, "general", False) else LEARNED_SHARE
    share = np.interp(float(edges / pixels), FEW_PIXELS, [FLAT_SHARE, usual])
    squares = (image - start).abs().square()
    nearby = sum(_blurred(squares, width) for width in (1, 3)) / 2 + 0.01 * squares.mean()
    return image + float(share) * (start - image), (nearby + 1e-30).sqrt()


def _blurred(squares: Tensor, width: float) -> Tensor:
    kernel = gaussian_kernel(width).to(squares)
    return convolve(squares, kernel).clamp(min=0) / convolve(torch.ones_like(squares), kernel)


def _shrunk(images: Tensor) -> Tensor:
    """`images` (1, ..., y, x) with their axes swapped, shrunk, and mirrored to fill the frame."""
    if images.is_complex():
        return torch.complex(_shrunk(images.real), _shrunk(images.imag))
    planes = images.reshape(1, -1, *images.shape[-2:])
    swap = torch.tensor([[[0, 1, 0], [1, 0, 0]]]).to(images) / ZOOM
    grid = affine_grid(swap, [*planes.shape], align_corners=False)
    return grid_sample(planes, grid, "bicubic", "reflection", False).view(images.shape)


def admm(
    problem: Problem[LinearOperator], denoiser: Denoiser, start: Tensor, steps: int = STEPS
) -> Tensor:
    """The mean of the last iterates, for one sample with known noise."""
    power = float(problem.operator.power) + 1e-35
    planes = Planes.of(start[0])
    pixel_noise = float(problem.deviation) / power**0.5
    last = max(LAST_LEVEL * pixel_noise, LEAST_LEVEL * planes.span)
    first = max(FIRST_LEVEL * planes.span, last)
    fitted, dual, total = start, torch.zeros_like(start), torch.zeros_like(start)
    averaged = max(round(AVERAGED * steps), 1)
    shifts = np.random.default_rng(0).integers(4, size=(steps, 2)).tolist()
    for step, shift in enumerate(shifts):
        level = first * (last / first) ** min(step / (FALLING * steps), 1)
        if start.is_complex() and step % PHASE_EVERY == 0:
            planes = Planes.of(fitted[0])
        noisy = planes.split(fitted + dual) / planes.span
        clean = _denoised(denoiser, noisy, level / planes.span, step, shift)
        clean = planes.joined(planes.span * clean)
        dual = dual + fitted - clean
        damping = PRIOR_WEIGHT * power * ((pixel_noise / level) ** 2 + LEAST_DAMPING)
        fitted = problem.proximal_map(damping, fitted)(clean - dual)
        if step >= steps - averaged:
            total += fitted
    return total / averaged


def _denoised(
    denoiser: Denoiser, planes: Tensor, level: float, turn: int, shift: list[int]
) -> Tensor:
    """The denoiser sees the planes turned and shifted, so that its errors differ at each step."""
    mirrored = turn % 8 > 3
    moved = (planes.mT if mirrored else planes).rot90(turn, (-2, -1))
    moved = pad(moved, (shift[1], 0, shift[0], 0), "replicate")
    clean = denoiser(moved, level)[0][..., shift[0] :, shift[1] :].rot90(-turn, (-2, -1))
    return clean.mT if mirrored else clean
