"""Tables of model-labelled wordings, as in config/wordings/."""

from pathlib import Path

import pandas as pd

from invpriors.errors import InputError
from invpriors.language.words import FILLER, Tagged, spelling, split_words

REFUSE = "refuse"  # the label of a text that the interpreter must refuse


def read_wordings(path: Path) -> pd.DataFrame:
    """A table of wordings, with every cell as a string."""
    return pd.read_csv(path, dtype=str, keep_default_na=False)


def tagged_wordings(path: Path) -> list[Tagged]:
    """The words of each `text` with their `roles`, in which a dot stands for filler."""
    sentences = []
    for text, listed in read_wordings(path)[["text", "roles"]].to_numpy():
        words = split_words(text)
        roles = listed.replace(".", FILLER).split()
        if len(words) != len(roles):
            raise InputError(f"{path}: '{text}' has {len(words)} words, but {len(roles)} roles.")
        sentences.append(list(zip(map(spelling, words), roles, strict=True)))
    return sentences
