"""Any problem that comes as a file of triplets, as the three training steps see it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from pathlib import Path

import numpy as np
import torch
from torch import Generator, Tensor

from invpriors.errors import InputError
from invpriors.files.triplets import Triplets, read_descriptions, read_triplets
from invpriors.job import Settings
from invpriors.language.sentences import Embed
from invpriors.physics.noise import add_noise
from invpriors.priors.semantic import Architecture
from invpriors.priors.text_map import TextMap
from invpriors.studies.triplets.network import TripletNetwork
from invpriors.studies.triplets.wordings import training_wordings
from invpriors.training.semantic import Batch, counts

NETWORK = TripletNetwork
PIXELS = 1024  # the squared error counts as that of so many, whatever an image's size
MOST_ALLOWED = 11  # other descriptions in a vague prior


@dataclass(frozen=True)
class TripletExamples:
    """Random batches of `triplets`, with the noise and the shares of texts that `mixture` sets."""

    network: TripletNetwork
    triplets: Triplets
    mixture: Settings

    @cached_property
    def _rows(self) -> Tensor:
        """Each description in the vocabulary, (scene, slot)."""
        known = self.triplets.descriptions.tolist() if self.network.captions else []
        return self.network.vocabulary.index(known).view(len(self.triplets), min(len(known), 1))

    def __call__(self, count: int, generator: Generator) -> Batch:
        chosen = torch.randint(len(self.triplets), (count,), generator=generator)
        part = self.triplets[chosen.numpy()]
        measured = torch.from_numpy(part.measurements).to(self.network.device)
        if (noise_db := self.mixture["noise_db"]) is not None:
            levels = torch.empty(count).uniform_(*noise_db, generator=generator)
            measured = add_noise(measured, levels, generator)
        target = self.network.scaled(torch.from_numpy(part.images))
        caption = self._rows[chosen]
        shares = [self.mixture[name] * caption.shape[1] for name in ("vague", "described")]
        vague, described = accumulate(counts(count, *shares))
        priors = self.network.vocabulary.priors
        given = priors[caption] if described else priors.new_zeros(count, 1, priors.shape[1])
        given[described:] = 0
        if vague:  # the mean of the true description and a few others, which a vague text allows
            others = self._rows[
                torch.randint(len(self._rows), (MOST_ALLOWED, vague), generator=generator)
            ]
            running = torch.cat([given[None, :vague], priors[others]]).cumsum(dim=0)
            number = torch.randint(1, MOST_ALLOWED + 1, (vague,), generator=generator).to(others)
            given[:vague] = running[number, torch.arange(vague)] / (1 + number[:, None, None])
        place = torch.arange(count, device=self.network.device)
        weight = target.new_tensor(PIXELS / target[0].numel())
        own = place >= described
        return Batch(measured, caption, given, own, target[:, None], (), weight, place < vague)

    def seen_captions(self) -> list[str]:
        """The description of every scene."""
        return self.triplets.descriptions.tolist()


def texts(variant: str, settings: Settings) -> list[str]:
    """The descriptions of the two splits that train. The encoder's captions are among them."""
    if variant == "data":
        return []
    found = {text for path in settings["splits"][:2] for text in read_descriptions(Path(path))}
    if len(found) < 2:
        raise InputError(
            "Every training scene has the same description, but training needs two or more."
        )
    return sorted(found)


def wordings(sources: list[Path], embed: Embed, settings: Settings) -> list[tuple[str, np.ndarray]]:
    """The wordings of the training split, which is the first of `sources`, and their meanings."""
    texts("sentence", settings)  # refuses a single description before any work
    size = settings["network"]["prior_size"]
    count = settings["text_map"]["wordings"]
    return training_wordings(read_triplets(sources[0]), embed, size, count, settings["seed"])


def begin(
    variant: str, shards: list[Path], text_map: TextMap | None, settings: Settings
) -> tuple[TripletNetwork, TripletExamples]:
    """An untrained network sized for the triplets in `shards`, and their examples."""
    triplets = read_triplets(shards[0])
    known = texts(variant, settings)
    measurements, images = map(torch.from_numpy, (triplets.measurements, triplets.images))
    architecture = Architecture(**settings["network"])
    labels = (triplets.layout, triplets.quantity, triplets.units)
    network = TripletNetwork(
        variant, architecture, known, measurements.shape[1], images.shape[1:], text_map, *labels
    )
    network.fit(measurements, images)
    return network, TripletExamples(network, triplets, settings["mixture"])


def read_examples(
    network: TripletNetwork, shards: list[Path], mixture: Settings
) -> TripletExamples:
    """Batches of the triplets in `shards`."""
    return TripletExamples(network, read_triplets(shards[0]), mixture)
