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

    @classmethod
    def of(cls, kind: int | None = None, band: int | None = None) -> "Spec":
        """The object of one `kind` and one `band`, either of which may be left open."""
        return cls(*(frozenset([] if each is None else [each]) for each in (kind, band)))

    def matches(self, slot: int) -> np.ndarray:
        """Which of the `states` of the object `slot` fit, as booleans (state,)."""
        kinds, bands = self
        fits = [k in (kinds or {k}) and b in (bands or {b}) for k, b in states(slot)[1:]]
        return np.array([False, *fits])

    def phrase(self, slot: int) -> str:
        """The words for it, such as "high-contrast digit-3 or digit-8"."""
        name = " or ".join(KINDS[slot][kind] for kind in sorted(self.kinds)) or OBJECTS[slot]
        bands = " or ".join(BANDS[band] for band in sorted(self.bands))
        return f"{bands}-contrast {name}" if bands else name


@dataclass(frozen=True)
class SceneKnowledge:
    """A user's prior knowledge: for each object, which of its `states` are possible."""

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
            kinds if len(kinds) < len(KINDS[slot]) else frozenset(),
            bands if len(bands) < len(BANDS) else frozenset(),
        )
        if (spec.matches(slot) == mask).all():
            return wording.format(spec.phrase(slot))
    excluded = [Spec.of(k, b) for k, b in np.array(states(slot))[~possible] if k != ABSENT]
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
    """The commands of one request."""

    commands: frozenset[Command]

    @classmethod
    def of(cls, *commands: Command) -> "Edit":
        """The edit that consists of `commands`."""
        return cls(frozenset(commands))

    def __str__(self) -> str:
        return "; ".join(sorted(map(str, self.commands)))

    @property
    def conceals(self) -> bool:
        """Whether any command conceals an object, or keeps it only on a condition."""
        return len(self.changes) < len(self.commands)

    @property
    def changes(self) -> list[Command]:
        """The commands that change an object, in a fixed order."""
        return sorted((command for command in self.commands if command.action == CHANGE), key=str)


# Plain ways to say the simplest things, for an error to suggest.
_NOUNS = [*OBJECTS, *KINDS[SHAPE]]
_NAMES = [*_NOUNS, *KINDS[DIGIT]]
_KINDS = [(OBJECTS[slot], kind) for slot, kinds in enumerate(KINDS) for kind in kinds]
EXAMPLE_PRIORS = [
    *(f"{opening} {name}" for opening in ("a", "no", "only a") for name in _NAMES),
    *(f"a {band}-contrast {name}" for band in BANDS for name in _NOUNS),
]
EXAMPLE_EDITS = [
    *(f"{verb} the {name}" for verb in ("conceal", "keep only") for name in _NOUNS),
    *(f"change the {name} to a {kind}" for name, kind in _KINDS),
    *(f"make the {name} {band}-contrast" for name in OBJECTS for band in BANDS),
]
