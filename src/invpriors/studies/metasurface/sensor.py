"""From close-ups to people: encode them, edit the codes, and decode those."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
import torch

from invpriors.errors import InputError
from invpriors.files.models import read_model
from invpriors.language.sentences import SentenceReader
from invpriors.priors.semantic import Codes
from invpriors.studies.metasurface.close_ups import CloseUps
from invpriors.studies.metasurface.language.orders import Orders
from invpriors.studies.metasurface.language.sentences import (
    IS_TOGETHER,
    SCENES,
    STATES,
    bound_places,
    concealment,
    sentence,
    state_of,
    subject_and_action,
)
from invpriors.studies.metasurface.network import MID_ROOM, PoseNetwork
from invpriors.studies.metasurface.ordered import destinations, ordered
from invpriors.studies.metasurface.scenes.actions import (
    ABSENT,
    SUBJECTS,
)
from invpriors.studies.metasurface.scenes.people import People
from invpriors.studies.metasurface.scenes.room import place_at

CONCEAL_FROM = 0.005  # the probability of being a concealed subject from which one is concealed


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
        cases = measured.view(-1, network.caption_set.group, measured.shape[2])
        parts, _, all_scores = network.posterior(cases)
        codes = Codes(*(part.view(len(there), len(part) // len(there), -1) for part in parts))
        if not network.captions:  # with no words, the people are only counted
            counted = state_of(np.arange(there.shape[1]), np.where(there, 0, ABSENT))
            return EncodedPeople(codes, anchors, counted)
        scores = all_scores[0].cpu()
        if network.caption_set.group == 1:
            states = network.caption_set.states[:, 0]  # a `placed` state has several captions
            scores = torch.stack([scores[:, states == n].logsumexp(1) for n in range(STATES)], 1)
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
        if orders and network.placed:
            self.tell(encoded, self._edited_sentences(encoded, orders))
        elif orders and network.variant == "objects":
            self._edit(encoded, orders)
        elif orders:
            raise InputError(f"This '{network.variant}' model takes no edits. Train it again.")
        return encoded

    def tell(self, encoded: EncodedPeople, texts: Sequence[str]) -> None:
        """Replace α₀ by that of each scene's text, unless it is empty, and change nothing else.

        Each person is drawn from the half of α₀ that speaks of the subject as whom he was named.
        """
        scenes = np.flatnonzero(texts)
        if len(scenes):
            halves = self._reader([texts[scene] for scene in scenes.tolist()]).unflatten(
                1, (SUBJECTS, -1)
            )
            named = subject_and_action(encoded.state[scenes])[0][..., None] == range(SUBJECTS)
            told = torch.from_numpy(named).to(halves)[..., None] * halves[:, None]
            encoded.codes.prior[scenes] = told.flatten(2)

    def _edited_sentences(self, encoded: EncodedPeople, orders: Orders) -> list[str]:
        """The paper's edit: each scene's own description, changed as `orders` ask.

        It updates the actions in `encoded.state`. Two who act together go to one place.
        """
        names = self.network.caption_set.names
        own = bound_places(encoded.state, place_at(np.nan_to_num(encoded.anchors)))
        subject, action, _, both, acts, asked = ordered(encoded.state, orders)
        place = np.where(both[:, None] & orders.swap, own[:, ::-1], own)
        place = np.where(acts & IS_TOGETHER[action], place[:, :1], place)
        place = np.where(asked == ABSENT, place, asked)
        encoded.state[:] = state_of(subject, action)
        pairs = zip(names, orders.subjects, strict=True)
        hidden = [concealment(name) for name, order in pairs if order.conceal]
        texts = []
        for people in np.stack([subject, action, place], axis=2).tolist():
            said = [sentence([names[s]], [a], [p]) for s, a, p in people if s != ABSENT]
            texts.append(" ".join(said + hidden))
        return texts

    @cached_property
    def _reader(self) -> SentenceReader:
        return SentenceReader.of(self.network)

    @torch.no_grad()
    def decode(self, encoded: EncodedPeople) -> People:
        """The people that `encoded` describes, each as the subject that it names."""
        joints = self._local_joints(encoded)
        anchors = 0 * encoded.anchors + MID_ROOM if self.network.placed else encoded.anchors
        joints[..., :2] += anchors[:, :, None, None]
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
        """Give an ordered action a typical Δα, and move the anchors."""
        codes, anchors, state = encoded
        asked = ordered(state, orders)
        acts = asked.has_new_action
        start = anchors + self._pelvis(encoded)
        positions, facing = destinations(start, asked, orders.swap)
        state[:] = state_of(asked.subject, asked.action)
        codes.prior[acts] = self.network.vocabulary.priors[state[acts]]
        codes.residual[acts] = self.network.typical[state[acts], facing[acts]]
        moved = acts | ((positions != start).any(axis=2) & asked.shown)
        anchors[moved] = (positions - self._pelvis(encoded))[moved]


def _drop(encoded: EncodedPeople, dropped: np.ndarray) -> None:
    """Erase the people `dropped` (scene, person). One who remains comes first, from either side."""
    dropped = dropped | (encoded.state == ABSENT)
    parts: list[Any] = [*encoded.codes, encoded.anchors, encoded.state]
    for part, nothing in zip(parts, (0, 0, np.nan, ABSENT), strict=True):
        part[dropped] = nothing
        part[dropped[:, 0]] = part[dropped[:, 0]][:, [1, 0]]
