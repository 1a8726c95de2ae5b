"""The sentences on which the paper's claim about unseen wordings is tested."""

from collections.abc import Mapping
from functools import reduce

from invpriors.studies.scattering.language.descriptions import (
    KEEP,
    Facts,
    command,
    description,
)
from invpriors.studies.scattering.scenes.layers import ABSENT, DIGIT, KINDS

PURPOSES = ("describe", "conceal digit", "conceal shape", "change digit")


def known_sentences(facts: Facts) -> list[str]:
    """For a composite scene, a sentence that training showed for each of `PURPOSES`."""
    kept = (KEEP, KEEP)
    gone = (ABSENT, ABSENT)
    other = ((facts[DIGIT][0] + 5) % len(KINDS[DIGIT]), 1)
    orders = [(gone, kept), (kept, gone), (other, kept)]
    return [description(facts), *(command(facts, wanted) for wanted in orders)]


def paraphrase(text: str, replacements: Mapping[str, str]) -> str:
    """`text` with each of the `replacements` made in turn."""
    return reduce(lambda result, pair: result.replace(*pair), replacements.items(), text)
