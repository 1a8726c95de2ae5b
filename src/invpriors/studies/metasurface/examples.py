"""Training batches for the metasurface studies: close-ups of people, and their skeletons."""

import numpy as np
import torch
import xarray as xr
from torch import Generator, Tensor

from invpriors.studies.metasurface.close_ups import LEVELS, CloseUps
from invpriors.studies.metasurface.language.sentences import (
    bound_places,
    concealment,
    sentence,
    state_of,
    subject_and_action,
)
from invpriors.studies.metasurface.network import MID_ROOM, PoseNetwork
from invpriors.studies.metasurface.scenes.actions import ABSENT, ACTION_NAMES
from invpriors.studies.metasurface.scenes.room import PLACE_CENTRES, PLACES, place_at
from invpriors.studies.metasurface.scenes.skeleton import (
    MIRRORED_JOINTS,
    mirrored_name,
)
from invpriors.training.semantic import Batch, counts

PRECISION = 100  # the weight of a squared metre
KEPT_OFFSET = 0.5  # of a moved person from his place's centre; with all, he would often miss it
# A mirror or running backwards would turn these into something that the subjects never do.
ONE_SIDED = np.isin(ACTION_NAMES, ["sit", "kick", "drawer", "handshake", "hug"])
ONE_WAY = np.isin(ACTION_NAMES, ["walk", "kick", "carry"])
MIRRORED_ACTIONS = np.array([ACTION_NAMES.index(mirrored_name(name)) for name in ACTION_NAMES])


class PoseExamples:
    """Random batches of `scenes`, as `training_scenes` makes them. A case is one code's people.

    A batch ends with a share whose true caption is `described` to the decoder, and one that is
    `commanded`: half of that to conceal the subject, and half with another place in its sentence.
    """

    def __init__(
        self, network: PoseNetwork, scenes: xr.Dataset, described: float = 0, commanded: float = 0
    ) -> None:
        self.network = network
        self.described = described if network.captions else 0
        self.commanded = commanded if network.placed else 0
        self.view, self.anchor, self.local, self.state = (
            scenes[name].to_numpy().reshape(-1, network.caption_set.group, *scenes[name].shape[2:])
            for name in ("view", "anchor", "local", "state")
        )
        self.cases = np.flatnonzero(self.state[:, 0] != ABSENT)

    def seen_captions(self) -> list[str]:
        """The captions that training shows, which are all of them."""
        return self.network.caption_set.captions

    def measured(self, view: np.ndarray, anchor: np.ndarray) -> Tensor:
        """The network's input (case, person, feature) for stored close-ups and their anchors."""
        close_ups = CloseUps(torch.from_numpy(view) / LEVELS, torch.from_numpy(anchor))
        return close_ups.flattened().to(self.network.device)

    def __call__(self, count: int, generator: Generator) -> Batch:
        network = self.network
        random = np.random.default_rng(int(torch.randint(2**62, (), generator=generator)))
        view, anchor, local, state = self._augmented(random.choice(self.cases, count), random)
        commanded, described = counts(count, self.commanded, self.described)
        own = torch.arange(count, device=network.device) < count - described - commanded
        rows = self.rows(state, anchor)
        caption = torch.from_numpy(rows[:, None][:, : len(network.captions)]).to(network.device)
        given = torch.zeros(count, 1, network.prior_size, device=network.device)
        if network.captions:
            given[~own] = network.vocabulary.priors[caption[~own]]
        if network.placed:
            local[..., :2] += (anchor - MID_ROOM)[:, :, None, None]
            if commanded:
                edited = np.s_[-commanded:, 0]
                given[edited] = self._command(local[edited], state[edited], anchor[edited], random)
        target = network.target(torch.from_numpy(local))[:, None].to(network.device)
        weight = target.new_tensor(PRECISION)
        return Batch(self.measured(view, anchor), caption, given, own, target, (), weight)

    def rows(self, state: np.ndarray, anchor: np.ndarray) -> np.ndarray:
        """The row (case,) of each case's true caption in the vocabulary."""
        return self.network.caption_set.rows(state[:, 0], place_at(anchor[:, 0]))

    def _augmented(self, cases: np.ndarray, random: np.random.Generator) -> tuple[np.ndarray, ...]:
        """Half of the cases that allow it are mirrored, and half run backwards."""
        arrays = tuple(each[cases] for each in (self.view, self.anchor, self.local, self.state))
        view, anchor, local, state = arrays
        subject, action = subject_and_action(state)
        mirror, reverse = (
            (random.random(len(cases)) < 0.5) & ~(barred[action] & (action != ABSENT)).any(axis=1)
            for barred in (ONE_SIDED, ONE_WAY)
        )
        for each in (view, local):
            each[reverse] = each[reverse, :, ::-1]
        view[mirror] = view[mirror, ..., ::-1]
        local[mirror] = local[mirror][..., MIRRORED_JOINTS, :]
        anchor[mirror, :, 0] *= -1
        local[mirror, ..., 0] *= -1
        mirrored = np.where(action == ABSENT, ABSENT, MIRRORED_ACTIONS[action])
        state[mirror] = state_of(subject, mirrored)[mirror]
        if state.shape[1] > 1:
            both = mirror & (state[:, 1] != ABSENT)
            for each in arrays:
                each[both] = each[both, ::-1]
        return arrays

    def _command(
        self, joints: np.ndarray, state: np.ndarray, anchor: np.ndarray, random: np.random.Generator
    ) -> Tensor:
        """α₀ (case, feature) of random edits, which `joints` (case, frame, joint, xyz) obey."""
        vocabulary = self.network.vocabulary
        names = np.array(self.network.caption_set.names)
        subject, action = subject_and_action(state)
        hidden = random.random(len(state)) < 0.5
        old = bound_places(state, place_at(anchor))
        new = np.where(hidden, old, (old + random.integers(1, len(PLACES), len(old))) % len(PLACES))
        shift = PLACE_CENTRES[new] + KEPT_OFFSET * (anchor - PLACE_CENTRES[old]) - anchor
        joints[..., :2] += shift[:, None, None]
        joints[hidden] = np.nan
        said = np.stack([subject, action, new], axis=1).tolist()
        priors = vocabulary([sentence([names[s]], [a], [p]) for s, a, p in said])
        priors[hidden] += vocabulary([*map(concealment, names[subject[hidden]])])
        return priors
