"""The vectors onto which wordings are mapped, against the scenes themselves."""

import numpy as np
import pytest

from invpriors.studies.scattering.language.descriptions import all_descriptions
from invpriors.studies.scattering.language.labels import labelled_meaning
from invpriors.studies.scattering.language.meanings import (
    SHARES,
    STATES,
    allowed_by,
    caption_numbers,
    description_features,
)

FULL = description_features(np.eye(len(STATES), dtype=bool))


@pytest.mark.parametrize(
    "text",
    [
        "It is an object.",
        "It is a single object.",
        "It is a low-contrast object.",
        "There is no shape.",
    ],
)
def test_a_vague_description_means_the_average_of_the_scenes_that_it_is_true_of(text, scenes):
    allowed = all_descriptions()[text]
    numbers = caption_numbers(scenes)
    assert allowed[numbers].mean() == pytest.approx(SHARES @ allowed, abs=0.03)
    average = FULL[numbers[allowed[numbers]]].mean(axis=0)
    assert description_features(allowed) == pytest.approx(average, abs=0.2)


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("It is a piece-wise smooth object.", ["any", "any"]),
        ("There is a digit-7.", ["7/*", "any"]),
        ("It is a low-contrast object.", ["*/low or absent"] * 2),
        ("It is a composite object: high-contrast digit-3 and square.", ["3/high", "square/*"]),
    ],
)
def test_the_papers_sentences_allow_what_their_labels_do(text, cells):
    assert (all_descriptions()[text] == allowed_by(labelled_meaning("prior", cells))).all()
