"""How each variant of the semantic network puts a scene into words: one text for each slot."""

from typing import Protocol

from invpriors.scenes import descriptions
from invpriors.scenes.descriptions import LEVELS, Facts


class Wording(Protocol):
    def texts(self) -> list[str]:
        """Every text that `describe` and `command` can return."""

    def choices(self) -> list[list[Facts]]:
        """For each slot, what its captions can state of the objects that it covers."""

    def captions(self) -> list[list[str]]:
        """The texts of `choices`."""

    def describe(self, facts: Facts, level: int = LEVELS) -> tuple[str, ...]: ...

    def command(self, facts: Facts, wanted: Facts) -> tuple[str, ...]: ...


class Sentence:
    """The paper's form: one sentence for the scene and its commands."""

    def texts(self) -> list[str]:
        return descriptions.all_sentences()

    def choices(self) -> list[list[Facts]]:
        return [descriptions.all_facts()]

    def captions(self) -> list[list[str]]:
        return [[descriptions.description(facts) for facts in descriptions.all_facts()]]

    def describe(self, facts: Facts, level: int = LEVELS) -> tuple[str, ...]:
        return (descriptions.description(facts, level),)

    def command(self, facts: Facts, wanted: Facts) -> tuple[str, ...]:
        return (descriptions.command(facts, wanted),)


class Silence:
    """The data-only baseline has no words."""

    def texts(self) -> list[str]:
        return []

    def choices(self) -> list[list[Facts]]:
        return []

    def captions(self) -> list[list[str]]:
        return []

    def describe(self, facts: Facts, level: int = LEVELS) -> tuple[str, ...]:
        return ()

    def command(self, facts: Facts, wanted: Facts) -> tuple[str, ...]:
        return ()


WORDINGS: dict[str, Wording] = {"sentence": Sentence(), "data": Silence()}
