"""How each variant of the semantic network puts a scene into words: one text for each slot."""

from invpriors.studies.scattering.language import descriptions
from invpriors.studies.scattering.language.descriptions import LEVELS, Facts
from invpriors.studies.scattering.scenes.layers import ABSENT, OBJECTS
from invpriors.studies.scattering.scenes.states import states

SLOTS = range(len(OBJECTS))


class Wording:
    """The base of all wordings. By itself it is the data-only baseline, which has no words."""

    def texts(self) -> list[str]:
        """Every text that training gives the network."""
        return []

    def captions(self) -> list[list[str]]:
        """For each slot, the full descriptions that it can hold."""
        return []

    def choices(self) -> list[dict[int, list[int]]]:
        """For each slot and each object that it covers, the object's state in each caption."""
        return []

    def describe(self, facts: Facts, level: int = LEVELS) -> tuple[str, ...]:
        """Each slot's text for a scene, at one `level` of detail."""
        return ()


class _SentenceWording(Wording):
    """The paper's form: one sentence for the scene and its commands."""

    def texts(self) -> list[str]:
        return [*descriptions.all_descriptions(), *descriptions.all_orders()]

    def captions(self) -> list[list[str]]:
        return [[descriptions.description(facts) for facts in descriptions.all_facts()]]

    def choices(self) -> list[dict[int, list[int]]]:
        scenes = descriptions.all_facts()
        return [{slot: [states(slot).index(facts[slot]) for facts in scenes] for slot in SLOTS}]

    def describe(self, facts: Facts, level: int = LEVELS) -> tuple[str, ...]:
        return (descriptions.description(facts, level),)


class _ObjectWording(Wording):
    """One full clause for each object.

    Partial knowledge and edits act on the beliefs and the codes, so there are no other texts.
    """

    def texts(self) -> list[str]:
        return [text for texts in self.captions() for text in texts]

    def captions(self) -> list[list[str]]:
        return [[self._clause(slot, *state) for state in states(slot)] for slot in SLOTS]

    def choices(self) -> list[dict[int, list[int]]]:
        return [{slot: list(range(len(states(slot))))} for slot in SLOTS]

    def describe(self, facts: Facts, level: int = LEVELS) -> tuple[str, ...]:
        return tuple(self._clause(slot, *state) for slot, state in enumerate(facts))

    @staticmethod
    def _clause(slot: int, kind: int, band: int) -> str:
        return f"no {OBJECTS[slot]}" if kind == ABSENT else descriptions.phrase(slot, kind, band)


WORDINGS = {"sentence": _SentenceWording(), "objects": _ObjectWording(), "data": Wording()}
