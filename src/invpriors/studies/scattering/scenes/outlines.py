"""Where a soft layer lies, and the sharp outline that it suggests."""

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d

from invpriors.studies.scattering.scenes.drawing import OUTLINES
from invpriors.studies.scattering.scenes.layers import SHAPES

AREAS = {"circle": np.pi, "square": 2, "triangle": 0.75 * 3**0.5}  # with a circumradius of 1
THREEFOLD, FOURFOLD = 0.175, 0.14  # the moments from which a layer is a triangle, or a square


def centroids(images: Tensor) -> Tensor:
    """The centroids (..., yx) of `images` (..., y, x), in half-widths; 0 for an empty image."""
    cells = images.shape[-1]
    axis = (2 * torch.arange(cells, device=images.device) + 1) / cells - 1
    moments = torch.stack([images.sum(dim=-1) @ axis, images.sum(dim=-2) @ axis], dim=-1)
    return moments / images.sum(dim=(-2, -1))[..., None].clamp(min=1e-9)


def typical_contrast(layers: Tensor) -> Tensor:
    """The contrast (scene,) inside the object of each soft layer (scene, y, x)."""
    weights = layers.square()
    return (weights * layers).sum(dim=(1, 2)) / weights.sum(dim=(1, 2)).clamp(min=1e-9)


def outlined(layers: Tensor) -> Tensor:
    """The cells of each layer (scene, y, x) that reach half of its typical contrast."""
    return avg_pool2d(layers, 3, 1, 1) + layers > typical_contrast(layers)[:, None, None]


def as_shapes(layers: Tensor) -> Tensor:
    """The cells (scene, y, x) of the circle, square or triangle that each soft layer suggests.

    The layer's threefold and fourfold symmetry tell the kind, since blur changes them little.
    """
    cells = layers.shape[-1]
    axis = (2 * np.arange(cells, dtype=np.float32) + 1) / cells - 1
    core = (layers - layers.amax(dim=(1, 2), keepdim=True) / 4).relu()
    y, x = centroids(core).cpu().numpy().T[..., None, None]
    places = (axis - x) + 1j * (axis[:, None] - y)
    weights = core.cpu().numpy()

    def moment(order: int) -> np.ndarray:
        terms = weights * places**order
        return terms.sum(axis=(1, 2)) / abs(terms).sum(axis=(1, 2)).clip(min=1e-12)

    kinds = np.select([moment(3).imag < -THREEFOLD, moment(4).real < -FOURFOLD], [2, 1], 0)
    area = 4 * outlined(layers).float().mean(dim=(1, 2), keepdim=True).cpu().numpy()
    drawn = np.zeros(layers.shape, bool)
    for kind, name in enumerate(SHAPES):
        own = kinds == kind
        scaled = places[own] / np.sqrt(area[own] / AREAS[name]).clip(min=1e-6)
        drawn[own] = OUTLINES[name](scaled.real, scaled.imag)
    return torch.from_numpy(drawn).to(layers.device)


def binarized(layers: Tensor, contrast: Tensor) -> Tensor:
    """Each layer (scene, y, x) as its strongest cells at `contrast`, with the same sum."""
    cells = layers.flatten(1)
    count = (cells.sum(dim=1) / contrast).round().long().clamp(1, cells.shape[1])
    ranked = torch.from_numpy(np.sort(cells.cpu().numpy())).to(cells.device)  # numpy's is faster
    weakest = ranked.gather(1, (cells.shape[1] - count)[:, None])
    return ((cells >= weakest) & (cells > 0)).view_as(layers) * contrast[:, None, None]
