"""Our model of a scene, learned from itself: its materials, and how smoothly they vary."""

from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter, maximum_filter

from invpriors.studies.mixtures.unmixing import neighbours, pure_pixels
from invpriors.studies.mixtures.unmixing.adaptive import Materials, Places, Smoothness, unmix
from invpriors.studies.mixtures.unmixing.simplex import fcls

LATENT = 7  # modes of a material
PURE_SHARE = 0.35  # of a material's pixels, from which they are learned
FEWEST = 10  # pixels from which they can be learned
SELECTIONS = 3  # rounds of choosing pure pixels and unmixing
LOCAL, WINDOW = 0.35, 9  # purity counts against this share of the best in a window this wide
BLUR = 1  # pixels, of the abundances before that
WHITE = Smoothness(1)
CANDIDATES = (WHITE, *(Smoothness(r, n) for r, n in ((0.02, 2.5), (0.02, 4), (0.02, 7), (0.25, 4))))
VALIDATION_PIXELS = 3000  # on which the candidates are compared
ROUNDS = 3  # of block descent, while the model is being learned
BRIGHTNESS = 0.1  # the variation of a known material of which the scene has no pure pixels


class SceneModel(NamedTuple):
    """What `learn` finds. `pure` indexes the valid pixels that each material was fitted to."""

    subspace: pure_pixels.Subspace
    materials: Materials
    smoothness: Smoothness
    neighbour_deviation: float
    pure: list[np.ndarray]

    @property
    def endmembers(self) -> np.ndarray:
        """The mean spectra (material, band)."""
        return self.subspace.restore(self.materials.means)

    def unmix(self, pixels: np.ndarray, places: Places) -> tuple[np.ndarray, np.ndarray]:
        """Abundances (pixel, material), and spectra (pixel, material, axis) in the subspace."""
        fit = unmix(self.subspace.reduce(pixels), places, self.materials, self.smoothness)
        return neighbours.smooth_abundance(fit, places, self.neighbour_deviation), fit.spectra


def learn(
    cube: np.ndarray,
    count: int,
    known: np.ndarray | None = None,
    latent: int = LATENT,
    share: float = PURE_SHARE,
) -> SceneModel:
    """Learn `count` materials from `cube` (y, x, band), which is NaN where masked.

    `known` endmembers (material, band) are kept as the materials' means.
    """
    places = np.nonzero(~np.isnan(cube[..., 0]))
    spectra = cube[places].astype(float)
    repeated = [] if known is None else [known] * (len(spectra) // 100 + 1)  # to span those too
    subspace = pure_pixels.Subspace(np.vstack([spectra, *repeated]), count)
    pixels = subspace.reduce(spectra)
    if known is None:
        means = pure_pixels.extract_endmembers(pixels, count)
    else:
        means = subspace.reduce(known)
    abundance = fcls(pixels, means)
    smoothness = WHITE
    for selection in range(SELECTIONS + 1):
        pure = _purest(abundance, places, share)
        if known is None:
            samples = [pixels[own] for own in pure]
            means = np.array([each.mean(axis=0) for each in samples])
        else:
            samples = [pixels[own[abundance[own, k] > 0.8]] for k, own in enumerate(pure)]
        materials = _materials(samples, means, latent, subspace.noise)
        if selection == SELECTIONS - 1:
            smoothness = _best_smoothness(pixels, places, materials)
        if selection < SELECTIONS:
            fit = unmix(pixels, places, materials, smoothness, rounds=ROUNDS)
            abundance = fit.abundance
    deviation = neighbours.neighbour_deviation(fit, places)
    return SceneModel(subspace, materials, smoothness, deviation, pure)


def _purest(abundance: np.ndarray, places: Places, share: float) -> list[np.ndarray]:
    """Pixels near local peaks, since the highest abundances all belong to one extreme variant."""
    grid = np.zeros((places[0].max() + 1, places[1].max() + 1, abundance.shape[1]))
    grid[places] = abundance
    blurred = gaussian_filter(grid, (BLUR, BLUR, 0))[places]
    grid[places] = blurred * (1 / np.maximum(blurred.sum(axis=1, keepdims=True), 1e-9))
    scores = (grid - LOCAL * maximum_filter(grid, (WINDOW, WINDOW, 1)))[places]
    dominant = abundance == abundance.max(axis=1, keepdims=True)
    order = pure_pixels.highest(np.where(dominant, scores, abundance - 2), len(abundance))
    counts = np.maximum(FEWEST, share * dominant.sum(axis=0)).astype(int)
    return [best[:count] for best, count in zip(order, counts, strict=True)]


def _materials(
    samples: list[np.ndarray], means: np.ndarray, latent: int, noise: float
) -> Materials:
    """Probabilistic PCA about `means`. What the modes do not explain counts as noise."""
    latent = min(latent, means.shape[1] - 1)
    modes = np.zeros((len(means), latent, means.shape[1]))
    unexplained = [noise**2]
    for mode, sample, mean in zip(modes, samples, means, strict=True):
        if len(sample) < FEWEST:
            mode[:1] = BRIGHTNESS * mean
            continue
        powers, axes = pure_pixels.principal_axes(sample - mean)
        mode[:] = (axes * np.sqrt(np.maximum(powers - noise**2, 0))[:, None])[:latent]
        unexplained.append(powers[latent:].mean())
    return Materials(means, modes, max(noise, float(np.mean(unexplained)) ** 0.5))


def _best_smoothness(pixels: np.ndarray, places: Places, materials: Materials) -> Smoothness:
    """The candidate under which the other pixels predict every seventh one best."""
    strip = np.lexsort(places)[:VALIDATION_PIXELS]
    rows, columns = (axis[strip] for axis in places)
    observed = (rows + 3 * columns) % 7 != (rows[0] + 3 * columns[0]) % 7

    def held_out_deviance(candidate: Smoothness) -> float:
        fit = unmix(pixels[strip], (rows, columns), materials, candidate, observed, ROUNDS)
        return float(fit.deviance()[~observed].mean())

    return min(CANDIDATES, key=held_out_deviance)
