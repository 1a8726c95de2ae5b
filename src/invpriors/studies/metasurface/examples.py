"""Training batches for the metasurface studies: close-ups of people, and their skeletons."""

import numpy as np
import torch
import xarray as xr
from torch import Generator, Tensor

from invpriors.studies.metasurface.close_ups import LEVELS, CloseUps
from invpriors.studies.metasurface.language.sentences import state_of, subject_and_action
from invpriors.studies.metasurface.network import PoseNetwork
from invpriors.studies.metasurface.scenes.actions import ABSENT, ACTION_NAMES, SUBJECTS
from invpriors.studies.metasurface.scenes.skeleton import MIRRORED_JOINTS, mirrored_name
from invpriors.training.semantic import ENCODED, Batch

PRECISION = 100  # the weight of a squared metre
# A mirror or running backwards would turn these into something that the subjects never do.
ONE_SIDED = np.isin(ACTION_NAMES, ["sit", "kick", "drawer", "handshake", "hug"])
ONE_WAY = np.isin(ACTION_NAMES, ["walk", "kick", "carry"])
MIRRORED_ACTIONS = np.array([ACTION_NAMES.index(mirrored_name(name)) for name in ACTION_NAMES])


class PoseExamples:
    """Random batches of `scenes`, as `training_scenes` makes them. A case is one code's people.

    A batch ends with a share whose true caption is `described` to the decoder, and one that is
    `commanded` to change.
    """

    def __init__(
        self, network: PoseNetwork, scenes: xr.Dataset, described: float = 0, commanded: float = 0
    ) -> None:
        self.network = network
        self.described = described if network.captions else 0
        self.commanded = commanded if network.variant == "sentence" else 0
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
        caption = network.caption_set.rows(state)
        described, commanded = (int(share * count) for share in (self.described, self.commanded))
        given = np.where(np.arange(count) < count - described - commanded, ENCODED, caption)
        if commanded:
            given[-commanded:] = self._command(local[-commanded:], state[-commanded:], random)
        rows = torch.from_numpy(np.stack([caption, given])).to(network.device)
        texts = rows[..., None][..., : len(network.captions)]  # `data` has no slot for a text
        target = network.target(torch.from_numpy(local))[:, None].to(network.device)
        weight = target.new_tensor(PRECISION)
        return Batch(self.measured(view, anchor), texts[0], texts[1], target, (), weight)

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
        self, local: np.ndarray, state: np.ndarray, random: np.random.Generator
    ) -> np.ndarray:
        """Rows of random edits, which conceal or change an action. `local` becomes their result."""
        caption_set = self.network.caption_set
        count = len(state)
        subject, _ = subject_and_action(state)
        conceals = random.random(count) < 0.5
        choices = np.array([[1, 0], [0, 1], [1, 1]], bool)
        hidden = choices[random.choice(3, count, p=[0.45, 0.45, 0.1])] & conceals[:, None]
        donors = random.choice(self.cases, count)
        offered = state_of(subject, subject_and_action(self.state[donors])[1])
        fits = (state != ABSENT) & (self.state[donors] != ABSENT) & ~conceals[:, None]
        taken = fits & (np.arange(SUBJECTS) == random.integers(SUBJECTS, size=(count, 1)))
        for fallback in (fits, False):  # an action of two is taken whole, or not at all
            impossible = caption_set.rows(np.where(taken, offered, state)) == ABSENT
            taken = np.where(impossible[:, None], fallback, taken)
        local[taken] = self.local[donors][taken]
        local[np.take_along_axis(hidden, subject, axis=1)] = np.nan
        return caption_set.rows(np.where(taken, offered, state), hidden)
