"""The losses of Zhang et al.'s three training steps, for any study that can supply a `Batch`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

import torch
from torch import Generator, Tensor
from torch.func import functional_call
from torch.nn.functional import binary_cross_entropy_with_logits, nll_loss, softplus

from invpriors.priors.discriminator import Discriminator
from invpriors.priors.semantic import Codes, SemanticNetwork
from invpriors.priors.vae import sample_latents


class Batch(NamedTuple):
    """Training examples. The decoder's α₀ is `given`, plus the encoder's own where `own` says."""

    measured: Tensor
    caption: Tensor  # the true description, as rows (scene, slot) of the vocabulary
    given: Tensor  # (scene, slot, feature)
    own: Tensor  # (scene,)
    target: Tensor  # the part `view` of what the decoder's α₀ asks each slot to draw
    view: tuple[slice, ...]
    weight: Tensor  # of each value of `target` in the squared error of the whole image
    vague: Tensor | None = None  # (scene,): whether `given` leaves something unsaid
    known: Tensor | None = None  # (scene, feature): what the encoder is told
    places: Tensor | None = None  # for the last examples, whose Δα is made from these alone


def counts(count: int, *shares: float) -> list[int]:
    """How many of `count` examples fall to each of `shares`. The last gets at most what is left."""
    edges = [round(count * min(share, 1)) for share in accumulate(shares, initial=0.0)]
    return [stop - start for start, stop in pairwise(edges)]


SEPARATION = 0.3  # the share of the squared error that is taken slot by slot
Examples = Callable[[int, Generator], Batch]


@dataclass(frozen=True)
class LossWeights:
    """The weights of Eq. 2's terms, relative to the image's summed squared error."""

    gamma: float
    contrastive: float
    subject: float
    residual: float
    # The share of a vague example's gradient that is kept from Δα, which would otherwise learn
    # what such examples leave unsaid.
    shield: float = 1
    confusion: float = 0  # of the term that keeps a probe from reading the kind in Δα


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

    def __call__(self, batch: Batch, generator: Generator) -> Tensor:
        """The mean loss of the examples."""
        network = self.network
        (own, residual), log_deviation, scores = network.posterior(batch.measured, batch.known)
        residual, divergence = sample_latents(residual, log_deviation, generator)
        # ‖Δα‖² "in a probabilistic sense": twice the divergence from the standard normal.
        total = self.weights.residual * (2 * divergence)
        if network.probe and self.weights.confusion:
            total = total + self._probed(
                residual[:, 0], network.caption_numbers(batch.caption)[:, 0]
            )
        if batch.vague is not None:
            shield = self.weights.shield * batch.vague[:, None, None].to(residual)
            residual = residual.lerp(residual.detach(), shield)
        if network.captions:
            true = network.vocabulary.priors[batch.caption]
            total = total + self.weights.gamma * (own - true).square().sum()
            total = total + self._contrastive(scores, network.caption_numbers(batch.caption))
        prior = batch.given + batch.own[:, None, None] * own
        if batch.places is not None:
            residual = torch.cat([residual[: -len(batch.places)], network.place(batch.places)])
        layers = network.layers(Codes(prior, residual), batch.view)
        error = layers - batch.target
        squared = error.sum(dim=1, keepdim=True).square()
        if network.slots > 1:  # each slot must also draw its own object, and no other
            squared = squared.lerp(error.square().sum(dim=1, keepdim=True), SEPARATION)
        total = total + (batch.weight * squared).sum()
        return total / len(layers)

    def _probed(self, residual: Tensor, truth: Tensor) -> Tensor:
        """The probe learns each `residual`'s kind, and the encoder to leave it guessing."""
        network = self.network
        assert network.probe is not None
        about = network.kinds >= 0
        captions = network.caption_priors(0)[about].T / network.prior_size**0.5
        kinds = network.kinds[about]
        residual = residual[about[truth]]
        truth = network.kinds[truth][about[truth]]
        shares = truth.bincount(minlength=int(kinds.max()) + 1) / max(len(truth), 1)

        def log_p(guess: Tensor) -> Tensor:
            each = (guess @ captions).softmax(dim=1)
            return (each.new_zeros(len(each), len(shares)).index_add(1, kinds, each) + 1e-9).log()

        frozen = {name: weight.detach() for name, weight in network.probe.named_parameters()}
        confusion = -(log_p(functional_call(network.probe, frozen, residual)) @ shares).sum()
        learning = nll_loss(log_p(network.probe(residual.detach())), truth, reduction="sum")
        return learning + self.weights.confusion * confusion

    def _contrastive(self, scores: list[Tensor], truth: Tensor) -> Tensor:
        """Tell the true caption from the others, and its subject from other subjects."""
        slots = zip(scores, self.unseen, strict=True)
        log_p = [each.masked_fill(unseen, -1e9).log_softmax(dim=1) for each, unseen in slots]
        captions = sum(nll_loss(p, truth[:, slot], reduction="sum") for slot, p in enumerate(log_p))
        subjects = self.network.subjects
        alike = log_p[0].masked_fill(subjects != subjects[truth[:, :1]], -1e9).logsumexp(dim=1)
        return self.weights.contrastive * captions - self.weights.subject * alike.sum()


def first_step_loss(
    network: SemanticNetwork, examples: Examples, weights: LossWeights, seen: Sequence[str]
) -> Callable[[int, Generator], Tensor]:
    """Step 1: the `SemanticLoss` of a random batch of `examples`."""
    loss = SemanticLoss(network, weights, seen)
    return lambda count, generator: loss(examples(count, generator), generator)


@torch.no_grad()
def label_pairs(
    network: SemanticNetwork,
    measured: Tensor,
    caption: Tensor,
    truth: Tensor,
    view: tuple[slice, ...],
    max_error: float,
) -> Pairs:
    """Encode and decode `measured`, and label each pair of α₀ and image.

    A pair is right if its caption is, and its image has ‖x̂ − x‖² below `max_error` ‖x‖².
    """
    codes, _, scores = network.posterior(measured)
    image = network.decode(codes, view)
    named = torch.stack([s.argmax(dim=1) for s in scores], dim=1)
    error, energy = (x.square().flatten(1).sum(dim=1) for x in (image - truth, truth))
    right = (named == network.caption_numbers(caption)).all(dim=1)
    return Pairs(codes.prior, image, right & (error < max_error * energy))


def batch_pairs(network: SemanticNetwork, batch: Batch, max_error: float) -> Pairs:
    """The `label_pairs` of a batch without commands."""
    truth = batch.target.sum(dim=1)
    return label_pairs(network, batch.measured, batch.caption, truth, batch.view, max_error)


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
        value = loss(batch, generator)
        separate = Generator().manual_seed(int(torch.randint(2**62, (), generator=generator)))
        if adversary is None:
            return value
        discriminator = adversary.discriminator
        frozen = {name: weight.detach() for name, weight in discriminator.named_parameters()}
        codes = loss.network.posterior(batch.measured, batch.known).codes
        pair = (codes.prior, loss.network.decode(codes, batch.view))
        scores = functional_call(discriminator, frozen, pair)
        pairs = batch_pairs(loss.network, adversary.held_out(count, separate), adversary.max_error)
        rejected = softplus(-scores).sum() / count
        return value + adversary.weight * rejected + discriminator_loss(discriminator, pairs)

    return total
