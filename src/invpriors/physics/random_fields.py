"""Gaussian random fields on a grid."""

import numpy as np
from scipy.ndimage import gaussian_filter


def smooth_fields(
    count: int, size: int, length: float, random: np.random.Generator, roughness: float = 0
) -> np.ndarray:
    """(y, x, field), each of mean 0 and variance 1, a share `roughness` of which is white.

    The rest is white noise blurred by a Gaussian of deviation `length` pixels.
    """
    margin = int(2 * length) + 1
    noise = random.normal(size=(size + 2 * margin, size + 2 * margin, count))
    smooth = gaussian_filter(noise, (length, length, 0))[margin:-margin, margin:-margin]
    smooth = (smooth - smooth.mean(axis=(0, 1))) / smooth.std(axis=(0, 1))
    return (1 - roughness) ** 0.5 * smooth + roughness**0.5 * random.normal(size=smooth.shape)
