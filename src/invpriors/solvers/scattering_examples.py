"""Training batches for the scattering study: scenes with descriptions, commands and noise."""

from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Generator, Tensor

from invpriors.physics.noise import add_noise
from invpriors.priors.scattering_network import ScatteringNetwork
from invpriors.scenes.descriptions import LEVELS, as_facts
from invpriors.scenes.edits import random_commands
from invpriors.scenes.layers import OBJECT_BITS, Scenes
from invpriors.solvers.semantic_losses import OWN, Batch

STRIDE = 2  # each step scores every second row and column, from a random offset


@dataclass(frozen=True)
class Mixture:
    """Shares of the examples that come with a description or a command; see docs/settings.md."""

    described: float = 0
    commanded: float = 0
    concealed_weight: float = 1
    noise_db: tuple[float, float] | None = None


@dataclass(frozen=True)
class ScatteringExamples:
    network: ScatteringNetwork
    scenes: Scenes
    fields: Tensor
    mixture: Mixture

    def __call__(self, count: int, generator: Generator) -> Batch:
        random = np.random.default_rng(int(torch.randint(2**62, (), generator=generator)))
        chosen = random.integers(len(self.scenes), size=count)
        rows, columns = (slice(start, None, STRIDE) for start in random.integers(STRIDE, size=2))
        scenes = replace(self.scenes, cells=self.scenes.cells[:, rows, columns])[chosen]
        measured = self.fields[chosen]
        if self.mixture.noise_db is not None:
            levels = torch.from_numpy(random.uniform(*self.mixture.noise_db, size=count)).float()
            measured = add_noise(measured, levels, generator)
        caption = told = torch.empty(count, 0)
        asked = scenes
        if self.network.captions:
            caption, told, asked = self._tell(scenes, random)
        concealed = scenes.cells & (~asked.present @ OBJECT_BITS)[:, None, None] > 0
        weight = STRIDE**2 * (1 + np.float32(self.mixture.concealed_weight - 1) * concealed)
        tensors = (
            measured,
            caption,
            told,
            torch.from_numpy(asked.images()),
            torch.from_numpy(weight),
        )
        measured, caption, told, target, weights = (
            each.to(self.network.device) for each in tensors
        )
        return Batch(measured, caption, told, target, (rows, columns), weights)

    def seen_captions(self) -> list[str]:
        facts = set(as_facts(self.scenes.kind, self.scenes.band))
        return [text for each in facts for text in self.network.wording.describe(each)]

    def _tell(self, scenes: Scenes, random: np.random.Generator) -> tuple[Tensor, Tensor, Scenes]:
        """The true captions, what the decoder is told, and the scenes that this asks for."""
        wording, facts = self.network.wording, as_facts(scenes.kind, scenes.band)
        described, commanded = (
            round(share * len(scenes)) for share in (self.mixture.described, self.mixture.commanded)
        )
        own = max(len(scenes) - described - commanded, 0)
        levels = random.integers(1, LEVELS + 1, size=len(scenes)).tolist()
        wanted, edited = random_commands(scenes[own + described :], random)
        texts = [wording.describe(each) for each in facts]
        texts += map(wording.describe, facts[own : own + described], levels)
        texts += map(wording.command, facts[own + described :], wanted)
        rows = self.network.vocabulary.index([text for slots in texts for text in slots])
        caption, told = rows.view(-1, self.network.slots).tensor_split([len(scenes)])
        told = torch.cat([told.new_full((own, self.network.slots), OWN), told])
        return caption, told, Scenes.concatenate([scenes[: own + described], edited])
