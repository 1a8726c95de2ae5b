"""Every solver of linear problems under its name, with the weights that validation chooses from."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from torch import Tensor

from invpriors.evaluation.tuning import LogGrid, Method
from invpriors.files.models import read_model
from invpriors.priors.diffusion import DiffusionModel
from invpriors.priors.gan import Gan
from invpriors.priors.penalties import Sparsity, Tikhonov, TotalVariation
from invpriors.priors.protocols import Generator, Penalty
from invpriors.priors.vae import Vae
from invpriors.solvers import denoising, latent, networks, sampling
from invpriors.solvers.annealing import AnnealedSampler
from invpriors.solvers.bounded import bounded
from invpriors.solvers.latent import LatentPosterior
from invpriors.solvers.problem import Estimate, Problem
from invpriors.studies.generative.problems import DigitProblems
from invpriors.training.loop import Schedule

MODEL_ERRORS = {"model_error": LogGrid(0.06, 2)}
PENALTY_WEIGHTS = {"weight": LogGrid(0.03)}


def as_estimate(found: Tensor | Estimate) -> Estimate:
    """The result of any method, of which most give only images (sample, y, x)."""
    return found if isinstance(found, Estimate) else Estimate(found)


def best_weights(method: Method, problem: Problem, truth: Tensor) -> dict[str, float]:
    """The weights with which `method` comes closest to the validation images `truth`."""
    return method.tuned(lambda x: float((as_estimate(x).image - truth).square().mean()), problem)


def penalised(penalty: Penalty, steps: int) -> Method:
    """The method that minimises the misfit plus a tuned multiple of `penalty`."""
    return Method(partial(bounded, penalty=penalty, steps=steps), PENALTY_WEIGHTS)


def bora_descent(generator: Generator, problem: Problem, steps: int) -> Tensor:
    """The images (sample, y, x) that our search finds for Bora et al.'s loss."""
    return latent.latent_descent(LatentPosterior.of_bora(generator, problem), steps)


class LinearSolvers:
    """The study's methods with the models of one training seed, and the training `images`."""

    def __init__(
        self, study: DigitProblems, models: Sequence[Path], images: Tensor, repeat: int
    ) -> None:
        self.vae = read_model(models[0], Vae, study.device)
        self.gan = read_model(models[1], Gan, study.device)
        self.denoiser = read_model(models[2], DiffusionModel, study.device)
        self.images = images
        self.settings = study.settings
        self.steps = study.settings["steps"]
        self.seed = study.settings["seed"] + repeat

    def train_direct(self, problem: Problem) -> networks.DirectNetwork:
        """A network from measurements to images, trained for this operator and noise."""
        schedule = Schedule(**self.settings["direct"])
        noise = float(problem.deviation[0])
        return networks.train_direct(
            problem.operator, noise, self.images, self.settings["distortion"], schedule, self.seed
        )

    def methods(self) -> dict[str, Method]:
        """Each method by its name. It takes a problem, and its weights by their names."""
        vae = self.vae
        steps = self.steps
        diffusion = partial(denoising.posterior_sampling, self.denoiser, steps=steps)
        return {
            "Tikhonov": penalised(Tikhonov(), 0),
            "L1, pixels": penalised(Sparsity(), 2 * steps),
            "L1, cosines": penalised(Sparsity(basis="cosines"), 2 * steps),
            "total variation": penalised(TotalVariation(), 2 * steps),
            "trained network": Method(lambda problem: self.train_direct(problem)(problem.measured)),
            "deep image prior": Method(self._deep_image_prior, {"rate": LogGrid(0.02, 2)}),
            "plug-and-play": Method(self._plug_and_play, {"level": LogGrid(0.1, 2)}),
            "Bora et al.": Method(partial(bora_descent, vae, steps=2 * steps)),
            "descent, VAE": _on_posterior(latent.latent_descent, vae, steps),
            "descent, GAN": _on_posterior(latent.latent_descent, self.gan, steps),
            "projected gradient": Method(self._projected_gradient, {"step_size": LogGrid(0.5, 2)}),
            "PULSE": Method(self._pulse),
            "Langevin": _on_posterior(sampling.langevin, vae, steps),
            "MCMC": _on_posterior(sampling.tempered_mcmc, vae, 2 * steps),
            "diffusion sampling": Method(diffusion, {"weight": LogGrid(8, 2)}),
            "ours": Method(self._ours),
            "ours, noise unknown": Method(lambda problem: self._ours(replace(problem, noise=None))),
        }

    def _deep_image_prior(self, problem: Problem, rate: float) -> Tensor:
        """With the steps fixed, a lower `rate` is what stops it early."""
        return networks.deep_image_prior(problem, 3 * self.steps, rate)

    def _plug_and_play(self, problem: Problem, level: float) -> Tensor:
        """The denoiser's noise level falls to `level`, and stays there as long again."""
        count = self.steps // 4
        levels = [*denoising.noise_levels(1, level, count), *[level] * count]
        start = self.denoiser.mean.expand_as(problem.start)
        return denoising.plug_and_play(self.denoiser, problem, start, levels)

    def _projected_gradient(self, problem: Problem, step_size: float) -> Tensor:
        """`step_size` is in units of the best one for a random matrix."""
        unit = self.vae.mean.numel() / (problem.operator.rows * problem.operator.gain**2)
        posterior = LatentPosterior.with_model_error(self.vae, problem, 0.02)
        return latent.projected_gradient(posterior, step_size * unit, self.steps)

    def _pulse(self, problem: Problem) -> Tensor:
        return latent.pulse(LatentPosterior(self.vae, problem, 1), 3, self.steps)[:, 0]

    def _ours(self, problem: Problem) -> Estimate:
        sampler = AnnealedSampler(self.denoiser, **self.settings["recovery"])
        return sampler.calibrated(problem, self.denoiser.held_out)


def read_solvers(study: DigitProblems, models: Sequence[Path]) -> list[LinearSolvers]:
    """`models` holds a VAE, a GAN and a diffusion model for each training seed in turn."""
    images = study.digits("train")
    return [LinearSolvers(study, models[3 * n :], images, n) for n in range(len(models) // 3)]


def _on_posterior(search: Callable, generator: Generator, steps: int) -> Method:
    def solve(problem: Problem, model_error: float) -> Tensor | Estimate:
        return search(LatentPosterior.with_model_error(generator, problem, model_error), steps)

    return Method(solve, MODEL_ERRORS)
