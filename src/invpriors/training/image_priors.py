"""Training a prior of images: a VAE, a GAN, or a denoiser of scenes, whole images or patches."""

from collections.abc import Mapping, Sequence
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
from invpriors.priors.gaussian_updates import COARSE_SIDE
from invpriors.priors.patch_denoiser import PatchDenoiser
from invpriors.priors.scene_prior import ScenePrior
from invpriors.priors.vae import Vae
from invpriors.training.augmentation import distorted
from invpriors.training.captions import captioned
from invpriors.training.checkpoints import Checkpoint
from invpriors.training.loop import Schedule, train
from invpriors.training.scene_prior import MOST_GRADIENT, new_scene_prior, scene_prior_loss

MODELS: dict[str, Any] = {"vae": Vae, "gan": Gan, "diffusion": DiffusionModel, "kernels": Vae}
WHOLE_SIDE, WHOLE_IMAGES = (
    64,
    100,
)  # images up to this size, and at least so many, are learned whole
SCENE_SIDE, SCENE_PIXELS = 128, 8 * 64 * 64  # the largest scenes, and the pixels of their batch
SCENE_SIZES = {"channels": 40, "width": 160, "exemplars": 1024}
BATCH_PIXELS = 48 * 28 * 28
LEAST_SIDE, MOST_PIXELS = 4, 2**29


def train_prior(
    images: Tensor | ArrayLike,
    captions: Sequence[str] | int | None = None,
    steps: int = 2000,
    seed: int = 0,
    device: str = "auto",
) -> ScenePrior | DiffusionModel | PatchDenoiser:
    """A denoising prior of `images` (image, y, x) or (image, channel, y, x), in their units.

    Images with `captions`, complex ones, and objects on a plain background give a `ScenePrior`.
    Otherwise at least 100 grey images of up to 64×64 pixels give a diffusion model of that size,
    and others a denoiser of patches, which serves any size. A number for `captions` is `steps`.
    """
    if isinstance(captions, int):
        return train_prior(images, None, captions, seed, device)
    images = single_precision(images).detach()
    if images.ndim not in (3, 4) or min(images.shape[-2:]) < LEAST_SIDE:
        raise InputError(
            f"The images are {tuple(images.shape)}, but must be (image, y, x) or "
            f"(image, channel, y, x), with sides of at least {LEAST_SIDE}."
        )
    if not 0 < images.numel() <= MOST_PIXELS:
        raise InputError(f"The images have {images.numel():,} pixels; 1 to {MOST_PIXELS:,} work.")
    if not images.isfinite().all() or (images == images.flatten()[0]).all():
        raise InputError("The images must be finite, and not all of one value.")
    if steps < 1:
        raise InputError(f"steps is {steps}, but must be 1 or more.")
    grey = images.ndim == 3 or images.shape[1] == 1
    images = images.flatten(0, -3).to(choose_device(device))
    side = max(images.shape[1:])
    fits = grey and len(images) >= WHOLE_IMAGES and side <= SCENE_SIDE
    needed = captions is not None or images.is_complex()
    if needed and not fits:
        raise InputError(
            f"A prior of complex or captioned images needs at least {WHOLE_IMAGES} of them, with "
            f"one channel and up to {SCENE_SIDE} pixels a side."
        )
    with torch.random.fork_rng(devices=[]), torch.enable_grad():
        if needed or (fits and side > COARSE_SIDE and _mostly_plain(images)):
            return train_scene_prior(images, captions, steps, seed)
        if grey and len(images) >= WHOLE_IMAGES and max(images.shape[1:]) <= WHOLE_SIDE:
            return train_diffusion(images, steps, seed)
        images, limits = _into_unit_range(images.clone())
        torch.manual_seed(seed)
        model = PatchDenoiser(32, 6, limits).to(images.device)
        _train(model, images, Schedule(steps, 24, 3e-3, 0, "soap"), 0, seed)
        return model


def _mostly_plain(images: Tensor) -> bool:
    some = images[:: -(-len(images) // 200)]
    return bool((some == some.median()).float().mean() > 0.5)


def train_scene_prior(
    images: Tensor, captions: Sequence[str] | None, steps: int, seed: int = 0
) -> ScenePrior:
    """Trained on `images` (image, y, x), real or complex, and their `captions` if they have any."""
    texts = [""] * len(images) if captions is None else [*captions]
    is_text = all(isinstance(text, str) for text in texts) and not isinstance(captions, str)
    if len(texts) != len(images) or not is_text:
        raise InputError(
            f"The captions must be a list of {len(images):,} texts, one for each image."
        )
    order = torch.randperm(len(images), generator=Generator().manual_seed(seed))
    phrases, source = captioned(images[order], [texts[number] for number in order.tolist()])
    sizes = SCENE_SIZES | {"features": len(phrases), "phrases": phrases}
    prior = new_scene_prior(source, len(images), sizes, seed, images.device)
    batch = min(max(SCENE_PIXELS // prod(images.shape[1:]), 6), 24)
    schedule = Schedule(steps, batch, 6e-3, 0.02, "soap", MOST_GRADIENT)
    train(prior, scene_prior_loss(prior, source, len(images)), schedule, seed)
    return prior.requires_grad_(False)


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
