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
from invpriors.language.words import FILLER, OFF, Unclear
from invpriors.studies.metasurface.language.interpreter import (
    NAMES,
    PeopleInterpreter,
    example_commands,
)
from invpriors.studies.metasurface.language.labels import labelled_orders
from invpriors.studies.metasurface.language.orders import Order
from invpriors.studies.metasurface.language.read_orders import TOKENS, read_orders
from invpriors.studies.metasurface.scenes.actions import ACTIONS, BOUND_TO, TOGETHER
from invpriors.studies.metasurface.scenes.room import PLACES
from tests.conftest import ROOT

BOOK = Phrasebook(read_yaml(ROOT / "config/people/phrasebook.yaml"), [])


def tagged(sentence):
    """A word is written word:role, or alone if it is a name, a role's own name or filler."""
    words = [word.partition(":")[::2] for word in sentence.split()]
    usual = {role: role for role in BOOK.roles} | dict.fromkeys(TOKENS, "name")
    return [(word, role or usual.get(word, FILLER)) for word, role in words]


def meant(label):
    return labelled_orders([*label.split(), "no"][:3])


@pytest.fixture(scope="module")
def tagger(smoke):
    path = smoke.results / "language/people/interpreter.nc"
    return read_model(path, Tagger, torch.device("cpu"))


@pytest.mark.parametrize(
    ("sentence", "label"),
    [
        ("conceal jack and:filler sam", "conceal conceal"),
        ("conceal jack and sam too:same", "conceal conceal"),
        ("conceal jack not sam", "conceal keep"),
        ("conceal jack so he is not seen:keep", "conceal keep"),
        ("do not move:alter sam and let jack walk", "walk keep"),
        ("do not show:keep sam", "keep conceal"),
        ("show:keep nobody", "conceal conceal"),
        ("nobody may see:keep sam", "keep conceal"),
        ("conceal everyone:both except sam and let him:he kick", "conceal kick"),
        ("keep only jack and put:let him:he by the door", "@door conceal"),
        ("conceal jack let the other walk", "conceal walk"),
        ("jack waves:wave his left hand and sam his right", "wave-left wave-right"),
        ("with his left hand ,:and jack waves:wave", "wave-left keep"),
        ("by the door ,:and sam stands:stand and kicks:kick", "keep kick@door"),
        ("put:let jack left:leftward of the chair and sam in front", "@chair-left @chair-front"),
        ("move:let sam from the door to the window", "keep @window"),
        ("jack sits:sit on the chair", "sit keep"),
        ("sam walks:walk to the cabinet and opens:drawer a drawer", "keep drawer"),
        ("jack goes:let to the door and hugs:hug sam", "hug@door hug@door"),
        ("swap them:both and conceal sam", "keep conceal yes"),
        ("put:let jack where:owner sam is and sam where:owner jack is", "keep keep yes"),
    ],
)
def test_roles_give_the_orders(sentence, label):
    assert read_orders(tagged(sentence), NAMES) == meant(label)


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("conceal jack and tom:off", "'tom' is no subject"),
        ("conceal jack and:filler sam:filler", "who is meant"),
        ("anonymise jack and let sam kick", "what is to become of Ann"),
        ("conceal him:he", "whether it is about Ann or Bo"),
        ("let sam wave", "left hand or the right"),
        ("conceal jack and let jack walk", "both conceals and shows Ann"),
        ("let them:both hug and conceal sam", "both conceals and shows Bo"),
        ("sam sits:sit by the window", "more than one place"),
        ("jack opens:drawer a drawer by the door", "more than one place"),
        ("let sam kick and stretch", "more than one action"),
        ("put:let jack left:leftward of the door", "only the chair"),
        ("put:let jack where:owner sam is", "takes both"),
        ("let jack walk and do not photograph sam", "what is denied"),
        ("do not conceal sam", "asks for nothing"),
    ],
)
def test_roles_that_make_no_order_give_a_reason(sentence, reason):
    with pytest.raises(Unclear, match=reason):
        read_orders(tagged(sentence), ["Ann", "Bo"])


@settings(max_examples=1500)
@given(st.lists(st.sampled_from([*TOKENS * 6, *sorted({*BOOK.roles} - {OFF, "name"})]), max_size=7))
def test_any_roles_give_possible_orders_or_a_reason(roles):
    try:
        orders = read_orders(tagged(" ".join(roles)), NAMES)
    except Unclear:
        return
    assert orders.words(NAMES)
    for order in orders.subjects:
        assert not order.conceal or order == Order(conceal=True)
        assert order.action not in BOUND_TO or order.place is None
        assert order.action not in TOGETHER or orders.subjects == (order, order)


def test_the_validation_wordings_cover_every_action_and_place():
    cells = read_wordings(ROOT / "config/people/validation.csv")[[*TOKENS, "swap"]].to_numpy()
    orders = [x for row in cells if (each := labelled_orders([*row])) for x in each.subjects]
    assert {order.action for order in orders} == {None, *ACTIONS}
    assert {order.place for order in orders} == {None, *PLACES}


@pytest.mark.parametrize(
    ("names", "text", "label"),
    [
        (NAMES, "conceal Jack", "conceal keep"),
        (NAMES, "swap Jack and Sam", "keep keep yes"),
        (NAMES, "let Sam wave his left hand", "keep wave-left"),
        (NAMES, "put Jack by the door", "@door keep"),
        (("Sam", "Jack"), "conceal Jack", "keep conceal"),
        (("Zoë", "Anne-Marie"), "hide ZOË and let anne-marie kick", "conceal kick"),
        (("Ann", "Anna"), "raise Anna’s right arm", "keep raise-right"),
    ],
)
def test_plain_commands_are_understood_under_any_names(names, text, label, tagger):
    assert PeopleInterpreter(tagger, names).orders(text) == meant(label)


@pytest.mark.parametrize("text", ["conceal Jack", "hide Ann and Priya", "let Bo wave", "hello"])
def test_unknown_names_and_unclear_text_are_refused_with_suggestions(text, tagger):
    with pytest.raises(InputError, match=r"not understood: .*it knows:(\n  .*(Ann|Bo).*){3}"):
        PeopleInterpreter(tagger, ["Ann", "Bo"]).orders(text)


@pytest.mark.parametrize("names", [["Ann"], ["Ann", "ann"], ["Ann", ""]])
def test_names_that_cannot_be_told_apart_are_an_error(names, tagger):
    with pytest.raises(InputError, match="two different names"):
        PeopleInterpreter(tagger, names)


def test_a_possible_concealment_is_never_overruled(tagger, monkeypatch):
    interpreter = PeopleInterpreter(tagger)
    taggings = [(("let", "name", "door"), 0.9), (("conceal", "name", FILLER), 0.1)]
    monkeypatch.setattr(interpreter, "_taggings", lambda text: taggings)
    with pytest.raises(InputError, match="ambiguous"):
        interpreter.orders("drop Jack door")


def test_every_suggestion_is_itself_understood(tagger):
    commands = example_commands(NAMES)
    assert len({*map(PeopleInterpreter(tagger).orders, commands)}) == len(commands) - 2  # "only"
