"""Zhang et al.'s encoder and decoder, for any kind of measurement and image.

The encoder maps a measurement to a prior α₀, which lives where the text encoder puts descriptions,
and a residual Δα. The decoder maps the pair to an image. Both come in slots: a variant that
describes the scene with one sentence has one slot, and `data` has one with no prior.
"""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
import torch
import xarray as xr
from torch import Tensor, nn

from invpriors.files.models import Model
from invpriors.files.netcdf import variable
from invpriors.priors.blocks import trunk
from invpriors.priors.discriminator import THUMBNAIL
from invpriors.priors.text_map import TextMap
from invpriors.priors.vocabulary import Vocabulary

START_LOG_DEVIATION = -2.0  # of Δα: little enough noise for the decoder to use it from the start


@dataclass(frozen=True)
class Architecture:
    """The sizes of a semantic network: its trunks, α₀, Δα, and what its encoder can be told."""

    width: int
    encoder_depth: int
    decoder_depth: int
    prior_size: int
    residual_size: int
    known_size: int = 0


class Codes(NamedTuple):
    """α₀ and Δα, each (scene, slot, feature)."""

    prior: Tensor
    residual: Tensor


class Posterior(NamedTuple):
    """All that the encoder makes of a measurement."""

    codes: Codes
    log_deviation: Tensor  # with which training samples Δα
    scores: list[Tensor]  # for each slot, the logits (scene, caption) of its captions


