"""Two networks with no generative model: one trained from y to x, and one not trained at all."""

from math import prod

import torch
from torch import Generator, Tensor, nn
from torch.nn.functional import conv2d, instance_norm, interpolate, leaky_relu

from invpriors.physics.batches import real_rows
from invpriors.physics.noise import add_white_noise
from invpriors.physics.operators import Operator
from invpriors.priors.blocks import trunk
from invpriors.solvers.descent import descend
from invpriors.solvers.latent import random_latents
from invpriors.solvers.problem import Problem
from invpriors.training.augmentation import distorted
from invpriors.training.loop import Schedule, train

WIDTH, MOST_INPUTS, POOL = 192, 200, 12000
CHANNELS = 8  # of the deep image prior
LAYERS = [(CHANNELS, CHANNELS, 3, 3), (CHANNELS, CHANNELS, 3, 3), (1, CHANNELS, 3, 3)]


class DirectNetwork(nn.Module):
    """Slide 15's f(y) ≈ x for one operator. It reads the principal components of y."""

    def __init__(self, measured: Tensor, mean: Tensor) -> None:
        super().__init__()
        self.centre = measured.mean(dim=0)
        self.offset = mean.logit(0.01)
        powers, axes = (each[..., -MOST_INPUTS:] for each in torch.linalg.eigh(measured.T.cov()))
        self.axes = axes / (powers + 0.01 * powers.mean()).sqrt()
        self.layers = nn.Sequential(trunk(len(powers), WIDTH, 2), nn.Linear(WIDTH, mean.numel()))

    def forward(self, measured: Tensor) -> Tensor:
        """(sample, ...) → images (sample, y, x) within [0, 1]."""
        logits = self.layers((real_rows(measured, measured.ndim - 1) - self.centre) @ self.axes)
        return (logits.unflatten(-1, self.offset.shape) + self.offset).sigmoid()


def train_direct(
    operator: Operator,
    noise: float,
    images: Tensor,
    distortion: float,
    schedule: Schedule,
    seed: int,
) -> DirectNetwork:
    """Train the network on noisy measurements of `images` (image, y, x), and freeze it."""
    generator = Generator().manual_seed(seed)
    if distortion:
        images = distorted(images[torch.arange(POOL) % len(images)], distortion, generator)
    clean = operator(images)
    clean = real_rows(clean, clean.ndim - 1)
    torch.manual_seed(seed)
    network = DirectNetwork(add_white_noise(clean[:5000], noise, generator), images.mean(dim=0))

    def loss(count: int, generator: Generator) -> Tensor:
        chosen = torch.randint(len(images), (count,), generator=generator)
        found = network(add_white_noise(clean[chosen], noise, generator))
        return (found - images[chosen]).square().sum() / count

    train(network.to(images.device), loss, schedule, seed)
    return network.requires_grad_(False)


def deep_image_prior(problem: Problem, steps: int, rate: float = 0.02) -> Tensor:
    """Ulyanov et al.: fit a CNN of its own to each sample, from fixed noise, and stop early.

    The images are (sample, y, x), within [0, 1].
    """
    operator = problem.operator
    rows = problem.rows
    sizes = [*map(prod, LAYERS)]
    code = random_latents(1, CHANNELS, *(-(-n // 4) for n in operator.shape), device=rows.device)

    def drawn(weights: Tensor) -> Tensor:
        features = code.repeat(1, len(rows), 1, 1)
        for number, kernel in enumerate(weights.split(sizes, dim=1)):
            if number:
                features = leaky_relu(instance_norm(features), 0.2)
                size = [n * number // 2 for n in operator.shape]
                features = interpolate(features, size, mode="bilinear")
            kernel = kernel.reshape(-1, *LAYERS[number][1:])
            features = conv2d(features, kernel, padding=1, groups=len(rows))
        return (features[0] - 2).sigmoid()

    def misfit(weights: Tensor) -> Tensor:
        measured = operator(drawn(weights))
        return (real_rows(measured, measured.ndim - 1) - rows).square().sum(dim=1)

    start = 0.06 * random_latents(sum(sizes), device=rows.device, seed=1).expand(len(rows), -1)
    return drawn(descend(misfit, start, steps, rate, rate / 4))
