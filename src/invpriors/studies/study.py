"""What the scripts of the three training steps need of a study: its module `learning`."""

from importlib import import_module
from pathlib import Path
from typing import Any, Protocol, cast

import numpy as np
from torch import Generator

from invpriors.job import Settings
from invpriors.language.sentences import Embed
from invpriors.priors.semantic import SemanticNetwork
from invpriors.priors.text_map import TextMap
from invpriors.training.semantic import Batch


class StudyExamples(Protocol):
    """The scenes of one split, as a source of training batches."""

    def __call__(self, count: int, generator: Generator) -> Batch: ...

    def seen_captions(self) -> list[str]:
        """The captions that occur among the scenes."""


class Study(Protocol):
    """A study's module `learning`. `NETWORK` is its own subclass of `SemanticNetwork`."""

    NETWORK: type[SemanticNetwork]

    def texts(self, variant: str, settings: Settings) -> list[str]:
        """The vocabulary of a variant."""

    def wordings(
        self, sources: list[Path], embed: Embed, settings: Settings
    ) -> list[tuple[str, np.ndarray]]:
        """Texts from which the text map learns, each with the α₀ that it should get."""

    def begin(
        self, variant: str, shards: list[Path], text_map: TextMap | None, settings: Settings
    ) -> tuple[Any, StudyExamples]:
        """An untrained network sized for the training scenes in `shards`, and their examples."""

    def read_examples(self, network: Any, shards: list[Path], mixture: Settings) -> StudyExamples:
        """Batches of the scenes in `shards`."""


def load_study(settings: Settings) -> Study:
    """Import the study that the setting `study` names."""
    return cast(Study, import_module(f"invpriors.studies.{settings['study']}.learning"))
