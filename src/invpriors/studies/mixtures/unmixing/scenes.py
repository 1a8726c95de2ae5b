"""Hyperspectral scenes with known truth, whose materials vary from pixel to pixel."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter
from scipy.special import softmax

from invpriors.errors import InputError
from invpriors.physics.random_fields import smooth_fields
from invpriors.studies.mixtures.unmixing.libraries import Library

VARIANTS = 5  # spectra of a material's library, between which its pixels vary
SCALE_DEVIATION = 0.2  # of the logarithm of a material's brightness, at a variability of 1
SIDES, CELL = (4.5, 3, 1.5), 7  # pixels: of a rare material's squares, and of the room for each
SHADE_LENGTH = 1.5  # pixels


class SpectralScene(NamedTuple):
    """`cube` is (y, x, band), `abundance` (y, x, material) and `spectra` (y, x, material, band)."""

    cube: np.ndarray
    abundance: np.ndarray
    spectra: np.ndarray

    @property
    def endmembers(self) -> np.ndarray:
        """Each material's mean spectrum (material, band), weighted by its abundance."""
        totals = self.abundance.sum(axis=(0, 1))[:, None]
        return (self.abundance[..., None] * self.spectra).sum(axis=(0, 1)) / totals


@dataclass(frozen=True)
class SpectralSimulator:
    """The settings under `mixtures.scene` (docs/settings.md). Lengths are in pixels."""

    size: int
    materials: int
    purity: float
    patch_length: float
    variability: float
    variation_length: float
    roughness: float
    snr_db: float
    rare: int = 0
    shade: float = 0
    blur: float = 0

    def draw(self, library: Library, seed: list[int]) -> SpectralScene:
        """Mix the library's first `materials`. A seed gives the same fields at any setting."""
        wanted = self.materials + self.rare
        if (available := len(library.spectra)) < wanted:
            raise InputError(f"The library has {available} materials, not {wanted}.")
        random = np.random.default_rng(seed)
        logits = smooth_fields(self.materials, self.size, self.patch_length, random)
        abundance = softmax(self.purity * logits, axis=2)
        chosen = list(library.spectra.values())[: self.materials]
        spectra = np.stack([self._varied(known, random) for known in chosen], axis=2)
        if self.rare:
            covered = self._squares(random)
            abundance = np.dstack([abundance * (1 - covered.sum(axis=2, keepdims=True)), covered])
            last = list(library.spectra.values())[self.materials : wanted]
            own = np.array([random.choice(known) for known in last])
            spectra = np.concatenate([spectra, np.tile(own, (self.size, self.size, 1, 1))], axis=2)
        if self.shade:
            light = smooth_fields(1, self.size, SHADE_LENGTH, random)
            spectra = spectra * np.exp(self.shade * light[..., None])
        abundance = gaussian_filter(abundance, (self.blur, self.blur, 0))
        clean = np.einsum("yxk,yxkb->yxb", abundance, spectra)
        deviation = np.sqrt(np.square(clean).mean()) * 10 ** (-self.snr_db / 20)
        cube = clean + deviation * random.normal(size=clean.shape)
        return SpectralScene(cube, abundance, spectra)

    def _squares(self, random: np.random.Generator) -> np.ndarray:
        """The share (y, x, material) of each pixel that the rare materials' squares cover."""
        across = self.size // CELL
        if across**2 < self.rare * len(SIDES):
            raise InputError(f"A scene of size {self.size} cannot hold {self.rare} rare materials.")
        cells = random.permutation(across**2)[: self.rare * len(SIDES)].reshape(self.rare, -1)
        low = CELL * np.stack(np.divmod(cells, across)) + random.uniform(1, 2, (2, *cells.shape))
        edges = np.arange(self.size + 1)[:, None, None, None]
        rows, columns = np.diff(np.clip(edges, low, low + SIDES), axis=0).swapaxes(0, 1)
        return np.einsum("yks,xks->yxk", rows, columns)

    def _varied(self, known: np.ndarray, random: np.random.Generator) -> np.ndarray:
        """One material's spectra (y, x, band), from those that are `known` (spectrum, band)."""
        variants = known[random.permutation(len(known))[:VARIANTS]]
        sizes = np.linalg.norm(variants, axis=1, keepdims=True)
        variants = variants / sizes * sizes.mean()
        count = len(variants)
        fields = smooth_fields(count + 1, self.size, self.variation_length, random, self.roughness)
        weights = softmax(2 * fields[..., 1:], axis=2) - 1 / count
        shape = variants.mean(axis=0) + self.variability * weights @ variants
        return shape * np.exp(self.variability * SCALE_DEVIATION * fields[..., :1])
