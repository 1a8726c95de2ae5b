"""From a line of ordinary English to its meaning, or to a refusal that says why."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

import torch
from torch import Tensor
from torch.nn.functional import normalize

from invpriors.errors import InputError
from invpriors.language.tagger import Tagger
from invpriors.language.words import Tagged, Unclear, spelling, split_words

if TYPE_CHECKING:
    from invpriors.language.text_encoder import TextEncoder

Meaning = TypeVar("Meaning")
MAX_WORDS = 100
TAGGINGS = 24  # the likeliest assignments of roles that are read
CONFIDENCE = 0.5  # the share of their probability that must agree on one meaning
NEW_WORD_CONFIDENCE = 0.85  # the same, if a word is new: the tagger is too sure of those
SUGGESTIONS = 3


class BaseInterpreter:
    """Reads the likeliest taggings of a text, and accepts a meaning on which they agree."""

    def __init__(self, tagger: Tagger) -> None:
        self.tagger = tagger
        self._standardise = tagger.standardiser()
        self._trained = frozenset(tagger.words)
        self.vectors = dict(zip(tagger.words, tagger.vectors, strict=True))

    def _words(self, text: str) -> list[str]:
        return split_words(text)

    @cached_property
    def _encoder(self) -> "TextEncoder":
        from invpriors.language.text_encoder import TextEncoder  # takes seconds

        return TextEncoder(self.tagger.text_encoder, torch.device("cpu"))

    def _meaning(
        self,
        text: str,
        read: Callable[[Tagged], Meaning],
        mode: str,
        known: list[str],
        say: Callable[[Meaning], str] = str,
        safe: Callable[[Meaning, Mapping[Meaning, float]], bool] = lambda *_: True,
    ) -> Meaning:
        """The meaning that `read` gives to most taggings of `text`; else suggest from `known`.

        `safe` may veto the winner, given each meaning's share of the vote.
        """
        words = self._words(text)
        if not 0 < len(words) <= MAX_WORDS:
            raise InputError(f"The {mode} has {len(words)} words, but needs 1 to {MAX_WORDS}.")
        meanings: dict[Meaning, float] = defaultdict(float)
        reasons: dict[str, float] = defaultdict(float)
        for roles, probability in self._taggings(text):
            try:
                meanings[read(list(zip(words, roles, strict=True)))] += probability
            except Unclear as reason:
                reasons[str(reason)] += probability
        ranked = sorted(meanings, key=meanings.__getitem__, reverse=True)
        understood, unclear = (sum(votes.values()) for votes in (meanings, reasons))
        shares = {each: meanings[each] / (understood + unclear) for each in ranked}
        familiar = self._trained.issuperset(map(spelling, words))
        needed = CONFIDENCE if familiar else NEW_WORD_CONFIDENCE
        if ranked and shares[ranked[0]] >= needed and safe(ranked[0], shares):
            return ranked[0]
        why = max(reasons, key=reasons.__getitem__) if unclear > understood else "it is ambiguous"
        nearest = dict.fromkeys([*map(say, ranked), *self._nearest(text, known)])
        listed = "".join(f"\n  {each}" for each in list(nearest)[:SUGGESTIONS])
        raise InputError(
            f"The {mode} {text!r} was not understood: {why}. The nearest it knows:{listed}"
        )

    def _nearest(self, text: str, known: list[str]) -> list[str]:
        """`known`, sorted by how well their words match those of `text`."""
        words = normalize(self._embedded(text))

        def match(phrase: str) -> float:
            return float((normalize(self._embedded(phrase)) @ words.T).amax(dim=1).mean())

        return sorted(known, key=match, reverse=True)

    def _embedded(self, text: str) -> Tensor:
        """The vectors (word, feature) of `text`. The text encoder runs only on new words."""
        words = [*map(spelling, self._words(text))]
        if new := sorted(set(words) - self.vectors.keys()):
            self.vectors |= dict(zip(new, self._encoder(new), strict=True))
        return self._standardise(torch.stack([self.vectors[word] for word in words]))

    @torch.no_grad()
    def _taggings(self, text: str) -> list[tuple[tuple[str, ...], float]]:
        best: list[tuple[tuple[str, ...], float]] = [((), 1.0)]
        likely = self.tagger(self._embedded(text)[None])[0].softmax(dim=1).topk(4)
        for chances, roles in zip(likely.values.tolist(), likely.indices.tolist(), strict=True):
            longer = [
                ((*start, self.tagger.roles[role]), probability * chance)
                for start, probability in best
                for role, chance in zip(roles, chances, strict=True)
            ]
            best = sorted(longer, key=lambda tagging: -tagging[1])[:TAGGINGS]
        return best
