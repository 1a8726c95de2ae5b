"""What the figures show of the first test scenes."""

from collections.abc import Mapping

import numpy as np
import xarray as xr

from invpriors.files.netcdf import variable
from invpriors.studies.metasurface.language.orders import Order, Orders
from invpriors.studies.metasurface.language.sentences import captions
from invpriors.studies.metasurface.scenes.cast import Cast, People
from invpriors.studies.metasurface.scores.edits import Editor, for_subject
from invpriors.studies.metasurface.scores.poses import matched, pictures

EDITS = [  # one for each example
    for_subject(0, Order(action="stretch")),
    Orders(swap=True),
    for_subject(1, Order(action="sit")),
    for_subject(0, Order(action="handshake")),
    for_subject(1, Order(action="wave-left", place="door")),
]
HIDES = [for_subject(number % 2, Order(conceal=True)) for number in range(len(EDITS))]
SEQUENCES = 40


def gallery(editors: Mapping[str, Editor], truth: People, cast: Cast) -> xr.Dataset:
    """The first scenes with both subjects: as they are, as `objects` finds them, and edited."""
    scenes = np.flatnonzero(truth.present.all(axis=1))[: len(EDITS)]
    rows = {"truth": truth[scenes], "objects": editors["objects"](scenes, None)}
    texts = [captions(row, cast.names, truth.joints.shape[1] > 1) for row in rows.values()]
    edits = {f"concealed: {name}": (editors[name], HIDES) for name in reversed([*editors])}
    for name, (edit, orders) in (edits | {"altered: objects": (editors["objects"], EDITS)}).items():
        rows[name] = People.concatenate([edit(scenes[n, None], o) for n, o in enumerate(orders)])
        texts.append([each.words(cast.names) for each in orders])
    joints = [row.joints for row in rows.values()]
    images = [pictures(row, cast.girths) for row in rows.values()]
    numbers = {
        "joints": variable("row example frame subject joint xyz", joints, "joints", "m"),
        "picture": variable("row example z x", images, "part"),
        "text": variable("row example", texts, "the caption, or the edit"),
    }
    return xr.Dataset(numbers, {"row": list(rows), "example": scenes})


def answers(found: People, truth: People, cast: Cast) -> dict[str, xr.Variable]:
    """What each true person is called, and the first scenes' joints and captions."""
    placed, swapped = matched(found, truth)
    who = np.where(placed.present, np.arange(2) ^ swapped[:, None], -1)
    joints = [each.joints[:SEQUENCES] for each in (truth, found)]
    return {
        "true_action": variable("scene subject", truth.action, "action; −1 for nobody"),
        "named_action": variable("scene subject", placed.action, "the action that he is given"),
        "named_subject": variable("scene subject", who, "the name that he is given"),
        "all_joints": variable("side sequence frame subject joint xyz", joints, "true, found", "m"),
        "caption": variable("sequence", captions(found[:SEQUENCES], cast.names, True), "caption"),
    }
