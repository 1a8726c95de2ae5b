"""Which pixels are pure enough to stand for a material."""

import numpy as np
from scipy.ndimage import gaussian_filter, maximum_filter

from invpriors.studies.mixtures.unmixing.adaptive import PixelFit, Places
from invpriors.studies.mixtures.unmixing.pure_pixels import highest

FEWEST = 4  # pixels that stand for a material
LOCAL, WINDOW = 0.35, 9  # purity counts against this share of the best in a window this wide
BLUR = 1  # pixels, of the abundances before that
UNSEEN = 5  # a material's variation along the simplex, against that across it
ENOUGH = 20  # pixels from which a material's variation can be learned
END, END_WIDTH, END_SHARE = 0.9, 0.2, 0.45  # a quantile, the purity below it, and the most pixels


def across(means: np.ndarray) -> np.ndarray:
    """The projection onto the directions that no mixing of `means` (material, axis) reaches."""
    edges = means[1:] - means[0]
    return np.eye(means.shape[1]) - np.linalg.pinv(edges) @ edges


def _tolerances(
    pixels: np.ndarray, abundance: np.ndarray, means: np.ndarray, noise: float
) -> np.ndarray:
    """How far below the highest abundance each material's pure pixels may seem to lie.

    Variation along the simplex looks like mixing. That across the simplex tells its size.
    """
    outside = np.square((pixels - means[0]) @ across(means)).sum(axis=1)
    outside -= noise**2 * (means.shape[1] - len(means) + 1)
    dominant = abundance.argmax(axis=1)
    found = []
    for k, mean in enumerate(means):
        others = np.delete(means, k, axis=0)
        height = np.linalg.norm((mean - others[0]) @ across(others)) + 1e-12
        excess = max(outside[dominant == k].sum(), 0) / max((dominant == k).sum(), 1)
        found.append((UNSEEN * excess**0.5 + 2 * noise) / height)
    return np.array(found)


def near_peaks(
    pixels: np.ndarray, places: Places, fit: PixelFit, means: np.ndarray, noise: float, share: float
) -> list[np.ndarray]:
    """The indices of at most a `share` of each material's pixels, near its local peaks.

    The highest abundances of the whole scene would all belong to one extreme variant.
    """
    abundance = fit.abundance
    grid = np.zeros((places[0].max() + 1, places[1].max() + 1, abundance.shape[1]))
    grid[places] = abundance
    blurred = gaussian_filter(grid, (BLUR, BLUR, 0), mode="constant")[places]
    grid[places] = blurred / np.maximum(blurred.sum(axis=1, keepdims=True), 1e-9)
    scores = (grid - LOCAL * maximum_filter(grid, (WINDOW, WINDOW, 1)))[places]
    scores += 1e-6 * np.linalg.norm(pixels, axis=1, keepdims=True)  # so that no tie goes by place
    dominant = abundance == abundance.max(axis=1, keepdims=True)
    wanted = share * dominant.sum(axis=0)
    top = np.sort(abundance, axis=0)[-FEWEST]
    dominant &= abundance >= top - _tolerances(pixels, abundance, means, noise)
    order = highest(np.where(dominant, scores, abundance - 2 + 1e-6 * scores), len(abundance))
    counts = np.maximum(FEWEST, np.minimum(wanted, dominant.sum(axis=0))).astype(int)
    return [best[:count] for best, count in zip(order, counts, strict=True)]


def _unbounded(fit: PixelFit) -> np.ndarray:
    """Weights of any sign, which still order the pixels beyond the present endmembers."""
    return np.linalg.solve(fit.gram, fit.rhs[..., None])[..., 0]


def at_vertices(fit: PixelFit) -> list[np.ndarray]:
    """The indices of the pixels that only noise keeps from a vertex, where spectra do not vary."""
    weights = _unbounded(fit)
    least = np.sort(weights, axis=0)[-FEWEST] - 2 * np.linalg.inv(fit.gram[0]).diagonal() ** 0.5
    return [np.flatnonzero(own) for own in (weights >= least).T]


def near_ends(fit: PixelFit, means: np.ndarray) -> list[np.ndarray]:
    """The indices of the pixels at each material's end of the cloud, in any light."""
    weights = _unbounded(fit) * np.linalg.norm(means, axis=1)
    purity = weights / weights.sum(axis=1, keepdims=True)
    abundance = fit.abundance
    found = []
    for k, own in enumerate(purity.T):
        pixels = np.flatnonzero(abundance.argmax(axis=1) == k)
        if len(pixels) <= FEWEST:
            found.append(np.lexsort([-own, -abundance[:, k]])[:FEWEST])
            continue
        count = (own[pixels] > np.quantile(own[pixels], END) - END_WIDTH).sum()
        count = max(FEWEST, min(count, int(END_SHARE * len(pixels))))
        found.append(pixels[np.argsort(-own[pixels])[:count]])
    return found
