"""Latent descent under a VAE through the solver: Borsoi's prior on Zhang et al.'s problem."""

import torch
from torch import Generator, Tensor

from invpriors.priors.vae import Vae
from invpriors.solvers.descent import descend
from invpriors.studies.scattering.refinement.linearization import Linear, Lineariser, applied
from invpriors.studies.scattering.refinement.refiner import doubled

MOST_CONTRAST = 4  # the VAE draws halved images in units of this
DRAWS, INNER_STEPS, RATE = 500, 30, 0.1


class LatentInversion:
    """It starts at the draw whose field is nearest, and descends on one linearisation at a time."""

    def __init__(self, vae: Vae, physics: Lineariser, seed: int) -> None:
        self.vae, self.physics = vae, physics
        draws = torch.randn(DRAWS, vae.latent, generator=Generator().manual_seed(seed))
        self.draws = draws.to(vae.mean.device)
        self.fields = physics.predicted(self._image(self.draws))

    def _image(self, latents: Tensor) -> Tensor:
        return self.physics.feasible(doubled(MOST_CONTRAST * self.vae(latents)))

    def __call__(self, fields: Tensor, weight: float, steps: int) -> Tensor:
        """Minimise misfit² + `weight` ‖z‖²."""
        measured = self.physics.rows(fields)
        latents = self.draws[torch.cdist(measured, self.fields).argmin(dim=1)]
        power = measured.square().sum(dim=1)
        for step in range(steps):
            image = self._image(latents)
            linear = self.physics.at(image, measured - self.physics.predicted(image))

            def objective(z: Tensor, linear: Linear = linear) -> Tensor:
                left = linear.data - applied(linear.jacobian, MOST_CONTRAST * self.vae(z))
                return left.square().sum(dim=1) / power + weight * z.square().sum(dim=1)

            latents = descend(objective, latents, INNER_STEPS, RATE * (1 - step / steps), 0)
        return self._image(latents)
