"""Bora et al.'s variational autoencoder: two softplus layers each way, and Bernoulli pixels."""

from collections.abc import Sequence
from math import log, prod

import torch
from torch import Generator, Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, softplus

from invpriors.files.models import Model
from invpriors.priors import protocols


class CentredSoftplus(nn.Module):
    """Softplus through the origin. The next bias could undo that, but training is faster so."""

    def forward(self, values: Tensor) -> Tensor:
        """softplus(`values`) − log 2."""
        return softplus(values) - log(2)


def perceptron(inputs: int, width: int, outputs: int, activation: type[nn.Module]) -> nn.Sequential:
    """(..., inputs) → (..., outputs), through two hidden layers."""
    sizes = ((inputs, width), (width, width))
    hidden = [layer for size in sizes for layer in (nn.Linear(*size), activation())]
    return nn.Sequential(*hidden, nn.Linear(width, outputs))


class LatentImages(Model, protocols.Generator):
    """A generator: z (..., latent) → image (..., y, x) within [0, 1]."""

    mean: Tensor  # of the training images; an untrained generator draws about this

    def __init__(
        self, shape: Sequence[int], latent: int, width: int, activation: type[nn.Module]
    ) -> None:
        super().__init__()
        self.shape = tuple(shape)
        self.latent = latent
        self.arguments = {"shape": list(shape), "latent": latent, "width": width}
        self.decoder = perceptron(latent, width, prod(shape), activation)
        self.register_buffer("mean", torch.full(self.shape, 0.5))

    def fit(self, images: Tensor) -> None:
        """Take `mean` from the training `images` (image, y, x)."""
        self.mean[:] = images.mean(dim=0)

    def logits(self, latents: Tensor) -> Tensor:
        """The images (..., y, x) before the sigmoid."""
        return self.decoder(latents).unflatten(-1, self.shape) + self.mean.logit(0.01)

    def forward(self, latents: Tensor) -> Tensor:
        """(..., latent) → (..., y, x)."""
        return self.logits(latents).sigmoid()


class Vae(LatentImages):
    """The generator with its encoder, which only training uses."""

    kind = "Vae"

    def __init__(self, shape: Sequence[int], latent: int, width: int) -> None:
        super().__init__(shape, latent, width, CentredSoftplus)
        self.encoder = perceptron(prod(shape), width, 2 * latent, CentredSoftplus)

    def loss(self, images: Tensor, generator: Generator) -> Tensor:
        """The negative evidence lower bound of an image."""
        mean, log_deviation = self.encoder((images - self.mean).flatten(1)).chunk(2, dim=1)
        latents, divergence = sample_latents(mean, log_deviation, generator)
        wrong = binary_cross_entropy_with_logits(self.logits(latents), images, reduction="sum")
        return (wrong + divergence) / len(images)


def sample_latents(
    mean: Tensor, log_deviation: Tensor, generator: Generator
) -> tuple[Tensor, Tensor]:
    """A draw from each Gaussian, and their summed divergence from the standard normal."""
    noise = torch.randn(mean.shape, generator=generator).to(mean.device)
    divergence = mean.square() + (2 * log_deviation).exp() - 2 * log_deviation - 1
    return mean + log_deviation.exp() * noise, divergence.sum() / 2