class SemanticNetwork(Model):
    """The encoder and decoder, between a study's own first and last layers.

    `front` gives `front.size` features of a measurement, and `back` draws (scene, slot, width).
    `captions` lists each slot's possible descriptions, and `depths` the blocks of its decoder.
    With a `text_map`, α₀ is a sentence and nothing else: the decoder takes that of any text, and
    the encoder's own is the mean of the captions', weighted by their probabilities.
    """

    variant: str
    subjects: Tensor  # for each caption of the first slot, what it is mainly about; set by a study
    thumbnail: tuple[int, int] = THUMBNAIL  # the size at which the discriminator sees an image
    temperature: Tensor  # of each slot's caption scores; calibration sets it

    def __init__(
        self,
        architecture: Architecture,
        front: nn.Module,
        back: nn.Module,
        vocabulary: Vocabulary,
        captions: Sequence[Sequence[str]],
        depths: Sequence[int],
        text_map: TextMap | None = None,
    ) -> None:
        super().__init__()
        self.architecture = architecture
        self.front = front
        self.back = back
        self.vocabulary = vocabulary
        self.text_map = text_map
        self.captions = captions
        self._caption_rows = [vocabulary.index(texts) for texts in captions]
        self.slots = max(len(captions), 1)
        width = architecture.width
        residual = architecture.residual_size
        prior = self.prior_size
        inputs = int(front.size) + architecture.known_size  # type: ignore[arg-type]
        self.encoder = trunk(inputs, width, architecture.encoder_depth)
        self.codes = nn.Linear(width, self.slots * (prior + 2 * residual))
        self.decoders = nn.ModuleList(trunk(prior + residual, width, depth) for depth in depths)
        # With a slot for each object: the Δα of a typical one, of which only the place is known.
        self.placers = nn.ModuleList(
            nn.Sequential(nn.Linear(back.place_size, 32), nn.SiLU(), nn.Linear(32, residual))  # type: ignore[arg-type]
            for _ in range(self.slots * (self.slots > 1))
        )
        affine_maps = torch.zeros(len(self.placers), prior + residual + 1, residual)
        self.softening = nn.Parameter(affine_maps)  # calibration fits it
        self.register_buffer("temperature", torch.ones(len(captions)))
        self.matchers = nn.ModuleList(nn.Linear(prior, prior) for _ in captions)
        # It reads the scene's kind from Δα, so that training can keep that out of Δα.
        self.probe = None
        if text_map:
            self.probe = nn.Sequential(
                nn.Linear(residual, width), nn.SiLU(), nn.Linear(width, prior)
            )

    def description(self) -> xr.Dataset:
        texts = variable("text", np.array(self.vocabulary.texts, dtype=str), "the vocabulary")
        architecture = json.dumps(asdict(self.architecture))
        attributes = {"variant": self.variant, "architecture": architecture}
        if self.text_map:
            attributes["text_map"] = json.dumps(self.text_map.arguments)
        return xr.Dataset({"texts": texts}, attrs=attributes)

    @classmethod
    def from_description(cls, dataset: xr.Dataset, path: Path, **ends: Any) -> Self:
        """A study's network adds the arguments that its `ends` need."""
        arguments = {
            "variant": dataset.attrs["variant"],
            "architecture": Architecture(**json.loads(dataset.attrs["architecture"])),
            "texts": dataset["texts"].to_numpy().tolist(),
        }
        if "text_map" in dataset.attrs:
            arguments["text_map"] = TextMap(**json.loads(dataset.attrs["text_map"]))
        return cls(**arguments, **ends)

    @property
    def prior_size(self) -> int:
        """The length of α₀ in one slot."""
        return self.vocabulary.priors.shape[1]

    @property
    def kinds(self) -> Tensor:
        """For each caption, the class that Δα should not tell; negative for none."""
        return self.subjects

    @property
    def device(self) -> torch.device:
        """Where the weights are."""
        return self.codes.weight.device

    def features(self, measured: Tensor, known: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """The outputs (scene, feature) of the first layers, and of the encoder's trunk."""
        inputs = front = self.front(measured.to(self.device))
        if size := self.architecture.known_size:
            known = front.new_zeros(len(front), size) if known is None else known
            inputs = torch.cat([front, known.to(front)], dim=1)
        return front, self.encoder(inputs)

    def posterior(self, measured: Tensor, known: Tensor | None = None) -> Posterior:
        """Encode `measured` (scene, ...), and what is `known` (scene, known_size) beforehand."""
        codes = self.codes(self.features(measured, known)[1]).unflatten(1, (self.slots, -1))
        size = self.architecture.residual_size
        prior, residual, log_deviation = codes.split([self.prior_size, size, size], dim=-1)
        scores = self._caption_scores(prior)
        if self.text_map:
            prior = (scores[0].softmax(dim=1) @ self.caption_priors(0))[:, None]
        return Posterior(Codes(prior, residual), log_deviation + START_LOG_DEVIATION, scores)

    def encode(self, measured: Tensor) -> Codes:
        """The mean codes of `measured` (scene, ...)."""
        return self.posterior(measured).codes

    def place(self, places: Tensor) -> Tensor:
        """Δα (scene, slot, feature) of typical objects at `places` (scene, slot, coordinate)."""
        pairs = zip(self.placers, places.unbind(dim=1), strict=True)
        return torch.stack([placer(place) for placer, place in pairs], dim=1)

    def soften(self, prior: Tensor, residual: Tensor, slot: int) -> Tensor:
        """Correct one slot's Δα, by an affine map, for having been encoded from a guess."""
        code = nn.functional.pad(torch.cat([prior, residual], dim=1), (0, 1), value=1)
        return residual + code @ self.softening[slot]

    def layers(self, codes: Codes, view: tuple[slice, ...] = ()) -> Tensor:
        """What each slot draws, (scene, slot, ...), or only the part of that in `view`."""
        joined = torch.cat(codes, dim=-1).unbind(dim=1)
        features = [decoder(code) for decoder, code in zip(self.decoders, joined, strict=True)]
        return self.back(torch.stack(features, dim=1), *view)

    def decode(self, codes: Codes, view: tuple[slice, ...] = ()) -> Tensor:
        """The images (scene, ...) of `codes`, or only their part in `view`."""
        return self.layers(codes, view).sum(dim=1)

    def priors_of(self, texts: Sequence[Sequence[str]]) -> Tensor:
        """α₀ (scene, slot, feature) of known texts, one for each scene and slot."""
        flat = [text for slots in texts for text in slots]
        return self.vocabulary(flat).unflatten(0, (len(texts), self.slots))

    def caption_priors(self, slot: int) -> Tensor:
        """α₀ (caption, feature) of one slot's captions."""
        return self.vocabulary.priors[self._caption_rows[slot]]

    def _caption_scores(self, prior: Tensor) -> list[Tensor]:
        scores = []
        for slot, matcher in enumerate(self.matchers):
            matches = matcher(prior[:, slot]) @ self.caption_priors(slot).T
            scores.append(matches / (self.prior_size**0.5 * self.temperature[slot]))
        return scores

    def caption_numbers(self, rows: Tensor) -> Tensor:
        """Where rows (scene, slot) of the vocabulary stand in each slot's `captions`."""
        matches = (rows[:, [slot]] == own.to(rows) for slot, own in enumerate(self._caption_rows))
        return torch.stack([match.byte().argmax(dim=1) for match in matches], dim=1)
