"""The two halves of a reconstruction: the sensor makes codes and edits them; the receiver draws."""

from copy import deepcopy
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d

from invpriors.physics.scattering import Scattering
from invpriors.priors.semantic import Codes
from invpriors.studies.scattering.language.requests import (
    CHANGE,
    CONCEAL,
    KEEP_IF,
    Command,
    Edit,
    Prior,
)
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.refinement.linearization import FAINT
from invpriors.studies.scattering.scenes.layers import BAND_CENTRES
from invpriors.studies.scattering.scenes.outlines import centroids, snapped
from invpriors.studies.scattering.scenes.states import by_kind_and_band

RULED_OUT = 0.002  # a named kind is concealed unless its probability is below this
LIKELY = 1 / 3  # a named kind is changed, or kept, from this probability on
REACH = 7  # cells around an object's layer in which refinement may add to it
# The share of each object's soft layer, above a contrast of HAZE, that is mixed into its snapped
# outline. A digit loses too much without; a shape would give away too much with.
SOFT_SHARE, HAZE = (0.55, 0.0), 0.15
SIDE_STEPS = (0, -0.1, 0.1, -0.2, 0.2)  # that a new object may take, in half-widths of the domain
STEP_COST = 0.1  # for each half-width, against the share of it that overlaps another
TOLERANCE = 0.1  # of simulating a remade object, which then errs by about 0.1%
CONTRASTS = torch.from_numpy(BAND_CENTRES)


class Transmission(NamedTuple):
    """What is sent: the codes, and a factor (scene, slot) on each layer that is 0 for an empty one.

    `beliefs` holds each object's probabilities (scene, state), and `changed` the scenes that the
    changes applied to. `detail` (scene, slot, y, x) is what refinement adds to each layer.
    """

    codes: Codes
    gain: Tensor
    beliefs: list[Tensor]
    changed: Tensor
    detail: Tensor | None = None

    def copy(self) -> "Transmission":
        """An edit works in place."""
        return deepcopy(self)


def draw_layers(network: ScatteringNetwork, codes: Codes, gain: Tensor) -> Tensor:
    """Each slot's contrast, (scene, slot, y, x)."""
    parts = zip(codes.prior.split(128), codes.residual.split(128), strict=True)
    layers = torch.cat([network.layers(Codes(*part)) for part in parts])
    layers *= gain.to(layers.device)[..., None, None]
    return layers.masked_fill_(layers < FAINT, 0)


def draw(
    network: ScatteringNetwork, codes: Codes, gain: Tensor, detail: Tensor | None = None
) -> Tensor:
    """The receiver's contrast (scene, y, x), with refinement's `detail` of that shape, if any.

    Where layers overlap, it is no more than either's.
    """
    layers = draw_layers(network, codes, gain)
    image = torch.minimum(layers.sum(dim=1), layers.amax(dim=(1, 2, 3))[:, None, None])
    return image if detail is None else (image + detail).clamp(min=0)


