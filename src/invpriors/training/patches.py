"""Training a `PatchDenoiser` on random patches of grey images of any sizes."""

from collections.abc import Sequence

import torch
from torch import Generator, Tensor

from invpriors.priors.patch_denoiser import LEAST_NOISE, MOST_NOISE, PatchDenoiser, general_prior
from invpriors.priors.planes import Planes
from invpriors.training.checkpoints import Checkpoint
from invpriors.training.dead_leaves import dead_leaves
from invpriors.training.loop import Loss, Schedule, train

PATCH = 48
DRAWS = 3  # of a patch, while it is of one value
BATCH, LEARNING_RATE = 12, 1e-3
# Random shapes keep this share of a batch, so that the prior still knows what no image showed.
GENERAL_SHARE, GENERAL_IMAGES = 1 / 6, 200
MOST_IMAGES = 5000  # more than training could look at


def learn_patches(
    images: Sequence[Tensor],
    steps: int,
    seed: int,
    device: torch.device,
    checkpoint: Checkpoint | None = None,
) -> PatchDenoiser:
    """The general prior, trained further on `images`, each (y, x) or (channel, y, x)."""
    brightness, others = [], []
    for image in images[:: -(-len(images) // MOST_IMAGES)]:
        if (image != image.flatten()[0]).any():
            planes = Planes.of(image)
            first, *rest = planes.split(image[None])[0] / planes.span
            brightness.append(first)
            others += rest
    general = [*torch.from_numpy(dead_leaves(min(GENERAL_IMAGES, -(-steps // 8)), seed + 1))]
    groups = [group for group in (brightness, brightness, others) if group]
    sources = [(group, (1 - GENERAL_SHARE) / len(groups)) for group in groups]
    model = general_prior().to(device).requires_grad_()
    model.general = False
    loss = patch_loss(model, [*sources, (general, GENERAL_SHARE)])
    train(model, loss, Schedule(steps, BATCH, LEARNING_RATE, 0.01, "soap", 1), seed, checkpoint)
    return model.requires_grad_(False)


def patch_loss(model: PatchDenoiser, sources: Sequence[tuple[Sequence[Tensor], float]]) -> Loss:
    """The mean logarithm of a patch's squared error, under noise of any level.

    Each of `sources` is a list of images (y, x) with a range of about 1, and its share of a batch.
    """
    device = model.mean.device
    size = min(PATCH, *(min(image.shape) for images, _ in sources for image in images))
    areas = [torch.tensor([float(x.numel()) for x in images]) for images, _ in sources]

    def loss(batch: int, generator: Generator) -> Tensor:
        patches = [
            _patch(images[number], size, generator)
            for (images, share), area in zip(sources, areas, strict=True)
            for number in torch.multinomial(area, round(share * batch), True, generator=generator)
        ]
        clean = torch.stack(patches).to(device)
        shares = torch.rand(2, len(clean), generator=generator)
        shares = shares[0].lerp(shares[1], 0.25).to(device)  # few at either end
        level = LEAST_NOISE * (MOST_NOISE / LEAST_NOISE) ** shares
        noise = torch.randn(clean.shape, generator=generator).to(device)
        mean, _ = model(clean + level[:, None, None] * noise, level)
        return ((mean - clean).square().mean(dim=(1, 2)) / level**2 + 0.02).log().mean()

    return loss


def _patch(image: Tensor, size: int, generator: Generator) -> Tensor:
    """A random square of `image`, turned and mirrored at random."""
    for _ in range(DRAWS):
        *place, turn = torch.rand(3, generator=generator).tolist()
        y, x = (int(at * (side - size + 1)) for at, side in zip(place, image.shape, strict=True))
        patch = image[y : y + size, x : x + size]
        if patch.amin() < patch.amax():
            break
    return (patch.T if turn < 0.5 else patch).rot90(int(8 * turn))
