"""Where a soft layer lies, and the sharp outline that it suggests."""

import numpy as np
import torch
from torch import Tensor


def centroids(images: Tensor) -> Tensor:
    """The centroids (..., yx) of `images` (..., y, x), in half-widths; 0 for an empty image."""
    cells = images.shape[-1]
    axis = (2 * torch.arange(cells, device=images.device) + 1) / cells - 1
    moments = torch.stack([images.sum(dim=-1) @ axis, images.sum(dim=-2) @ axis], dim=-1)
    return moments / images.sum(dim=(-2, -1))[..., None].clamp(min=1e-9)


def binarized(layers: Tensor, contrast: Tensor) -> Tensor:
    """Each layer (scene, y, x) as its strongest cells at `contrast`, with the same sum."""
    cells = layers.flatten(1)
    count = (cells.sum(dim=1) / contrast).round().long().clamp(1, cells.shape[1])
    ranked = torch.from_numpy(np.sort(cells.cpu().numpy())).to(cells.device)  # numpy's is faster
    weakest = ranked.gather(1, (cells.shape[1] - count)[:, None])
    return ((cells >= weakest) & (cells > 0)).view_as(layers) * contrast[:, None, None]
