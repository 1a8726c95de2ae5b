"""Every method of inverse scattering, on data from a finer grid than any of them uses."""

from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor

from invpriors.evaluation.tuning import LogGrid, Method
from invpriors.physics.geometry import Grid, Rig
from invpriors.physics.multifrequency import MultiFrequencyScattering
from invpriors.physics.scattering import Scattering
from invpriors.priors.semantic import Codes
from invpriors.priors.vae import Vae
from invpriors.solvers.born import born_iterations, relative_problem, resampled
from invpriors.solvers.contrast_source import contrast_sources
from invpriors.solvers.descent import descend
from invpriors.solvers.gauss_newton import Iterate, gauss_newton
from invpriors.solvers.latent import random_latents
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.refined_sensor import RefinedSensor
from invpriors.studies.scattering.refinement.linearization import CoarseJacobian, DistinctPairs
from invpriors.studies.scattering.refinement.refiner import upsampled
from invpriors.studies.scattering.scores.evaluation import shuffled

CLASSICAL = ("back-propagation", "Born iterative", "Gauss-Newton, TV", "contrast source")
BORN_CONTROL = "semantic Born, another scene's α₀"
SOURCE_STEPS = 25  # of contrast source inversion, for each Gauss-Newton step
MOST_PERMITTIVITY = 5  # of the scenes; the learned methods know it too
VAE_UNIT = 4  # the VAE draws downsampled contrasts in units of this
DRAWS, DESCENT_STEPS, RATE = 500, 30, 0.1


class LatentInversion:
    """Borsoi's prior on Zhang et al.'s problem: latent descent under a VAE, through the solver.

    It starts at the draw whose field is nearest, and descends on one linearization at a time.
    """

    def __init__(self, vae: Vae, physics: DistinctPairs, seed: int) -> None:
        self.vae = vae
        self.physics = physics
        self.draws = random_latents(DRAWS, vae.latent, device=vae.mean.device, seed=seed)
        self.fields = physics(physics.project(upsampled(VAE_UNIT * vae(self.draws))))

    def __call__(self, fields: Tensor, weight: float, steps: int) -> Tensor:
        """The images (scene, y, x) that minimise misfit² + `weight` ‖z‖²."""
        measured = self.physics.as_rows(fields)
        latents = self.draws[torch.cdist(measured, self.fields).argmin(dim=1)]
        rates = iter(RATE * (1 - step / steps) for step in range(steps))

        def update(jacobian: CoarseJacobian, current: Iterate) -> Tensor:
            nonlocal latents
            data = current.residual + jacobian(current.point)

            def objective(z: Tensor) -> Tensor:
                squares = (data - jacobian.on_coarse(VAE_UNIT * self.vae(z))).square().sum(dim=1)
                return squares / measured.square().sum(dim=1) + weight * z.square().sum(dim=1)

            latents = descend(objective, latents, DESCENT_STEPS, next(rates), 0)
            return upsampled(VAE_UNIT * self.vae(latents))

        start = upsampled(VAE_UNIT * self.vae(latents))
        return gauss_newton(self.physics, measured, start, update, steps, always_move=True)[
            -1
        ].point


def finer_fields(grid: Grid, rig: Rig, contrast: Tensor) -> Tensor:
    """The fields of `contrast` (scene, y, x), with each cell split in four."""
    split = contrast.repeat_interleave(2, dim=1).repeat_interleave(2, dim=2)
    return Scattering(grid.divided(2), rig, 1e-3)(split)


def methods(
    sentence: ScatteringNetwork, sensor: RefinedSensor, latent: LatentInversion, steps: int
) -> dict[str, Method[list[Tensor]]]:
    """Each takes fields, and gives its iterates or just the last. Gauss-Newton takes `steps`.

    The classical ones work on the grid of refinement's Jacobians.
    """
    grid = sensor.refinement.physics.for_jacobian.grid
    operator = partial(MultiFrequencyScattering, grid, [sentence.rig], False, MOST_PERMITTIVITY)

    def decoded(fields: Tensor) -> list[Tensor]:
        return [sentence.decode(sentence.encode(fields))]

    def misdescribed(fields: Tensor) -> list[Tensor]:
        prior, residual = sentence.encode(fields)
        return [sentence.decode(Codes(shuffled(prior), residual))]

    def born(
        fields: Tensor, weight: float, prior: Callable[[Tensor], list[Tensor]] | None = None
    ) -> list[Tensor]:
        """All Born methods have one start. The image of a `prior` enters the penalty alone."""
        problem = relative_problem(operator(born=True), fields[:, None])
        centre = resampled(prior(fields)[0], grid) if prior else problem.start
        return born_iterations(problem, weight, steps // 2, False, centre)

    def newton(fields: Tensor, weight: float) -> list[Tensor]:
        problem = relative_problem(operator(), fields[:, None])
        return born_iterations(problem, weight, steps, total_variation=True)[-1:]

    def sources(
        fields: Tensor, weight: float = 1, steps: int = SOURCE_STEPS * steps
    ) -> list[Tensor]:
        return [contrast_sources(operator(), fields[:, None], steps, weight)]

    def descent(fields: Tensor, weight: float) -> list[Tensor]:
        return [latent(fields, weight, max(steps // 4, 1))]

    def refined(fields: Tensor) -> list[Tensor]:
        start = sensor.network.decode(sensor.network.encode(fields))
        return [sensor.imaging(fields[:, None], start).image]

    def around(middle: float) -> dict[str, LogGrid]:
        return {"weight": LogGrid(middle)}

    return {
        CLASSICAL[0]: Method(partial(sources, steps=0)),
        CLASSICAL[1]: Method(born, around(1)),
        CLASSICAL[2]: Method(newton, around(0.1)),
        CLASSICAL[3]: Method(sources, around(0.3)),
        "VAE, latent descent": Method(descent, around(1e-4)),
        "semantic network": Method(decoded),
        "semantic Born": Method(partial(born, prior=decoded), around(30)),
        BORN_CONTROL: Method(partial(born, prior=misdescribed), around(10)),
        "ours": Method(refined),
    }
