"""Scores of reconstructed people, one for each scene. NaN marks a scene that does not apply."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
import xarray as xr

from invpriors.files.netcdf import variable
from invpriors.studies.metasurface.close_ups import CloseUps
from invpriors.studies.metasurface.language.sentences import places_of
from invpriors.studies.metasurface.scenes.actions import ABSENT
from invpriors.studies.metasurface.scenes.body import BACKGROUND, PARTS, front_view
from invpriors.studies.metasurface.scenes.people import People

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


def stack_scores(dims: str, scores: Sequence[Any], name: str, *meaning: str) -> xr.Variable:
    """The score `name` with `dims`, from nested lists of dictionaries of scores (scene,)."""
    table = np.array(scores)
    values = np.reshape([each[name] for each in table.flat], (*table.shape, -1))
    return variable(dims, values, *(meaning or MEANINGS[name]))


def _mean_where(values: np.ndarray, counted: np.ndarray) -> np.ndarray:
    """The mean of the `counted` values along the last axis, and NaN if there are none."""
    total = np.where(counted, values, 0).sum(axis=-1)
    count = counted.sum(axis=-1)
    return np.where(count > 0, total / np.maximum(count, 1), np.nan)


def _distances(found: People, truth: People) -> np.ndarray:
    """Each joint's error (scene, subject, frame × joint), with no matching of the subjects."""
    apart = np.linalg.norm(found.joints - truth.joints, axis=-1).swapaxes(1, 2)
    return np.nan_to_num(apart.reshape(*truth.action.shape, -1), nan=UNMATCHED)


def joint_errors(found: People, truth: People) -> np.ndarray:
    """The mean distance (scene, subject) of the joints, with no matching of the subjects."""
    return _distances(found, truth).mean(axis=2)


def matched(found: People, truth: People) -> tuple[People, np.ndarray]:
    """`found` with each person in the place of the true one nearby, and whether that swapped them.

    A wrong name is thus no error of the joints.
    """
    swapped = People(found.joints[:, :, ::-1], found.action[:, ::-1])
    straight, crossed = (
        (joint_errors(each, truth) * (each.present | truth.present)).sum(axis=1)
        for each in (found, swapped)
    )
    swap = crossed < straight
    joints = np.where(swap[:, None, None, None, None], swapped.joints, found.joints)
    return People(joints, np.where(swap[:, None], swapped.action, found.action)), swap


def pose_scores(found: People, truth: People) -> dict[str, np.ndarray]:
    """The scores (scene,) of the joints and the captions, by their names in `MEANINGS`."""
    found, swap = matched(found, truth)
    apart = _distances(found, truth)
    real = truth.present
    either = found.present | real
    same_action = found.action == truth.action
    rmse = np.sqrt(_mean_where(np.square(apart).mean(axis=2), either))
    return {
        "joint_error": _mean_where(apart.mean(axis=2), either),
        "rmse": rmse,
        "rmse_under_10cm": np.where(either.any(axis=1), rmse < 0.1, np.nan),
        "action_right": _mean_where(same_action, real & (truth.action > ABSENT)),
        "identity_right": _mean_where(found.present & ~swap[:, None], real),
        "place_right": _mean_where(places_of(found) == places_of(truth), real),
        "caption_right": np.where(real.any(axis=1), same_action.all(axis=1) & ~swap, np.nan),
    }


def with_others_echoes(close_ups: CloseUps) -> CloseUps:
    """For a control: each scene keeps its anchors, with the views of another of as many people."""
    people = close_ups.anchors[..., 0].isfinite().sum(dim=1)
    views = close_ups.views.clone()
    for count in people.unique():
        views[people == count] = views[people == count].roll(1, 0)
    return CloseUps(views, close_ups.anchors)


def pictures(people: People, girths: Sequence[float]) -> np.ndarray:
    """The 24-part front views (scene, z, x) of the first frame."""
    chunks = torch.from_numpy(people.joints[:, 0]).split(64)
    girth = torch.tensor(girths)
    return torch.cat([front_view(each, girth.expand(len(each), -1)) for each in chunks]).numpy()


def silhouette_iou(found: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """The intersection over union (scene,) of what two sets of images (scene, z, x) show."""
    left, right = (image.reshape(len(image), -1) != BACKGROUND for image in (found, truth))
    return _mean_where(left & right, left | right)


def picture_scores(found: np.ndarray, truth: np.ndarray) -> dict[str, np.ndarray]:
    """The IoU (scene,) of the silhouette and of the parts, for front views (scene, z, x)."""
    labels = len(PARTS) + 1
    pairs = (np.arange(len(truth))[:, None, None] * labels + found) * labels + truth
    table = np.bincount(pairs.ravel(), minlength=len(truth) * labels**2).reshape(-1, labels, labels)
    both = table.diagonal(axis1=1, axis2=2)
    either = table.sum(axis=1) + table.sum(axis=2) - both
    parts = _mean_where((both / np.maximum(either, 1))[:, 1:], either[:, 1:] > 0)
    return {"silhouette": silhouette_iou(found, truth), "parts": parts}
