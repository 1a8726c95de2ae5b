import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from invpriors.errors import InputError
from invpriors.files.models import read_model
from invpriors.files.settings import read_yaml
from invpriors.language.phrasebook import Phrasebook
from invpriors.language.tagger import Tagger
from invpriors.language.wordings import read_wordings
from invpriors.language.words import Unclear, split_words
from invpriors.studies.scattering.language.captions import caption_scenes
from invpriors.studies.scattering.language.interpreter import Interpreter
from invpriors.studies.scattering.language.labels import labelled_meaning
from invpriors.studies.scattering.language.read_edit import read_edit
from invpriors.studies.scattering.language.read_prior import read_prior
from invpriors.studies.scattering.language.requests import EXAMPLE_EDITS, EXAMPLE_PRIORS
from tests.conftest import ROOT
from tests.studies.scattering.templates import derivable, frame

BOOK = Phrasebook(read_yaml(ROOT / "config/phrasebook.yaml"), [])
TRAIN, TEST = (read_wordings(ROOT / f"config/wordings/{name}.csv") for name in ("train", "test"))
READERS = {"prior": read_prior, "edit": read_edit}


@pytest.fixture(scope="module")
def interpreter(smoke):
    path = smoke.results / "language/interpreter.nc"
    return Interpreter(read_model(path, Tagger, torch.device("cpu")))


def test_the_test_wordings_share_no_template_with_training():
    assert len(TEST) >= 300 and (TEST["digit"] == "refuse").mean() == pytest.approx(0.1)
    assert derivable(BOOK, "Hide the seven.") and frame("Hide a 7") == frame("hide the circle.")
    assert not any(derivable(BOOK, text) for text in TEST["text"])
    assert not {*map(frame, TEST["text"])} & {*map(frame, TRAIN["text"])}


@pytest.mark.parametrize("name", ["synonyms", "new_words"])
def test_each_synonym_wording_has_a_word_that_training_lacks(name):
    seen = {*BOOK.words, *(word for text in TRAIN["text"] for word in split_words(text))}
    texts = read_wordings(ROOT / f"config/wordings/{name}.csv")["text"]
    assert not any(seen.issuperset(split_words(text)) for text in texts)


def test_the_roles_of_every_training_wording_give_its_label():
    for mode, text, digit, shape, roles in TRAIN.to_numpy():
        tagged = list(zip(split_words(text), roles.replace(".", "filler").split(), strict=True))
        try:
            found = READERS[mode](tagged)
        except Unclear:
            found = None
        assert found == labelled_meaning(mode, [digit, shape]), text


@settings(max_examples=1500)
@given(
    st.sampled_from(["prior", "edit"]),
    st.lists(
        st.tuples(
            st.sampled_from(["3", "4.5", "nine", "word", "word", "word"]),
            st.sampled_from([role for role in BOOK.roles if role != "off"]),
        ),
        max_size=7,
    ),
)
def test_any_roles_give_a_printable_meaning_or_a_reason(mode, tagged):
    try:
        said = str(READERS[mode](tagged))
    except Unclear as reason:
        said = str(reason)
    assert said


@pytest.mark.parametrize(
    ("mode", "text", "digit", "shape"),
    [
        ("prior", "a seven, I don't know how dense", "7/*", "any"),
        ("prior", "There is NO triangle", "any", "circle|square/* or absent"),
        ("prior", "a faint disc next to a dense 3", "3/high", "circle/low"),
        ("prior", "only a square with permittivity 3.5", "absent", "square/middle"),
        (
            "prior",
            "It is a composite object: low-contrast digit-0 and square.",
            "0/low",
            "square/*",
        ),
        ("edit", "conceal digit", "conceal", "keep"),
        ("edit", "keep only the shape", "conceal", "keep"),
        ("edit", "change the digit as low-contrast digit-8", "set 8/low", "keep"),
        (
            "edit",
            "hide the triangle and turn the 3 into an eight",
            "set 8/* if 3/*",
            "conceal if triangle/*",
        ),
        ("prior", "it is a piece-wise smooth object", "any", "any"),
        ("prior", "it is a low-contrast digit-like object", "*/low", "any"),
        ("edit", "don’t show the number", "conceal", "keep"),
    ],
)
def test_ordinary_english_is_understood(mode, text, digit, shape, interpreter):
    assert getattr(interpreter, mode)(text) == labelled_meaning(mode, [digit, shape])


