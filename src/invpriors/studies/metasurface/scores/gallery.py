"""What the figures show of the first test scenes."""

from collections.abc import Mapping, Sequence

import numpy as np
import xarray as xr

from invpriors.files.netcdf import variable
from invpriors.studies.metasurface.close_ups import CloseUps
from invpriors.studies.metasurface.language.orders import Order, Orders, for_subject
from invpriors.studies.metasurface.language.sentences import captions
from invpriors.studies.metasurface.scenes.actions import ACTION_NAMES, GLOSSES
from invpriors.studies.metasurface.scenes.people import People, Subjects
from invpriors.studies.metasurface.scores.poses import matched, pictures
from invpriors.studies.metasurface.sensor import PoseSensor

EDITS = [  # one for each example
    for_subject(0, Order(action="stretch")),
    Orders(swap=True),
    for_subject(1, Order(action="sit")),
    for_subject(0, Order(action="handshake")),
    for_subject(1, Order(action="wave-left", place="door")),
]
CONCEALMENTS = [for_subject(number % 2, Order(conceal=True)) for number in range(len(EDITS))]
SEQUENCES = 40


def gallery(
    sensors: Mapping[str, PoseSensor], close_ups: CloseUps, truth: People, subjects: Subjects
) -> xr.Dataset:
    """The first scenes with both subjects: as they are, and as each sensor finds them.

    The paper's method also conceals and alters them, or ours if that is the only one.
    Sequences are the first in which somebody's action has a meaning as body language.
    """
    moving = truth.joints.shape[1] > 1
    speaking = np.isin(ACTION_NAMES, list(GLOSSES))[truth.action].any(axis=1)
    scenes = np.flatnonzero(truth.present.all(axis=1) & (speaking | (not moving)))[: len(EDITS)]
    rows = {"truth": truth[scenes]}
    texts = [captions(rows["truth"], subjects.names, moving, glossed=moving)]
    for name in sorted(sensors, reverse=True):  # the paper's method first
        sensor = sensors[name]
        rows[name] = sensor.reconstruct(close_ups[scenes])
        texts.append(captions(rows[name], subjects.names, moving, glossed=moving))
        edits = {"concealed": CONCEALMENTS, "altered": EDITS} if len(rows) == 2 else {}
        for edit, orders in edits.items():
            edited = [
                sensor.reconstruct(close_ups[scenes[n, None]], o) for n, o in enumerate(orders)
            ]
            rows[edit] = People.concatenate(edited)
            texts.append([each.words(subjects.names) for each in orders])
    joints = [row.joints for row in rows.values()]
    images = [pictures(row, subjects.girths) for row in rows.values()]
    numbers = {
        "joints": variable("row example frame subject joint xyz", joints, "joints", "m"),
        "picture": variable("row example z x", images, "part"),
        "text": variable("row example", texts, "the caption, or the edit"),
    }
    return xr.Dataset(numbers, {"row": list(rows), "example": scenes})


def predictions(found: People, truth: People, names: Sequence[str]) -> dict[str, xr.Variable]:
    """The name and action that each true person gets, and the first scenes' joints and captions."""
    placed, swapped = matched(found, truth)
    who = np.where(placed.present, np.arange(2) ^ swapped[:, None], -1)
    first = found[:SEQUENCES]
    joints = [each.joints[:SEQUENCES] for each in (truth, found)]
    return {
        "true_action": variable("scene subject", truth.action, "action; −1 for nobody"),
        "named_action": variable("scene subject", placed.action, "the action that he is given"),
        "named_subject": variable("scene subject", who, "the name that he is given"),
        "all_joints": variable("side sequence frame subject joint xyz", joints, "true, found", "m"),
        "caption": variable("sequence", captions(first, names, True), "caption"),
        "glossed": variable("sequence", captions(first, names, True, True), "with body language"),
    }
