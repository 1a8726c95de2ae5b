"""What a sentence about people means, as the vector onto which all its wordings are mapped.

Each subject has half of the vector: a feature for each action and each place, and one that conceals
him. What a sentence leaves unsaid is 0, so the meanings of its clauses add up.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np

from invpriors.files.settings import read_yaml
from invpriors.language.phrasebook import Phrasebook
from invpriors.language.words import Unclear
from invpriors.priors.text_map import as_command
from invpriors.studies.metasurface.language.orders import Order, Orders, for_subject
from invpriors.studies.metasurface.language.read_orders import TOKENS, read_orders
from invpriors.studies.metasurface.language.sentences import clauses_about
from invpriors.studies.metasurface.scenes.actions import ACTION_NAMES, BOUND_TO, SUBJECTS
from invpriors.studies.metasurface.scenes.room import PLACES

SCALE = 3  # which makes a feature's variance about 1
FEATURES = len(ACTION_NAMES) + len(PLACES) + 1  # of one subject
REPEATS = 8  # of each sentence in the paper's form


def meaning(orders: Orders) -> np.ndarray:
    """The α₀ (feature,) of a text that says or asks what `orders` do, but for their swap."""
    features = np.zeros((SUBJECTS, FEATURES), np.float32)
    for own, order in zip(features, orders.subjects, strict=True):
        if order.action:
            own[ACTION_NAMES.index(order.action)] = SCALE
        if place := order.place or BOUND_TO.get(order.action or ""):
            own[len(ACTION_NAMES) + list(PLACES).index(place)] = SCALE
        own[-1] = SCALE * order.conceal
    return features.ravel()


def _generated(
    phrasebook: Path, names: Sequence[str], random: Random
) -> Iterator[tuple[str, Orders]]:
    """Single commands of the grammar without end, with the orders that their roles give."""
    book = Phrasebook(read_yaml(phrasebook), [])
    spelled = dict(zip(TOKENS, names, strict=True))
    while True:
        with suppress(Unclear, IndexError):  # the latter for a rule that needs a stray word
            tagged = book.sentence(random, "command")
            if not (orders := read_orders(tagged, names)).swap:
                yield " ".join(spelled.get(word, word) for word, _ in tagged), orders


def training_wordings(
    phrasebook: Path, names: Sequence[str], count: int, seed: int
) -> list[tuple[str, np.ndarray]]:
    """The sentences in the paper's form and `count` of the `phrasebook`, each with its meaning."""
    random = Random(seed)
    own = [
        (text, for_subject(subject, order, alone=True))
        for subject, name in enumerate(names)
        for text, order in clauses_about(name).items()
    ]
    hidden = Order(conceal=True)
    own.append((as_command(f"conceal {' and '.join(names)}"), Orders((hidden, hidden))))
    others = [
        (random.choice([text, text, as_command(text)]), orders)
        for text, orders in islice(_generated(phrasebook, names, random), count)
    ]
    return [(text, meaning(orders)) for text, orders in REPEATS * own + others]