@pytest.mark.parametrize(
    ("mode", "tagged", "digit", "shape"),
    [
        (
            "edit",
            "it is a 9:number and:and a square:square .:and conceal:conceal digit:digit",
            "conceal",
            "keep",
        ),
        ("edit", "the 8:number is his ;:and hide:conceal it:it", "conceal if 8/*", "keep"),
        ("edit", "digit:digit and:and shape:shape must go:conceal", "conceal", "conceal"),
        ("edit", "hide:conceal digit:digit unless it:it is a 7:number", "keep if 7/*", "keep"),
        (
            "edit",
            "hide:conceal shape:shape ,:and except:except if:if dense:high",
            "keep",
            "keep if */high",
        ),
        ("edit", "keep:keep digit:digit unless it:it is a 3:number", "conceal if 3/*", "keep"),
        ("edit", "hide:conceal shape:shape unless the digit:digit is 7:number", "refuse", "refuse"),
        ("edit", "hide:conceal digit:digit unless I say so", "refuse", "refuse"),
        ("edit", "make:change digit:digit 8:number unless it is 7:number", "refuse", "refuse"),
        ("edit", "make:change the square:square small:size", "refuse", "refuse"),
        ("prior", "a small:size box:square", "any", "square/*"),
        ("prior", "a square:square with contrast 2:number", "any", "square/low|middle"),
        ("prior", "a 7:number with a contrast of 3.5:value", "7/high", "any"),
        ("prior", "low:low contrast 2:number", "2/low", "any"),
        ("prior", "the contrast is below:below 1.5:value", "*/low or absent", "*/low or absent"),
        ("prior", "a weak:low scatterer:something", "*/low or absent", "*/low or absent"),
        ("prior", "it is an object:something", "any", "any"),
    ],
)
def test_descriptions_exceptions_sizes_and_contrasts_are_parsed(mode, tagged, digit, shape):
    pairs = [(*f"{each}:filler".split(":")[:2],) for each in tagged.split()]
    if wanted := labelled_meaning(mode, [digit, shape]):
        assert READERS[mode](pairs) == wanted
    else:
        with pytest.raises(Unclear):
            READERS[mode](pairs)


def test_a_word_that_training_never_showed_is_understood_by_its_meaning(interpreter):
    assert "deleting" in interpreter.tagger.words and "erases" not in interpreter.tagger.words
    assert interpreter.edit("erases the digit") == labelled_meaning("edit", ["conceal", "keep"])


@pytest.mark.parametrize(
    ("mode", "text"),
    [
        ("prior", "what is the weather in Paris?"),
        ("prior", "a 3 and a 7"),
        ("prior", "digit 12"),
        ("prior", "hide the digit"),
        ("edit", "rotate the digit"),
        ("edit", "turn the digit into a circle"),
        ("edit", "hide the digit and paint the shape red"),
    ],
)
def test_text_that_cannot_be_mapped_is_refused_with_suggestions(mode, text, interpreter):
    with pytest.raises(InputError, match=r"was not understood: .*nearest it knows:(\n  .+){3}"):
        getattr(interpreter, mode)(text)


@pytest.mark.parametrize("text", ["", " ", "a seven " * 60])
def test_an_empty_or_endless_text_is_refused(text, interpreter):
    with pytest.raises(InputError, match="needs 1 to 100"):
        interpreter.prior(text)


def test_every_suggestion_is_itself_understood(interpreter):
    assert len({*map(interpreter.prior, EXAMPLE_PRIORS)}) == len(EXAMPLE_PRIORS)
    assert all(interpreter.edit(text).commands for text in EXAMPLE_EDITS)


def test_a_caption_says_less_where_the_belief_is_divided():
    digit, shape = np.zeros((3, 31)), np.zeros((3, 10))
    digit[0, [1 + 3 * 7 + 2, 0]] = 0.9, 0.1  # a high-contrast 7
    digit[1, [1 + 3 * 7, 1 + 3 * 7 + 1]] = 0.5  # a 7, low or middle
    digit[2, 0] = shape[0, 0] = 1
    shape[1, 1:] = 1 / 9
    shape[2, [0, 1]] = 0.5
    captions, confidence, _ = caption_scenes([digit, shape])
    assert captions == ["a high-contrast digit-7", "a digit-7 and a shape", "perhaps a shape"]
    assert confidence == pytest.approx([0.9, 1, 1])