class Sensor:
    """Edits need a network with one slot for each object."""

    def __init__(self, network: ScatteringNetwork) -> None:
        self.network = network
        self.operator = Scattering(network.grid, network.rig, TOLERANCE)

    @torch.no_grad()
    def encode(
        self, fields: Tensor, prior: Prior | None = None, edit: Edit | None = None
    ) -> Transmission:
        return self.edited(self._read(fields, prior), prior, edit)

    def edited(self, sent: Transmission, prior: Prior | None, edit: Edit | None) -> Transmission:
        if edit and edit.conceals:
            sent = self._conceal(sent, edit, prior)
        # Changes come last, so that they too depend on nothing but the objects that are kept.
        changes = sorted((c for c in edit.commands if c.action == CHANGE), key=str) if edit else []
        applying = [_chance(sent, change) >= LIKELY for change in changes]
        for slot in {change.slot for change in changes}:
            done = torch.zeros_like(sent.changed)
            for change, applies in zip(changes, applying, strict=True):
                if change.slot == slot and (scenes := applies & ~done).any():
                    self._change(sent, change, scenes)
                    done |= scenes
            sent.changed.logical_and_(done)
        return sent

    def _read(self, fields: Tensor, prior: Prior | None) -> Transmission:
        """A prior rules captions out; α₀ is then the mean of the others, by their probability."""
        network = self.network
        codes = Codes(*(part.clone() for part in network.encode(fields)))
        scores = network.caption_scores(codes.prior)
        for slot, possible in enumerate(network.possible_captions(prior.possible) if prior else []):
            if not possible.all():
                scores[slot] = scores[slot].masked_fill(~possible.to(network.device), -1e9)
                words = network.vocabulary(network.captions[slot])
                codes.prior[:, slot] = scores[slot].softmax(dim=1) @ words
        gain = torch.ones(len(fields), network.slots)
        sent = Transmission(codes, gain, network.beliefs(scores), gain[:, 0] > 0)
        silent = ~fields.flatten(1).any(dim=1).cpu()  # training never shows an empty scene
        for slot in range(len(sent.beliefs)):
            self._clear(sent, slot, silent | bool(prior and not any(prior.possible[slot][1:])))
        return sent

    def _clear(self, sent: Transmission, slot: int, scenes: Tensor) -> None:
        """Make an object absent. A slot with no object has the same codes in every scene."""
        sent.beliefs[slot][scenes] = torch.eye(sent.beliefs[slot].shape[1])[0]
        if self.network.slots == 1:
            slot, scenes = 0, torch.stack([belief[:, 0] == 1 for belief in sent.beliefs]).all(dim=0)
        for part in (*sent.codes, sent.gain):
            part[scenes, slot] = 0

    def _conceal(self, seen: Transmission, edit: Edit, prior: Prior | None) -> Transmission:
        """Drop what is concealed, and make the codes of every other object anew.

        An object's own codes, and even the blur of its layer, tell of what lay beside it. So it is
        snapped to one outline and one of three contrasts, simulated alone, and encoded again.
        """
        kept = torch.stack([belief[:, 0] < 0.5 for belief in seen.beliefs], dim=1)
        for command in edit.commands:
            if command.action == CONCEAL:
                kept[:, command.slot] &= _chance(seen, command) < RULED_OUT
            elif command.action == KEEP_IF:
                kept[:, command.slot] &= _chance(seen, command) >= LIKELY
        layers = draw_layers(self.network, seen.codes, seen.gain)
        if seen.detail is not None:  # detail far from an object may belong to a concealed one
            layers = (layers + seen.detail * (spread(layers, REACH) > HAZE)).clamp(min=0)
        for slot, scenes in enumerate(kept.T):
            self._clear(seen, slot, ~scenes)
            if scenes.any():
                band = by_kind_and_band(seen.beliefs[slot][scenes]).sum(1).argmax(1)
                alone = snapped(layers[scenes, slot], CONTRASTS[band].to(layers.device))
                alone = alone.lerp(
                    layers[scenes, slot], SOFT_SHARE[slot] * (layers[scenes, slot] > HAZE)
                )
                anew = self._read(self.operator(alone), prior)
                prior_code, residual = (part[:, slot] for part in anew.codes)
                seen.codes.prior[scenes, slot] = prior_code
                seen.codes.residual[scenes, slot] = self.network.soften(prior_code, residual, slot)
                seen.gain[scenes, slot], seen.beliefs[slot][scenes] = (
                    anew.gain[:, slot],
                    anew.beliefs[slot],
                )
        return seen._replace(detail=None)

    def _change(self, sent: Transmission, change: Command, scenes: Tensor) -> None:
        """A new kind takes the old object's place and contrast; a new contrast scales its layer."""
        network, slot, (kinds, bands) = self.network, change.slot, change.target
        codes, gain = Codes(*(part[scenes] for part in sent.codes)), sent.gain[scenes]
        old = by_kind_and_band(sent.beliefs[slot][scenes])
        kind, band = (old.sum(axis) / old.sum((1, 2))[:, None] for axis in (2, 1))
        layers = draw_layers(network, codes, gain)
        if bands:
            band = torch.eye(band.shape[1])[min(bands)].expand_as(band)
        if kinds:
            kind = torch.eye(kind.shape[1])[min(kinds)].expand_as(kind)
            states = 1 + min(kinds) * band.shape[1] + band.argmax(dim=1)
            codes.prior[:, slot] = network.vocabulary(network.captions[slot])[states]
            codes.residual[:, slot] = self._placed(codes, layers, slot)
            layers = draw_layers(network, codes, gain)
        peak = layers[:, slot].amax(dim=(1, 2)).clamp(min=FAINT).cpu()
        factor = band @ CONTRASTS / peak
        gain[:, slot] *= factor
        if sent.detail is not None:
            sent.detail[scenes, slot] *= 0 if kinds else factor.to(network.device)[:, None, None]
        for part, new in zip((*sent.codes, sent.gain), (*codes, gain), strict=True):
            part[scenes] = new
        belief = (kind[:, :, None] * band[:, None]).flatten(1)
        sent.beliefs[slot][scenes] = torch.nn.functional.pad(belief, (1, 0))

    def _placed(self, codes: Codes, layers: Tensor, slot: int) -> Tensor:
        """The Δα of a typical object where `layers` has the old one, or a step aside if crowded."""
        places, others = centroids(layers.square()), layers.sum(dim=1) - layers[:, slot]
        residuals, costs = [], []
        for step in SIDE_STEPS:
            residuals.append(self.network.place(places + places.new_tensor([0, step])))
            drawn = self.network.layers(codes._replace(residual=residuals[-1]))[:, slot]
            overlap = torch.minimum(drawn, others).sum(dim=(1, 2)) / drawn.sum(dim=(1, 2))
            costs.append(overlap + STEP_COST * abs(step))
        best = torch.stack(costs).argmin(dim=0)
        return torch.stack(residuals)[best, torch.arange(len(best)), slot]


def spread(layers: Tensor, cells: int) -> Tensor:
    """The mean over a square of `cells`, which is odd."""
    for size in ((cells, 1), (1, cells)):
        layers = avg_pool2d(layers, size, 1, (size[0] // 2, size[1] // 2))
    return layers


def _chance(sent: Transmission, command: Command) -> Tensor:
    return sent.beliefs[command.slot][:, command.condition.matches(command.slot)].sum(dim=1)
