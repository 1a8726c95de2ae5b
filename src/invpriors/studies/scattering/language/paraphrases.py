"""The sentences on which the paper's claim about unseen wordings is tested."""

from collections.abc import Mapping
from functools import reduce

from invpriors.studies.scattering.language.descriptions import (
    KEEP,
    KIND_LEVEL,
    Facts,
    all_facts,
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
    return [description(facts, KIND_LEVEL), *(command(facts, wanted) for wanted in orders)]


def paraphrase(text: str, replacements: Mapping[str, str]) -> str:
    """`text` with each of the `replacements` made in turn."""
    return reduce(lambda result, pair: result.replace(*pair), replacements.items(), text)


def all_paraphrases(replacements: list[Mapping[str, str]]) -> list[str]:
    """Every known sentence of a composite scene, under each set of `replacements`."""
    composite = [facts for facts in all_facts() if all(kind != ABSENT for kind, _ in facts)]
    known = sorted({text for facts in composite for text in known_sentences(facts)})
    return [paraphrase(text, each) for each in replacements for text in known]
