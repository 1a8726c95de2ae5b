"""Each word's role in a sentence, from the frozen text encoder's vectors of the words."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import torch
from torch import Generator, Tensor, nn

from invpriors.files.models import Model
from invpriors.language.words import Tagged

STRANGE_SHARE, STRANGEST = 0.2, 0.6  # the share of words that are replaced, and by how much at most


class Tagger(Model):
    """A bidirectional LSTM that gives each word one of `roles`.

    It keeps the vectors of `words`, so that a text of those alone needs no text encoder.
    """

    kind = "Tagger"
    vectors: Tensor

    def __init__(
        self, text_encoder: str, words: list[str], roles: list[str], features: int, width: int
    ) -> None:
        super().__init__()
        self.text_encoder = text_encoder
        self.words = words
        self.roles = roles
        self.arguments = {"text_encoder": text_encoder, "words": words, "roles": roles}
        self.arguments |= {"features": features, "width": width}
        self.register_buffer("vectors", torch.zeros(len(words), features))
        self.meaning = nn.Linear(features, 2 * width)
        self.context = nn.LSTM(2 * width, width, batch_first=True, bidirectional=True)
        self.head = nn.Sequential(
            nn.Linear(4 * width, 2 * width), nn.SiLU(), nn.Linear(2 * width, len(roles))
        )

    def standardiser(self) -> Callable[[Tensor], Tensor]:
        """A function that centres and scales vectors (..., feature) as the known words'."""
        centre = self.vectors.mean(dim=0)
        scale = (self.vectors - centre).std()
        return lambda vectors: (vectors - centre) / scale

    def forward(self, standardised: Tensor) -> Tensor:
        """The logits (sentence, word, role) of vectors (sentence, word, feature)."""
        meaning = self.meaning(standardised)
        return self.head(torch.cat([meaning, self.context(meaning)[0]], dim=-1))


class TaggingLoss:
    """The cross-entropy of the roles, with each word blended with a random other by `blur`.

    The blending makes nearby vectors, such as those of synonyms, share a role. A few words are
    mostly replaced, so that the tagger is unsure of a word that is like none that it knows.
    """

    def __init__(
        self, tagger: Tagger, sentences: Sequence[Tagged], vectors: dict[str, Tensor], blur: float
    ) -> None:
        self.tagger = tagger
        self.blur = blur
        self.table = tagger.standardiser()(torch.stack(list(vectors.values())))
        words = {word: number for number, word in enumerate(vectors)}
        roles = {role: number for number, role in enumerate(tagger.roles)}
        by_length = defaultdict(list)  # a batch has one length, and so no padding
        for sentence in sentences:
            by_length[len(sentence)].append([(words[word], roles[role]) for word, role in sentence])
        self.groups = [torch.tensor(group) for group in by_length.values()]
        self.sizes = torch.tensor([float(len(group)) for group in self.groups])

    def __call__(self, count: int, generator: Generator) -> Tensor:
        """The loss on about `count` words."""
        group = self.groups[int(torch.multinomial(self.sizes, 1, generator=generator))]
        chosen = torch.randint(len(group), (max(count // group.shape[1], 1),), generator=generator)
        words, roles = group[chosen].unbind(dim=2)
        others = torch.randint(len(self.table), words.shape, generator=generator)
        amount = self.blur * torch.randn(*words.shape, 1, generator=generator)
        kept = 1 - self.blur * torch.rand(*words.shape, 1, generator=generator)
        chance, depth = torch.rand(2, *words.shape, 1, generator=generator)
        lost = (chance < STRANGE_SHARE) * STRANGEST * depth
        amount = amount + 1.5 * lost * torch.randn(*words.shape, 1, generator=generator)
        scores = self.tagger(kept * (1 - lost) * self.table[words] + amount * self.table[others])
        return nn.functional.cross_entropy(scores.flatten(0, 1), roles.flatten())
