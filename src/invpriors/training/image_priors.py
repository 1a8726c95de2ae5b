"""Training a prior of images: a VAE, a GAN, a diffusion model or a denoiser of patches."""

from collections.abc import Mapping
from math import prod
from typing import Any

import torch
from numpy.typing import ArrayLike
from torch import Generator, Tensor

from invpriors.device import choose_device
from invpriors.errors import InputError
from invpriors.physics.batches import single_precision
from invpriors.priors.diffusion import HELD_OUT, DiffusionModel
from invpriors.priors.gan import Gan
from invpriors.priors.patch_denoiser import PatchDenoiser
from invpriors.priors.vae import Vae
from invpriors.training.augmentation import distorted
from invpriors.training.checkpoints import Checkpoint
from invpriors.training.loop import Schedule, train

MODELS: dict[str, Any] = {"vae": Vae, "gan": Gan, "diffusion": DiffusionModel, "kernels": Vae}
WHOLE_SIDE, WHOLE_IMAGES = (
    64,
    100,
)  # images up to this size, and at least so many, are learned whole
BATCH_PIXELS = 48 * 28 * 28
LEAST_SIDE, MOST_PIXELS = 4, 2**29


def train_prior(
    images: Tensor | ArrayLike, steps: int = 2000, seed: int = 0, device: str = "auto"
) -> DiffusionModel | PatchDenoiser:
    """A denoising prior of real `images` (image, y, x) or (image, channel, y, x), in their units.

    At least 100 grey images of up to 64×64 pixels give a diffusion model of that size. Others give
    a denoiser of patches, which serves any size.
    """
    images = single_precision(images).detach()
    if images.is_complex() or images.ndim not in (3, 4) or min(images.shape[-2:]) < LEAST_SIDE:
        raise InputError(
            f"The images are {tuple(images.shape)} of {images.dtype}, but must be real, and "
            f"(image, y, x) or (image, channel, y, x) with sides of at least {LEAST_SIDE}."
        )
    if not 0 < images.numel() <= MOST_PIXELS:
        raise InputError(f"The images have {images.numel():,} pixels; 1 to {MOST_PIXELS:,} work.")
    if not images.isfinite().all() or images.min() == images.max():
        raise InputError("The images must be finite, and not all of one value.")
    if steps < 1:
        raise InputError(f"steps is {steps}, but must be 1 or more.")
    grey = images.ndim == 3 or images.shape[1] == 1
    images = images.flatten(0, -3).to(choose_device(device))
    with torch.random.fork_rng(devices=[]), torch.enable_grad():
        if grey and len(images) >= WHOLE_IMAGES and max(images.shape[1:]) <= WHOLE_SIDE:
            return train_diffusion(images, steps, seed)
        images, limits = _into_unit_range(images.clone())
        torch.manual_seed(seed)
        model = PatchDenoiser(32, 6, limits).to(images.device)
        _train(model, images, Schedule(steps, 24, 3e-3, 0, "soap"), 0, seed)
        return model


def train_diffusion(images: Tensor, steps: int, seed: int = 0) -> DiffusionModel:
    """Trained on all of `images` (image, y, x) but a random few, which calibrate the deviations."""
    order = torch.randperm(len(images), generator=Generator().manual_seed(seed))
    images, limits = _into_unit_range(images[order])
    batch = min(max(BATCH_PIXELS // prod(images.shape[1:]), 8), 128)
    schedule = vars(Schedule(steps, batch, 5e-3, 0.05, "soap"))
    options = {"channels": 16, "width": 192, "limits": limits, "training": schedule}
    model, _ = train_model("diffusion", images[HELD_OUT:], options, 0, seed)
    model.held_out[:] = images[:HELD_OUT]
    return model


def train_model(
    kind: str,
    images: Tensor,
    options: Mapping[str, Any],
    distortion: float,
    seed: int,
    checkpoint: Checkpoint | None = None,
) -> tuple[Any, Tensor]:
    """The frozen model of `images` (image, y, x) within [0, 1], and its loss at each step.

    `options` holds its sizes and its `training`.
    """
    torch.manual_seed(seed)
    sizes = {name: size for name, size in options.items() if name != "training"}
    model = MODELS[kind](images.shape[1:], **sizes).to(images.device)
    model.fit(images)
    return model, _train(
        model, images, Schedule(**options["training"]), distortion, seed, checkpoint
    )


def _train(
    model: Any,
    images: Tensor,
    schedule: Schedule,
    distortion: float,
    seed: int,
    checkpoint: Checkpoint | None = None,
) -> Tensor:
    def loss(count: int, generator: Generator) -> Tensor:
        chosen = images[torch.randint(len(images), (count,), generator=generator)]
        return model.loss(distorted(chosen, distortion, generator), generator)

    losses = train(model, loss, schedule, seed, checkpoint)
    model.requires_grad_(False)
    return losses


def _into_unit_range(images: Tensor) -> tuple[Tensor, list[float]]:
    low, high = map(float, images.aminmax())
    return images.sub_(low).div_(high - low), [low, high]
