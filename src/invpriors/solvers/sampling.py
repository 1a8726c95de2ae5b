"""Markov chains on a generator's latent posterior (slides 20 and 21)."""

from collections.abc import Callable

import torch
from torch import Tensor

from invpriors.solvers.descent import descend, value_and_gradient
from invpriors.solvers.latent import LatentPosterior
from invpriors.solvers.problem import Estimate

CHAINS = 4
BURN_IN = 0.4  # the share of the steps that tune each chain's step size, and are not counted
KEPT = 100  # at most this many states of a chain are drawn as images
TEMPERING = 0.3  # each chain of parallel tempering has this much of the last one's log-likelihood


class _Random:
    def __init__(self, like: Tensor) -> None:
        self.like = like
        self.generator = torch.Generator().manual_seed(0)

    def normal(self) -> Tensor:
        return torch.randn(self.like.shape, generator=self.generator).to(self.like)

    def accepts(self, log_ratio: Tensor) -> Tensor:
        return torch.rand(log_ratio.shape, generator=self.generator).to(log_ratio).log() < log_ratio


def _run(
    posterior: LatentPosterior,
    move: Callable[[int, Tensor], tuple[Tensor, Tensor]],
    acceptance: float,
    steps: int,
) -> Estimate:
    """`move`(step, step sizes) gives the states that count, and which chains accepted."""
    step_size = posterior.problem.rows.new_full((len(posterior.problem.rows), CHAINS, 1), 0.1)
    states = []
    for step in range(steps):
        latents, accepted = move(step, step_size)
        if step < int(BURN_IN * steps):
            factor = (0.3 * (accepted.float() - acceptance)).exp()
            step_size = (step_size * factor[..., None]).clamp(max=1)
        else:
            states.append(latents)
    images = posterior.operator.images(torch.cat(states[:: -(-len(states) // KEPT)], dim=1))
    return Estimate(images.mean(dim=1), images.std(dim=1))


def langevin(posterior: LatentPosterior, steps: int) -> Estimate:
    """The mean and the deviation of Langevin chains with Metropolis's correction."""
    latents = descend(posterior.energy, posterior.starts(CHAINS), steps // 3, 0.15, 0)
    random = _Random(latents)
    energy, gradient = value_and_gradient(posterior.energy, latents)

    def move(step: int, step_size: Tensor) -> tuple[Tensor, Tensor]:
        nonlocal latents, energy, gradient
        noise = random.normal()
        proposal = latents + step_size * (noise - step_size * gradient / 2)
        new_energy, new_gradient = value_and_gradient(posterior.energy, proposal)
        reverse_noise = noise - step_size * (gradient + new_gradient) / 2
        asymmetry = (noise.square() - reverse_noise.square()).sum(-1) / 2
        accepted = random.accepts(energy - new_energy + asymmetry)
        latents = proposal.where(accepted[..., None], latents)
        gradient = new_gradient.where(accepted[..., None], gradient)
        energy = new_energy.where(accepted, energy)
        return latents, accepted

    return _run(posterior, move, 0.57, steps)


def tempered_mcmc(posterior: LatentPosterior, steps: int) -> Estimate:
    """Holden et al.: preconditioned Crank-Nicolson moves, with parallel tempering."""
    latents = posterior.mode(min(steps // 4, 100)).repeat(1, CHAINS, 1)
    random = _Random(latents)
    misfit = posterior.misfit(latents)
    inverse_temperature = TEMPERING ** torch.arange(CHAINS, device=latents.device)

    def move(step: int, step_size: Tensor) -> tuple[Tensor, Tensor]:
        nonlocal latents, misfit
        proposal = (1 - step_size**2).sqrt() * latents + step_size * random.normal()
        new_misfit = posterior.misfit(proposal)
        accepted = random.accepts(inverse_temperature * (misfit - new_misfit))
        latents = proposal.where(accepted[..., None], latents)
        misfit = new_misfit.where(accepted, misfit)
        pair = slice(step % (CHAINS - 1), step % (CHAINS - 1) + 2)
        swapped = random.accepts((inverse_temperature[pair].diff() * misfit[:, pair].diff())[:, 0])
        for each in (latents, misfit):
            each[swapped, pair] = each[swapped, pair].flip(1)
        return latents[:, :1].clone(), accepted

    return _run(posterior, move, 0.25, steps)
