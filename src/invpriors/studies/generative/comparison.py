"""Every solver of linear problems under its name, with the weights that validation chooses from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from torch import Tensor

from invpriors.evaluation.tuning import tune
from invpriors.physics.linear import Problem
from invpriors.priors.diffusion import Denoiser
from invpriors.solvers import classical, denoising, latent, networks, sampling
from invpriors.solvers.latent import ImageGenerator, LatentPosterior
from invpriors.solvers.recovery import Recoverer
from invpriors.solvers.sampling import Estimate
from invpriors.training.loop import Schedule

SLACKS = tuple(0.0075 * 2.0**n for n in range(8))
PENALTIES = tuple(10.0 ** (n / 2) for n in range(-10, 4))


class Method(NamedTuple):
    """The search for the best of `weights` starts in their middle."""

    solve: Callable[[Problem, float], Tensor | Estimate]
    weights: Sequence[float] = (0,)

    def __call__(self, problem: Problem, weight: float) -> Estimate:
        found = self.solve(problem, weight)
        return found if isinstance(found, Estimate) else Estimate(found)

    def tuned(self, problem: Problem, truth: Tensor) -> float:
        """The best weight on these validation images."""

        def error(chosen: dict[str, float]) -> float:
            return float((self(problem, chosen["weight"]).image - truth).square().mean())

        return tune({"weight": self.weights}, error)["weight"]


@dataclass(frozen=True)
class Toolbox:
    """The trained priors, the training `images`, and the study's `settings`."""

    vae: ImageGenerator
    gan: ImageGenerator
    denoiser: Denoiser
    images: Tensor
    settings: Mapping[str, Any]

    def direct(self, problem: Problem) -> networks.DirectNetwork:
        schedule, seed = Schedule(**self.settings["direct"]), self.settings["seed"]
        return networks.train_direct(
            problem.operator,
            problem.noise,
            self.images,
            self.settings["distortion"],
            schedule,
            seed,
        )

    def ours(self, problem: Problem, known: bool) -> Estimate:
        recover = Recoverer(self.denoiser, problem.operator, **self.settings["recovery"])
        found = recover.calibrated(
            problem.measured, problem.noise if known else None, self.denoiser.held_out
        )
        return Estimate(found.image, found.deviation)

    def methods(self) -> dict[str, Method]:
        vae, denoiser, steps = self.vae, self.denoiser, self.settings["steps"]

        def sparse(analysis: classical.Analysis) -> Method:
            return Method(lambda p, w: classical.sparse(p, analysis, w, 2 * steps), PENALTIES)

        def over(
            solver: Callable[..., Any], effort: int, generator: ImageGenerator = vae
        ) -> Method:
            return Method(
                lambda p, w: solver(LatentPosterior.allowing(generator, p, w), effort), SLACKS
            )

        return {
            "Tikhonov": Method(classical.tikhonov, PENALTIES),
            "L1, pixels": sparse(classical.PIXELS),
            "L1, cosines": sparse(classical.cosines(denoiser.mean)),
            "total variation": sparse(classical.GRADIENT),
            "trained network": Method(lambda p, _: self.direct(p)(p.measured)),
            "deep image prior": Method(
                lambda p, w: networks.deep_image_prior(p, int(w * steps)), (0.5, 1, 2, 4)
            ),
            "plug-and-play": Method(
                lambda p, w: denoising.plug_and_play(denoiser, p, w, steps // 2),
                (0.02, 0.05, 0.1, 0.2, 0.4),
            ),
            "Bora et al.": Method(
                lambda p, _: latent.latent_descent(LatentPosterior.of_bora(vae, p), 2 * steps)
            ),
            "descent, VAE": over(latent.latent_descent, steps),
            "descent, GAN": over(latent.latent_descent, steps, self.gan),
            "projected gradient": Method(
                lambda p, w: latent.projected_gradient(vae, p, w, steps),
                (0.005, 0.015, 0.05, 0.15, 0.5, 1, 2),
            ),
            "PULSE": Method(lambda p, _: latent.pulse(vae, p, 3, steps)[:, 0]),
            "Langevin": over(sampling.langevin, steps),
            "MCMC": over(sampling.tempered_mcmc, 2 * steps),
            "diffusion sampling": Method(
                lambda p, w: denoising.posterior_sampling(denoiser, p, w, steps),
                (0.5, 1, 2, 4, 8, 16, 32, 64),
            ),
            "ours": Method(lambda p, _: self.ours(p, known=True)),
            "ours, noise unknown": Method(lambda p, _: self.ours(p, known=False)),
        }
