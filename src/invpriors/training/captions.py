"""A user's images and captions, as a `ScenePrior` trains on them."""

from collections import Counter
from collections.abc import Sequence

import torch
from torch import Generator, Tensor

from invpriors.priors.scene_prior import phrases_of
from invpriors.training.scene_prior import COMPLETE, SILENT, Examples, Source

MOST_PHRASES = 1000


def captioned(images: Tensor, captions: Sequence[str]) -> tuple[list[str], Source]:
    """The most common words and pairs of words, and examples whose captions lose some words."""
    own = {caption: phrases_of(caption) for caption in captions}
    counts = Counter(phrase for caption in captions for phrase in own[caption])
    ranked = sorted(counts, key=lambda phrase: (" " in phrase, -counts[phrase], phrase))
    phrases = ranked[:MOST_PHRASES]
    places = {phrase: place for place, phrase in enumerate(phrases)}
    words = torch.tensor([[places[p.split()[n]] for p in phrases] for n in (0, -1)]).long()

    def source(chosen: Tensor, generator: Generator | None) -> Examples:
        told = torch.zeros(len(chosen), len(phrases))
        for row, number in zip(told, chosen.tolist(), strict=True):
            row[[places[p] for p in own[captions[number]] if p in places]] = 1
        if generator:
            mode = torch.rand(len(chosen), 1, generator=generator)
            kept = (torch.rand(told.shape, generator=generator) < 0.6) | (mode > 1 - COMPLETE)
            told *= kept[:, words].all(dim=1) & (mode > SILENT)
        return Examples(images[chosen], told, torch.zeros(len(chosen), 0))

    return phrases, source
