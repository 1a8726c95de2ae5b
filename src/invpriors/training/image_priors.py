"""Training an image prior: a VAE, a GAN or a diffusion model."""

from collections.abc import Mapping
from typing import Any

import torch
from torch import Generator, Tensor

from invpriors.priors.diffusion import Denoiser
from invpriors.priors.gan import Gan
from invpriors.priors.vae import Vae
from invpriors.training.augmentation import distorted
from invpriors.training.loop import Checkpoint, Schedule, train

PRIORS: dict[str, Any] = {"vae": Vae, "gan": Gan, "diffusion": Denoiser, "kernels": Vae}


def train_prior(
    kind: str,
    images: Tensor,
    options: Mapping[str, Any],
    distortion: float,
    seed: int,
    checkpoint: Checkpoint | None = None,
) -> tuple[Any, Tensor]:
    """The frozen model and its losses. `options` holds its sizes and its `training`."""
    torch.manual_seed(seed)
    sizes = {name: size for name, size in options.items() if name != "training"}
    model = PRIORS[kind](images.shape[1:], **sizes).to(images.device)
    model.fit(images)

    def loss(count: int, generator: Generator) -> Tensor:
        chosen = images[torch.randint(len(images), (count,), generator=generator)]
        return model.loss(distorted(chosen, distortion, generator), generator)

    losses = train(model, loss, Schedule(**options["training"]), seed, checkpoint)
    return model.requires_grad_(False), losses
