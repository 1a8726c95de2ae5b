"""The simulated laboratory: from settings to scenes and their echoes, block by block."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import torch
from torch import Generator, Tensor

from invpriors.physics.metasurface import Camera, EchoSimulator
from invpriors.progress import progress
from invpriors.studies.metasurface.focusing import Focuser
from invpriors.studies.metasurface.scenes.captures import Take, captured_people
from invpriors.studies.metasurface.scenes.cast import Cast, People
from invpriors.studies.metasurface.scenes.recording import Recorder

SPLITS = ("train", "discriminator", "validation", "test", "audit")
BLOCK = 100  # scenes with a random stream of their own, so that shards do not change them
CHUNK_FRAMES = 2400


@dataclass(frozen=True)
class Stage:
    """`settings` holds seed, camera, people, frames, frame_seconds, skin_points and snr_db.

    A share `captured` of the scenes shows `takes` of real motion.
    """

    settings: Mapping[str, Any]
    device: torch.device
    takes: Sequence[Take] = ()
    captured: float = 0

    @cached_property
    def cast(self) -> Cast:
        return Cast(**self.settings["people"])

    @cached_property
    def times(self) -> np.ndarray:
        return np.arange(self.settings["frames"]) * self.settings["frame_seconds"]

    @cached_property
    def recorder(self) -> Recorder:
        operator = EchoSimulator(Camera(**self.settings["camera"]), self.device)
        return Recorder(operator, self.settings["skin_points"])

    @cached_property
    def focuser(self) -> Focuser:
        return Focuser(self.recorder.operator)

    def blocks(self, split: str, stop: int, start: int = 0) -> Iterator[tuple[People, Generator]]:
        """Scenes `start` to `stop` of a split, each block with the generator of its recording."""
        for first in range(start, stop, BLOCK):
            seed = [self.settings["seed"], SPLITS.index(split), len(self.times), first]
            random = np.random.default_rng(seed)
            real = round(self.captured * BLOCK) if self.takes else 0
            parts = [self.cast.draw(BLOCK - real, self.times, random)]
            if real:
                parts.append(captured_people(self.takes, real, self.times, self.cast, random))
            generator = Generator().manual_seed(int(random.integers(2**62)))
            yield People.concatenate(parts)[: stop - first], generator

    def record(self, people: People, generator: Generator) -> Tensor:
        bodies = self.recorder.bodies(people.joints, self.cast.girths, generator)
        return self.recorder.received(bodies, self.settings["snr_db"], generator)

    def recordings(self, split: str, stop: int, start: int = 0) -> Iterator[tuple[People, Tensor]]:
        """The same scenes with their echoes, a few blocks at a time."""
        size = BLOCK * max(CHUNK_FRAMES // (BLOCK * len(self.times)), 1)
        for first in progress(range(start, stop, size), "recording"):
            blocks = list(self.blocks(split, min(first + size, stop), first))
            echoes = torch.cat([self.record(*block) for block in blocks])
            yield People.concatenate([people for people, _ in blocks]), echoes
