"""Markov chains on a generator's latent posterior (slides 20 and 21)."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Generator, Tensor

from invpriors.solvers.descent import descend, value_and_slope
from invpriors.solvers.latent import LatentPosterior

CHAINS = 4
BURN_IN = 0.4  # the share of the steps in which each chain tunes its stride, and is not counted
KEPT = 100  # at most this many states of a chain are drawn as images
COOLEST = 0.3  # each chain of parallel tempering has this much of the last one's likelihood


class Estimate(NamedTuple):
    """Images (sample, y, x), and each pixel's deviation where a solver has one."""

    image: Tensor
    deviation: Tensor | None = None


class _Random:
    def __init__(self, like: Tensor) -> None:
        self.like, self.generator = like, Generator().manual_seed(0)

    def normal(self) -> Tensor:
        return torch.randn(self.like.shape, generator=self.generator).to(self.like)

    def accepts(self, log_ratio: Tensor) -> Tensor:
        return torch.rand(log_ratio.shape, generator=self.generator).to(log_ratio).log() < log_ratio


def _run(
    posterior: LatentPosterior,
    move: Callable[[int, Tensor], tuple[Tensor, Tensor]],
    stride: Tensor,
    acceptance: float,
    steps: int,
) -> Estimate:
    """`move`(step, strides) gives the states that count, and which chains accepted."""
    burn_in, states = int(BURN_IN * steps), []
    for step in range(steps):
        latents, accepted = move(step, stride)
        if step < burn_in:
            stride = (stride * (0.3 * (accepted.float() - acceptance)).exp()[..., None]).clamp(
                max=1
            )
        else:
            states.append(latents)
    images = posterior.generator(torch.cat(states[:: -(-len(states) // KEPT)], dim=1))
    return Estimate(images.mean(dim=1), images.std(dim=1))


def langevin(posterior: LatentPosterior, steps: int) -> Estimate:
    """Langevin dynamics with Metropolis's correction, in several chains."""
    latents = descend(posterior.energy, posterior.starts(CHAINS), steps // 3, 0.15, 0)
    random, (energy, slope) = _Random(latents), value_and_slope(posterior.energy, latents)

    def move(step: int, stride: Tensor) -> tuple[Tensor, Tensor]:
        nonlocal latents, energy, slope
        kick = random.normal()
        proposal = latents + stride * (kick - stride * slope / 2)
        new_energy, new_slope = value_and_slope(posterior.energy, proposal)
        back = kick - stride * (slope + new_slope) / 2
        accepted = random.accepts(energy - new_energy + (kick.square() - back.square()).sum(-1) / 2)
        latents, slope = (
            a.where(accepted[..., None], b) for a, b in ((proposal, latents), (new_slope, slope))
        )
        energy = new_energy.where(accepted, energy)
        return latents, accepted

    return _run(posterior, move, torch.full_like(latents[..., :1], 0.1), 0.57, steps)


def tempered_mcmc(posterior: LatentPosterior, steps: int) -> Estimate:
    """Holden et al.: preconditioned Crank-Nicolson moves, with parallel tempering."""
    latents = posterior.mode(min(steps // 4, 100)).repeat(1, CHAINS, 1)
    random, misfit = _Random(latents), posterior.misfit(latents)
    heat = COOLEST ** torch.arange(CHAINS, device=latents.device)

    def move(step: int, stride: Tensor) -> tuple[Tensor, Tensor]:
        nonlocal latents, misfit
        proposal = (1 - stride**2).sqrt() * latents + stride * random.normal()
        new_misfit = posterior.misfit(proposal)
        accepted = random.accepts(heat * (misfit - new_misfit))
        latents, misfit = (
            proposal.where(accepted[..., None], latents),
            new_misfit.where(accepted, misfit),
        )
        pair = slice(step % (CHAINS - 1), step % (CHAINS - 1) + 2)
        swapped = random.accepts((heat[pair].diff() * misfit[:, pair].diff())[:, 0])
        for each in (latents, misfit):
            each[swapped, pair] = each[swapped, pair].flip(1)
        return latents[:, :1].clone(), accepted

    return _run(posterior, move, torch.full_like(latents[..., :1], 0.1), 0.25, steps)
