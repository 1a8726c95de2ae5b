"""The sentences that describe people, and those that each variant of the network knows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations, product

import numpy as np

from invpriors.studies.metasurface.scenes.actions import (
    ABSENT,
    ACTION_NAMES,
    ACTIONS,
    BOUND_TO,
    SUBJECTS,
    TOGETHER,
)
from invpriors.studies.metasurface.scenes.people import People
from invpriors.studies.metasurface.scenes.room import PLACE_WORDS, place_at

STATES = SUBJECTS * len(ACTIONS)  # a person's state is subject · len(ACTIONS) + action
VARIANTS = ("objects", "sentence", "data")
NOBODY = "Nobody is there."
IS_TOGETHER = np.isin(ACTION_NAMES, TOGETHER)


def state_of(subject: np.ndarray, action: np.ndarray) -> np.ndarray:
    """One number for a subject and his action, element by element; `ABSENT` for nobody."""
    return np.where(action == ABSENT, ABSENT, subject * len(ACTIONS) + action)


def subject_and_action(state: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The inverse of `state_of`."""
    subject, action = np.divmod(state, len(ACTIONS))
    return np.where(state == ABSENT, ABSENT, subject), np.where(state == ABSENT, ABSENT, action)


def _possible_scenes() -> np.ndarray:
    """The states (scene, person) of one person, or of two from left to right."""
    actions = range(len(ACTIONS))
    pairs = [
        state_of(np.array(subjects), np.array([left, right]))
        for subjects in permutations(range(SUBJECTS))
        for left, right in product(actions, actions)
        if left == right or not IS_TOGETHER[[left, right]].any()
    ]
    return np.array([*([state, ABSENT] for state in range(STATES)), *pairs])


SCENES = _possible_scenes()


def sentence(names: Sequence[str], actions: Sequence[int], places: Sequence[int] = ()) -> str:
    """The sentence that says who does what and, if `places` are given, where."""
    doing = [ACTIONS[ACTION_NAMES[action]][0] for action in actions]
    for person, place in enumerate(places):
        if ACTION_NAMES[actions[person]] not in BOUND_TO:
            doing[person] += f" {PLACE_WORDS[place]}"
    if len(names) > 1 and actions[0] == actions[1] and IS_TOGETHER[actions[0]]:
        return f"{' and '.join(names)} are {doing[0]}."
    clauses = [f"{name} is {words}" for name, words in zip(names, doing, strict=True)]
    return f"{', and '.join(clauses)}." if clauses else NOBODY


def places_of(people: People) -> np.ndarray:
    """Each person's place (scene, subject). Two who act together share that of their midpoint."""
    positions = people.positions
    joint = (people.present & IS_TOGETHER[people.action]).all(axis=1)[:, None, None]
    places = place_at(np.nan_to_num(np.where(joint, positions.mean(1, keepdims=True), positions)))
    return np.where(people.present, places, ABSENT)


def captions(people: People, names: Sequence[str], with_places: bool) -> list[str]:
    """The sentence that describes each scene."""
    rows = zip(people.present, people.action, places_of(people), strict=True)
    return [
        sentence(np.array(names)[there].tolist(), action[there], place[there & with_places])
        for there, action, place in rows
    ]


@dataclass(frozen=True)
class CaptionSet:
    """The texts that a variant knows: of one person under `objects`, and else of a whole scene."""

    variant: str
    names: Sequence[str]

    @property
    def group(self) -> int:
        """How many people one code covers."""
        return 1 if self.variant == "objects" else SUBJECTS

    @property
    def states(self) -> np.ndarray:
        """The states (caption, person) that the captions describe."""
        return SCENES[:STATES, :1] if self.variant == "objects" else SCENES

    @cached_property
    def captions(self) -> list[str]:
        """One sentence for each row of `states`, and none under `data`."""
        if self.variant == "data":
            return []
        return [
            sentence([self.names[s] for s in subject[action >= 0]], action[action >= 0].tolist())
            for subject, action in map(subject_and_action, self.states)
        ]

    @cached_property
    def texts(self) -> list[str]:
        """The captions; for `sentence` also each with a command to conceal either name, or both."""
        hidden = [*self.names, " and ".join(self.names)] if self.variant == "sentence" else []
        commands = [f"{text} But, conceal {name}." for name in hidden for text in self.captions]
        return [*self.captions, *commands]

    @cached_property
    def _numbers(self) -> np.ndarray:
        table = np.full((STATES + 1,) * self.group, ABSENT)
        table[*self.states.T] = np.arange(len(self.states))
        return table

    def rows(self, states: np.ndarray, concealed: np.ndarray | None = None) -> np.ndarray:
        """The place in `texts` of `states` (case, person), or `ABSENT` for an impossible scene.

        `concealed` (case, subject) adds the command.
        """
        command = 0 if concealed is None else concealed @ [1, 2]
        return self._numbers[*states.T] + command * len(self.states)
