"""What a user knows of a scene or wants done to it, apart from how it was worded."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from invpriors.studies.scattering.scenes.layers import ABSENT, BANDS, DIGIT, KINDS, OBJECTS, SHAPE
from invpriors.studies.scattering.scenes.states import states


class Spec(NamedTuple):
    """An object that is there, and of one of `kinds` and `bands`; an empty set leaves that open."""

    kinds: frozenset[int] = frozenset()
    bands: frozenset[int] = frozenset()

    def matches(self, slot: int) -> np.ndarray:
        """Which of the object's `states` fit."""
        kinds, bands = self.kinds, self.bands
        fits = [
            (not kinds or k in kinds) and (not bands or b in bands) for k, b in states(slot)[1:]
        ]
        return np.array([False, *fits])

    def phrase(self, slot: int) -> str:
        name = " or ".join(KINDS[slot][kind] for kind in sorted(self.kinds)) or OBJECTS[slot]
        bands = " or ".join(BANDS[band] for band in sorted(self.bands))
        return f"{bands}-contrast {name}" if bands else name


@dataclass(frozen=True)
class Prior:
    """For each object, which of its `states` are possible."""

    possible: tuple[tuple[bool, ...], ...]

    def __str__(self) -> str:
        return "; ".join(_known(slot, np.array(mask)) for slot, mask in enumerate(self.possible))


def _known(slot: int, possible: np.ndarray) -> str:
    if possible.all():
        return f"nothing about the {OBJECTS[slot]}"
    if not possible[1:].any():
        return f"no {OBJECTS[slot]}"
    for wording, mask in (("a {}", possible), ("no {}", ~possible)):
        kinds, bands = map(frozenset, np.array(states(slot))[mask].T.tolist())
        spec = Spec(
            *(
                s if len(s) < len(all_) else frozenset()
                for s, all_ in ((kinds, KINDS[slot]), (bands, BANDS))
            )
        )
        if (spec.matches(slot) == mask).all():
            return wording.format(spec.phrase(slot))
    excluded = [
        Spec(frozenset([k]), frozenset([b]))
        for k, b in np.array(states(slot))[~possible]
        if k != ABSENT
    ]
    opening = "" if possible[0] else f"a {OBJECTS[slot]}, but "
    return opening + ", ".join(f"no {spec.phrase(slot)}" for spec in excluded)


CONCEAL, KEEP_IF, CHANGE = "conceal", "keep", "change"


class Command(NamedTuple):
    """`action` on the object `slot`, where it fits `condition`; a change makes it `target`."""

    slot: int
    action: str
    condition: Spec = Spec()
    target: Spec = Spec()

    def __str__(self) -> str:
        named = self.condition.phrase(self.slot)
        if self.action == KEEP_IF:
            return f"conceal the {OBJECTS[self.slot]} unless it is a {named}"
        if self.action == CHANGE:
            return f"change the {named} to a {self.target.phrase(self.slot)}"
        if self.condition != Spec():
            return f"conceal the {OBJECTS[self.slot]} wherever it may be a {named}"
        return f"conceal the {named}"


@dataclass(frozen=True)
class Edit:
    commands: frozenset[Command]

    def __str__(self) -> str:
        return "; ".join(sorted(map(str, self.commands)))

    @property
    def conceals(self) -> bool:
        return any(command.action != CHANGE for command in self.commands)


# Plain ways to say the simplest things, for an error to suggest.
_NOUNS = [*OBJECTS, *KINDS[SHAPE]]
_KINDS = [(OBJECTS[slot], kind) for slot, kinds in enumerate(KINDS) for kind in kinds]
EXAMPLE_PRIORS = [
    *(
        f"{opening} {name}"
        for opening in ("a", "no", "only a")
        for name in [*_NOUNS, *KINDS[DIGIT]]
    ),
    *(f"a {band}-contrast {name}" for band in BANDS for name in _NOUNS),
]
EXAMPLE_EDITS = [
    *(f"{verb} the {name}" for verb in ("conceal", "keep only") for name in _NOUNS),
    *(f"change the {name} to a {kind}" for name, kind in _KINDS),
    *(f"make the {name} {band}-contrast" for name in OBJECTS for band in BANDS),
]
