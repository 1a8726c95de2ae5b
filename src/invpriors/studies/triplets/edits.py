"""Edits for a problem that has descriptions but no commands: each picks another description."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

import numpy as np

from invpriors.errors import InputError

# The words of an edit that name nothing. Any other must occur in the descriptions.
NEUTRAL = {"a", "an", "the", "it", "its", "them", "they", "this", "that", "these", "those", "is"}
NEUTRAL |= {"are", "be", "should", "must", "please", "but", "and", "make", "let", "change", "turn"}
NEUTRAL |= {"set", "draw", "show", "give", "have", "has", "with", "to", "into", "as", "instead"}
OPENS_TARGET = ("to", "into", "as")


def _words(text: str) -> list[str]:
    return re.findall(r"\d+\.\d+|\w+(?:[-']\w+)*", text.lower())


def _singular(word: str) -> str:
    return word.removesuffix("s") if len(word) > 3 else word


class DescriptionEditor:
    """Changes a description into the nearest of `texts` that has the words which an edit names."""

    def __init__(self, texts: Sequence[str], edit: str) -> None:
        self.texts = texts
        self.words = [{*map(_singular, _words(text))} for text in texts]
        known = set().union(*self.words)
        asked = _words(edit)
        if unknown := [w for w in asked if w not in NEUTRAL and _singular(w) not in known]:
            self._refuse(edit, f"no description has the word '{unknown[0]}'")
        # "change narrow to wide" names the old property before the new one.
        starts = [0, *(place + 1 for place, word in enumerate(asked) if word in OPENS_TARGET)]
        for start in starts:
            self.named = [word for word in asked[start:] if word not in NEUTRAL]
            wanted = {*map(_singular, self.named)}
            self.candidates = [n for n, words in enumerate(self.words) if wanted <= words]
            if self.candidates:
                break
        if not 0 < len(self.candidates) < len(texts):
            self._refuse(edit, "it fits all descriptions, or none")

    def _refuse(self, edit: str, reason: str) -> None:
        nearest = "".join(f"\n  {text}" for text in get_close_matches(edit, self.texts, 3, 0))
        raise InputError(
            f"The edit {edit!r} was not understood: {reason}. Name the new property in the words "
            f"of the training descriptions, such as:{nearest}"
        )

    def __call__(self, numbers: np.ndarray) -> np.ndarray:
        """For the descriptions `numbers`, the candidates that differ from them in fewest words."""
        distinct, inverse = np.unique(numbers, return_inverse=True)
        nearest = [
            min(self.candidates, key=lambda n: len(self.words[n] ^ self.words[own]))
            for own in distinct
        ]
        return np.array(nearest)[inverse]
