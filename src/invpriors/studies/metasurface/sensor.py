"""From close-ups to people: encode them, edit the codes, and draw."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch

from invpriors.priors.semantic import Codes
from invpriors.studies.metasurface.language.orders import Orders
from invpriors.studies.metasurface.language.sentences import (
    IS_TOGETHER,
    SCENES,
    state_of,
    subject_and_action,
)
from invpriors.studies.metasurface.network import PoseNetwork, Sightings
from invpriors.studies.metasurface.scenes.actions import (
    ABSENT,
    ACTION_NAMES,
    BOUND_TO,
    SUBJECTS,
    TOGETHER,
)
from invpriors.studies.metasurface.scenes.cast import DISTANCES, People
from invpriors.studies.metasurface.scenes.room import PLACES

RULED_OUT = 0.005  # a person is concealed from this probability of being a concealed subject on
SIDEWAYS = np.isin(ACTION_NAMES, ["walk", "drawer", *TOGETHER])  # an ordered one faces along x
ELBOW_ROOM = 0.5  # m between two who are sent to one place


class Sent(NamedTuple):
    """Codes (scene, person or 1, feature); `anchors` (scene, person, xy) are NaN for nobody.

    `state` (scene, person) says who does what.
    """

    codes: Codes
    anchors: np.ndarray
    state: np.ndarray


@dataclass(frozen=True)
class PoseSensor:
    network: PoseNetwork

    @torch.no_grad()
    def encode(self, seen: Sightings, orders: Orders | None = None) -> Sent:
        network, anchors = self.network, seen.anchors.cpu().numpy().copy()
        there = ~np.isnan(anchors[..., 0])
        measured = seen.flattened()
        parts = network.encode(measured.view(-1, network.wording.group, measured.shape[2]))
        codes = Codes(*(part.view(len(there), len(part) // len(there), -1) for part in parts))
        if not network.captions:  # with no words, the people are only counted
            return Sent(
                codes, anchors, np.where(there, state_of(np.arange(SUBJECTS), 0 * there), ABSENT)
            )
        scores = network.caption_scores(parts.prior)[0].cpu()
        if network.variant == "objects":
            own = torch.nn.functional.pad(scores.unflatten(0, there.shape), (0, 1))
            scores = own[:, 0, SCENES[:, 0]] + own[:, 1, SCENES[:, 1]]
        wrong_count = (SCENES[:, 1] != ABSENT) != there[:, 1:]
        belief = scores.masked_fill(torch.from_numpy(wrong_count), -torch.inf).softmax(1).numpy()
        subjects = subject_and_action(SCENES)[0]
        first = belief @ (subjects[:, 0] == 0)  # who is on the left settles who the other is
        named = subjects[:, 0] == (first < 0.5)[:, None]
        sent = Sent(
            codes, anchors, np.where(there, SCENES[(belief * named).argmax(axis=1)], ABSENT)
        )
        if orders and network.variant == "objects":
            hidden = [number for number, order in enumerate(orders.subjects) if order.conceal]
            self._conceal(sent, belief @ np.isin(subjects, hidden) >= RULED_OUT)
        elif network.variant == "objects":
            self._conceal(sent, ~there)
        if orders:
            self._change(sent, orders)
        return sent

    @torch.no_grad()
    def decode(self, sent: Sent) -> People:
        """A subject's place in the result is that of the name that the codes give him."""
        joints = self._local(sent.codes)
        joints[..., :2] += sent.anchors[:, :, None, None]
        subject, action = subject_and_action(sent.state)
        scene, person = np.nonzero(~np.isnan(joints[:, :, 0, 0, 0]))
        people = People(np.full_like(joints.swapaxes(1, 2), np.nan), np.full_like(action, ABSENT))
        people.joints[scene, :, subject[scene, person]] = joints[scene, person]
        people.action[scene, subject[scene, person]] = action[scene, person]
        return people

    def _local(self, codes: Codes) -> np.ndarray:
        """(scene, person, frame, joint, xyz) about the anchors."""
        drawing = self.network.decode(Codes(*(part.flatten(0, 1)[:, None] for part in codes)))
        joints = self.network.local_joints(drawing)
        return joints.reshape(-1, SUBJECTS, *joints.shape[2:]).cpu().numpy()

    def _conceal(self, sent: Sent, gone: np.ndarray) -> None:
        """Drop those people's codes. One who is left comes first, whichever side he was on."""
        gone = gone | (sent.state == ABSENT)
        parts: list[Any] = [*sent.codes, sent.anchors, sent.state]
        for part, nothing in zip(parts, (0, 0, np.nan, ABSENT), strict=True):
            part[gone] = nothing
            part[gone[:, 0]] = part[gone[:, 0]][:, [1, 0]]

    def _change(self, sent: Sent, orders: Orders) -> None:
        """An order on two people is carried out only where both are shown."""
        subject, before = subject_and_action(sent.state)
        hidden = np.array([order.conceal for order in orders.subjects])
        shown = (subject != ABSENT) & ~hidden[subject]
        both = shown.all(axis=1)
        positions = sent.anchors + self._pelvis(sent)
        start = positions.copy()
        if orders.swap:
            positions[both] = positions[both, ::-1]
        action, ordered, aims = (
            before.copy(),
            np.zeros_like(shown),
            np.full(shown.shape, "", object),
        )
        for number, order in enumerate(orders.subjects):
            own = shown & (subject == number) & (both[:, None] | (order.action not in TOGETHER))
            if order.action:
                action[own], ordered[own] = ACTION_NAMES.index(order.action), True
            if place := BOUND_TO.get(order.action or "", order.place):
                positions[own], aims[own] = PLACES[place][1], place
        right = positions[:, 0, 0] > positions[:, 1, 0]
        side = np.where(right[:, None], [1, -1], [-1, 1])
        gap = np.where((aims[:, 0] == aims[:, 1]) & (aims[:, 0] != ""), ELBOW_ROOM, 0)
        for name in TOGETHER:
            gap[ordered.all(axis=1) & (action[:, 0] == ACTION_NAMES.index(name))] = np.mean(
                DISTANCES[name]
            )
        positions[gap > 0] = positions[gap > 0].mean(axis=1, keepdims=True)
        positions[..., 0] += side * gap[:, None] / 2

        sent.state[:] = state_of(subject, action)
        if self.network.variant == "objects":
            facing = SIDEWAYS[action] * np.where(IS_TOGETHER[action] & (side > 0), 2, 1)
            sent.codes.prior[ordered] = self.network.vocabulary.priors[sent.state[ordered]]
            sent.codes.residual[ordered] = self.network.typical[
                sent.state[ordered], facing[ordered]
            ]
        else:
            self._retell(sent, ordered, hidden)
        moved = ordered | ((positions != start).any(axis=2) & shown)
        sent.anchors[moved] = (positions - self._pelvis(sent))[moved]

    def _retell(self, sent: Sent, ordered: np.ndarray, hidden: np.ndarray) -> None:
        """The paper's edit: α₀ of the changed description, with its command to conceal."""
        wording, (subject, action) = self.network.wording, subject_and_action(sent.state)
        left_alone = (wording.rows(sent.state) == ABSENT)[:, None] & ~ordered
        sent.state[:] = state_of(subject, np.where(left_alone & (action >= 0), 0, action))
        scenes = (ordered.any(axis=1) | hidden.any()) & (sent.state[:, 0] != ABSENT)
        rows = wording.rows(sent.state[scenes], hidden)
        sent.codes.prior[scenes, 0] = self.network.vocabulary.priors[rows]

    def _pelvis(self, sent: Sent) -> np.ndarray:
        return np.nan_to_num(self._local(sent.codes)[:, :, :, 0, :2].mean(axis=2))
