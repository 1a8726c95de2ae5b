"""From sightings to named people, edited as orders ask."""

from typing import NamedTuple

import numpy as np

from invpriors.studies.metasurface.language.orders import Described, Orders
from invpriors.studies.metasurface.language.sentences import IS_TOGETHER, state_of
from invpriors.studies.metasurface.network import FACINGS
from invpriors.studies.metasurface.ordered import destinations, ordered
from invpriors.studies.metasurface.scenes.actions import (
    ABSENT,
    ACTION_NAMES,
    SUBJECTS,
    UNLABELLED,
)
from invpriors.studies.metasurface.scenes.motions import bone_directions
from invpriors.studies.metasurface.scenes.people import People
from invpriors.studies.metasurface.scenes.room import PLACE_CENTRES, PLACES
from invpriors.studies.metasurface.scenes.skeleton import joints_of, turned
from invpriors.studies.metasurface.tracking.following import (
    Sightings,
    identities,
    nearest_windows,
    tracks_of,
)
from invpriors.studies.metasurface.tracking.network import UNKNOWN

CONCEAL_FROM, ACTION_FROM = 0.002, 0.01  # the probability of a name, or of an action, that conceals
MARGIN = {0: 0.06, 1: 0.15}  # m in x and in y, by which a position may be wrong
BLURRED = 0.065  # m: the deviation of a pelvis from which no description is trusted
MIDDLE = (0, 2)  # of the room, by which the side of one who is alone is told
FRAME_SECONDS = 0.125
DRAWN_HEIGHT = 1.75  # m, of one who is given another action
SIDES = {"left": (0, -1), "right": (0, 1), "front": (1, -1), "back": (1, 1)}  # an axis and a sign


class Followed(NamedTuple):
    """Everything is by subject, and NaN or `ABSENT` where he is not shown."""

    joints: np.ndarray  # (scene, frame, subject, joint, xyz)
    deviation: np.ndarray  # (scene, frame, subject, joint)
    action: np.ndarray  # (scene, frame, subject)
    unsure: np.ndarray  # (scene): someone is concealed who is probably not meant

    def people(self, frames: slice = slice(None)) -> People:
        """Those of some `frames`, with the actions of the first."""
        return People(self.joints[:, frames], self.action[:, frames][:, 0])


def _lead(seen: Sightings, who: Described) -> np.ndarray:
    """How well each person (window, person) fits: above 1 surely, and below −1 surely not."""
    positions = seen.positions
    if who.action:
        either = [name.startswith(who.action) for name in ACTION_NAMES]
        named = seen.actions[..., :UNKNOWN] @ either
        doubt = np.log((1 - ACTION_FROM) / ACTION_FROM)
        lead = np.log((named + 1e-12) / (1 - named + 1e-6)) / doubt
        return np.where(seen.actions[..., UNKNOWN] > 0.5, lead.clip(min=0), lead)  # it might be it
    if who.place:
        distances = np.linalg.norm(positions[:, :, None] - PLACE_CENTRES, axis=3)
        own = np.array([*PLACES]) == who.place
        return (distances[..., ~own].min(axis=2) - distances[..., own].min(axis=2)) / MARGIN[1]
    axis, sign = SIDES[who.side or ""]
    along = positions[..., axis]
    alone = np.isnan(along[:, ::-1])
    margin = np.where(alone, 0.3, MARGIN[axis])
    return sign * (along - np.where(alone, MIDDLE[axis], along[:, ::-1])) / margin


def _concealed(seen: Sightings, names: np.ndarray, orders: Orders) -> tuple[np.ndarray, np.ndarray]:
    """Who (window, person) might be meant by a concealment, and who probably is."""
    named = names @ [order.conceal for order in orders.subjects]
    possibly, probably = named >= CONCEAL_FROM, named >= 0.5
    if orders.concealed:  # two people may have been taken for one, or mixed up
        together = IS_TOGETHER[np.nan_to_num(seen.actions[..., :UNKNOWN]).argmax(axis=2)]
        possibly |= together & ~seen.present[:, ::-1]
        possibly |= (seen.deviation[..., 0].mean(axis=2) > BLURRED).any(axis=1, keepdims=True)
    for who in orders.concealed:
        lead = _lead(seen, who) * (-1 if who.others else 1)
        possibly |= ~(lead < -1)
        probably |= lead > 0
    return possibly & seen.present, probably & seen.present


def followed(
    seen: Sightings,
    starts: np.ndarray,
    orders: Orders | None = None,
    frame_seconds: float = FRAME_SECONDS,
) -> Followed:
    """The people of scenes whose windows begin at `starts`. A frame is its nearest window's."""
    tracks = tracks_of(seen, starts)
    names = identities(seen, tracks)
    possibly, probably = (
        np.isin(tracks, tracks[own]) for own in _concealed(seen, names, orders or Orders())
    )
    first = np.where(seen.present, names[..., 0] - 0.5, 0) @ [1, -1] >= 0
    person = np.where(first[:, None], [0, 1], [1, 0])  # who each subject is, (window, subject)
    nearest = nearest_windows(starts, seen.joints.shape[2])
    frames = np.arange(len(nearest))
    window = (np.arange(0, len(tracks), len(starts))[:, None] + nearest)[..., None]
    who = window, person[window[..., 0]]
    shown = (seen.present & ~possibly)[who]
    at = (*who, (frames - starts[nearest])[:, None])
    action = np.nan_to_num(seen.actions).argmax(axis=2)[who]
    found = Followed(
        np.where(shown[..., None, None], seen.joints[at], np.nan),
        np.where(shown[..., None], seen.deviation[at], np.nan),
        np.where(shown, np.where(action == UNKNOWN, UNLABELLED, action), ABSENT),
        (possibly & ~probably).reshape(len(window), -1).sum(axis=1) > 0,
    )
    if orders:
        _change(found, orders, frames * frame_seconds)
    return found


def _change(found: Followed, orders: Orders, times: np.ndarray) -> None:
    """Draw ordered actions from their scripts, and move people to their ordered places."""
    joints, deviation, action, _ = found
    shown = action != ABSENT
    start = np.nansum(joints[:, :, :, 0, :2], axis=1) / np.maximum(shown.sum(axis=1), 1)[..., None]
    asked = ordered(state_of(np.arange(SUBJECTS), np.where(shown.any(axis=1), 0, ABSENT)), orders)
    positions, facing = destinations(start, asked, orders.swap)
    joints[..., :2] += (positions - start)[:, None, :, None]
    for scene, subject in np.argwhere(asked.has_new_action):
        new, frames = asked.action[scene, subject], shown[scene, :, subject]
        script = bone_directions(ACTION_NAMES[new], times, 1, np.random.default_rng(0))
        pose = turned(joints_of(script[0], DRAWN_HEIGHT), np.array(FACINGS[facing[scene, subject]]))
        joints[scene, frames, subject] = (pose + np.append(positions[scene, subject], 0))[frames]
        action[scene, frames, subject], deviation[scene, :, subject] = new, np.nan
