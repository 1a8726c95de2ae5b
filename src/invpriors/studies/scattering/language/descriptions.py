"""The sentences that describe scenes of a digit and a shape, and the commands that edit them."""

from functools import cache
from itertools import product

import numpy as np

from invpriors.studies.scattering.scenes.layers import ABSENT, BANDS, DIGIT, KINDS, OBJECTS, SHAPE
from invpriors.studies.scattering.scenes.states import states

LEVELS = 7  # of detail, counted from 1; the last is the paper's ground-truth prior
COMPOSITION_LEVEL, KIND_LEVEL = 3, 5
# The level from which each object's kind, and its contrast, is stated.
KIND_FROM, BAND_FROM = {DIGIT: 4, SHAPE: 5}, {DIGIT: 6, SHAPE: 7}
KEEP = -2  # in a command, in place of a kind: the object is left alone

Facts = tuple[tuple[int, int], ...]  # (kind, band) of each object


def phrase(slot: int, kind: int, band: int, level: int = LEVELS) -> str:
    """The words for one object, such as "low-contrast digit-3"."""
    name = KINDS[slot][kind] if level >= KIND_FROM[slot] else OBJECTS[slot]
    return f"{BANDS[band]}-contrast {name}" if level >= BAND_FROM[slot] else name


@cache
def description(facts: Facts, level: int = LEVELS) -> str:
    """The sentence that describes a scene at one `level` of detail."""
    phrases = [phrase(slot, *fact, level) for slot, fact in enumerate(facts) if fact[0] != ABSENT]
    if not phrases:
        return "It is empty."
    if level == 1:
        return "It is an object."
    opening = f"It is a {'composite' if len(phrases) > 1 else 'single'} object"
    return f"{opening}." if level == 2 else f"{opening}: {' and '.join(phrases)}."


@cache
def command(facts: Facts, wanted: Facts) -> str:
    """A description and the paper's command for `wanted`, in which a kind may be `KEEP`.

    The description names the kinds, unless both objects are edited and so none of them remains.
    """
    orders = [
        f"conceal {OBJECTS[slot]}"
        if kind == ABSENT
        else f"change the {OBJECTS[slot]} as {phrase(slot, kind, band)}"
        for slot, (kind, band) in enumerate(wanted)
        if kind != KEEP and facts[slot][0] != ABSENT
    ]
    if not orders:
        return description(facts)
    level = KIND_LEVEL if len(orders) == 1 else COMPOSITION_LEVEL
    return f"{description(facts, level)} But, {' and '.join(orders)}."


def all_facts() -> list[Facts]:
    """Every scene that is not empty, as far as words tell them apart."""
    return list(product(*map(states, range(len(OBJECTS)))))[1:]


def all_sentences() -> list[str]:
    """Every description at every level, and every command."""
    edits = list(product(*([(KEEP, KEEP), *states(slot)] for slot in (DIGIT, SHAPE))))
    texts = [description(facts, level) for level in range(LEVELS, 0, -1) for facts in all_facts()]
    one_band = [facts for facts in all_facts() if all(band < 1 for _, band in facts)]
    texts += [command(facts, wanted) for facts in one_band for wanted in edits]
    return list(dict.fromkeys(texts))


def as_facts(kind: np.ndarray, band: np.ndarray) -> list[Facts]:
    """The `Facts` of each scene, from `kind` and `band`, both (scene, object)."""
    rows = zip(kind.tolist(), band.tolist(), strict=True)
    return [tuple(zip(kinds, bands, strict=True)) for kinds, bands in rows]
