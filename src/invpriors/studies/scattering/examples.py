"""Training batches for the scattering study: scenes with descriptions, commands and noise."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import torch
from torch import Generator, Tensor

from invpriors.physics.noise import add_noise
from invpriors.studies.scattering.language.descriptions import (
    LEVELS,
    all_descriptions,
    all_facts,
    as_facts,
    description,
    order,
    partial_descriptions,
)
from invpriors.studies.scattering.language.meanings import caption_numbers, description_features
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.scenes.edits import random_commands, typical_objects
from invpriors.studies.scattering.scenes.layers import OBJECT_BITS, Scenes
from invpriors.studies.scattering.scenes.outlines import centroids
from invpriors.training.semantic import Batch, counts

SUBSAMPLING = 2  # each step scores every second row and column, from a random offset
NOISY_DB = (-5, 30)  # the SNR of the share `noisy`
VAGUER = 60  # the columns of the table of vaguer descriptions; each row repeats its own


@dataclass(frozen=True)
class ScatteringExamples:
    """Draws batches: examples with the encoder's own prior, then the three shares with a text."""

    network: ScatteringNetwork
    scenes: Scenes
    fields: Tensor
    described: float = 0  # the share whose full description the decoder gets
    vague: float = 0  # the share for which it gets a vaguer one
    commanded: float = 0  # the share for which it gets a command
    told: float = 0  # the share of all whose encoder is told a true description
    noisy: float = 0  # the share of all that get strong noise
    concealed_weight: float = 1  # of a concealed object's cells in the squared error
    noise_db: tuple[float, float] | None = None

    def __call__(self, count: int, generator: Generator) -> Batch:
        network = self.network
        random = np.random.default_rng(int(torch.randint(2**62, (), generator=generator)))
        chosen = random.integers(len(self.scenes), size=count)
        starts = random.integers(SUBSAMPLING, size=2)
        rows, columns = view = tuple(slice(start, None, SUBSAMPLING) for start in starts)
        scenes = self.scenes[chosen]
        scenes = replace(scenes, cells=scenes.cells[:, rows, columns])
        measured = self._noisy(self.fields[chosen], random, generator).to(network.device)

        shares = counts(count, self.commanded, self.vague, self.described)
        commanded, vague, own = count - np.cumsum(shares) * bool(network.captions)
        number = caption_numbers(scenes)
        caption = self._caption_rows[number]
        priors = network.vocabulary.priors
        given = priors[caption] if network.captions else priors.new_zeros(count, 1, 0)
        given[:own] = 0
        vaguer = self._vaguer[number, random.integers(VAGUER, size=count)]
        unsaid = np.zeros(count, bool)
        if vague < commanded:
            given[vague:commanded, 0] = priors[vaguer[vague:commanded]]
            unsaid[vague:commanded] = (vaguer != number)[vague:commanded]

        weight = np.full((), SUBSAMPLING**2, np.float32)
        places = None
        edited = scenes[commanded:]
        if len(edited) and network.placers:
            whole = typical_objects(self.scenes[chosen[commanded:]], random)
            places = centroids(torch.from_numpy(whole.layers())).to(network.device)
            edited = replace(whole, cells=whole.cells[:, rows, columns])
            given[commanded:] = priors[self._caption_rows[caption_numbers(edited)]]
        elif len(edited):
            wanted, edited = random_commands(edited, random)
            given[commanded:, 0] += network.vocabulary([*map(order, wanted)])
        asked = Scenes.concatenate([scenes[:commanded], edited])
        if network.slots == 1:
            gone = (~asked.present @ OBJECT_BITS)[:, None, None] & scenes.cells
            weight = np.where(gone, weight * self.concealed_weight, weight)[:, None]
        target = asked.layers() if network.slots > 1 else asked.images()[:, None]

        known = None
        if self.told:  # half of them the full description
            texts = np.where(random.random(count) < 0.5, number, vaguer)
            told = random.random((count, 1)) < self.told
            known = torch.from_numpy(self._features[texts] * told)
        arrays = (np.arange(count) < own, target, weight, unsaid)
        is_own, images, weights, is_vague = (torch.from_numpy(x).to(network.device) for x in arrays)
        return Batch(
            measured, caption, given, is_own, images, view, weights, is_vague, known, places
        )

    def seen_captions(self) -> list[str]:
        """The full descriptions that occur among the scenes."""
        distinct = np.unique(np.hstack([self.scenes.kind, self.scenes.band]), axis=0)
        facts = as_facts(*np.hsplit(distinct, 2))
        return [text for each in facts for text in self.network.wording.describe(each)]

    def _noisy(self, fields: Tensor, random: np.random.Generator, generator: Generator) -> Tensor:
        count = len(fields)
        levels = random.uniform(*self.noise_db, count) if self.noise_db else np.full(count, np.inf)
        if self.noisy:
            strong = random.uniform(*NOISY_DB, count)
            levels = np.where(random.random(count) < self.noisy, strong, levels)
        return add_noise(fields, torch.from_numpy(levels).float(), generator)

    @cached_property
    def _caption_rows(self) -> Tensor:
        """Each slot's row of the vocabulary (caption, slot), for each of `all_facts`."""
        scenes = all_facts()
        texts = [text for facts in scenes for text in self.network.wording.describe(facts)]
        return self.network.vocabulary.index(texts).view(len(scenes), len(self.network.captions))

    @cached_property
    def _vaguer(self) -> np.ndarray:
        """Numbers (caption, VAGUER) in `all_descriptions`: half are levels, half partial ones."""
        numbers = {text: number for number, text in enumerate(all_descriptions())}
        table = []
        for facts in all_facts():
            levels = [description(facts, level) for level in range(1, LEVELS)]
            halves = (levels, partial_descriptions(facts))
            table.append([np.resize([numbers[t] for t in half], VAGUER // 2) for half in halves])
        return np.reshape(table, (-1, VAGUER))

    @cached_property
    def _features(self) -> np.ndarray:
        return description_features(np.array([*all_descriptions().values()]))
