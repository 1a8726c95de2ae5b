"""The tokens of a tagged sentence about a scene, with their numbers worked out."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from invpriors.language.words import FILLER, OFF, Tagged, Unclear, number_in
from invpriors.studies.scattering.scenes.layers import (
    BANDS,
    DIGIT,
    KINDS,
    LOWEST_PERMITTIVITY,
    OBJECTS,
)

NOUN, BAND, UNLESS = "noun", "band", "unless"
SIZE, SOMETHING = "size", "something"  # as in "a small box", and in "it is an object"
EVERY_SLOT = frozenset(range(len(OBJECTS)))
DIGITS = range(len(KINDS[DIGIT]))
_NAMED = {name: (slot, kind) for slot, names in enumerate(KINDS) for kind, name in enumerate(names)}
_PARITIES = {"even": DIGITS[::2], "odd": DIGITS[1::2]}
# Whether a comparison looks up or down from its number, and whether it leaves that number out.
_COMPARISONS = {"above": (1, True), "least": (1, False), "below": (-1, True), "most": (-1, False)}
_LINKS = ("is", "of", "=", "about", "around", "roughly", "near", "between", "value")
_FIGURES = ("number", "value", "contrast")  # a digit, a permittivity ε, and a contrast ε − 1


@dataclass(frozen=True)
class Token:
    """A word's role. A noun names `slots` and perhaps `kinds`; a noun or band may have `bands`."""

    role: str
    slots: frozenset[int] = frozenset()
    kinds: frozenset[int] = frozenset()
    bands: frozenset[int] = frozenset()


def tokenize(tagged: Tagged) -> Iterator[Token]:
    """One token for each word, or for each run of words that gives a number or a range."""
    run: Tagged = []  # a number or permittivity, with the words that compare it or span a range
    for word, role in [*_with_contrasts(tagged), ("", "and")]:
        begun = [each for _, each in run if each in _FIGURES]
        spans = run and (
            run[-1][1] == "through" or role == begun[-1] != "number" if begun else True
        )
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
            yield _token(word, role)


def _with_contrasts(tagged: Tagged) -> Tagged:
    """A figure after the word "contrast" is its value, but not in "low contrast 2"."""
    marked = list(tagged)
    for place, (word, _) in enumerate(tagged):
        phrase = list(takewhile(_continues_figures, tagged[place + 1 :]))
        around = tagged[max(place - 1, 0) : place + len(phrase) + 2]
        if word in ("contrast", "chi", "χ") and not any(role in BANDS for _, role in around):
            for number, (figure, role) in enumerate(phrase, start=place + 1):
                marked[number] = (figure, "contrast" if role in _FIGURES else role)
    return marked


def _continues_figures(pair: tuple[str, str]) -> bool:
    word, role = pair
    return word in _LINKS or role in (*_FIGURES, *_COMPARISONS, "through")


def _token(word: str, role: str) -> Token:
    if role == OFF:
        raise Unclear(f"'{word}' is not about anything that it knows")
    if word[:1].isdecimal() and role in (FILLER, "the"):
        raise Unclear(f"it is not clear what {word} stands for")
    if role in _PARITIES:
        return Token(NOUN, frozenset([DIGIT]), frozenset(_PARITIES[role]))
    if role in _NAMED:
        return Token(NOUN, *(frozenset([each]) for each in _NAMED[role]))
    if role in OBJECTS or role == "all":
        return Token(NOUN, EVERY_SLOT if role == "all" else frozenset([OBJECTS.index(role)]))
    return Token(BAND, bands=frozenset([BANDS.index(role)])) if role in BANDS else Token(role)


def _quantity(run: Tagged) -> Token:
    """The digits, or the bands of permittivity, that such words as "2 to 4" or "below 3" allow."""
    figures = [number_in(word) for word, role in run if role in _FIGURES]
    numbers = [number for number in figures if number is not None]
    if not figures or None in figures:
        raise Unclear(f"'{' '.join(word for word, _ in run)}' is not a number that it knows")
    roles = [role for _, role in run]
    direction, strict = next((_COMPARISONS[r] for r in roles if r in _COMPARISONS), (0, False))
    if "contrast" in roles:
        token = Token(BAND, bands=_bands(1 + min(numbers), 1 + max(numbers), direction))
    elif "value" in roles:
        token = Token(BAND, bands=_bands(min(numbers), max(numbers), direction))
    else:
        digits = _digits(min(numbers), max(numbers), direction, strict)
        token = Token(NOUN, frozenset([DIGIT]), digits)
    if not token.kinds | token.bands:
        raise Unclear("no digit or permittivity fits that comparison")
    return token


def _digits(low: float, high: float, direction: int, strict: bool) -> frozenset[int]:
    if low not in DIGITS or high not in DIGITS:
        raise Unclear("digits go from 0 to 9")
    if direction:
        return frozenset(digit for digit in DIGITS if direction * (digit - low) >= strict)
    return frozenset(DIGITS[int(low) : int(high) + 1])


def _bands(low: float, high: float, direction: int) -> frozenset[int]:
    if low < LOWEST_PERMITTIVITY or high > LOWEST_PERMITTIVITY + len(BANDS):
        raise Unclear("permittivities go from 2 to 5, and contrasts from 1 to 4")
    low = 0 if direction < 0 else low - LOWEST_PERMITTIVITY
    high = len(BANDS) if direction > 0 else high - LOWEST_PERMITTIVITY
    margin = 1e-9 if low == high else -1e-9  # one value on an edge may be in either band
    return frozenset(n for n in range(len(BANDS)) if n - margin < high and low < n + 1 + margin)
