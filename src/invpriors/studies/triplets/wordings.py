"""The wordings from which a problem's text map learns, made from its training triplets alone."""

from collections import Counter
from random import Random

import numpy as np
import pandas as pd

from invpriors.files.triplets import Triplets
from invpriors.language.sentences import Embed
from invpriors.priors.text_map import clauses
from invpriors.priors.vocabulary import whitened

FRAGMENTS = 400  # runs of words from the descriptions, which teach the map vague priors
WHITENING = 0.5  # full whitening would make all of a few descriptions equally far apart
FRAMED = 20  # copies of a wording, at most, between words that add nothing
OPENINGS = ["", "", "it is", "there is", "there are", "i think there is", "we have", "please draw"]
OPENINGS += ["the image shows", "the scene contains", "it should be", "assume", "my guess is"]
OPENINGS += ["this sample has", "we know that it holds", "according to the notes,", "probably"]
CLOSINGS = [
    "",
    "",
    "",
    "",
    "here",
    "in the picture",
    "as far as i know",
    "in this region",
    "overall",
]
CLOSINGS += ["if i remember right", "across the domain", "and nothing else", "this time"]
COMPARED = 5000  # of the commonest descriptions, among which a fragment is looked for


def training_wordings(
    triplets: Triplets, embed: Embed, size: int, count: int, seed: int
) -> list[tuple[str, np.ndarray]]:
    """The descriptions, up to `count` paraphrases and framed ones, and fragments.

    Each comes with its meaning. A description means its own vector, partly whitened, and a fragment
    the mean of those that contain it.
    """
    random = Random(seed)
    texts = [text for text, _ in Counter(triplets.descriptions).most_common()]
    vectors = embed([". ".join(clauses(text)) for text in texts])
    table = whitened(vectors, min(size, max(len(texts) - 1, 1)), WHITENING).numpy()
    meanings = dict(zip(texts, table, strict=True))
    wordings = []
    if triplets.paraphrases is not None:
        pairs = dict.fromkeys(zip(triplets.paraphrases, triplets.descriptions, strict=True))
        wordings += [(other, meanings[text]) for other, text in list(pairs)[:count]]
    plain = [*meanings.items(), *wordings]
    for text, meant in random.choices(plain, k=min(count, FRAMED * len(plain))):
        wordings.append(
            (f"{random.choice(OPENINGS)} {text} {random.choice(CLOSINGS)}".strip(), meant)
        )

    padded = pd.Series([f" {text} " for text in texts[:COMPARED]])
    fragments = {_fragment(random.choice(padded), random) for _ in range(min(count, FRAGMENTS))}
    for fragment in sorted(fragments - meanings.keys()):
        if clauses(fragment):
            holding = padded.str.contains(f" {fragment} ", regex=False)
            wordings.append((fragment, table[:COMPARED][holding].mean(axis=0)))
    return wordings + [*meanings.items()] * (1 + len(wordings) // (2 * len(texts)))


def _fragment(text: str, random: Random) -> str:
    words = text.split()
    start, stop = sorted(random.sample(range(len(words) + 1), 2))
    return " ".join(words[start:stop])
