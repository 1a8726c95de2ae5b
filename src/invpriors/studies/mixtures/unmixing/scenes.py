"""Hyperspectral scenes with known truth, whose materials vary from pixel to pixel."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from invpriors.errors import InputError
from invpriors.physics.random_fields import smooth_fields

RELATIVES = 5  # spectra of a material's library, between which its pixels wander
SCALE_DEVIATION = 0.2  # of the logarithm of a material's brightness, at a variability of 1


class Library(NamedTuple):
    """Spectra (spectrum, band) by material, at the `wavelengths` in nm."""

    wavelengths: np.ndarray
    spectra: dict[str, np.ndarray]


class Mixture(NamedTuple):
    """`cube` is (y, x, band), `abundance` (y, x, material) and `spectra` (y, x, material, band)."""

    cube: np.ndarray
    abundance: np.ndarray
    spectra: np.ndarray

    @property
    def endmembers(self) -> np.ndarray:
        """Each material's mean spectrum, weighted by its abundance."""
        return (
            np.einsum("yxk,yxkb->kb", self.abundance, self.spectra)
            / self.abundance.sum((0, 1))[:, None]
        )


@dataclass(frozen=True)
class Landscape:
    """See docs/settings.md. Lengths are in pixels."""

    size: int
    materials: int
    purity: float
    patch_length: float
    variability: float
    variation_length: float
    roughness: float
    snr_db: float

    def draw(self, library: Library, seed: list[int]) -> Mixture:
        """Of the library's first `materials`. A seed gives the same fields at any setting."""
        if len(library.spectra) < self.materials:
            raise InputError(
                f"The library has {len(library.spectra)} materials, not {self.materials}."
            )
        random, spectra = np.random.default_rng(seed), []
        logits = smooth_fields(self.materials, self.size, self.patch_length, random)
        abundance = softmax(self.purity * logits, axis=2)
        for known in list(library.spectra.values())[: self.materials]:
            relatives = known[random.permutation(len(known))[:RELATIVES]]
            sizes = np.linalg.norm(relatives, axis=1, keepdims=True)
            relatives = relatives / sizes * sizes.mean()
            fields = smooth_fields(
                len(relatives) + 1, self.size, self.variation_length, random, self.roughness
            )
            weights = softmax(2 * fields[..., 1:], axis=2) - 1 / len(relatives)
            shape = relatives.mean(axis=0) + self.variability * weights @ relatives
            spectra.append(shape * np.exp(self.variability * SCALE_DEVIATION * fields[..., :1]))
        own = np.stack(spectra, axis=2)
        clean = np.einsum("yxk,yxkb->yxb", abundance, own)
        deviation = np.sqrt(np.square(clean).mean()) * 10 ** (-self.snr_db / 20)
        return Mixture(clean + deviation * random.normal(size=clean.shape), abundance, own)
