"""Scores of reconstructions, one for each scene (the first axis)."""

import torch
from torch import Tensor


def energy(images: Tensor) -> Tensor:
    """The squared norm ‖x‖² of each of `images` (scene, ...)."""
    return images.abs().square().flatten(1).sum(dim=1)


def normalised_error(images: Tensor, truth: Tensor, mean_image: Tensor) -> Tensor:
    """Squared error, over the mean squared error of always answering with `mean_image`."""
    return energy(images - truth) / energy(mean_image - truth).mean()


def misfit(predicted: Tensor, measured: Tensor) -> Tensor:
    """The relative misfit ‖y − f(x̂)‖ / ‖y‖."""
    return (energy(measured - predicted) / energy(measured)).sqrt()


def similarity(images: Tensor, truth: Tensor) -> Tensor:
    """Pearson's correlation over the cells."""
    left, right = (x.flatten(1) - x.flatten(1).mean(dim=1, keepdim=True) for x in (images, truth))
    return torch.cosine_similarity(left, right)


def sharpness(images: Tensor) -> Tensor:
    """The energy of the differences between neighbouring cells, over that of the image."""
    return (energy(images.diff(dim=1)) + energy(images.diff(dim=2))) / energy(images)
