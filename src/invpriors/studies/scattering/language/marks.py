"""The words that matter in a tagged sentence, with their numbers worked out."""

from collections.abc import Iterator
from dataclasses import dataclass

from invpriors.language.words import FILLER, OFF, Tagged, Unclear, number_in
from invpriors.studies.scattering.scenes.layers import (
    BANDS,
    DIGIT,
    KINDS,
    LOWEST_PERMITTIVITY,
    OBJECTS,
)

NOUN, BAND = "noun", "band"
EVERY_SLOT = frozenset(range(len(OBJECTS)))
DIGITS = range(len(KINDS[DIGIT]))
_NAMED = {name: (slot, kind) for slot, names in enumerate(KINDS) for kind, name in enumerate(names)}
_PARITIES = {"even": DIGITS[::2], "odd": DIGITS[1::2]}
# Whether a comparison looks up or down from its number, and whether it leaves that number out.
_COMPARISONS = {"above": (1, True), "least": (1, False), "below": (-1, True), "most": (-1, False)}
_FIGURES = ("number", "value")


@dataclass(frozen=True)
class Mark:
    """A noun names `slots`, and may name `kinds`; a noun or a band may hold `bands`."""

    role: str
    slots: frozenset[int] = frozenset()
    kinds: frozenset[int] = frozenset()
    bands: frozenset[int] = frozenset()


def marks(tagged: Tagged) -> Iterator[Mark]:
    run: Tagged = []  # a number or permittivity, with the words that compare it or span a range
    for word, role in [*tagged, ("", "and")]:
        begun = [each for _, each in run if each in _FIGURES]
        spans = run and (run[-1][1] == "through" or role == begun[-1] == "value" if begun else True)
        if role in _FIGURES and begun and not spans:
            yield _quantity(run)
            run = []
        if role in (*_FIGURES, *_COMPARISONS, "through"):
            run.append((word, role))
            continue
        if run and (begun or role not in (FILLER, "the")):
            yield _quantity(run)
            run = []
        if not run:
            yield _mark(word, role)


def _mark(word: str, role: str) -> Mark:
    if role == OFF:
        raise Unclear(f"'{word}' is not about anything that it knows")
    if word[:1].isdecimal() and role in (FILLER, "the"):
        raise Unclear(f"it is not clear what {word} stands for")
    if role in _PARITIES:
        return Mark(NOUN, frozenset([DIGIT]), frozenset(_PARITIES[role]))
    if role in _NAMED:
        return Mark(NOUN, *(frozenset([each]) for each in _NAMED[role]))
    if role in OBJECTS or role == "all":
        return Mark(NOUN, EVERY_SLOT if role == "all" else frozenset([OBJECTS.index(role)]))
    return Mark(BAND, bands=frozenset([BANDS.index(role)])) if role in BANDS else Mark(role)


def _quantity(run: Tagged) -> Mark:
    """The digits, or the bands of permittivity, that such words as "2 to 4" or "below 3" allow."""
    numbers = [
        number for word, role in run if role in _FIGURES and (number := number_in(word)) is not None
    ]
    roles = [role for _, role in run]
    if not numbers or len(numbers) != sum(role in _FIGURES for role in roles):
        raise Unclear(f"'{' '.join(word for word, _ in run)}' is not a number that it knows")
    low, high = min(numbers), max(numbers)
    direction, strict = next((_COMPARISONS[r] for r in roles if r in _COMPARISONS), (0, False))
    if "value" not in roles:
        if low not in DIGITS or high not in DIGITS:
            raise Unclear("digits go from 0 to 9")
        kinds = (
            [d for d in DIGITS if direction * (d - low) >= strict]
            if direction
            else DIGITS[int(low) : int(high) + 1]
        )
        mark = Mark(NOUN, frozenset([DIGIT]), frozenset(kinds))
    else:
        low, high = low - LOWEST_PERMITTIVITY, high - LOWEST_PERMITTIVITY
        if low < 0 or high > len(BANDS):
            raise Unclear("permittivities go from 2 to 5")
        low, high = (0 if direction < 0 else low), (len(BANDS) if direction > 0 else high)
        slack = 1e-9 if low == high else -1e-9  # one value on an edge may be in either band
        bands = [
            band for band in range(len(BANDS)) if band - slack < high and low < band + 1 + slack
        ]
        mark = Mark(BAND, bands=frozenset(bands))
    if not mark.kinds | mark.bands:
        raise Unclear("no digit or permittivity fits that comparison")
    return mark
