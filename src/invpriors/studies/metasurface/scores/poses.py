"""Scores of reconstructed people, one for each scene. NaN marks a scene that does not apply."""

from collections.abc import Sequence

import numpy as np
import torch

from invpriors.studies.metasurface.language.sentences import places_of
from invpriors.studies.metasurface.scenes.actions import ABSENT
from invpriors.studies.metasurface.scenes.body import BACKGROUND, PARTS, front_view
from invpriors.studies.metasurface.scenes.cast import People

UNMATCHED = 1.0  # m: the error of a missed or an invented person
MEANINGS = {
    "joint_error": ("mean distance of the joints", "m"),
    "rmse": ("root mean square distance of the joints", "m"),
    "rmse_under_10cm": ("that is under 10 cm", "1"),
    "action_right": ("share of the people whose action is named right", "1"),
    "identity_right": ("share of the people who are named right", "1"),
    "place_right": ("share of the people whose place is named right", "1"),
    "caption_right": ("all names and actions are right", "1"),
    "silhouette": ("IoU of the silhouette", "1"),
    "parts": ("mean IoU of the parts that either image shows", "1"),
}


def mean_where(values: np.ndarray, counted: np.ndarray) -> np.ndarray:
    """Along the last axis."""
    total, count = np.where(counted, values, 0).sum(axis=-1), counted.sum(axis=-1)
    return np.where(count > 0, total / np.maximum(count, 1), np.nan)


def distances(found: People, truth: People) -> np.ndarray:
    """(scene, subject, frame × joint), for equal places on the subject axis."""
    apart = np.linalg.norm(found.joints - truth.joints, axis=-1).swapaxes(1, 2)
    return np.nan_to_num(apart.reshape(*truth.action.shape, -1), nan=UNMATCHED)


def matched(found: People, truth: People) -> tuple[People, np.ndarray]:
    """`found` with each person in the place of the true one nearby, and whether that swapped them.

    A wrong name is thus no error of the joints.
    """
    swapped = People(found.joints[:, :, ::-1], found.action[:, ::-1])
    straight, crossed = (
        (distances(each, truth).mean(axis=2) * (each.present | truth.present)).sum(axis=1)
        for each in (found, swapped)
    )
    swap = crossed < straight
    joints = np.where(swap[:, None, None, None, None], swapped.joints, found.joints)
    return People(joints, np.where(swap[:, None], swapped.action, found.action)), swap


def pose_scores(found: People, truth: People) -> dict[str, np.ndarray]:
    found, swap = matched(found, truth)
    apart, either, real = distances(found, truth), found.present | truth.present, truth.present
    same_action = found.action == truth.action
    rmse = np.sqrt(mean_where(np.square(apart).mean(axis=2), either))
    return {
        "joint_error": mean_where(apart.mean(axis=2), either),
        "rmse": rmse,
        "rmse_under_10cm": np.where(either.any(axis=1), rmse < 0.1, np.nan),
        "action_right": mean_where(same_action, real & (truth.action > ABSENT)),
        "identity_right": mean_where(found.present & ~swap[:, None], real),
        "place_right": mean_where(places_of(found) == places_of(truth), real),
        "caption_right": np.where(real.any(axis=1), same_action.all(axis=1) & ~swap, np.nan),
    }


def pictures(people: People, girths: Sequence[float], frame: int = 0) -> np.ndarray:
    """The 24-part front views (scene, z, x) of one frame."""
    joints, girth = torch.from_numpy(people.joints[:, frame]), torch.tensor(girths)
    return torch.cat([front_view(j, girth.expand(len(j), -1)) for j in joints.split(64)]).numpy()


def silhouette_iou(found: np.ndarray, truth: np.ndarray) -> np.ndarray:
    left, right = (image.reshape(len(image), -1) != BACKGROUND for image in (found, truth))
    return mean_where(left & right, left | right)


def picture_scores(found: np.ndarray, truth: np.ndarray) -> dict[str, np.ndarray]:
    labels, scene = len(PARTS) + 1, np.arange(len(truth))[:, None, None]
    pairs = (scene * labels + found) * labels + truth
    table = np.bincount(pairs.ravel(), minlength=len(truth) * labels**2).reshape(-1, labels, labels)
    both = table.diagonal(axis1=1, axis2=2)
    either = table.sum(axis=1) + table.sum(axis=2) - both
    parts = mean_where((both / np.maximum(either, 1))[:, 1:], either[:, 1:] > 0)
    return {"silhouette": silhouette_iou(found, truth), "parts": parts}
