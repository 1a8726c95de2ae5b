"""The many wordings from which the text map learns, each with the α₀ that it should get."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random

import numpy as np

from invpriors.files.settings import read_yaml
from invpriors.language.phrasebook import Phrasebook
from invpriors.language.wordings import read_wordings
from invpriors.language.words import Unclear
from invpriors.priors.text_map import as_command
from invpriors.studies.scattering.language.descriptions import all_descriptions, all_orders
from invpriors.studies.scattering.language.labels import labelled_meaning
from invpriors.studies.scattering.language.meanings import allowed_by, commands_for, meaning
from invpriors.studies.scattering.language.read_edit import read_edit
from invpriors.studies.scattering.language.read_prior import read_prior
from invpriors.studies.scattering.language.requests import KEEP_IF, Edit, SceneKnowledge
from invpriors.studies.scattering.scenes.layers import OBJECTS

Labelled = tuple[str, SceneKnowledge | Edit | None]  # None for a text that is off topic
REPEATS = 3  # of each of the paper's own sentences
BARE = 0.2  # the share of edits that do not begin with "But,"


def labelled_wordings(path: Path) -> list[Labelled]:
    """The texts of a table in config/wordings/, with their meanings."""
    rows = read_wordings(path)[["text", "mode", *OBJECTS]].to_numpy()
    return [(text, labelled_meaning(mode, cells)) for text, mode, *cells in rows]


def _generated(phrasebook: Path, random: Random) -> Iterator[Labelled]:
    """Sentences of the grammar without end, with the meanings that their roles give them."""
    book = Phrasebook(read_yaml(phrasebook), [])
    while True:
        for rule, read in (("facts", read_prior), ("commands", read_edit)):
            with suppress(Unclear, IndexError):  # the latter for a rule that needs a stray word
                tagged = book.sentence(random, rule)
                yield " ".join(word for word, _ in tagged), read(tagged)


def training_wordings(
    phrasebook: Path, table: Path, count: int, seed: int
) -> list[tuple[str, np.ndarray]]:
    """The paper's sentences, and `count` others: first the `table`'s, then the `phrasebook`'s."""
    random = Random(seed)
    own = [(text, meaning(allowed)) for text, allowed in all_descriptions().items()]
    own += [(text, meaning(None, commands_for(wanted))) for text, wanted in all_orders().items()]
    written = labelled_wordings(table)
    random.shuffle(written)
    more = _generated(phrasebook, random)
    wordings = REPEATS * own
    for text, meant in [*written[:count], *(next(more) for _ in range(count - len(written)))]:
        if meant is None:
            wordings.append((random.choice([text, as_command(text)]), meaning()))
        elif isinstance(meant, SceneKnowledge):
            wordings.append((text, meaning(allowed_by(meant))))
        elif all(command.action != KEEP_IF for command in meant.commands):
            worded = text if random.random() < BARE else as_command(text)
            wordings.append((worded, meaning(None, meant.commands)))
    return wordings
