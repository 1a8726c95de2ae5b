"""Whether edits of people do what they ask, judged on the drawn skeletons alone."""

from collections.abc import Callable

import numpy as np
import torch

from invpriors.studies.metasurface.language.orders import Order, Orders
from invpriors.studies.metasurface.scenes.actions import ACTION_NAMES, SUBJECTS, TOGETHER
from invpriors.studies.metasurface.scenes.cast import People
from invpriors.studies.metasurface.scenes.room import PLACES, place_at
from invpriors.studies.metasurface.scenes.skeleton import facing, turned
from invpriors.studies.metasurface.scores.poses import distances, matched

NEAR = 0.15  # m of mean joint error within which a person counts as the one that was meant
Editor = Callable[[np.ndarray, Orders | None], People]  # the scenes that a mask selects, edited
MEANINGS = {
    "concealed_shown": "the subject who was to be concealed is drawn",
    "other_kept": "the other subject is still drawn",
    "kept_error": "his joint error then, in m",
    "unedited_error": "his joint error without the edit, in m",
    "action_as_asked": "the named subject does the ordered action, and the other is unchanged",
    "place_as_asked": "the named subject is at the ordered place in his pose, the other unchanged",
    "swap_as_asked": "the two have traded places and kept their poses",
}


class ActionJudge:
    """Names the action of the most similar true pose, whatever its place and heading."""

    def __init__(self, known: People) -> None:
        self.poses, self.actions = self._features(known)[known.present], known.action[known.present]

    @staticmethod
    def _features(people: People) -> torch.Tensor:
        joints = np.nan_to_num(centred(people).joints.swapaxes(1, 2))
        upright = turned(joints, -facing(joints.mean(axis=2))[..., None, None])
        return torch.from_numpy(upright).float().flatten(2)

    def __call__(self, people: People) -> np.ndarray:
        nearest = torch.cdist(self._features(people).flatten(0, 1), self.poses).argmin(dim=1)
        return np.where(people.present, self.actions[nearest.numpy()].reshape(-1, SUBJECTS), -1)


def centred(people: People, at: np.ndarray | float = 0) -> People:
    """With each person moved to `at`, (scene, subject, xy)."""
    joints = people.joints.copy()
    joints[..., :2] += (at - people.positions)[:, None, :, None]
    return People(joints, people.action)


def for_subject(subject: int, order: Order) -> Orders:
    """An action of two goes to both."""
    return Orders(
        tuple(
            order if s == subject or order.action in TOGETHER else Order() for s in range(SUBJECTS)
        )
    )


def edit_scores(edit: Editor, truth: People, judge: ActionJudge) -> dict[str, np.ndarray]:
    """Scene n gets the n-th order of each kind, in a cycle over subjects, actions and places."""
    scores = {name: np.full(len(truth), np.nan) for name in MEANINGS}
    number, both = np.arange(len(truth)), truth.present[:, 0] & truth.present[:, 1]
    unedited = distances(matched(edit(number >= 0, None), truth)[0], truth).mean(axis=2)

    def near(found: People, wanted: People) -> np.ndarray:
        return distances(found, wanted).mean(axis=2) < NEAR

    for subject in range(SUBJECTS):
        turn, other = number % SUBJECTS == subject, 1 - subject
        found = matched(edit(turn, for_subject(subject, Order(conceal=True))), truth[turn])[0]
        there, kept = truth[turn].present, found.present[:, other] & truth[turn].present[:, other]
        scores["concealed_shown"][turn] = np.where(
            there[:, subject], found.present[:, subject], np.nan
        )
        scores["other_kept"][turn] = np.where(there[:, other], kept, np.nan)
        errors = distances(found, truth[turn]).mean(axis=2)
        scores["kept_error"][turn] = np.where(kept, errors[:, other], np.nan)
        scores["unedited_error"][turn] = np.where(kept, unedited[turn, other], np.nan)
        for index, action in enumerate(ACTION_NAMES):
            if (some := turn & both & (number // SUBJECTS % len(ACTION_NAMES) == index)).any():
                found = edit(some, for_subject(subject, Order(action=action)))
                doing = judge(found) == index
                rest = doing if action in TOGETHER else near(found, truth[some])
                scores["action_as_asked"][some] = doing[:, subject] & rest[:, other]
        for index, place in enumerate(PLACES):
            if (some := turn & both & (number // SUBJECTS % len(PLACES) == index)).any():
                found = edit(some, for_subject(subject, Order(place=place)))
                arrived = place_at(np.nan_to_num(found.positions[:, subject])) == index
                posed = near(centred(found), centred(truth[some]))[:, subject]
                scores["place_as_asked"][some] = (
                    arrived & posed & near(found, truth[some])[:, other]
                )
    traded = centred(truth[both], truth[both].positions[:, ::-1])
    found = matched(edit(both, Orders(swap=True)), traded)[0]
    scores["swap_as_asked"][both] = near(found, traded).all(axis=1)
    return scores
