"""The tracker on simulated scenes of one window, and whether its concealments do as asked."""

import numpy as np

from invpriors.studies.metasurface.language.orders import Described, Order, Orders, for_subject
from invpriors.studies.metasurface.scenes.actions import ACTION_NAMES
from invpriors.studies.metasurface.scenes.people import People
from invpriors.studies.metasurface.scenes.recording import RoomSimulator
from invpriors.studies.metasurface.scenes.room import PLACES, place_at
from invpriors.studies.metasurface.scores.poses import joint_errors, matched
from invpriors.studies.metasurface.tracking.editing import followed
from invpriors.studies.metasurface.tracking.following import PoseReader, Sightings

ONE_WINDOW = np.zeros(1, int)
WAYS = ("name", "side", "place", "action")  # in which a subject is named


def sighted(
    reader: PoseReader, room: RoomSimulator, split: str, count: int
) -> tuple[Sightings, People]:
    """The first `count` scenes of a split, and their truth."""
    parts = [
        (reader(room.focuser, echoes), truth) for truth, echoes in room.recordings(split, count)
    ]
    seen, truths = zip(*parts, strict=True)
    return Sightings.concatenate([*seen]), People.concatenate(truths)


def concealment_scores(seen: Sightings, truth: People, way: str, obeyed: bool = True) -> np.ndarray:
    """Whether (2, scene) the subject who is meant is drawn, and whether the other is.

    The scenes take turns in whom they conceal. NaN stands for nobody, and for one who fits the
    description too. Unless the order is `obeyed`, it is left out.
    """
    scores = np.full((2, len(truth)), np.nan)
    places = place_at(np.nan_to_num(truth.positions))
    for scene in range(len(truth)):
        meant, other = scene % 2, 1 - scene % 2
        own = truth[scene : scene + 1]
        if not own.present[0, meant] and way != "name":
            continue
        alike = False
        if way == "name":
            orders = for_subject(meant, Order(conceal=True))
        elif way == "side":
            x = np.nan_to_num(own.positions[0, :, 0])
            orders = Orders(concealed=(Described(side="left" if x[meant] < x[other] else "right"),))
        else:
            values, names = (places, [*PLACES]) if way == "place" else (truth.action, ACTION_NAMES)
            orders = Orders(concealed=(Described(**{way: names[values[scene, meant]]}),))
            alike = values[scene, meant] == values[scene, other]
        part = Sightings(*(each[scene : scene + 1] for each in seen))
        found = matched(followed(part, ONE_WINDOW, orders if obeyed else None).people(), own)[0]
        drawn = np.where(own.present, joint_errors(found, own) < 0.5, np.nan)[0]
        scores[:, scene] = drawn[meant], np.nan if alike else drawn[other]
    return scores
