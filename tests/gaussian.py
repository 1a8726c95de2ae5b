"""Small linear problems with Gaussian priors, whose posteriors have closed forms."""

from dataclasses import dataclass

import torch

from invpriors.physics import linear
from invpriors.solvers.problem import Problem

SHAPE = (8, 12)


def random(*shape, seed=0):
    return torch.randn(shape, generator=torch.Generator().manual_seed(seed))


OPERATORS = {
    "gaussian": linear.gaussian_sensing(SHAPE, 30, 0, torch.device("cpu")),
    "tall": linear.Matrix(random(150, 96), SHAPE),
    "blur": linear.Blur(random(3, 5), SHAPE),
    "downsample": linear.Downsample(2, SHAPE),
    "inpaint": linear.Mask(random(*SHAPE) > 0),
}


@dataclass
class LinearGenerator:
    basis: torch.Tensor
    offset: torch.Tensor | float = 0

    @property
    def latent(self):
        return len(self.basis)

    def __call__(self, latents):
        return torch.tensordot(latents, self.basis, 1) + self.offset


class GaussianDenoiser:
    """The exact one for independent pixels of mean 0.5."""

    mean = torch.full(SHAPE, 0.5)
    most_noise = torch.tensor(1.0)
    variance = torch.linspace(0.03, 0.1, 96).view(SHAPE) ** 2

    def __call__(self, noisy, deviation):
        shrinkage = self.variance / (self.variance + deviation**2)
        return self.mean + shrinkage * (noisy - self.mean), (shrinkage * deviation**2).expand_as(
            noisy
        )

    def problem(self, name, count, noise):
        """The problem, its truth and its posterior mean."""
        truth = self.mean + self.variance.sqrt() * random(count, *SHAPE, seed=5)
        problem = Problem.simulated(OPERATORS[name], truth, noise, 0)
        matrix = problem.operator.matrix
        precision = matrix.T @ matrix / noise**2 + self.variance.flatten().reciprocal().diag()
        gradient = (problem.rows - matrix @ self.mean.flatten()) @ matrix / noise**2
        return problem, truth, self.mean + (gradient @ precision.inverse()).view_as(truth)


def distance(found, wanted):
    return float((found - wanted).norm() / (wanted - 0.5).norm())
