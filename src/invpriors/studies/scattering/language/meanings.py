"""What a description or a command means, as the vector onto which all its wordings are mapped.

A full description has a feature for each object's absence, kinds and bands. A vaguer one is the
mean of the full ones that it allows, less the mean of all, so that saying nothing is 0. Commands
have features of their own.
"""

from collections.abc import Iterable

import numpy as np

from invpriors.studies.scattering.language.descriptions import KEEP, Facts, all_facts
from invpriors.studies.scattering.language.requests import (
    CHANGE,
    CONCEAL,
    Command,
    SceneKnowledge,
    Spec,
)
from invpriors.studies.scattering.scenes.layers import ABSENT, BANDS, KINDS, OBJECTS, Scenes
from invpriors.studies.scattering.scenes.states import state_number

SCALE = 3  # which makes a feature's variance about 1
STARTS = np.cumsum([0, *(1 + len(kinds) + len(BANDS) for kinds in KINDS)])  # of each object's
FEATURES = int(STARTS[-1])  # of a description, and as many of a command
_KIND, _BAND = np.array(all_facts()).transpose(2, 0, 1)
STATES = state_number(_KIND, _BAND)  # (caption, object)
PRESENT = _KIND != ABSENT


def _features(slot: int, kind: int | None, band: int | None) -> np.ndarray:
    """Those of one object, whose `kind` may be `ABSENT`; None leaves a thing unsaid."""
    features = np.zeros(FEATURES, np.float32)
    if kind is not None:
        features[STARTS[slot] + 1 + kind] = SCALE
    if band is not None and band != ABSENT:
        features[STARTS[slot + 1] - len(BANDS) + band] = SCALE
    return features


_CAPTIONS = np.array([sum(_features(s, *f) for s, f in enumerate(facts)) for facts in all_facts()])
_EMPTY = sum(_features(slot, ABSENT, None) for slot in range(len(OBJECTS)))
# A scene holds both objects as often as one, and all kinds and bands are equally common.
_SHARES = np.where(PRESENT, 1 / (len(BANDS) * np.array([*map(len, KINDS)])), 1).prod(axis=1)
SHARES = _SHARES * np.where(PRESENT.all(axis=1), 1 / 2, 1 / 4)


_NUMBERS = np.zeros(STATES.max(axis=0) + 1, int)
_NUMBERS[*STATES.T] = np.arange(len(STATES))


def caption_numbers(scenes: Scenes) -> np.ndarray:
    """Where each scene stands in `all_facts`."""
    return _NUMBERS[*state_number(scenes.kind, scenes.band).T]


def allowed_by(knowledge: SceneKnowledge) -> np.ndarray:
    """Which of the full descriptions, in the order of `all_facts`, agree with `knowledge`."""
    slots = range(len(OBJECTS))
    return np.all([np.array(knowledge.possible[s])[STATES[:, s]] for s in slots], axis=0)


def description_features(allowed: np.ndarray) -> np.ndarray:
    """The features (..., feature) of a text that leaves `allowed` (..., caption) possible."""
    weights = allowed * SHARES
    total = weights.sum(axis=-1, keepdims=True)
    mean = np.where(total > 0, weights @ _CAPTIONS / total.clip(min=1e-9), _EMPTY)
    return (mean - SHARES @ _CAPTIONS).astype(np.float32)


def commands_for(wanted: Facts) -> list[Command]:
    """The commands of the paper's sentence that asks for `wanted`."""
    commands = []
    for slot, facts in enumerate(wanted):
        if facts[0] == ABSENT:
            commands.append(Command(slot, CONCEAL))
        elif facts != (KEEP, KEEP):
            target = Spec.of(*(None if each == KEEP else each for each in facts))
            commands.append(Command(slot, CHANGE, target=target))
    return commands


def meaning(allowed: np.ndarray | None = None, commands: Iterable[Command] = ()) -> np.ndarray:
    """The α₀ that a text should get, which leaves `allowed` possible and gives `commands`.

    A command's condition has no part in it.
    """
    described = np.zeros(FEATURES, np.float32) if allowed is None else description_features(allowed)
    ordered = np.zeros(FEATURES, np.float32)
    for slot, action, _, (kinds, bands) in commands:
        if action == CONCEAL:
            ordered = np.maximum(ordered, _features(slot, ABSENT, None))
        elif action == CHANGE:
            target = _features(slot, min(kinds, default=None), min(bands, default=None))
            ordered = np.maximum(ordered, target)
    return np.concatenate([described, ordered])


def knowledge_of(allowed: np.ndarray) -> SceneKnowledge:
    """The states of each object that occur in the `allowed` (caption,) full descriptions."""
    possible = (np.isin(range(own.max() + 1), own[allowed]) for own in STATES.T)
    return SceneKnowledge(tuple(tuple(each.tolist()) for each in possible))
