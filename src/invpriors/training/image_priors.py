"""Training a prior of images: a VAE, a GAN, or a denoiser of scenes, whole images or patches."""

from collections.abc import Mapping, Sequence
from math import ceil, prod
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
from invpriors.training.patches import learn_patches
from invpriors.training.scene_prior import MOST_GRADIENT, new_scene_prior, scene_prior_loss

MODELS: dict[str, Any] = {"vae": Vae, "gan": Gan, "diffusion": DiffusionModel, "kernels": Vae}
WHOLE_SIDE, WHOLE_IMAGES = 64, 100  # images up to this size, and so many, are also learned whole
SCENE_SIDE, SCENE_PIXELS = 128, 8 * 64 * 64  # the largest scenes, and the pixels of their batch
SCENE_SIZES = {"channels": 40, "width": 160, "exemplars": 1024}
BATCH_PIXELS = 48 * 28 * 28
LEAST_SIDE, MOST_PIXELS = 4, 2**29
STEPS = 2000
PATCH_SHARE = 0.2  # of the steps, for the denoiser of patches beside a prior of whole images


def train_prior(
    images: Tensor | ArrayLike | Sequence[Tensor | ArrayLike],
    captions: Sequence[str] | int | None = None,
    steps: int = STEPS,
    seed: int = 0,
    device: str = "auto",
    checkpoint: Checkpoint | None = None,
) -> ScenePrior | DiffusionModel | PatchDenoiser:
    """A denoising prior of `images`, each (y, x) or (channel, y, x), real or complex.

    It is a denoiser of patches, which serves any size. At least 100 small images of one channel and
    size, or those with `captions`, give a prior of whole images, which has that as its `patches`.
    A number for `captions` is `steps`.
    """
    if isinstance(captions, int):
        return train_prior(images, None, captions, seed, device)
    each = _checked(images)
    if steps < 1:
        raise InputError(f"steps is {steps}, but must be 1 or more.")
    *channels, rows, columns = each[0].shape
    alike = all(image.shape == each[0].shape for image in each)
    most = WHOLE_SIDE if captions is None else SCENE_SIDE
    whole = alike and prod(channels) == 1 and len(each) >= WHOLE_IMAGES
    whole = whole and max(rows, columns) <= most
    if captions is not None and not whole:
        raise InputError(
            f"A prior with captions needs at least {WHOLE_IMAGES} images of one size, with one "
            f"channel and up to {SCENE_SIDE} pixels a side."
        )
    where = choose_device(device)
    with torch.random.fork_rng(devices=[]), torch.enable_grad():
        if not whole:
            return learn_patches(each, steps, seed, where, checkpoint)
        stack = torch.stack(each).flatten(0, -3).to(where)
        plain = max(rows, columns) > COARSE_SIDE and _mostly_plain(stack)
        prior: ScenePrior | DiffusionModel
        if captions is not None or stack.is_complex() or plain:
            prior = train_scene_prior(stack, captions, steps, seed, checkpoint)
        else:
            prior = train_diffusion(stack, steps, seed, checkpoint)
        prior.patches = learn_patches(each, ceil(PATCH_SHARE * steps), seed, where)
        prior.arguments["patches"] = prior.patches.arguments
        return prior


def _checked(images: Any) -> list[Tensor]:
    """Each of the images, which may differ in size, or an error."""
    if isinstance(images, list | tuple):
        each = [single_precision(image).detach() for image in images]
    else:
        each = [*torch.atleast_1d(single_precision(images).detach())]
    for image in each:
        if image.ndim not in (2, 3) or min(image.shape[-2:]) < LEAST_SIDE:
            raise InputError(
                f"An image is {tuple(image.shape)}, but the images must be (image, y, x) or "
                f"(image, channel, y, x), with sides of at least {LEAST_SIDE}."
            )
    if not 0 < (pixels := sum(image.numel() for image in each)) <= MOST_PIXELS:
        raise InputError(f"The images have {pixels:,} pixels; 1 to {MOST_PIXELS:,} work.")
    if not all(x.isfinite().all() for x in each) or all((x == x.flatten()[0]).all() for x in each):
        raise InputError("The images must be finite, and not all of one value.")
    return each


def _mostly_plain(images: Tensor) -> bool:
    some = images[:: -(-len(images) // 200)]
    return bool((some == some.median()).float().mean() > 0.5)


def train_scene_prior(
    images: Tensor,
    captions: Sequence[str] | None,
    steps: int,
    seed: int = 0,
    checkpoint: Checkpoint | None = None,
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
    train(prior, scene_prior_loss(prior, source, len(images)), schedule, seed, checkpoint)
    return prior.requires_grad_(False)


def train_diffusion(
    images: Tensor, steps: int, seed: int = 0, checkpoint: Checkpoint | None = None
) -> DiffusionModel:
    """Trained on all of `images` (image, y, x) but a random few, which calibrate the deviations."""
    order = torch.randperm(len(images), generator=Generator().manual_seed(seed))
    images, limits = _into_unit_range(images[order])
    batch = min(max(BATCH_PIXELS // prod(images.shape[1:]), 8), 128)
    schedule = vars(Schedule(steps, batch, 5e-3, 0.05, "soap"))
    options = {"channels": 16, "width": 192, "limits": limits, "training": schedule}
    model, _ = train_model("diffusion", images[HELD_OUT:], options, 0, seed, checkpoint)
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

    def loss(count: int, generator: Generator) -> Tensor:
        chosen = images[torch.randint(len(images), (count,), generator=generator)]
        return model.loss(distorted(chosen, distortion, generator), generator)

    losses = train(model, loss, Schedule(**options["training"]), seed, checkpoint)
    return model.requires_grad_(False), losses


def _into_unit_range(images: Tensor) -> tuple[Tensor, list[float]]:
    low, high = map(float, images.aminmax())
    return images.sub_(low).div_(high - low), [low, high]
