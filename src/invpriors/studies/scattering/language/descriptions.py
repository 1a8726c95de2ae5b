"""The sentences that describe scenes of a digit and a shape, and the commands that edit them."""

from functools import cache
from itertools import product

import numpy as np

from invpriors.priors.text_map import BUT
from invpriors.studies.scattering.scenes.layers import ABSENT, BANDS, DIGIT, KINDS, OBJECTS, SHAPE
from invpriors.studies.scattering.scenes.states import states

LEVELS = 7  # of detail, counted from 1; the last is the paper's ground-truth prior
KIND_LEVEL = 5
# The level from which each object's kind, and its contrast, is stated.
KIND_FROM, BAND_FROM = {DIGIT: 4, SHAPE: 5}, {DIGIT: 6, SHAPE: 7}
KEEP = -2  # in a command, in place of a kind or a band that is left alone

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


def partial_descriptions(facts: Facts) -> list[str]:
    """True sentences that speak of one object alone, or are as generic as the paper's examples."""
    texts = ["It is a piece-wise smooth object."]
    for slot, (kind, band) in enumerate(facts):
        if kind == ABSENT:
            texts.append(f"There is no {OBJECTS[slot]}.")
        else:
            texts += [f"There is a {phrase(slot, kind, band, n)}." for n in (KIND_LEVEL, LEVELS)]
            texts.append(f"It is a {BANDS[band]}-contrast {OBJECTS[slot]}-like object.")
    if len(bands := {band for _, band in facts} - {ABSENT}) == 1:
        texts.append(f"It is a {BANDS[bands.pop()]}-contrast object.")
    return texts


def command(facts: Facts, wanted: Facts) -> str:
    """A full description with the paper's command for `wanted`."""
    return f"{description(facts)} {order(wanted)}".strip()


@cache
def order(wanted: Facts) -> str:
    """The paper's command for `wanted`, in which a kind or a band may be `KEEP`."""
    orders = []
    for slot, (kind, band) in enumerate(wanted):
        name = OBJECTS[slot] if kind == KEEP else KINDS[slot][kind]
        if kind == ABSENT:
            orders.append(f"conceal {OBJECTS[slot]}")
        elif (kind, band) != (KEEP, KEEP):
            contrast = "" if band == KEEP else f"{BANDS[band]}-contrast "
            orders.append(f"change the {OBJECTS[slot]} as {contrast}{name}")
    return f"{BUT}{' and '.join(orders)}." if orders else ""


def all_facts() -> list[Facts]:
    """Every scene that is not empty, as far as words tell them apart."""
    return list(product(*map(states, range(len(OBJECTS)))))[1:]


@cache
def all_descriptions() -> dict[str, np.ndarray]:
    """Every description, the full ones first, with which of `all_facts` it is true of."""
    scenes = all_facts()
    allowed = {description(facts): np.zeros(len(scenes), bool) for facts in scenes}
    for number, facts in enumerate(scenes):
        levels = [description(facts, level) for level in range(1, LEVELS + 1)]
        for text in (*levels, *partial_descriptions(facts)):
            allowed.setdefault(text, np.zeros(len(scenes), bool))[number] = True
    return allowed


def all_orders() -> dict[str, Facts]:
    """Every command, with what it asks for."""
    choices = []
    for slot in (DIGIT, SHAPE):
        one_thing = [(kind, KEEP) for kind in range(len(KINDS[slot]))]
        one_thing += [(KEEP, band) for band in range(len(BANDS))]
        choices.append([(KEEP, KEEP), *states(slot), *one_thing])
    return {order(wanted): wanted for wanted in product(*choices) if order(wanted)}


def as_facts(kind: np.ndarray, band: np.ndarray) -> list[Facts]:
    """The `Facts` of each scene, from `kind` and `band`, both (scene, object)."""
    rows = zip(kind.tolist(), band.tolist(), strict=True)
    return [tuple(zip(kinds, bands, strict=True)) for kinds, bands in rows]
