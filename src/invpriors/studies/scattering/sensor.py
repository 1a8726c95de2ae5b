"""The sensor: `encode` turns fields into codes and edits them, `decode` turns codes into images."""

from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d

from invpriors.files.models import read_model
from invpriors.physics.scattering import Scattering
from invpriors.priors.semantic import Codes
from invpriors.studies.scattering.language.requests import (
    CONCEAL,
    KEEP_IF,
    Command,
    Edit,
    SceneKnowledge,
)
from invpriors.studies.scattering.network import ScatteringNetwork, read_network
from invpriors.studies.scattering.refinement.detector import Detector
from invpriors.studies.scattering.refinement.linearization import FAINT
from invpriors.studies.scattering.refinement.refiner import Refiner
from invpriors.studies.scattering.refinement.solver import Refined, Refinement
from invpriors.studies.scattering.scenes.layers import BAND_CENTRES
from invpriors.studies.scattering.scenes.outlines import binarized, centroids
from invpriors.studies.scattering.scenes.states import by_kind_and_band

RULED_OUT = 0.002  # a named kind is concealed unless its probability is below this
LIKELY = 1 / 3  # a named kind is changed, or kept, from this probability on
CONTRADICTED = 0.005  # a prior is contradicted if all that it allows is less probable than this
DETAIL_WINDOW = 7  # the width in cells of the neighbourhood in which refinement may add to a layer
SUPPORT_THRESHOLD = 0.15  # the contrast above which a cell counts as part of an object
# The share of each object's soft layer that is mixed into its binarized outline. A digit loses too
# much without it, and a shape would give away too much with it.
SOFT_SHARE = (0.55, 0.0)
SHIFTS = (0, -0.1, 0.1, -0.2, 0.2)  # of a new object along x, in half-widths of the domain
SHIFT_COST = 0.1  # for each half-width, against the share of the object that overlaps another
TOLERANCE = 0.1  # of simulating a kept object, whose field then errs by about 0.1%
CONTRASTS = torch.from_numpy(BAND_CENTRES)


class Transmission(NamedTuple):
    """The result of `Sensor.encode`. The receiver needs only `codes`, `gain` and `detail`.

    `contradicted`, `refined` and `outlier` describe the scenes as measured, before any edit.
    """

    codes: Codes
    gain: Tensor  # (scene, slot): a factor on each layer, 0 for an empty one
    beliefs: list[Tensor]  # for each object, its probabilities (scene, state)
    changed: Tensor  # (scene,): whether the edit's changes applied
    contradicted: Tensor  # (scene,): whether the data speak against the user's prior
    detail: Tensor | None = None  # (scene, slot, y, x): what refinement adds to each layer
    refined: Refined | None = None
    outlier: Tensor | None = None  # (scene,): whether the scene is unlike the training scenes


