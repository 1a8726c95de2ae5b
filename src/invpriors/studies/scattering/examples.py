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
from invpriors.training.semantic import ENCODED, Batch

SUBSAMPLING = 2  # each step scores every second row and column, from a random offset


@dataclass(frozen=True)
class ScatteringExamples:
    """Draws batches: examples with the encoder's own prior, then descriptions, then commands."""

    network: ScatteringNetwork
    scenes: Scenes
    fields: Tensor
    described: float = 0  # the share of examples with a description
    commanded: float = 0  # the share with a command
    concealed_weight: float = 1  # of a concealed object's cells in the squared error
    noise_db: tuple[float, float] | None = None

    def __call__(self, count: int, generator: Generator) -> Batch:
        network = self.network
        random = np.random.default_rng(int(torch.randint(2**62, (), generator=generator)))
        chosen = random.integers(len(self.scenes), size=count)
        starts = random.integers(SUBSAMPLING, size=2)
        rows, columns = view = tuple(slice(start, None, SUBSAMPLING) for start in starts)
        scenes = self.scenes[chosen]
        measured = self.fields[chosen]
        if self.noise_db is not None:
            levels = torch.from_numpy(random.uniform(*self.noise_db, size=count)).float()
            measured = add_noise(measured, levels, generator)
        measured = measured.to(network.device)

        shares = (self.described, self.commanded) if network.captions else (0, 0)
        described, commanded = (int(share * count) for share in shares)
        own = count - described - commanded
        caption, conditioning, edited = self._texts(scenes, own, described, random)
        asked = Scenes.concatenate([scenes[: count - commanded], edited])
        asked = replace(asked, cells=asked.cells[:, rows, columns])
        weight = np.full((), SUBSAMPLING**2, np.float32)
        places = None
        if commanded and network.placers:
            places = centroids(torch.from_numpy(edited.layers())).to(network.device)
        elif commanded:
            gone = (~asked.present @ OBJECT_BITS)[:, None, None] & scenes.cells[:, rows, columns]
            weight = np.where(gone, weight * self.concealed_weight, weight)[:, None]
        target = asked.layers() if network.slots > 1 else asked.images()[:, None]
        images, weights = (torch.from_numpy(x).to(network.device) for x in (target, weight))
        return Batch(measured, caption, conditioning, images, view, weights, places)

    def seen_captions(self) -> list[str]:
        """The full descriptions that occur among the scenes."""
        distinct = np.unique(np.hstack([self.scenes.kind, self.scenes.band]), axis=0)
        facts = as_facts(*np.hsplit(distinct, 2))
        return [text for each in facts for text in self.network.wording.describe(each)]

    def _texts(
        self, scenes: Scenes, own: int, described: int, random: np.random.Generator
    ) -> tuple[Tensor, Tensor, Scenes]:
        """The true captions, the texts for the decoder, and the scenes that commands ask for."""
        wording = self.network.wording
        facts = as_facts(scenes.kind, scenes.band)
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
        caption, given = rows.tensor_split([len(scenes)])
        return caption, torch.cat([given.new_full((own, rows.shape[1]), ENCODED), given]), edited
