"""From any text to α₀."""

import numpy as np
import pytest
import torch

from invpriors.errors import InputError
from invpriors.language.sentences import SentenceReader, WordingLoss, mapped
from invpriors.priors.text_map import TextMap, as_command, clauses
from invpriors.priors.vocabulary import Vocabulary
from invpriors.training.loop import Schedule, train

WORDS = ["red", "blue", "big", "small", "very", "thing"]


def counted(texts):
    """A text encoder that counts words."""
    return torch.tensor([[text.split().count(word) for word in WORDS] for text in texts]).float()


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("It is a 9. But, conceal digit.", ["It is a 9", "But, conceal digit"]),
        ("eps 2.5; no square!", ["eps 2.5", "no square"]),
        ("Jack is walking, and Sam is not", ["Jack is walking", "Sam is not"]),
        ("a 3 and a circle", ["a 3 and a circle"]),
    ],
)
def test_a_text_is_split_at_its_stops_but_not_in_a_number(text, parts):
    assert clauses(text) == parts


def test_every_clause_of_an_edit_becomes_a_command():
    assert as_command("hide Jack; let Sam sit") == "But, hide Jack. But, let Sam sit."


def test_the_map_learns_clauses_from_whole_texts_and_adds_them_in_new_ways():
    meanings = {"red": [1, 0], "blue": [-1, 0], "big": [0, 1], "small": [0, -1]}
    pairs = [("red", "big"), ("red", "small"), ("blue", "big"), ("red", "red"), ("big", "big")]
    texts = [f"{left} thing. very {right}" for left, right in pairs] + ["red thing", "very big"]
    wanted = [np.add(meanings[left], meanings[right]) for left, right in pairs] + [[1, 0], [0, 1]]
    torch.manual_seed(0)
    text_map = TextMap("counted", len(WORDS), 32, 2)
    loss = WordingLoss(text_map, counted, texts, torch.tensor(np.array(wanted)).float())
    train(text_map, loss, Schedule(400, 32, 1e-2, 0, "adamw"), 0)
    found = mapped(text_map, counted, ["blue thing. very small"])
    assert found[0].tolist() == pytest.approx([-1, -1], abs=0.25)


def test_known_clauses_need_no_text_encoder_and_wordless_text_is_refused():
    vocabulary = Vocabulary(["It is a 9.", "But, conceal digit."], 2)
    vocabulary.priors[:] = torch.tensor([[1, 2], [10, 20]])
    read = SentenceReader(TextMap("no such encoder", 4, 4, 2), vocabulary)
    assert read(["It is a 9. But, conceal digit", "It is a 9"]).tolist() == [[11, 22], [1, 2]]
    for text in ("", " . ", "nine " * 200):
        with pytest.raises(InputError, match="needs 1 to 100"):
            read([text])
