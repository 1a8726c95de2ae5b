"""Training a `ScenePrior` on images and captions alone.

Each step corrupts its images in a new way: with white noise, or by keeping a few noisy projections
onto random smooth patterns. It knows of no instrument.
"""

from collections.abc import Callable, Mapping
from math import pi
from typing import Any, NamedTuple

import torch
from torch import Generator, Tensor
from torch.nn.functional import adaptive_avg_pool2d, cross_entropy, interpolate

from invpriors.priors.gaussian_updates import apply_rows, coarse_shape, projected_update
from invpriors.priors.scene_prior import Belief, ScenePrior
from invpriors.training.loop import Loss

# The shares of captions that say nothing and everything. The others lose some of their parts.
SILENT, COMPLETE = 0.5, 0.2
POOL, CHUNK = 8, 500  # examples for each exemplar that is chosen, and that are read at a time
STARTS = 256  # exemplars among which a step's searches start
DENOISING = 0.12  # the share of the steps
NOISE_LEVELS = (0.02, 3)  # of those steps, in the prior's units
ROW_COUNTS = (16, 32, 48, 48, 64, 64, 96, 128)
SNR_DB = (7, 58)
MODEL_ERROR = (0.02, 0.5)  # of a round, as a share of its residual, like a nonlinear operator's
ROUNDS, FREE_ROUNDS = 3, (0, 0, 1, 2, 3, 5)  # that are trained, and that may come before them
EARLIER = 0.4  # the weight of a round's error, beside the next one's
NAMING, DEVIATION = 0.025, 2  # weights of those losses
COVERED = 0.95
MOST_GRADIENT = 2  # its norm, since errors now and then grow from round to round


class Examples(NamedTuple):
    """A user's images (image, y, x), their captions' features, and their (image, class) labels."""

    images: Tensor
    told: Tensor
    labels: Tensor


# The examples at some indices. With a generator, parts of their captions are dropped at random.
Source = Callable[[Tensor, Generator | None], Examples]


def new_scene_prior(
    source: Source, count: int, sizes: Mapping[str, Any], seed: int, device: torch.device
) -> ScenePrior:
    """The untrained prior of the `count` examples of `source`. `sizes` are its arguments."""
    images = source(torch.arange(min(count, CHUNK)), None).images
    limits = (0, 1) if images.is_complex() else [float(each) for each in images.aminmax()]
    known: dict[str, Any] = {"limits": limits, "complex": images.is_complex()}
    sizes = known | dict(sizes) | {"exemplars": min(sizes["exemplars"], count)}
    torch.manual_seed(seed)
    prior = ScenePrior(images.shape[1:], **sizes).to(device)
    _fit_exemplars(prior, source, count)
    return prior


def _fit_exemplars(prior: ScenePrior, source: Source, count: int) -> None:
    """Take the prior's units, moments and exemplars from the first of the `count` examples.

    Exemplars favour scenes with much contrast, whose data are the hardest to match.
    """
    chunks = torch.arange(min(count, POOL * len(prior.exemplars))).split(CHUNK)
    images = prior.own_units(source(chunks[0], None).images.to(prior.scale.device))
    prior.background[:, 0, 0] = images.transpose(0, 1).flatten(1).median(dim=1).values
    shrunk, peak = [], 1e-30
    for chunk in chunks:
        part = prior.own_units(source(chunk, None).images.to(images.device))
        shrunk.append(adaptive_avg_pool2d(part, coarse_shape(prior.shape)))
        peak = max(peak, float(part.abs().max()))
    prior.scale.fill_(peak)
    pool, images = torch.cat(shrunk) / peak, images / peak
    prior.moments[1], prior.moments[0] = torch.var_mean(pool, dim=0, correction=0)
    weights = pool.abs().sum(dim=(1, 2, 3)).square().cpu() + 1e-6
    chosen = torch.multinomial(weights, len(prior.exemplars), generator=Generator().manual_seed(0))
    prior.exemplars[:] = (127 * pool[chosen]).round()
    centred = (images - images.mean(dim=0)).flatten(1)
    strongest = torch.linalg.eigvalsh(centred @ centred.T)[-1] / len(centred)
    prior.most_noise.fill_((1.5 * strongest.sqrt()).clamp(0.5, NOISE_LEVELS[1]))


