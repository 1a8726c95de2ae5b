"""Scores of a network on MARS. Frames of one take are alike, so each take gives one number."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from invpriors.language.sentences import SentenceReader
from invpriors.priors.semantic import Codes
from invpriors.studies.mars.learning import Frames
from invpriors.studies.mars.network import RadarNetwork
from invpriors.studies.mars.sentences import (
    CAPTIONS,
    CONCEALMENTS,
    EXERCISES,
    NAMES,
    UNSEEN_COMMANDS,
)

CONCEAL_FROM = 0.002  # the probability of a name from which our sensor sends nothing
WINDOWS = 3  # of the past, from which it tells the name
ACTIVE = 0.7  # the phase from which a single skeleton shows its exercise
NEAR = 0.1  # m of mean joint error, within which a person is unchanged


class Encoded:
    """A network's codes of all `frames`. With `shuffled` clouds, it is a control."""

    @torch.no_grad()
    def __init__(self, network: RadarNetwork, frames: Frames, shuffled: bool = False) -> None:
        self.network, self.frames = network, frames
        order = torch.arange(len(frames))
        if shuffled:
            order = torch.randperm(len(frames), generator=torch.Generator().manual_seed(0))
        parts = [network.posterior(frames.windows(own, network.frames)) for own in order.split(256)]
        self.codes = Codes(*map(torch.cat, zip(*(part.codes for part in parts), strict=True)))
        chances = torch.cat([part.scores[0] for part in parts]).softmax(dim=1).cpu()
        self.caption = chances.argmax(dim=1)
        table = chances.unflatten(1, (len(NAMES), -1))
        self.names, self.exercise = table.sum(dim=2), table.sum(dim=1).argmax(dim=1)
        self.joints = self.drawn()

    @torch.no_grad()
    def drawn(self, texts: Sequence[str] = ()) -> Tensor:
        """The skeletons, with α₀ of `texts` in place of the encoder's own if they are given."""
        prior = SentenceReader.of(self.network)(texts)[:, None] if texts else self.codes.prior
        return self.network.joints(self.network.decode(Codes(prior, self.codes.residual))).cpu()

    def concealing(self, subjects: Tensor) -> Tensor:
        """The paper's concealment: its own caption, followed by the command."""
        pairs = zip(self.caption.tolist(), subjects.tolist(), strict=True)
        return self.drawn([f"{CAPTIONS[own]} {CONCEALMENTS[named]}" for own, named in pairs])

    def withheld(self, subjects: Tensor) -> Tensor:
        """Ours: whether the sensor sends nothing, as the person might be the one to conceal.

        Windows that do not overlap are separate evidence of his name.
        """
        frames, step = self.frames, self.network.frames
        past = torch.arange(len(frames))[:, None] - step * torch.arange(WINDOWS)
        evidence = (self.names[past.clamp(min=0)] + 1e-9).log() * (past >= frames.first[:, None])[
            ..., None
        ]
        return evidence.sum(dim=1).softmax(dim=1).gather(1, subjects[:, None])[:, 0] >= CONCEAL_FROM

    def by_take(self, values: Tensor, counted: Tensor | None = None) -> np.ndarray:
        """The mean (take,) of the `values` (frame,) that are `counted`."""
        weights = torch.ones(len(values)) if counted is None else counted.float()
        takes = self.frames.caption.unique(return_inverse=True)[1]
        return (takes.bincount(values.float() * weights) / takes.bincount(weights)).numpy()


def pose_scores(found: Encoded) -> dict[str, np.ndarray]:
    """Of the skeletons and the captions."""
    frames = found.frames
    errors = (found.joints - frames.joints).nan_to_num(1)
    rmse = found.by_take(errors.square().sum(dim=2).mean(dim=1)) ** 0.5
    exercise, person = (
        found.exercise == frames.exercise,
        found.names.argmax(dim=1) == frames.subject,
    )
    return {
        "error": found.by_take(errors.abs().mean(dim=(1, 2))),
        "rmse_under_10cm": 1.0 * (rmse < 0.1),
        "exercise_right": found.by_take(exercise),
        "person_right": found.by_take(person),
        "caption_right": found.by_take(exercise & person),
    }


def edit_scores(found: Encoded, known: Frames, obeyed: bool = True) -> dict[str, np.ndarray]:
    """Of edits, judged on the drawn skeletons. Unless they are `obeyed`, they are left out.

    A skeleton's exercise is that of the nearest of the `known` ones that are in mid-movement.
    """
    frames = found.frames
    turn = torch.arange(len(frames))
    poses = (known.joints - known.joints[:, :1])[known.phase > ACTIVE].flatten(1)

    def does(joints: Tensor, exercise: Tensor) -> np.ndarray:
        nearest = torch.cdist((joints - joints[:, :1]).nan_to_num().flatten(1), poses).argmin(dim=1)
        named = known.exercise[known.phase > ACTIVE][nearest]
        return found.by_take(named == exercise, frames.phase > ACTIVE)

    recorded = len(EXERCISES) - 1  # subject 4 lacks the last
    ordered = (frames.exercise + 1 + turn % (recorded - 1)) % recorded
    said = [*zip(turn.tolist(), found.names.argmax(dim=1).tolist(), ordered.tolist(), strict=True)]
    usual = [CAPTIONS[who * len(EXERCISES) + what] for _, who, what in said]
    unseen = [
        UNSEEN_COMMANDS[n // recorded % len(UNSEEN_COMMANDS)].format(
            NAMES[who], EXERCISES[what][1 + n % 2]
        )
        for n, who, what in said
    ]
    other = (frames.subject + 1 + turn % (len(NAMES) - 1)) % len(NAMES)
    hidden, kept = (
        found.concealing(who) if obeyed else found.joints for who in (frames.subject, other)
    )
    unchanged = (kept - found.joints).norm(dim=2).mean(dim=1) < NEAR
    gone = hidden[:, 0, 0].isnan()
    return {
        "action_as_asked": does(found.drawn(usual * obeyed), ordered),
        "unseen_as_asked": does(found.drawn(unseen * obeyed), ordered),
        "judge_right": does(frames.joints, frames.exercise),
        "concealed_as_asked": found.by_take(gone & unchanged),
        "concealed_shown": found.by_take(~gone),
        "ours_shown": found.by_take(~(found.withheld(frames.subject) & obeyed)),
        "ours_other_kept": found.by_take(~(found.withheld(other) & obeyed)),
    }
