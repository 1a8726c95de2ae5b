"""What the scripts of the three training steps need of a study: one module of this package."""

from importlib import import_module
from pathlib import Path
from typing import Any, Protocol, cast

from torch import Generator

from invpriors.job import Settings
from invpriors.priors.semantic import SemanticNetwork
from invpriors.training.semantic import Batch


class StudyExamples(Protocol):
    def __call__(self, count: int, generator: Generator) -> Batch: ...

    def seen_captions(self) -> list[str]: ...


class Study(Protocol):
    """The networks are the study's own subclass of `SemanticNetwork`."""

    NETWORK: type[SemanticNetwork]

    def all_texts(self, settings: Settings) -> list[str]:
        """The vocabularies of all variants."""

    def begin(
        self, variant: str, shards: list[Path], settings: Settings
    ) -> tuple[Any, StudyExamples]:
        """An untrained network that fits the training scenes in `shards`, and those."""

    def read_examples(self, network: Any, shards: list[Path], mixture: Settings) -> StudyExamples:
        """Batches of the scenes in `shards`."""


def load_study(settings: Settings) -> Study:
    return cast(Study, import_module(f"invpriors.studies.{settings['study']}.learning"))


def plain(mixture: Settings) -> Settings:
    """The same mixture with no descriptions and no commands."""
    return mixture | {"described": 0, "commanded": 0}
