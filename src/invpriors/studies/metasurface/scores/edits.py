"""Whether edits of people do what they ask, judged on the drawn skeletons alone."""

import numpy as np
import torch

from invpriors.studies.metasurface.close_ups import CloseUps
from invpriors.studies.metasurface.language.orders import Order, Orders, for_subject
from invpriors.studies.metasurface.scenes.actions import (
    ACTION_NAMES,
    SUBJECTS,
    TOGETHER,
)
from invpriors.studies.metasurface.scenes.people import People
from invpriors.studies.metasurface.scenes.room import PLACES, place_at
from invpriors.studies.metasurface.scenes.skeleton import facing, turned
from invpriors.studies.metasurface.scores.poses import joint_errors, matched
from invpriors.studies.metasurface.sensor import PoseSensor

NEAR = 0.15  # m of mean joint error within which a person counts as the one that was meant
CLASSIFIER_SCENES = 3000  # of training, whose poses name an action
MEANINGS = {
    "concealed_shown": "the subject who was to be concealed is drawn",
    "other_kept": "the other subject is still drawn",
    "concealed_as_asked": "of two subjects, the named one is gone and the other unchanged",
    "action_as_asked": "the named subject does the ordered action, and the other is unchanged",
    "place_as_asked": "the named subject is at the ordered place in his pose, the other unchanged",
    "swap_as_asked": "two at different places are each at the other's, in their own poses",
}


class ActionClassifier:
    """Names the action of the nearest known pose, whatever its place and heading."""

    def __init__(self, known: People) -> None:
        self.poses = self._features(known)[known.present]
        self.actions = known.action[known.present]

    @staticmethod
    def _features(people: People) -> torch.Tensor:
        joints = np.nan_to_num(centred(people).joints.swapaxes(1, 2))
        upright = turned(joints, -facing(joints.mean(axis=2))[..., None, None])
        return torch.from_numpy(upright).float().flatten(2)

    def __call__(self, people: People) -> np.ndarray:
        nearest = torch.cdist(self._features(people).flatten(0, 1), self.poses).argmin(dim=1)
        return np.where(people.present, self.actions[nearest.numpy()].reshape(-1, SUBJECTS), -1)


def centred(people: People, at: np.ndarray | float = 0) -> People:
    """`people`, with each person moved to `at` (scene, subject, xy)."""
    joints = people.joints.copy()
    joints[..., :2] += (at - people.positions)[:, None, :, None]
    return People(joints, people.action)


def edit_scores(
    sensor: PoseSensor,
    close_ups: CloseUps,
    truth: People,
    classify: ActionClassifier,
    obeyed: bool = True,
) -> dict[str, np.ndarray]:
    """The scores (scene,) of edits. The scenes cycle through the subjects, actions and places.

    Unless the edits are `obeyed`, they are left out, as a control.
    """
    scores = {name: np.full(len(truth), np.nan) for name in MEANINGS}
    cycle, ordered_subject = np.divmod(np.arange(len(truth)), SUBJECTS)
    both = truth.present[:, 0] & truth.present[:, 1]

    def near(found: People, wanted: People) -> np.ndarray:
        return joint_errors(found, wanted) < NEAR

    def edit(scenes: np.ndarray, subject: int, order: Order) -> People:
        return sensor.reconstruct(
            close_ups[scenes], for_subject(subject, order) if obeyed else None
        )

    for subject, other in ((0, 1), (1, 0)):
        turn = ordered_subject == subject
        found = matched(edit(turn, subject, Order(conceal=True)), truth[turn])[0]
        drawn = np.where(truth[turn].present, found.present, np.nan)
        alone = ~found.present[:, subject] & near(found, truth[turn])[:, other]
        scores["concealed_shown"][turn] = drawn[:, subject]
        scores["other_kept"][turn] = drawn[:, other]
        scores["concealed_as_asked"][turn] = np.where(both[turn], alone, np.nan)
        for index, action in enumerate(ACTION_NAMES):
            if (some := turn & both & (cycle % len(ACTION_NAMES) == index)).any():
                found = edit(some, subject, Order(action=action))
                doing = classify(found) == index
                rest = doing if action in TOGETHER else near(found, truth[some])
                scores["action_as_asked"][some] = doing[:, subject] & rest[:, other]
        for index, place in enumerate(PLACES):
            if (some := turn & both & (cycle % len(PLACES) == index)).any():
                found = edit(some, subject, Order(place=place))
                arrived = place_at(np.nan_to_num(found.positions[:, subject])) == index
                arrived &= near(centred(found), centred(truth[some]))[:, subject]
                scores["place_as_asked"][some] = arrived & near(found, truth[some])[:, other]
    places = place_at(np.nan_to_num(truth.positions))
    apart = both & (places[:, 0] != places[:, 1])
    found = sensor.reconstruct(close_ups[apart], Orders(swap=True) if obeyed else None)
    found = matched(found, centred(truth[apart], truth[apart].positions[:, ::-1]))[0]
    arrived = place_at(np.nan_to_num(found.positions)) == places[apart, ::-1]
    kept = near(centred(found), centred(truth[apart]))
    scores["swap_as_asked"][apart] = (arrived & kept).all(axis=1)
    return scores
