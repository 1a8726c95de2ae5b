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
from invpriors.studies.scattering.language.meanings import SHARES, allowed_by, description_features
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
from invpriors.studies.scattering.scenes.layers import BAND_CENTRES, SHAPE
from invpriors.studies.scattering.scenes.outlines import (
    as_shapes,
    binarized,
    centroids,
    outlined,
    typical_contrast,
)
from invpriors.studies.scattering.scenes.states import by_kind_and_band

RULED_OUT = 0.002  # a named kind is concealed unless its probability is below this
LIKELY = 1 / 3  # a named kind is changed, or kept, from this probability on
# A prior is contradicted if the data shrink its probability by this factor. With calibrated
# probabilities, that happens to a smaller share of true priors than this.
CONTRADICTED = 0.05
DETAIL_WINDOW = 7  # the width in cells of the neighbourhood in which refinement may add to a layer
SUPPORT_THRESHOLD = 0.15  # the contrast above which a cell counts as part of an object
# The share of each object's soft layer that is mixed into its binarized outline. A digit loses too
# much without it, and a shape would give away too much with it.
SOFT_SHARE = (0.55, 0.0)
BLUR_LOSS = 1.05  # an object's contrast, over the typical one of its refined layer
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
    """A semantic network, with refinement if it has a stored `refiner` and its `detector`.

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
            refined = self.refinement(fields, sent.codes, sent.gain)
            outlier = self.detector.detect(self.network, fields, refined) if self.detector else None
            sent = self._with_detail(sent, refined)._replace(outlier=outlier)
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
        for change, scenes in applying_changes(sent, edit):
            self._change(sent, change, scenes)
        return sent

    def _infer(self, fields: Tensor, prior: SceneKnowledge | None) -> Transmission:
        """The codes and the beliefs, given the `prior`.

        An encoder that cannot be told a prior gets the expected α₀ of the captions that it allows.
        """
        network = self.network
        codes, _, scores = network.posterior(fields)
        bayes_factor = torch.ones(len(fields))
        if prior and not (allowed := allowed_by(prior)).all():
            possible = network.possible_captions(prior.possible)
            for logits, captions in zip(scores, possible, strict=True):
                bayes_factor *= logits.softmax(dim=1).cpu()[:, captions].sum(dim=1)
            bayes_factor /= max(SHARES @ allowed, SHARES.min())
            if told := network.architecture.known_size:
                known = torch.from_numpy(description_features(allowed)).expand(len(fields), -1)
                codes, _, scores = network.posterior(fields, known)
            for slot, captions in enumerate(possible):
                scores[slot] = scores[slot].masked_fill(~captions.to(network.device), -1e9)
                if not told and not captions.all():
                    shares = scores[slot].softmax(dim=1)
                    codes.prior[:, slot] = shares @ network.caption_priors(slot)
        codes = Codes(*(part.clone() for part in codes))
        empty = ~fields.flatten(1).any(dim=1).cpu()  # training never shows an empty scene
        gain = torch.ones(len(fields), network.slots)
        contradicted = (bayes_factor < CONTRADICTED) & ~empty
        sent = Transmission(codes, gain, network.beliefs(scores), gain[:, 0] > 0, contradicted)
        for slot in range(len(sent.beliefs)):
            self._clear(sent, slot, empty | bool(prior and not any(prior.possible[slot][1:])))
        return sent

    def _with_detail(self, sent: Transmission, refined: Refined) -> Transmission:
        """Take over refinement's Δα, and give each cell's further detail to the nearest layer."""
        sent.codes.residual[:] = refined.residual
        layers = self.layers(sent.codes, sent.gain)
        nearest = _box_filter(layers, 2 * DETAIL_WINDOW + 1).max(dim=1, keepdim=True).indices
        detail = (refined.image - _overlay(layers))[:, None]
        sent = sent._replace(detail=torch.zeros_like(layers).scatter_(1, nearest, detail))
        return sent._replace(refined=refined)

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
        made sharp at one of three contrasts, simulated alone, and encoded again. After refinement,
        its detail completes that sharp object.
        """
        present = torch.stack([belief[:, 0] < 0.5 for belief in sent.beliefs], dim=1)
        kept = present & ~concealed_objects(sent, edit)
        layers = self.layers(sent.codes, sent.gain)
        if sent.detail is not None:  # detail far from an object may belong to a concealed one
            near = _box_filter(layers, DETAIL_WINDOW) > SUPPORT_THRESHOLD
            layers = (layers + sent.detail * near).clamp(min=0)
        sharp = torch.zeros_like(layers)
        for slot, scenes in enumerate(kept.T):
            self._clear(sent, slot, ~scenes)
            if scenes.any():
                soft = layers[scenes, slot]
                if sent.detail is None:
                    band = by_kind_and_band(sent.beliefs[slot][scenes]).sum(1).argmax(1)
                    alone = binarized(soft, CONTRASTS[band].to(soft.device))
                    alone = alone.lerp(soft, SOFT_SHARE[slot] * (soft > SUPPORT_THRESHOLD))
                else:
                    alone = sharp[scenes, slot] = _sharpened(soft, slot)
                anew = self._infer(self.operator(alone), prior and _about(prior, slot))
                prior_code, residual = (part[:, slot] for part in anew.codes)
                sent.codes.prior[scenes, slot] = prior_code
                sent.codes.residual[scenes, slot] = self.network.soften(prior_code, residual, slot)
                sent.gain[scenes, slot] = anew.gain[:, slot]
                sent.beliefs[slot][scenes] = anew.beliefs[slot]
        if sent.detail is None:
            return sent
        return sent._replace(detail=sharp - self.layers(sent.codes, sent.gain))

    def _change(self, sent: Transmission, change: Command, scenes: Tensor) -> None:
        """A new kind takes the old object's place and contrast; a new contrast scales its layer."""
        network = self.network
        slot = change.slot
        kinds = change.target.kinds
        codes = Codes(*(part[scenes] for part in sent.codes))
        gain = sent.gain[scenes]
        band = change_beliefs(sent, change, scenes)
        layers = self.layers(codes, gain)
        if kinds:
            states = 1 + min(kinds) * band.shape[1] + band.argmax(dim=1)
            codes.prior[:, slot] = network.caption_priors(slot)[states]
            codes.residual[:, slot] = self._placed(codes, layers, slot)
            layers = self.layers(codes, gain)
        factor = band @ CONTRASTS / layers[:, slot].amax(dim=(1, 2)).clamp(min=FAINT).cpu()
        gain[:, slot] *= factor
        if sent.detail is not None:
            sent.detail[scenes, slot] *= 0 if kinds else factor.to(network.device)[:, None, None]
        for part, new in zip((*sent.codes, sent.gain), (*codes, gain), strict=True):
            part[scenes] = new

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


