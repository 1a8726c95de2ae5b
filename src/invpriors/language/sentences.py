"""Texts to priors α₀, by the frozen text encoder and a `TextMap`; and the fitting of that map."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import torch
from torch import Generator, Tensor
from torch.nn.functional import smooth_l1_loss
from torch.nn.utils.rnn import pad_sequence

from invpriors.errors import InputError
from invpriors.language.interpreter import MAX_WORDS
from invpriors.language.words import split_words
from invpriors.priors.semantic import SemanticNetwork
from invpriors.priors.text_map import TextMap, clauses
from invpriors.priors.vocabulary import Vocabulary

if TYPE_CHECKING:
    from invpriors.language.text_encoder import TextEncoder

Embed = Callable[[Sequence[str]], Tensor]  # texts → their vectors (text, feature)
RIDGE = 4.0  # added to each variance before whitening, relative to their mean
BETA = 0.2  # the error from which the loss is linear: a squared one would shrink an unsure α₀
NOISE = 0.4  # on the standardised vectors in training, relative to their deviation


def _distinct_clauses(texts: Sequence[str]) -> tuple[list[str], Tensor]:
    """The clauses of `texts`, and which of them (text, place) each has; −1 pads."""
    numbers: dict[str, int] = {}
    rows = [[numbers.setdefault(each, len(numbers)) for each in clauses(text)] for text in texts]
    members = pad_sequence([torch.tensor([*row, -1]) for row in rows], True, -1)
    return list(numbers), members


def _summed(clause_priors: Embed, texts: Sequence[str]) -> Tensor:
    parts, members = _distinct_clauses(texts)
    return torch.nn.functional.pad(clause_priors(parts), (0, 0, 0, 1))[members].sum(dim=1)


@torch.no_grad()
def mapped(text_map: TextMap, embed: Embed, texts: Sequence[str]) -> Tensor:
    """α₀ (text, feature) of `texts`, whose clauses `embed` turns into the map's vectors."""
    return _summed(lambda parts: text_map(embed(parts)), texts)


@dataclass(frozen=True)
class SentenceReader:
    """α₀ of any text. The text encoder, which takes seconds to load, runs only for a new one."""

    text_map: TextMap
    vocabulary: Vocabulary

    @classmethod
    def of(cls, network: SemanticNetwork) -> "SentenceReader":
        """The reader of a network that has a text map."""
        if network.text_map is None:
            raise InputError(f"This '{network.variant}' model reads no free text. Train it again.")
        return cls(network.text_map, network.vocabulary)

    @cached_property
    def _encoder(self) -> "TextEncoder":
        from invpriors.language.text_encoder import TextEncoder

        return TextEncoder(self.text_map.text_encoder, torch.device("cpu"))

    @torch.no_grad()
    def __call__(self, texts: Sequence[str]) -> Tensor:
        """(text, feature)."""
        for text in texts:
            if not 0 < (words := len(split_words(" ".join(clauses(text))))) <= MAX_WORDS:
                raise InputError(f"The text has {words} words, but needs 1 to {MAX_WORDS}.")
        return _summed(self._clause_priors, texts)

    @cached_property
    def _known(self) -> dict[str, Tensor]:
        """α₀ of the vocabulary's texts that are one clause."""
        pairs = zip(map(clauses, self.vocabulary.texts), self.vocabulary.priors, strict=True)
        return {parts[0]: prior for parts, prior in pairs if len(parts) == 1}

    def _clause_priors(self, parts: Sequence[str]) -> Tensor:
        if new := [part for part in parts if part not in self._known]:
            vectors = self._encoder(new).to(self.text_map.centre.device)
            self._known.update(zip(new, self.text_map(vectors), strict=True))
        return torch.stack([self._known[part] for part in parts])


class WordingLoss:
    """The distance of each text's α₀ from its row of `meanings` (text, feature).

    It first fits the map's standardisation. Noise on the vectors makes nearby ones, such as those
    of synonyms, share a meaning.
    """

    def __init__(
        self, text_map: TextMap, embed: Embed, texts: Sequence[str], meanings: Tensor
    ) -> None:
        parts, self.members = _distinct_clauses(texts)
        vectors = embed(parts)
        text_map.centre[:] = vectors.mean(dim=0)
        variances, axes = torch.linalg.eigh(vectors.double().T.cov())
        text_map.scale[:] = axes * (variances + RIDGE * variances.mean()).rsqrt()
        self.vectors = text_map.standardised(vectors)
        self.noise = NOISE * self.vectors.std()
        self.layers = text_map.layers
        self.meanings = meanings

    def __call__(self, count: int, generator: Generator) -> Tensor:
        """The loss on `count` texts."""
        chosen = torch.randint(len(self.meanings), (count,), generator=generator)
        text, place = (self.members[chosen] >= 0).nonzero().T
        vectors = self.vectors[self.members[chosen[text], place]]
        levels = self.noise * 2 * torch.rand(len(vectors), 1, generator=generator)
        parts = self.layers(vectors + levels * torch.randn(vectors.shape, generator=generator))
        priors = parts.new_zeros(count, parts.shape[1]).index_add(0, text, parts)
        return smooth_l1_loss(priors, self.meanings[chosen], reduction="sum", beta=BETA) / count
