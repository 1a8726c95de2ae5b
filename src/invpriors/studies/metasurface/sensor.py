"""From close-ups to people: encode them, edit the codes, and decode those."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
import torch

from invpriors.files.models import read_model
from invpriors.priors.semantic import Codes
from invpriors.studies.metasurface.close_ups import CloseUps
from invpriors.studies.metasurface.language.orders import Orders
from invpriors.studies.metasurface.language.sentences import SCENES, state_of, subject_and_action
from invpriors.studies.metasurface.network import PoseNetwork
from invpriors.studies.metasurface.scenes.actions import ABSENT, ACTION_NAMES, BOUND_TO, TOGETHER
from invpriors.studies.metasurface.scenes.people import DISTANCES, People
from invpriors.studies.metasurface.scenes.room import PLACES

CONCEAL_FROM = 0.005  # the probability of being a concealed subject from which one is concealed
SIDEWAYS = np.isin(ACTION_NAMES, ["walk", "drawer", *TOGETHER])  # an ordered one faces along x
SPACING = 0.5  # m between two who are sent to one place
# The usual distance in m between two who do each action together, and 0 for the other actions.
PAIR_DISTANCE = np.array([np.mean(DISTANCES.get(name, (0, 0))) for name in ACTION_NAMES])


class EncodedPeople(NamedTuple):
    """Codes (scene, person or 1, feature), with `anchors` (scene, person, xy), NaN for nobody.

    `state` (scene, person) says who does what.
    """

    codes: Codes
    anchors: np.ndarray
    state: np.ndarray


@dataclass(frozen=True)
class PoseSensor:
    """A trained network, with the edits that can be made between its encoder and its decoder."""

    network: PoseNetwork

    @classmethod
    def read(cls, path: Path, device: torch.device) -> Self:
        """The sensor of a stored network."""
        return cls(read_model(path, PoseNetwork, device))

    def reconstruct(self, close_ups: CloseUps, orders: Orders | None = None) -> People:
        """The people in `close_ups`, edited as `orders` ask."""
        return self.decode(self.encode(close_ups, orders))

    @torch.no_grad()
    def encode(self, close_ups: CloseUps, orders: Orders | None = None) -> EncodedPeople:
        """The codes that a sensor would transmit for `close_ups`, edited as `orders` ask."""
        network = self.network
        anchors = close_ups.anchors.cpu().numpy().copy()
        there = ~np.isnan(anchors[..., 0])
        measured = close_ups.flattened()
        parts = network.encode(measured.view(-1, network.caption_set.group, measured.shape[2]))
        codes = Codes(*(part.view(len(there), len(part) // len(there), -1) for part in parts))
        if not network.captions:  # with no words, the people are only counted
            counted = state_of(np.arange(there.shape[1]), np.where(there, 0, ABSENT))
            return EncodedPeople(codes, anchors, counted)
        scores = network.caption_scores(parts.prior)[0].cpu()
        if network.variant == "objects":
            own = torch.nn.functional.pad(scores.unflatten(0, there.shape), (0, 1))
            scores = own[:, 0, SCENES[:, 0]] + own[:, 1, SCENES[:, 1]]
        wrong_count = torch.from_numpy((SCENES[:, 1] != ABSENT) != there[:, 1:])
        posterior = scores.masked_fill(wrong_count, -torch.inf).softmax(1).numpy()
        subjects = subject_and_action(SCENES)[0]
        first = posterior @ (subjects[:, 0] == 0)  # who is on the left settles who the other is
        named = subjects[:, 0] == (first < 0.5)[:, None]
        state = np.where(there, SCENES[(posterior * named).argmax(axis=1)], ABSENT)
        encoded = EncodedPeople(codes, anchors, state)
        if network.variant == "objects":
            hidden = np.flatnonzero([order.conceal for order in (orders or Orders()).subjects])
            _drop(encoded, posterior @ np.isin(subjects, hidden) >= CONCEAL_FROM)
        if orders:
            self._edit(encoded, orders)
        return encoded

    @torch.no_grad()
    def decode(self, encoded: EncodedPeople) -> People:
        """The people that `encoded` describes, each as the subject that it names."""
        joints = self._local_joints(encoded)
        joints[..., :2] += encoded.anchors[:, :, None, None]
        subject, action = subject_and_action(encoded.state)
        scene, person = np.nonzero(~np.isnan(joints[:, :, 0, 0, 0]))
        people = People(np.full_like(joints.swapaxes(1, 2), np.nan), np.full_like(action, ABSENT))
        people.joints[scene, :, subject[scene, person]] = joints[scene, person]
        people.action[scene, subject[scene, person]] = action[scene, person]
        return people

    def _local_joints(self, encoded: EncodedPeople) -> np.ndarray:
        """The joints (scene, person, frame, joint, xyz) about the anchors."""
        codes = Codes(*(part.flatten(0, 1)[:, None] for part in encoded.codes))
        joints = self.network.local_joints(self.network.decode(codes))
        return joints.reshape(*encoded.state.shape, *joints.shape[2:]).cpu().numpy()

    def _pelvis(self, encoded: EncodedPeople) -> np.ndarray:
        return np.nan_to_num(self._local_joints(encoded)[:, :, :, 0, :2].mean(axis=2))

    def _edit(self, encoded: EncodedPeople, orders: Orders) -> None:
        """Change actions and places. An order on two people applies only where both are shown."""
        codes, anchors, state = encoded
        subject, action = subject_and_action(state)
        hidden = np.array([order.conceal for order in orders.subjects])
        shown = (subject != ABSENT) & ~hidden[subject]
        both = shown.all(axis=1)
        start = anchors + self._pelvis(encoded)
        positions = np.where(both[:, None, None] & orders.swap, start[:, ::-1], start)
        ordered = np.zeros_like(shown)
        places = np.full(shown.shape, "", object)
        for number, order in enumerate(orders.subjects):
            own = shown & (subject == number) & (both[:, None] | (order.action not in TOGETHER))
            if order.action:
                action[own] = ACTION_NAMES.index(order.action)
                ordered |= own
            if place := BOUND_TO.get(order.action or "", order.place):
                positions[own] = PLACES[place][1]
                places[own] = place
        side = np.where(positions[:, :1, 0] > positions[:, 1:, 0], [1, -1], [-1, 1])
        gap = np.where((places[:, 0] == places[:, 1]) & (places[:, 0] != ""), SPACING, 0)
        pair_distance = PAIR_DISTANCE[action]
        gap = np.where(ordered.all(axis=1) & (pair_distance[:, 0] > 0), pair_distance[:, 0], gap)
        positions[gap > 0] = positions[gap > 0].mean(axis=1, keepdims=True)
        positions[..., 0] += side * gap[:, None] / 2

        state[:] = state_of(subject, action)
        if self.network.variant == "objects":
            facing = SIDEWAYS[action] * np.where((pair_distance > 0) & (side > 0), 2, 1)
            codes.prior[ordered] = self.network.vocabulary.priors[state[ordered]]
            codes.residual[ordered] = self.network.typical[state[ordered], facing[ordered]]
        else:
            self._redescribe(encoded, ordered, hidden)
        moved = ordered | ((positions != start).any(axis=2) & shown)
        anchors[moved] = (positions - self._pelvis(encoded))[moved]

    def _redescribe(self, encoded: EncodedPeople, ordered: np.ndarray, hidden: np.ndarray) -> None:
        """The paper's edit: α₀ of the changed description, with its command to conceal."""
        codes, _, state = encoded
        subject, action = subject_and_action(state)
        without_partner = (self.network.caption_set.rows(state) == ABSENT)[:, None] & ~ordered
        state[:] = state_of(subject, np.where(without_partner & (action >= 0), 0, action))
        scenes = (ordered.any(axis=1) | hidden.any()) & (state[:, 0] != ABSENT)
        rows = self.network.caption_set.rows(state[scenes], hidden)
        codes.prior[scenes, 0] = self.network.vocabulary.priors[rows]


def _drop(encoded: EncodedPeople, dropped: np.ndarray) -> None:
    """Erase the people `dropped` (scene, person). One who remains comes first, from either side."""
    dropped = dropped | (encoded.state == ABSENT)
    parts: list[Any] = [*encoded.codes, encoded.anchors, encoded.state]
    for part, nothing in zip(parts, (0, 0, np.nan, ABSENT), strict=True):
        part[dropped] = nothing
        part[dropped[:, 0]] = part[dropped[:, 0]][:, [1, 0]]
