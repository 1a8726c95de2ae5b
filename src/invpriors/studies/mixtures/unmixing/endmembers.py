"""A generator for each material's spectra, from samples of it: a small VAE, or PCA."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Generator, Tensor, nn

from invpriors.priors.vae import sample_latents

HIDDEN = 16
BLUR = 0.1  # the deviation of the VAE's likelihood, against that of the samples


class SpectraGenerators(NamedTuple):
    """g(z) = `offset` + z `linear` + tanh(z `inner` + `bias`) `outer`, for each material."""

    offset: np.ndarray
    linear: np.ndarray
    inner: np.ndarray
    bias: np.ndarray
    outer: np.ndarray

    def __call__(self, latents: np.ndarray) -> np.ndarray:
        """(material, pixel, latent) → (material, pixel, axis)."""
        return (
            self.offset
            + latents @ self.linear
            + np.tanh(latents @ self.inner + self.bias) @ self.outer
        )

    def jacobian(self, latents: np.ndarray) -> np.ndarray:
        """(material, pixel, latent, axis)."""
        slopes = 1 - np.tanh(latents @ self.inner + self.bias) ** 2
        paths = (self.inner.mT[..., None] * self.outer[:, :, None]).reshape(
            *self.outer.shape[:2], -1
        )
        return self.linear[:, None] + (slopes @ paths).reshape(*latents.shape, -1)


def pca_generators(
    samples: np.ndarray, latent: int, starts: np.ndarray
) -> tuple[SpectraGenerators, np.ndarray]:
    """From `samples` (material, sample, axis); and the latents of `starts` (material, 1, axis)."""
    offset = samples.mean(axis=1, keepdims=True)
    _, values, axes = np.linalg.svd(
        (samples - offset) / samples.shape[1] ** 0.5, full_matrices=False
    )
    linear = (values[..., None] * axes)[:, :latent]
    nothing = (linear[..., :1] * 0, offset[..., :1] * 0, offset * 0)
    return SpectraGenerators(offset, linear, *nothing), (starts - offset) @ np.linalg.pinv(linear)


class SpectraVaes(nn.Module):
    """All materials side by side, on standardised spectra with a Gaussian likelihood."""

    def __init__(self, samples: np.ndarray, latent: int) -> None:
        super().__init__()
        (materials, _, axes), self.centre = samples.shape, samples.mean(axis=1, keepdims=True)
        self.scale = (
            np.sqrt(np.square(samples - self.centre).sum(2, keepdims=True).mean(1, keepdims=True))
            + 1e-12
        )
        self.samples = self._standardised(samples)

        def weights(inputs: int, outputs: int) -> nn.ParameterList:
            shapes = (
                (1, outputs),
                (inputs, outputs),
                (inputs, HIDDEN),
                (1, HIDDEN),
                (HIDDEN, outputs),
            )
            return nn.ParameterList(
                s * torch.randn(materials, *shape)
                for s, shape in zip((0, 0.1, 0.7, 0.3, 0.02), shapes, strict=True)
            )

        self.encoder, self.decoder = weights(axes, 2 * latent), weights(latent, axes)

    def _standardised(self, spectra: np.ndarray) -> Tensor:
        return torch.from_numpy((spectra - self.centre) / self.scale).float()

    @staticmethod
    def _layers(weights: nn.ParameterList, values: Tensor) -> Tensor:
        offset, linear, inner, bias, outer = weights
        return offset + values @ linear + (values @ inner + bias).tanh() @ outer

    def loss(self, _: int, generator: Generator) -> Tensor:
        """On all samples at once."""
        mean, log_deviation = self._layers(self.encoder, self.samples).chunk(2, dim=2)
        latents, divergence = sample_latents(mean, log_deviation - 2, generator)
        wrong = (self._layers(self.decoder, latents) - self.samples).square().sum() / (2 * BLUR**2)
        return (wrong + divergence) / self.samples.shape[1]

    @torch.no_grad()
    def generators(self, starts: np.ndarray) -> tuple[SpectraGenerators, np.ndarray]:
        """As `pca_generators`."""
        offset, linear, inner, bias, outer = (each.double().numpy() for each in self.decoder)
        scaled = SpectraGenerators(
            self.centre + self.scale * offset, self.scale * linear, inner, bias, self.scale * outer
        )
        return scaled, self._layers(self.encoder, self._standardised(starts)).chunk(2, dim=2)[
            0
        ].double().numpy()