class Sensor:
    """A semantic network, with refinement if it has a `refiner`, and then with a `detector` too.

    Edits need a network with one slot for each object.
    """

    def __init__(
        self,
        network: ScatteringNetwork,
        refiner: Refiner | None = None,
        detector: Detector | None = None,
    ) -> None:
        self.network = network
        self.refinement = None if refiner is None else Refinement(network, refiner)
        self.detector = detector
        self.operator = Scattering(network.grid, network.rig, TOLERANCE)

    @torch.no_grad()
    def encode(
        self, fields: Tensor, prior: SceneKnowledge | None = None, edit: Edit | None = None
    ) -> Transmission:
        """Encode `fields` (scene, transmitter, receiver), refine the codes, then edit them."""
        sent = self._infer(fields, prior)
        if self.refinement:
            sent = self._refine(sent, fields, self.refinement(fields, sent.codes, sent.gain))
        return self.edited(sent, edit, prior) if edit else sent

    def decode(self, codes: Codes, gain: Tensor, detail: Tensor | None = None) -> Tensor:
        """The contrast (scene, y, x), with refinement's `detail` of that shape added, if any."""
        image = _overlay(self.layers(codes, gain))
        return image if detail is None else (image + detail).clamp(min=0)

    def layers(self, codes: Codes, gain: Tensor) -> Tensor:
        """The contrast that each slot draws, (scene, slot, y, x)."""
        parts = zip(codes.prior.split(128), codes.residual.split(128), strict=True)
        layers = torch.cat([self.network.layers(Codes(*part)) for part in parts])
        layers *= gain.to(layers.device)[..., None, None]
        return layers.masked_fill_(layers < FAINT, 0)

    def edited(
        self, sent: Transmission, edit: Edit, prior: SceneKnowledge | None = None
    ) -> Transmission:
        """A copy of `sent` with the `edit` applied."""
        sent = self._conceal(deepcopy(sent), edit, prior) if edit.conceals else deepcopy(sent)
        # Changes come last, so that they too depend on nothing but the objects that are kept.
        applying = {change: _probability(sent, change) >= LIKELY for change in edit.changes}
        for slot in {change.slot for change in applying}:
            done = torch.zeros_like(sent.changed)
            for change, applies in applying.items():
                if change.slot == slot and (scenes := applies & ~done).any():
                    self._change(sent, change, scenes)
                    done |= scenes
            sent.changed.logical_and_(done)
        return sent

    def _infer(self, fields: Tensor, prior: SceneKnowledge | None) -> Transmission:
        """The encoder's codes. If a prior rules captions out, α₀ is the others' expected vector."""
        network = self.network
        codes = Codes(*(part.clone() for part in network.encode(fields)))
        scores = network.caption_scores(codes.prior)
        evidence = torch.ones(len(fields))
        for slot, possible in enumerate(network.possible_captions(prior.possible) if prior else []):
            if not possible.all():
                evidence *= scores[slot].softmax(dim=1).cpu()[:, possible].sum(dim=1)
                scores[slot] = scores[slot].masked_fill(~possible.to(network.device), -1e9)
                words = network.vocabulary(network.captions[slot])
                codes.prior[:, slot] = scores[slot].softmax(dim=1) @ words
        empty = ~fields.flatten(1).any(dim=1).cpu()  # training never shows an empty scene
        gain = torch.ones(len(fields), network.slots)
        contradicted = (evidence < CONTRADICTED) & ~empty
        sent = Transmission(codes, gain, network.beliefs(scores), gain[:, 0] > 0, contradicted)
        for slot in range(len(sent.beliefs)):
            self._clear(sent, slot, empty | bool(prior and not any(prior.possible[slot][1:])))
        return sent

    def _refine(self, sent: Transmission, fields: Tensor, refined: Refined) -> Transmission:
        """Take over refinement's Δα, and give each cell's further detail to the nearest layer."""
        sent.codes.residual[:] = refined.residual
        layers = self.layers(sent.codes, sent.gain)
        nearest = _box_filter(layers, 2 * DETAIL_WINDOW + 1).max(dim=1, keepdim=True).indices
        detail = (refined.image - _overlay(layers))[:, None]
        sent = sent._replace(detail=torch.zeros_like(layers).scatter_(1, nearest, detail))
        outlier = self.detector.detect(self.network, fields, refined) if self.detector else None
        return sent._replace(refined=refined, outlier=outlier)

    def _clear(self, sent: Transmission, slot: int, scenes: Tensor) -> None:
        """Make an object absent. A slot with no object has the same codes in every scene."""
        sent.beliefs[slot][scenes] = torch.eye(sent.beliefs[slot].shape[1])[0]
        if self.network.slots == 1:  # the objects share the slot, which is empty once all are gone
            slot = 0
            scenes = torch.stack([belief[:, 0] == 1 for belief in sent.beliefs]).all(dim=0)
        for part in (*sent.codes, sent.gain):
            part[scenes, slot] = 0

    def _conceal(
        self, sent: Transmission, edit: Edit, prior: SceneKnowledge | None
    ) -> Transmission:
        """Drop what is concealed, and make the codes of every other object anew.

        An object's own codes, and even the blur of its layer, tell of what lay beside it. So it is
        binarized at one of three contrasts, simulated alone, and encoded again.
        """
        kept = torch.stack([belief[:, 0] < 0.5 for belief in sent.beliefs], dim=1)
        for command in edit.commands:
            if command.action == CONCEAL:
                kept[:, command.slot] &= _probability(sent, command) < RULED_OUT
            elif command.action == KEEP_IF:
                kept[:, command.slot] &= _probability(sent, command) >= LIKELY
        layers = self.layers(sent.codes, sent.gain)
        if sent.detail is not None:  # detail far from an object may belong to a concealed one
            near = _box_filter(layers, DETAIL_WINDOW) > SUPPORT_THRESHOLD
            layers = (layers + sent.detail * near).clamp(min=0)
        for slot, scenes in enumerate(kept.T):
            self._clear(sent, slot, ~scenes)
            if scenes.any():
                soft = layers[scenes, slot]
                band = by_kind_and_band(sent.beliefs[slot][scenes]).sum(1).argmax(1)
                alone = binarized(soft, CONTRASTS[band].to(soft.device))
                alone = alone.lerp(soft, SOFT_SHARE[slot] * (soft > SUPPORT_THRESHOLD))
                anew = self._infer(self.operator(alone), prior)
                prior_code, residual = (part[:, slot] for part in anew.codes)
                sent.codes.prior[scenes, slot] = prior_code
                sent.codes.residual[scenes, slot] = self.network.soften(prior_code, residual, slot)
                sent.gain[scenes, slot] = anew.gain[:, slot]
                sent.beliefs[slot][scenes] = anew.beliefs[slot]
        return sent._replace(detail=None)

    def _change(self, sent: Transmission, change: Command, scenes: Tensor) -> None:
        """A new kind takes the old object's place and contrast; a new contrast scales its layer."""
        network = self.network
        slot = change.slot
        kinds, bands = change.target
        codes = Codes(*(part[scenes] for part in sent.codes))
        gain = sent.gain[scenes]
        old = by_kind_and_band(sent.beliefs[slot][scenes])
        kind, band = (old.sum(axis) / old.sum((1, 2))[:, None] for axis in (2, 1))
        layers = self.layers(codes, gain)
        if bands:
            band = torch.eye(band.shape[1])[min(bands)].expand_as(band)
        if kinds:
            kind = torch.eye(kind.shape[1])[min(kinds)].expand_as(kind)
            states = 1 + min(kinds) * band.shape[1] + band.argmax(dim=1)
            codes.prior[:, slot] = network.vocabulary(network.captions[slot])[states]
            codes.residual[:, slot] = self._placed(codes, layers, slot)
            layers = self.layers(codes, gain)
        factor = band @ CONTRASTS / layers[:, slot].amax(dim=(1, 2)).clamp(min=FAINT).cpu()
        gain[:, slot] *= factor
        if sent.detail is not None:
            sent.detail[scenes, slot] *= 0 if kinds else factor.to(network.device)[:, None, None]
        for part, new in zip((*sent.codes, sent.gain), (*codes, gain), strict=True):
            part[scenes] = new
        belief = (kind[:, :, None] * band[:, None]).flatten(1)
        sent.beliefs[slot][scenes] = torch.nn.functional.pad(belief, (1, 0))

    def _placed(self, codes: Codes, layers: Tensor, slot: int) -> Tensor:
        """The Δα of a typical object where `layers` has the old one, shifted to avoid overlap."""
        places = centroids(layers.square())
        others = layers.sum(dim=1) - layers[:, slot]
        residuals, costs = [], []
        for shift in SHIFTS:
            residuals.append(self.network.place(places + places.new_tensor([0, shift])))
            drawn = self.network.layers(codes._replace(residual=residuals[-1]))[:, slot]
            overlap = torch.minimum(drawn, others).sum(dim=(1, 2)) / drawn.sum(dim=(1, 2))
            costs.append(overlap + SHIFT_COST * abs(shift))
        best = torch.stack(costs).argmin(dim=0)
        return torch.stack(residuals)[best, torch.arange(len(best)), slot]


def read_sensor(paths: Sequence[Path], device: str) -> Sensor:
    """The sensor of a stored network, and of its refiner and detector if their `paths` follow."""
    network = read_network(paths[0], device)
    if len(paths) == 1:
        return Sensor(network)
    refiner = read_model(paths[1], Refiner, network.device)
    return Sensor(network, refiner, read_model(paths[2], Detector, network.device))


def _overlay(layers: Tensor) -> Tensor:
    """The sum of the layers, capped at their peak where they overlap."""
    return torch.minimum(layers.sum(dim=1), layers.amax(dim=(1, 2, 3))[:, None, None])


def _box_filter(layers: Tensor, cells: int) -> Tensor:
    """The mean over a square of `cells`, which is odd."""
    for size in ((cells, 1), (1, cells)):
        layers = avg_pool2d(layers, size, 1, (size[0] // 2, size[1] // 2))
    return layers


def _probability(sent: Transmission, command: Command) -> Tensor:
    return sent.beliefs[command.slot][:, command.condition.matches(command.slot)].sum(dim=1)
