"""Any problem that comes as a file of triplets, as the three training steps see it."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import torch
from torch import Generator, Tensor

from invpriors.errors import InputError
from invpriors.files.triplets import Triplets, read_descriptions, read_triplets
from invpriors.job import Settings
from invpriors.physics.noise import add_noise
from invpriors.priors.semantic import Architecture
from invpriors.studies.triplets.network import TripletNetwork
from invpriors.training.semantic import ENCODED, Batch

NETWORK = TripletNetwork
PIXELS = 1024  # the squared error counts as that of so many, whatever an image's size


@dataclass(frozen=True)
class TripletExamples:
    """Random batches of `triplets`, with the noise and the described share that `mixture` sets."""

    network: TripletNetwork
    triplets: Triplets
    mixture: Settings

    @cached_property
    def _rows(self) -> Tensor:
        """Each description in the vocabulary, (scene, slot)."""
        texts = self.triplets.descriptions.tolist() if self.network.captions else []
        return self.network.vocabulary.index(texts).view(len(self.triplets), min(len(texts), 1))

    def __call__(self, count: int, generator: Generator) -> Batch:
        chosen = torch.randint(len(self.triplets), (count,), generator=generator)
        part = self.triplets[chosen.numpy()]
        measured = torch.from_numpy(part.measurements).to(self.network.device)
        if (noise_db := self.mixture["noise_db"]) is not None:
            levels = torch.empty(count).uniform_(*noise_db, generator=generator)
            measured = add_noise(measured, levels, generator)
        target = self.network.scaled(torch.from_numpy(part.images))
        caption = self._rows[chosen]
        given = caption.clone()
        given[int(self.mixture.get("described", 0) * count) :] = ENCODED
        weight = target.new_tensor(PIXELS / target[0].numel())
        return Batch(measured, caption, given, target[:, None], (), weight)

    def seen_captions(self) -> list[str]:
        """The description of every scene."""
        return self.triplets.descriptions.tolist()


def all_texts(settings: Settings) -> list[str]:
    """The descriptions of every split. Training still sees only its own split's."""
    texts = {text for path in settings["splits"] for text in read_descriptions(Path(path))}
    if len(texts) < 2:
        raise InputError("Every scene has the same description, but training needs two or more.")
    return sorted(texts)


def begin(
    variant: str, shards: list[Path], settings: Settings
) -> tuple[TripletNetwork, TripletExamples]:
    """An untrained network sized for the triplets in `shards`, and their examples."""
    triplets = read_triplets(shards[0])
    texts = [] if variant == "data" else all_texts(settings)
    measurements, images = map(torch.from_numpy, (triplets.measurements, triplets.images))
    architecture = Architecture(**settings["network"])
    network = TripletNetwork(variant, architecture, texts, measurements.shape[1], images.shape[1:])
    network.fit(measurements, images)
    return network, TripletExamples(network, triplets, settings["mixture"])


def read_examples(
    network: TripletNetwork, shards: list[Path], mixture: Settings
) -> TripletExamples:
    """Batches of the triplets in `shards`."""
    return TripletExamples(network, read_triplets(shards[0]), mixture)
