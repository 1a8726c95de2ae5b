"""Borsoi's method on pixels (y, x, axis): a generator for each material, then block descent."""

from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Tensor

from invpriors.priors.penalties import TotalVariation
from invpriors.solvers.conjugate_gradients import conjugate_gradients
from invpriors.studies.mixtures.unmixing.endmembers import EndmemberGenerator, fit_vae
from invpriors.studies.mixtures.unmixing.published import Unmixing, abundance_step, as_maps
from invpriors.studies.mixtures.unmixing.simplex import fcls

LATENT = 4  # of each material
ROUNDS = 10  # of block descent
CG_STEPS = 6
STEP_SIZES = (1, 1 / 3, 0)


def _laplacian(latents: Tensor) -> Tensor:
    """The gradient of ½ ‖∇z‖², for `latents` (y, x, latent)."""
    result = torch.zeros_like(latents)
    for own, field in ((result, latents), (result.transpose(0, 1), latents.transpose(0, 1))):
        differences = field.diff(dim=0)
        own[1:] += differences
        own[:-1] -= differences
    return result


@dataclass(frozen=True)
class LatentStep:
    """Eq. 14 for the latents z (y, x, latent) of all materials, given their `abundance`.

    The slides leave the penalty on z open. Ours is `weight` ‖z − z₀‖² + `smoothing` ‖∇z‖², where z₀
    encodes the first endmembers.
    """

    generator: EndmemberGenerator
    cube: Tensor
    abundance: Tensor
    weight: float
    smoothing: float

    def _residual(self, latents: Tensor) -> Tensor:
        return self.cube - (self.abundance[..., None] * self.generator(latents)).sum(dim=2)

    def _penalty_gradient(self, offsets: Tensor) -> Tensor:
        return self.weight * offsets + self.smoothing * _laplacian(offsets)

    def cost(self, latents: Tensor) -> Tensor:
        """‖y − Σ a g(z)‖² and the penalty, summed over the pixels."""
        offsets = latents - self.generator.reference
        penalty = (offsets * self._penalty_gradient(offsets)).sum()
        return self._residual(latents).square().sum() + penalty

    def __call__(self, latents: Tensor) -> Tensor:
        """The latents after one Gauss-Newton step on `cost`."""
        own = self.generator.jacobian(latents).unflatten(0, latents.shape[:2])
        jacobian = (self.abundance[..., None, None] * own).flatten(2, 3)  # (y, x, latent, axis)
        gram = jacobian @ jacobian.mT
        diagonal = (self.weight + 4 * self.smoothing) * torch.eye(latents.shape[2])
        inverse = torch.linalg.inv(gram + diagonal)

        def times(matrices: Tensor, vectors: Tensor) -> Tensor:
            return (matrices * vectors[:, :, None]).sum(dim=3)

        change, _ = conjugate_gradients(
            lambda vectors: times(gram, vectors) + self._penalty_gradient(vectors),
            times(jacobian, self._residual(latents))
            - self._penalty_gradient(latents - self.generator.reference),
            CG_STEPS if self.smoothing else 1,
            lambda vectors: times(inverse, vectors),
            batch_axes=0,
        )
        trials = [latents + size * change for size in STEP_SIZES]
        return min(trials, key=lambda trial: float(self.cost(trial)))


def generators(samples: np.ndarray, endmembers: np.ndarray, latent: int) -> EndmemberGenerator:
    """A VAE for each material, from its pure `samples` (material, sample, axis)."""
    return fit_vae(torch.from_numpy(samples), latent, torch.from_numpy(endmembers[:, None]))


class DeepGun:
    """Descent starts from FCLS with the `endmembers` (material, axis)."""

    def __init__(
        self, cube: np.ndarray, endmembers: np.ndarray, generator: EndmemberGenerator
    ) -> None:
        self.cube = cube
        self.start = fcls(cube, endmembers)
        self.generator = generator

    def __call__(self, latent_weight: float, smoothing: float, tv: float) -> Unmixing:
        """Block descent on the latents and the abundances."""
        latents = self.generator.reference.repeat(*self.cube.shape[:2], 1)
        abundance = self.start
        cube, start = map(torch.from_numpy, (self.cube, abundance))
        step = LatentStep(self.generator, cube, start, latent_weight, smoothing)

        def cost() -> float:
            return float(step.cost(latents) + tv * TotalVariation()(as_maps(abundance)).sum())

        costs = [cost()]
        for _ in range(ROUNDS):
            latents = step(latents)
            spectra = self.generator(latents).numpy()
            abundance = abundance_step(self.cube, spectra, abundance, tv)
            step = replace(step, abundance=torch.from_numpy(abundance))
            costs.append(cost())
        return Unmixing(abundance, spectra, costs)
