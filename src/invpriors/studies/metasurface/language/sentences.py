"""The sentences that describe people, and those that each variant of the network knows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations, product

import numpy as np

from invpriors.priors.text_map import as_command
from invpriors.studies.metasurface.language.orders import Order
from invpriors.studies.metasurface.scenes.actions import (
    ABSENT,
    ACTION_NAMES,
    ACTIONS,
    BOUND_TO,
    GLOSSES,
    SUBJECTS,
    TOGETHER,
    UNLABELLED,
)
from invpriors.studies.metasurface.scenes.people import People
from invpriors.studies.metasurface.scenes.room import PLACE_WORDS, PLACES, place_at

STATES = SUBJECTS * len(ACTIONS)  # a person's state is subject · len(ACTIONS) + action
NOBODY = "Nobody is there."
IS_TOGETHER = np.isin(ACTION_NAMES, TOGETHER)
OWN_PLACE = np.array([[*PLACES].index(BOUND_TO[a]) if a in BOUND_TO else ABSENT for a in ACTIONS])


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


def sentence(
    names: Sequence[str], actions: Sequence[int], places: Sequence[int] = (), glossed: bool = False
) -> str:
    """The sentence that says who does what and, if `places` are given, where.

    A `glossed` one adds what each action means as body language.
    """
    doing = []
    for person, number in enumerate(actions):
        action = "" if number == UNLABELLED else ACTION_NAMES[number]
        words = ACTIONS[action][0] if action else "doing something unknown"
        if len(places) and not (action and places[person] == OWN_PLACE[number]):
            words = f"{words.removesuffix(' on the chair')} {PLACE_WORDS[places[person]]}"
        gloss = f" ({GLOSSES[action]})" if glossed and action in GLOSSES else ""
        doing.append(words + gloss)
    if len(names) > 1 and actions[0] == actions[1] >= 0 and IS_TOGETHER[actions[0]]:
        return f"{' and '.join(names)} are {doing[0]}."
    clauses = [f"{name} is {words}" for name, words in zip(names, doing, strict=True)]
    return f"{', and '.join(clauses)}." if clauses else NOBODY


def concealment(name: str) -> str:
    """The paper's command to conceal a subject."""
    return as_command(f"conceal {name}")


def clauses_about(name: str) -> dict[str, Order]:
    """Every sentence in the paper's form about one subject, with what it says or asks of him."""
    said = {concealment(name): Order(conceal=True)}
    said |= {f"{name} is {words}.": Order(place=place) for place, (words, _) in PLACES.items()}
    for number, action in enumerate(ACTION_NAMES):
        for glossed in (False, True):
            said[sentence([name], [number], glossed=glossed)] = Order(action=action)
        for where, place in enumerate(PLACES):
            said[sentence([name], [number], [where])] = Order(action=action, place=place)
    return said


def places_of(people: People) -> np.ndarray:
    """Each person's place (scene, subject). Two who act together share that of their midpoint."""
    positions = people.positions
    joint = ((people.action >= 0) & IS_TOGETHER[people.action]).all(axis=1)[:, None, None]
    places = place_at(np.nan_to_num(np.where(joint, positions.mean(1, keepdims=True), positions)))
    return np.where(people.present, places, ABSENT)


def captions(
    people: People, names: Sequence[str], with_places: bool, glossed: bool = False
) -> list[str]:
    """The sentence that describes each scene."""
    places = bound_places(people.action.clip(0), places_of(people))
    rows = zip(people.present, people.action, places, strict=True)
    return [
        sentence(
            np.array(names)[there].tolist(), action[there], place[there & with_places], glossed
        )
        for there, action, place in rows
    ]


def bound_places(state: np.ndarray, place: np.ndarray) -> np.ndarray:
    """`place`, but the action's own place for a `state`, or an action, that has one."""
    own = OWN_PLACE[subject_and_action(state)[1]]
    return np.where(own == ABSENT, place, own)


@dataclass(frozen=True)
class CaptionSet:
    """The descriptions among which an encoder chooses.

    A caption covers one person, or with a `group` of two a whole scene. If it is `placed`, it
    also says where he is.
    """

    names: Sequence[str]
    group: int = 1
    placed: bool = False

    @cached_property
    def _states_and_places(self) -> np.ndarray:
        state, place = np.indices((STATES, len(PLACES) if self.placed else 1)).reshape(2, -1)
        return np.unique([state, bound_places(state, place) * self.placed], axis=1)

    @property
    def states(self) -> np.ndarray:
        """The states (caption, person) that the captions describe."""
        return SCENES if self.group > 1 else self._states_and_places[0][:, None]

    @cached_property
    def captions(self) -> list[str]:
        """One sentence for each row of `states`."""
        texts = []
        for row, (subject, action) in enumerate(map(subject_and_action, self.states)):
            names = [self.names[each] for each in subject[action >= 0]]
            places = self._states_and_places[1, [row]].tolist() if self.placed else []
            texts.append(sentence(names, action[action >= 0].tolist(), places))
        return texts

    @cached_property
    def texts(self) -> list[str]:
        """The captions; after `placed` ones, all other sentences in the paper's form."""
        others = [text for name in self.names for text in clauses_about(name) if self.placed]
        return list(dict.fromkeys([*self.captions, *others]))

    @cached_property
    def _numbers(self) -> np.ndarray:
        table = np.full((STATES, len(PLACES)), ABSENT)
        table[*self._states_and_places] = np.arange(self._states_and_places.shape[1])
        return table

    def rows(self, state: np.ndarray, place: np.ndarray) -> np.ndarray:
        """Where in `texts` one person in `state` at `place` is described, element by element."""
        return self._numbers[state, bound_places(state, place) * self.placed]