def concealed_objects(sent: Transmission, edit: Edit) -> Tensor:
    """Which objects (scene, object) the `edit` conceals, if they are there."""
    concealed = torch.zeros(len(sent.gain), len(sent.beliefs), dtype=torch.bool)
    for command in edit.commands:
        if command.action == CONCEAL:
            concealed[:, command.slot] |= _probability(sent, command) >= RULED_OUT
        elif command.action == KEEP_IF:
            concealed[:, command.slot] |= _probability(sent, command) < LIKELY
    return concealed


def applying_changes(sent: Transmission, edit: Edit) -> list[tuple[Command, Tensor]]:
    """Each change with the scenes that it applies to, one for an object. It sets `sent.changed`."""
    applying = []
    for slot in sorted({change.slot for change in edit.changes}):
        done = torch.zeros_like(sent.changed)
        for change in (each for each in edit.changes if each.slot == slot):
            if (scenes := (_probability(sent, change) >= LIKELY) & ~done).any():
                applying.append((change, scenes))
                done |= scenes
        sent.changed.logical_and_(done)
    return applying


def change_beliefs(sent: Transmission, change: Command, scenes: Tensor) -> Tensor:
    """Update the beliefs about the changed objects, and return their bands' (scene, band)."""
    old = by_kind_and_band(sent.beliefs[change.slot][scenes])
    own = (old.sum(axis) / old.sum((1, 2))[:, None] for axis in (2, 1))
    kind, band = (
        torch.eye(shares.shape[1])[min(asked)].expand_as(shares) if asked else shares
        for shares, asked in zip(own, change.target, strict=True)
    )
    belief = (kind[:, :, None] * band[:, None]).flatten(1)
    sent.beliefs[change.slot][scenes] = torch.nn.functional.pad(belief, (1, 0))
    return band


def _about(prior: SceneKnowledge, slot: int) -> SceneKnowledge:
    """What `prior` says of one object. The rest would reach that object's codes, and so be sent."""
    masks = enumerate(prior.possible)
    return SceneKnowledge(tuple(own if n == slot else (True,) * len(own) for n, own in masks))


def _sharpened(layers: Tensor, slot: int) -> Tensor:
    """Refined layers as uniform objects. A shape becomes exact, since a ragged one would leak."""
    contrasts = CONTRASTS.to(layers.device)
    band = (BLUR_LOSS * typical_contrast(layers)[:, None] - contrasts).abs().argmin(dim=1)
    outline = as_shapes(layers) if slot == SHAPE else outlined(layers)
    return outline * contrasts[band, None, None]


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
