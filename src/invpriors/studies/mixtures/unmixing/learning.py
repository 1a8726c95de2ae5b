"""Our model of a scene, learned from itself: its materials, and how smoothly they vary."""

from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter, maximum_filter

from invpriors.errors import InputError
from invpriors.studies.mixtures.unmixing.adaptive import (
    WHITE,
    Materials,
    Places,
    Smoothness,
    Unmixed,
    unmix,
)
from invpriors.studies.mixtures.unmixing.neighbours import leaning, neighbour_deviation
from invpriors.studies.mixtures.unmixing.pure_pixels import (
    Subspace,
    cluster_centres,
    dimmed,
    highest,
    largest_simplex,
)
from invpriors.studies.mixtures.unmixing.simplex import fcls, shares

LATENT, PURE_SHARE = 7, 0.35  # the modes of a material; the share of its pixels that teach them
SELECTIONS, FEWEST = 3, 10
LOCAL, WINDOW = 0.35, 9  # purity counts against this share of the neighbourhood's best
BLUR = 1  # pixels, of the abundances before that
CLUSTERS = 15  # for each material
CANDIDATES = (WHITE, *(Smoothness(r, n) for r, n in ((0.02, 2.5), (0.02, 4), (0.02, 7), (0.25, 4))))
TRIAL_PIXELS, TRIAL_ROUNDS = 3000, 3
BRIGHTNESS = 0.1  # the variation of a known material of which the scene has no pure pixels


class SceneModel(NamedTuple):
    """`pure` holds, for each material, the numbers of the valid pixels that taught it."""

    subspace: Subspace
    materials: Materials
    smoothness: Smoothness
    neighbour_deviation: float
    pure: list[np.ndarray]

    @property
    def endmembers(self) -> np.ndarray:
        return self.subspace.restore(self.materials.means)

    def unmix(self, pixels: np.ndarray, places: Places) -> Unmixed:
        """The spectra stay in the subspace."""
        found = unmix(self.subspace.reduce(pixels), places, self.materials, self.smoothness)
        return found._replace(abundance=leaning(found, places, self.neighbour_deviation))


def learn(
    cube: np.ndarray,
    count: int,
    known: np.ndarray | None = None,
    latent: int = LATENT,
    share: float = PURE_SHARE,
) -> SceneModel:
    """`cube` (y, x, band) is NaN where masked. `known` endmembers (material, band) are kept."""
    places = np.nonzero(~np.isnan(cube[..., 0]))
    spectra = cube[places].astype(float)
    subspace = Subspace.of(
        spectra if known is None else np.vstack([spectra, *[known] * (len(spectra) // 100 + 1)]),
        count,
    )
    pixels = subspace.reduce(spectra)
    corners = find_corners(pixels, count) if known is None else subspace.reduce(known)
    abundance, smoothness = fcls(pixels, corners), WHITE
    for selection in range(SELECTIONS + 1):
        pure = purest(abundance, places, share)
        if known is None:
            samples = [pixels[numbers] for numbers in pure]
            materials = _materials(
                samples, np.array([s.mean(axis=0) for s in samples]), latent, subspace.noise
            )
        else:
            samples = [
                pixels[numbers[abundance[numbers, k] > 0.8]] for k, numbers in enumerate(pure)
            ]
            materials = _materials(samples, corners, latent, subspace.noise)
        if selection == SELECTIONS - 1:
            smoothness = _best_smoothness(pixels, places, materials)
        if selection < SELECTIONS:
            found = unmix(pixels, places, materials, smoothness, rounds=TRIAL_ROUNDS)
            abundance = found.abundance
    return SceneModel(subspace, materials, smoothness, neighbour_deviation(found, places), pure)


def find_corners(pixels: np.ndarray, count: int) -> np.ndarray:
    centres = cluster_centres(pixels, CLUSTERS * count)
    if len(centres) < count or np.linalg.matrix_rank(centres[1:] - centres[0], 1e-6) < count - 1:
        raise InputError(f"The pixels do not vary enough to hold {count} materials.")
    corners = centres[largest_simplex(dimmed(centres), count)]
    return corners[np.argsort(-np.linalg.norm(corners, axis=1))]  # the brightest first


def purest(abundance: np.ndarray, places: Places, share: float) -> list[np.ndarray]:
    """Pixels near local peaks, since the highest abundances all belong to one extreme variant."""
    grid = np.zeros((places[0].max() + 1, places[1].max() + 1, abundance.shape[1]))
    grid[places] = abundance
    grid = gaussian_filter(grid, (BLUR, BLUR, 0))
    valid = np.zeros(grid.shape[:2], bool)
    valid[places] = True
    grid *= valid[..., None] / np.maximum(grid.sum(axis=2, keepdims=True), 1e-9)
    scores = (grid - LOCAL * maximum_filter(grid, (WINDOW, WINDOW, 1)))[places]
    own = abundance == abundance.max(axis=1, keepdims=True)
    order = highest(np.where(own, scores, abundance - 2), len(abundance))
    return [
        best[: max(FEWEST, int(share * n))] for best, n in zip(order, own.sum(axis=0), strict=True)
    ]


def _materials(
    samples: list[np.ndarray], means: np.ndarray, latent: int, noise: float
) -> Materials:
    """Probabilistic PCA about `means`. What the modes leave over counts as noise."""
    latent = min(latent, means.shape[1] - 1)
    modes, left = np.zeros((len(means), latent, means.shape[1])), [noise**2]
    for mode, sample, mean in zip(modes, samples, means, strict=True):
        if len(sample) < FEWEST:
            mode[:1] = BRIGHTNESS * mean
            continue
        powers, axes = (
            each[..., ::-1]
            for each in np.linalg.eigh((sample - mean).T @ (sample - mean) / len(sample))
        )
        mode[:] = (axes * np.sqrt(np.maximum(powers - noise**2, 0))).T[:latent]
        left.append(powers[latent:].mean())
    return Materials(means, modes, max(noise, float(np.mean(left)) ** 0.5))


def _best_smoothness(pixels: np.ndarray, places: Places, materials: Materials) -> Smoothness:
    """The candidate under which the other pixels predict every seventh one best."""
    strip = np.lexsort(places)[:TRIAL_PIXELS]
    rows, columns = (axis[strip] for axis in places)
    heard = (rows + 3 * columns) % 7 != (rows[0] + 3 * columns[0]) % 7

    def surprise(candidate: Smoothness) -> float:
        found = unmix(pixels[strip], (rows, columns), materials, candidate, heard, TRIAL_ROUNDS)
        return float(found.surprise[~heard].mean())

    return min(CANDIDATES, key=surprise)


def peak_scaled(pixels: np.ndarray, endmembers: np.ndarray) -> np.ndarray:
    """Abundances as the references of Samson and Jasper Ridge have them, blind to brightness.

    Each endmember is scaled to a peak of 1, and the positive least-squares weights to a sum of 1.
    """
    return shares(pixels, endmembers / endmembers.max(axis=1, keepdims=True))[0]
