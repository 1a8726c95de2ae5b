"""What orders ask of the people of each scene, and where that puts them."""

from typing import NamedTuple

import numpy as np

from invpriors.studies.metasurface.language.orders import Orders
from invpriors.studies.metasurface.language.sentences import subject_and_action
from invpriors.studies.metasurface.scenes.actions import ABSENT, ACTION_NAMES, BOUND_TO, TOGETHER
from invpriors.studies.metasurface.scenes.people import DISTANCES
from invpriors.studies.metasurface.scenes.room import PLACE_CENTRES, PLACES

SIDEWAYS = np.isin(ACTION_NAMES, ["walk", "drawer", *TOGETHER])  # an ordered one faces along x
SPACING = 0.5  # m between two who are sent to one place
# The usual distance in m between two who do each action together, and 0 for the other actions.
PAIR_DISTANCE = np.array([np.mean(DISTANCES.get(name, (0, 0))) for name in ACTION_NAMES])


class Ordered(NamedTuple):
    """What orders ask of each person. All but `both` are (scene, person)."""

    subject: np.ndarray
    action: np.ndarray
    shown: np.ndarray
    both: np.ndarray  # (scene,): whether two are shown
    has_new_action: np.ndarray
    place: np.ndarray  # `ABSENT` for one who is to stay


def ordered(state: np.ndarray, orders: Orders) -> Ordered:
    """An order on two people applies only where both are shown."""
    subject, action = subject_and_action(state)
    hidden = np.array([order.conceal for order in orders.subjects])
    shown = (subject != ABSENT) & ~hidden[subject]
    asked = Ordered(
        subject,
        action,
        shown,
        shown.all(axis=1),
        np.zeros_like(shown),
        np.full(shown.shape, ABSENT),
    )
    for number, order in enumerate(orders.subjects):
        own = shown & (subject == number) & (asked.both[:, None] | (order.action not in TOGETHER))
        if order.action:
            action[own] = ACTION_NAMES.index(order.action)
            asked.has_new_action[own] = True
        if place := BOUND_TO.get(order.action or "", order.place):
            asked.place[own] = [*PLACES].index(place)
    return asked


def destinations(start: np.ndarray, asked: Ordered, swap: bool) -> tuple[np.ndarray, np.ndarray]:
    """Where those at `start` (scene, person, xy) go, and which of `FACINGS` a new action has."""
    _, action, _, both, acts, places = asked
    positions = np.where(both[:, None, None] & swap, start[:, ::-1], start)
    positions[places != ABSENT] = PLACE_CENTRES[places[places != ABSENT]]
    side = np.where(positions[:, :1, 0] > positions[:, 1:, 0], [1, -1], [-1, 1])
    gap = np.where((places[:, 0] == places[:, 1]) & (places[:, 0] != ABSENT), SPACING, 0)
    pair_distance = PAIR_DISTANCE[action]
    gap = np.where(acts.all(axis=1) & (pair_distance[:, 0] > 0), pair_distance[:, 0], gap)
    positions[gap > 0] = positions[gap > 0].mean(axis=1, keepdims=True)
    positions[..., 0] += side * gap[:, None] / 2
    return positions, SIDEWAYS[action] * np.where((pair_distance > 0) & (side > 0), 2, 1)
