"""A generator for each material's spectra, from samples of it: a small VAE."""

from collections.abc import Iterable, Sequence

import torch
from torch import Tensor, nn

from invpriors.priors.protocols import Generator
from invpriors.priors.vae import sample_latents
from invpriors.training.loop import Schedule, train

HIDDEN = 16
NOISE = 0.1  # the deviation of the VAE's likelihood, against that of the samples
TRAINING = Schedule(steps=200, batch=0, learning_rate=0.03, weight_decay=0, optimizer="adamw")


def _layers(weights: Iterable[Tensor], values: Tensor) -> Tensor:
    """A perceptron for each material, on `values` (material, sample, feature)."""
    offset, linear, inner, bias, outer = weights
    return offset + values @ linear + (values @ inner + bias).tanh() @ outer


class EndmemberGenerator(Generator):
    """g(z) = offset + z linear + tanh(z inner + bias) outer, for each material.

    Those are the `weights`. The materials' latents lie end to end, and `reference` is that of the
    endmembers from which they were found.
    """

    def __init__(self, weights: Sequence[Tensor], reference: Tensor) -> None:
        self.weights = weights
        self.reference = reference.flatten()
        self.latent = len(self.reference)
        self.shape = tuple(weights[0][:, 0].shape)

    def _by_material(self, latents: Tensor) -> Tensor:
        return latents.reshape(-1, *self.weights[1].shape[:2]).transpose(0, 1)

    def __call__(self, latents: Tensor) -> Tensor:
        spectra = _layers(self.weights, self._by_material(latents)).transpose(0, 1)
        return spectra.reshape(*latents.shape[:-1], *self.shape)

    def jacobian(self, latents: Tensor) -> Tensor:
        """The derivative (pixel, material, own latent, axis) at `latents` (..., latent)."""
        _, linear, inner, bias, outer = self.weights
        gains = 1 - (self._by_material(latents) @ inner + bias).tanh().square()
        paths = (inner.mT[..., None] * outer[:, :, None]).flatten(2)
        return linear + (gains @ paths).unflatten(2, linear.shape[1:]).transpose(0, 1)


def _initial_weights(materials: int, inputs: int, outputs: int) -> nn.ParameterList:
    shapes = [(1, outputs), (inputs, outputs), (inputs, HIDDEN), (1, HIDDEN), (HIDDEN, outputs)]
    scaled = zip((0, 0.1, 0.7, 0.3, 0.02), shapes, strict=True)
    return nn.ParameterList(scale * torch.randn(materials, *shape) for scale, shape in scaled)


def fit_vae(samples: Tensor, latent: int, endmembers: Tensor) -> EndmemberGenerator:
    """VAEs of standardised `samples` (material, sample, axis), with a Gaussian likelihood.

    The generator's reference encodes the `endmembers` (material, 1, axis).
    """
    materials, count, axes = samples.shape
    centre = samples.mean(dim=1, keepdim=True)
    scale = (samples - centre).norm(dim=(1, 2), keepdim=True) / count**0.5 + 1e-12
    known, wanted = (((each - centre) / scale).float() for each in (samples, endmembers))
    torch.manual_seed(0)
    encoder = _initial_weights(materials, axes, 2 * latent)
    decoder = _initial_weights(materials, latent, axes)

    def loss(_: int, generator: torch.Generator) -> Tensor:
        mean, log_deviation = _layers(encoder, known).chunk(2, dim=2)
        latents, divergence = sample_latents(mean, log_deviation - 2, generator)
        misfit = (_layers(decoder, latents) - known).square().sum() / (2 * NOISE**2)
        return (misfit + divergence) / count

    train(nn.ModuleList([encoder, decoder]), loss, TRAINING, 0)
    offset, linear, inner, bias, outer = (each.detach().double() for each in decoder)
    weights = (centre + scale * offset, scale * linear, inner, bias, scale * outer)
    return EndmemberGenerator(weights, _layers(encoder, wanted)[..., :latent].detach().double())
