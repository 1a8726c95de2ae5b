"""The losses of Zhang et al.'s three training steps, for any study that can supply a `Batch`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Generator, Tensor
from torch.func import functional_call
from torch.nn.functional import binary_cross_entropy_with_logits, nll_loss, softplus

from invpriors.priors.discriminator import Discriminator
from invpriors.priors.semantic import Codes, SemanticNetwork
from invpriors.priors.vae import sample_latents


class Batch(NamedTuple):
    """Training examples. Texts are rows of the vocabulary, (scene, slot)."""

    measured: Tensor
    caption: Tensor  # the true description
    given: Tensor  # the decoder's text; `ENCODED` stands for the encoder's own prior
    target: Tensor  # the part `view` of what `given` asks each slot to draw
    view: tuple[slice, ...]
    weight: Tensor  # of each value of `target` in the squared error of the whole image
    places: Tensor | None = None  # for the last examples, whose Δα is made from these alone


ENCODED = -1
SEPARATION = 0.3  # the share of the squared error that is taken slot by slot
Examples = Callable[[int, Generator], Batch]


@dataclass(frozen=True)
class LossWeights:
    """The weights of Eq. 2's terms, relative to the image's summed squared error."""

    gamma: float
    contrastive: float
    subject: float
    residual: float


class Pairs(NamedTuple):
    """α₀ (scene, slot, feature), the image (scene, ...), and whether both are right (scene,)."""

    prior: Tensor
    image: Tensor
    right: Tensor


class SemanticLoss:
    """Step 1: Eq. 2, with contrastive alignment against every caption in `seen`."""

    def __init__(self, network: SemanticNetwork, weights: LossWeights, seen: Sequence[str]) -> None:
        self.network = network
        self.weights = weights
        # A caption that training never shows must not be taught as a wrong answer either.
        known = set(seen)
        self.unseen = [
            torch.tensor([text not in known for text in texts], device=network.device)
            for texts in network.captions
        ]

    def __call__(self, batch: Batch, generator: Generator) -> tuple[Tensor, Tensor, Tensor]:
        """The loss, the encoder's priors and the decoder's layers."""
        network = self.network
        (own, residual), log_deviation = network.posterior(batch.measured)
        residual, divergence = sample_latents(residual, log_deviation, generator)
        # ‖Δα‖² "in a probabilistic sense": twice the divergence from the standard normal.
        total = self.weights.residual * (2 * divergence)
        prior = own
        if network.captions:
            priors = network.vocabulary.priors
            prior = torch.where(batch.given[..., None] == ENCODED, own, priors[batch.given])
            total = total + self.weights.gamma * (own - priors[batch.caption]).square().sum()
            total = total + self._contrastive(own, network.caption_numbers(batch.caption))
        if batch.places is not None:
            residual = torch.cat([residual[: -len(batch.places)], network.place(batch.places)])
        layers = network.layers(Codes(prior, residual), batch.view)
        error = layers - batch.target
        squared = error.sum(dim=1, keepdim=True).square()
        if network.slots > 1:  # each slot must also draw its own object, and no other
            squared = squared.lerp(error.square().sum(dim=1, keepdim=True), SEPARATION)
        total = total + (batch.weight * squared).sum()
        return total / len(layers), own, layers

    def _contrastive(self, prior: Tensor, truth: Tensor) -> Tensor:
        """Tell the true caption from the others, and its subject from other subjects."""
        slots = zip(self.network.caption_scores(prior), self.unseen, strict=True)
        log_p = [scores.masked_fill(unseen, -1e9).log_softmax(dim=1) for scores, unseen in slots]
        captions = sum(nll_loss(p, truth[:, slot], reduction="sum") for slot, p in enumerate(log_p))
        subjects = self.network.subjects
        alike = log_p[0].masked_fill(subjects != subjects[truth[:, :1]], -1e9).logsumexp(dim=1)
        return self.weights.contrastive * captions - self.weights.subject * alike.sum()


def first_step_loss(
    network: SemanticNetwork, examples: Examples, weights: LossWeights, seen: Sequence[str]
) -> Callable[[int, Generator], Tensor]:
    """Step 1: the `SemanticLoss` of a random batch of `examples`."""
    loss = SemanticLoss(network, weights, seen)
    return lambda count, generator: loss(examples(count, generator), generator)[0]


@torch.no_grad()
def label_pairs(network: SemanticNetwork, batch: Batch, max_error: float) -> Pairs:
    """Encode and decode `batch`, and label each pair of α₀ and image.

    A pair is right if its caption is, and its image has ‖x̂ − x‖² below `max_error` ‖x‖².
    """
    codes = network.encode(batch.measured)
    image = network.decode(codes, batch.view)
    named = torch.stack([s.argmax(dim=1) for s in network.caption_scores(codes.prior)], dim=1)
    truth = batch.target.sum(dim=1)
    error, energy = (x.square().flatten(1).sum(dim=1) for x in (image - truth, truth))
    right = (named == network.caption_numbers(batch.caption)).all(dim=1)
    return Pairs(codes.prior, image, right & (error < max_error * energy))


def discriminator_loss(discriminator: Discriminator, pairs: Pairs) -> Tensor:
    """Step 2: the binary cross-entropy of telling right pairs from wrong ones."""
    scores = discriminator(pairs.prior, pairs.image)
    return binary_cross_entropy_with_logits(scores, pairs.right.float())


@dataclass(frozen=True)
class Adversary:
    """A discriminator, the scenes that it learns from, and the `weight` of the adversarial term."""

    discriminator: Discriminator
    held_out: Examples
    max_error: float
    weight: float


def fine_tuning_loss(
    loss: SemanticLoss, examples: Examples, adversary: Adversary | None
) -> Callable[[int, Generator], Tensor]:
    """Step 3: Eq. 2 with an adversarial term, plus the loss of the discriminator itself.

    Without an adversary, the network takes the same batches under Eq. 2 alone.
    """

    def total(count: int, generator: Generator) -> Tensor:
        batch = examples(count, generator)
        value, prior, layers = loss(batch, generator)
        separate = Generator().manual_seed(int(torch.randint(2**62, (), generator=generator)))
        if adversary is None:
            return value
        discriminator = adversary.discriminator
        own = (batch.given == ENCODED).all(dim=1)
        frozen = {name: weight.detach() for name, weight in discriminator.named_parameters()}
        scores = functional_call(discriminator, frozen, (prior[own], layers[own].sum(dim=1)))
        pairs = label_pairs(loss.network, adversary.held_out(count, separate), adversary.max_error)
        rejected = softplus(-scores).sum() / count
        return value + adversary.weight * rejected + discriminator_loss(discriminator, pairs)

    return total
