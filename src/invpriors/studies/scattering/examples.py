"""Training batches for the scattering study: scenes with descriptions, commands and noise."""

from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Generator, Tensor

from invpriors.physics.noise import add_noise
from invpriors.studies.scattering.language.descriptions import LEVELS, as_facts
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.scenes.edits import random_commands, typical_objects
from invpriors.studies.scattering.scenes.layers import OBJECT_BITS, Scenes
from invpriors.studies.scattering.scenes.outlines import centroids
from invpriors.training.semantic import OWN, Batch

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
    """A batch begins with the examples that use the encoder's own prior, and ends with commands."""

    network: ScatteringNetwork
    scenes: Scenes
    fields: Tensor
    mixture: Mixture

    def __call__(self, count: int, generator: Generator) -> Batch:
        network, device = self.network, self.network.device
        random = np.random.default_rng(int(torch.randint(2**62, (), generator=generator)))
        chosen = random.integers(len(self.scenes), size=count)
        rows, columns = (slice(start, None, STRIDE) for start in random.integers(STRIDE, size=2))
        scenes, measured = self.scenes[chosen], self.fields[chosen]
        if self.mixture.noise_db is not None:
            levels = torch.from_numpy(random.uniform(*self.mixture.noise_db, size=count)).float()
            measured = add_noise(measured, levels, generator)

        shares = (self.mixture.described, self.mixture.commanded) if network.captions else (0, 0)
        described, commanded = (int(share * count) for share in shares)
        caption, told, edited = self._tell(scenes, count - described - commanded, described, random)
        asked = Scenes.concatenate([scenes[: count - commanded], edited])
        asked = replace(asked, cells=asked.cells[:, rows, columns])
        weight, places = np.full((), STRIDE**2, np.float32), None
        if commanded and network.placers:
            places = centroids(torch.from_numpy(edited.layers())).to(device)
        elif commanded:
            gone = (~asked.present @ OBJECT_BITS)[:, None, None] & scenes.cells[:, rows, columns]
            weight = np.where(gone, weight * self.mixture.concealed_weight, weight)[:, None]
        target = asked.layers() if network.slots > 1 else asked.images()[:, None]
        images, weights = (torch.from_numpy(array).to(device) for array in (target, weight))
        return Batch(measured.to(device), caption, told, images, (rows, columns), weights, places)

    def seen_captions(self) -> list[str]:
        distinct = np.unique(np.hstack([self.scenes.kind, self.scenes.band]), axis=0)
        facts = as_facts(*np.hsplit(distinct, 2))
        return [text for each in facts for text in self.network.wording.describe(each)]

    def _tell(
        self, scenes: Scenes, own: int, described: int, random: np.random.Generator
    ) -> tuple[Tensor, Tensor, Scenes]:
        """The true captions, what the decoder is told, and the scenes that the commands ask for."""
        wording, facts = self.network.wording, as_facts(scenes.kind, scenes.band)
        levels = random.integers(1, LEVELS + 1, size=described).tolist()
        texts = [wording.describe(each) for each in facts]
        texts += map(wording.describe, facts[own:], levels)
        if self.network.placers:
            edited = typical_objects(scenes[own + described :], random)
            texts += map(wording.describe, as_facts(edited.kind, edited.band))
        else:
            wanted, edited = random_commands(scenes[own + described :], random)
            texts += map(wording.command, facts[own + described :], wanted)
        rows = self.network.vocabulary.index([text for slots in texts for text in slots])
        rows = rows.view(len(texts), len(self.network.captions))
        caption, told = rows.tensor_split([len(scenes)])
        return caption, torch.cat([told.new_full((own, rows.shape[1]), OWN), told]), edited
