"""Training batches for the metasurface studies: close-ups of people, and their skeletons."""

import numpy as np
import torch
from torch import Generator, Tensor

from invpriors.studies.metasurface.close_ups import LEVELS, Sights
from invpriors.studies.metasurface.language.sentences import state_of, subject_and_action
from invpriors.studies.metasurface.network import PoseNetwork, Sightings
from invpriors.studies.metasurface.scenes.actions import ABSENT, ACTION_NAMES, SUBJECTS
from invpriors.studies.metasurface.scenes.skeleton import MIRRORED_JOINTS, mirrored_name
from invpriors.training.semantic import OWN, Batch

PRECISION = 100  # the weight of a squared metre
# A mirror or running backwards would turn these into something that the subjects never do.
ONE_SIDED = np.isin(ACTION_NAMES, ["sit", "kick", "drawer", "handshake", "hug"])
ONE_WAY = np.isin(ACTION_NAMES, ["walk", "kick", "carry"])
MIRRORED_ACTIONS = np.array([ACTION_NAMES.index(mirrored_name(name)) for name in ACTION_NAMES])


class PoseExamples:
    """A batch ends with a share that is `described` to the decoder, and one that is `commanded`."""

    def __init__(
        self, network: PoseNetwork, sights: Sights, described: float = 0, commanded: float = 0
    ) -> None:
        self.network = network
        self.shares = (
            described * bool(network.captions),
            commanded * (network.variant == "sentence"),
        )
        self.view, self.anchor, self.local, self.state = (
            each.reshape(-1, network.wording.group, *each.shape[2:]) for each in sights[1:]
        )
        self.cases = np.flatnonzero(self.state[:, 0] != ABSENT)

    def seen_captions(self) -> list[str]:
        return self.network.wording.captions

    def measured(self, cases: np.ndarray) -> Tensor:
        views, anchors = (torch.from_numpy(each[cases]) for each in (self.view, self.anchor))
        return Sightings(views / LEVELS, anchors).flattened().to(self.network.device)

    def __call__(self, count: int, generator: Generator) -> Batch:
        network, wording = self.network, self.network.wording
        random = np.random.default_rng(int(torch.randint(2**62, (), generator=generator)))
        view, anchor, local, state = self._varied(random.choice(self.cases, count), random)
        caption = wording.rows(state)
        described, commanded = (int(share * count) for share in self.shares)
        told = np.where(np.arange(count) < count - described - commanded, OWN, caption)
        if commanded:
            told[-commanded:] = self._command(local[-commanded:], state[-commanded:], random)
        measured = Sightings(torch.from_numpy(view) / LEVELS, torch.from_numpy(anchor)).flattened()
        rows = (
            torch.from_numpy(each)[:, None][:, : len(network.captions)] for each in (caption, told)
        )
        target = network.drawing(torch.from_numpy(local))[:, None]
        measured, true, given, target = (x.to(network.device) for x in (measured, *rows, target))
        return Batch(measured, true, given, target, (), target.new_tensor(PRECISION))

    def _varied(self, cases: np.ndarray, random: np.random.Generator) -> tuple[np.ndarray, ...]:
        """Half of the cases that allow it are mirrored, and half run backwards."""
        arrays = view, anchor, local, state = tuple(
            each[cases] for each in (self.view, self.anchor, self.local, self.state)
        )
        subject, action = subject_and_action(state)
        mirror, reverse = (
            (random.random(len(cases)) < 0.5) & ~(barred[action] & (action != ABSENT)).any(axis=1)
            for barred in (ONE_SIDED, ONE_WAY)
        )
        view[reverse], local[reverse] = view[reverse, :, ::-1], local[reverse, :, ::-1]
        view[mirror], local[mirror] = (
            view[mirror, ..., ::-1],
            local[mirror][..., MIRRORED_JOINTS, :],
        )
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
        """Half conceal a name; half give someone another scene's action. `local` becomes that."""
        wording, count = self.network.wording, len(state)
        subject, _ = subject_and_action(state)
        conceals = random.random(count) < 0.5
        hidden = np.array([[1, 0], [0, 1], [1, 1]], bool)[
            random.choice(3, count, p=[0.45, 0.45, 0.1])
        ]
        hidden &= conceals[:, None]
        donors = random.choice(self.cases, count)
        offered = state_of(subject, subject_and_action(self.state[donors])[1])
        fits = (state != ABSENT) & (self.state[donors] != ABSENT) & ~conceals[:, None]
        taken = fits & (np.arange(SUBJECTS) == random.integers(SUBJECTS, size=(count, 1)))
        for fallback in (fits, False):  # an action of two is taken whole, or not at all
            impossible = wording.rows(np.where(taken, offered, state)) == ABSENT
            taken = np.where(impossible[:, None], fallback, taken)
        local[taken] = self.local[donors][taken]
        local[np.take_along_axis(hidden, subject, axis=1)] = np.nan
        return wording.rows(np.where(taken, offered, state), hidden)