def scene_prior_loss(prior: ScenePrior, source: Source, count: int) -> Loss:
    """The loss on random ones of the `count` examples of `source`."""
    device = prior.scale.device
    power = prior.moments[1].mean() + 1e-6
    exemplars = prior.exemplar_images()[-STARTS:].flatten(1)

    def loss(batch: int, generator: Generator) -> Tensor:
        def uniform(low: float, high: float) -> Tensor:
            return torch.empty(batch).uniform_(low, high, generator=generator).to(device)

        def one_of(choices: tuple[int, ...]) -> int:
            return choices[torch.randint(len(choices), (), generator=generator)]

        def normal(like: Tensor) -> Tensor:
            return torch.randn(like.shape, generator=generator).to(device)

        images, told, labels = (
            each.to(device)
            for each in source(torch.randint(count, (batch,), generator=generator), generator)
        )
        truth = prior.own_units(images)
        if torch.rand((), generator=generator) < DENOISING:
            noise = NOISE_LEVELS[0] * (NOISE_LEVELS[1] / NOISE_LEVELS[0]) ** uniform(0, 1)
            noisy = truth + noise[:, None, None, None] * normal(truth)
            weight = (1 + 0.1 / noise) / 2
            return _score(prior, prior.denoised(noisy, noise, told), truth, labels, weight / power)

        rows = _smooth_rows(batch, one_of(ROW_COUNTS), truth.shape[1:], generator, device)
        clean = apply_rows(rows, truth)
        noise = _rms(clean) * 10 ** (-uniform(*SNR_DB) / 20)
        measured = clean + noise[:, None] * normal(clean)
        known = exemplars @ rows.flatten(2).mT
        distances = (known - measured[:, None]).norm(dim=2)
        ranked = (distances * (1 + 0.2 * normal(distances))).argsort(dim=1) - len(exemplars)
        beliefs = [prior.start(ranked[:, : one_of((1, 4, 4))], ranked)]
        share, misjudged = uniform(*MODEL_ERROR), uniform(0.7, 1.4)
        free = one_of(FREE_ROUNDS)
        for number in range(free + ROUNDS):
            with torch.set_grad_enabled(number >= free):
                residual = measured - apply_rows(rows, beliefs[-1].mean)
                error = share * _rms(clean - measured + residual).detach()
                residual = residual + error[:, None] * normal(residual)
                level = misjudged * noise.hypot(share * _rms(residual).detach())
                update = projected_update(rows, residual, beliefs[-1].variance, level)
                beliefs.append(prior.revised(beliefs[-1], update, told))
        weight = (update.determined / 30).sqrt().clamp(0.5, 2)
        return _score(prior, beliefs[-ROUNDS:], truth, labels, weight / power)

    return loss


def _score(
    prior: ScenePrior, beliefs: list[Belief], truth: Tensor, labels: Tensor, weight: Tensor
) -> Tensor:
    total = truth.new_zeros(())
    for belief in beliefs:
        squared = (belief.mean - truth).square()
        total = EARLIER * total + (weight * squared.mean(dim=(1, 2, 3))).mean()
    # The pinball loss, which is least where two deviations cover their share of the errors.
    excess = squared.detach().sqrt() - 2 * belief.deviation
    total = total + DEVIATION * (excess * (COVERED - (excess < 0).float())).mean()
    for logits, label in zip(prior.class_scores(belief), labels.T, strict=True):
        total = total + NAMING * cross_entropy(logits, label)
    return total


def _rms(rows: Tensor) -> Tensor:
    return rows.square().mean(dim=1).add(1e-20).sqrt()


def _smooth_rows(
    batch: int, count: int, shape: torch.Size, generator: Generator, device: torch.device
) -> Tensor:
    """Random patterns (image, row, channel, y, x), each image's with a spectrum of their own."""
    sides = coarse_shape(shape)
    waves = [min(side, 8 + count // 8) for side in sides]
    cosines = [
        torch.cos(pi * torch.arange(n)[:, None] * (torch.arange(side) + 0.5) / side).to(device)
        for n, side in zip(waves, sides, strict=True)
    ]
    draws = torch.rand(2, batch, 1, 1, 1, 1, generator=generator)
    radius = torch.hypot(torch.arange(waves[0]).float()[:, None], torch.arange(waves[1]).float())
    cutoff = (count / shape[0]) ** 0.5 * (0.5 + 0.6 * draws[0])
    envelope = 1 / (1 + (radius / cutoff) ** (3 + 7 * draws[1]))
    amplitudes = torch.randn(batch, count, shape[0], *waves, generator=generator) * envelope
    uneven = interpolate(torch.randn(batch, 1, 3, 3, generator=generator), sides, mode="bilinear")
    rows = cosines[0].T @ amplitudes.to(device) @ cosines[1]
    return rows * (0.4 * uneven.to(device)).exp()[:, None] / rows[0, 0].numel()
