"""Following people through windows, and concealing them, on sightings whose truth is known."""

import numpy as np
import pytest
import torch

from invpriors.errors import InputError
from invpriors.files.models import SHIPPED, read_model
from invpriors.language.tagger import Tagger
from invpriors.studies.metasurface.language.interpreter import PeopleInterpreter
from invpriors.studies.metasurface.language.orders import Described, Order, Orders, for_subject
from invpriors.studies.metasurface.language.sentences import captions
from invpriors.studies.metasurface.scenes.actions import ACTION_NAMES
from invpriors.studies.metasurface.scenes.free_motion import free_motion
from invpriors.studies.metasurface.scenes.room import PLACES
from invpriors.studies.metasurface.scenes.skeleton import BONES, JOINTS, PARENTS
from invpriors.studies.metasurface.tracking.editing import followed
from invpriors.studies.metasurface.tracking.following import Sightings, window_starts

FRAMES = 27
STARTS = window_starts(FRAMES, 8)
HIDE_JACK = for_subject(0, Order(conceal=True))


def sightings(paths, builds=((0, 6), (-6, 0)), actions=("sit", None)):
    """Of two people on `paths` (person, frame, xy), sorted from the left in each window."""
    joints = np.zeros((2, FRAMES, len(JOINTS), 3))
    joints[..., :2] = np.broadcast_to(np.reshape(paths, (2, -1, 1, 2)), joints[..., :2].shape)
    windows = joints[:, STARTS[:, None] + np.arange(8)].swapaxes(0, 1)
    order = windows[..., 0].mean(axis=(2, 3)).argsort(axis=1)
    windows = windows[np.arange(len(STARTS))[:, None], order]
    chances = np.eye(len(ACTION_NAMES) + 1)[[ACTION_NAMES.index(a) if a else -1 for a in actions]]
    return Sightings(windows, 0 * windows[..., 0], chances[order], np.array(builds, float)[order])


def shown(seen, orders):
    return followed(seen, STARTS, orders).people().present[0].tolist()


def test_free_motion_keeps_its_bones_and_bends_no_knee_forwards():
    joints, _ = free_motion(300, np.arange(8) / 8, np.random.default_rng(0))
    bones = joints[:, :, 1:] - joints[:, :, PARENTS]
    assert np.allclose(np.linalg.norm(bones, axis=3), [own for _, own in BONES.values()], atol=1e-5)
    hip, thigh, shin = (bones[:, :, [*BONES].index(f"left {n}")] for n in ("hip", "knee", "ankle"))
    assert (np.vecdot(np.cross(thigh, shin), hip) > -1e-4).mean() > 0.99
    assert np.ptp(joints[:, :, JOINTS.index("left wrist"), 2]) > 0.9


def test_names_stay_with_people_who_pass_each_other():
    across = np.linspace(-1.2, 1.2, FRAMES)
    paths = np.array([[across, 1.4 + 0 * across], [-across, 2.6 + 0 * across]]).swapaxes(1, 2)
    seen = sightings(paths)
    seen.build[2] *= 0  # one window that cannot tell them apart
    found = followed(seen, STARTS)
    np.testing.assert_allclose(found.joints[0, :, :, 0, :2], paths.swapaxes(0, 1))
    assert "Sam is doing something unknown" in captions(found.people(), ["Jack", "Sam"], True)[0]


def test_a_name_conceals_one_person_if_it_is_sure_and_else_both():
    places = [PLACES["door"][1], PLACES["window"][1]]
    assert shown(sightings(places), HIDE_JACK) == [False, True]
    for builds in (((0.5, 1), (-1, -0.5)), ((9, 15), (-15, -9))):  # alike, and strangers
        assert shown(sightings(places, builds), HIDE_JACK) == [False, False]
        assert followed(sightings(places, builds), STARTS, HIDE_JACK).unsure.all()


@pytest.mark.parametrize(
    ("who", "kept"),
    [
        (Described(side="left"), [False, True]),
        (Described(side="left", others=True), [True, False]),
        (Described(side="front"), [True, False]),
        (Described(place="window"), [True, False]),
        (Described(place="computer"), [True, True]),
        (Described(action="sit"), [False, True]),
        (Described(action="wave"), [True, True]),
    ],
)
def test_a_description_conceals_those_who_fit_it(who, kept):
    seen = sightings([PLACES["chair"][1], PLACES["window"][1]], actions=("sit", "walk"))
    assert shown(seen, Orders(concealed=(who,))) == kept


def test_an_ordered_action_is_drawn_at_the_ordered_place():
    seen = sightings([PLACES["chair"][1], PLACES["window"][1]])
    people = followed(
        seen, STARTS, for_subject(1, Order(action="raise-left", place="door"))
    ).people()
    np.testing.assert_allclose(
        people.positions[0], [PLACES["chair"][1], PLACES["door"][1]], atol=1e-6
    )
    assert (people.joints[0, :, 1, JOINTS.index("left wrist"), 2] > 1.8).all()


def test_descriptions_are_understood():
    tagger = read_model(SHIPPED / "language/people/interpreter.nc", Tagger, torch.device("cpu"))
    read = PeopleInterpreter(tagger).orders
    for text, who in {
        "hide whoever is on the left": Described(side="left"),
        "Conceal the one who sits.": Described(action="sit"),
        "remove the rightmost person from the picture": Described(side="right"),
        "hide the man standing by the door": Described(place="door"),
        "hide anyone who is waving": Described(action="wave"),
        "show only the person at the back": Described(side="back", others=True),
    }.items():
        assert read(text) == Orders(concealed=(who,)), text
    both = read("hide the one on the left and let Sam kick")
    assert both == Orders((Order(), Order(action="kick")), concealed=(Described(side="left"),))
    for text in (
        "hide the tall one",
        "do not hide the one on the left",
        "let the one on the left sit",
    ):
        with pytest.raises(InputError, match="not understood"):
            read(text)
