"""BVH files as takes on the 19 joints."""

import re
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pybvh

from invpriors.errors import InputError
from invpriors.files.registry import FILES, fetch
from invpriors.studies.metasurface.scenes.actions import ACTION_NAMES
from invpriors.studies.metasurface.scenes.captures import UNLABELLED, Take
from invpriors.studies.metasurface.scenes.skeleton import BONES, JOINTS, PARENTS

# What rigs call each joint after its side, the least ambiguous first.
LIMBS = {
    "shoulder": ("arm", "upperarm", "uparm", "shldr", "shoulder"),
    "elbow": ("forearm", "lowerarm", "lowarm", "elbow"),
    "wrist": ("hand", "wrist"),
    "hip": ("upleg", "upperleg", "thigh", "hip"),
    "knee": ("leg", "lowerleg", "lowleg", "shin", "calf", "knee"),
    "ankle": ("foot", "ankle"),
}
# The file's axes that become x, y and z, which stay right-handed.
AXES = {"x": [1, 2, 0], "y": [2, 0, 1], "z": [0, 1, 2]}


def read_takes(entries: Sequence[Mapping[str, Any]]) -> list[Take]:
    """Read a take for each entry, which has `files`, one a performer, and may have an `action`."""
    takes = []
    for entry in entries:
        paths = [fetch(name) if name in FILES else Path(name) for name in entry["files"]]
        seconds, positions = zip(*map(_read_joints, paths), strict=True)
        name = " and ".join(path.stem for path in paths)
        if any(not np.array_equal(each, seconds[0]) for each in seconds):
            raise InputError(f"{name}: two performers' files must have the same frames.")
        joints = np.stack(positions, axis=1)
        bones = joints[:, :, 1:] - joints[:, :, PARENTS]
        legs = [number for number, bone in enumerate(BONES) if bone.endswith(("knee", "ankle"))]
        height = np.linalg.norm(bones[:, :, legs], axis=-1).mean() / BONES["left knee"][1]
        action = ACTION_NAMES.index(entry["action"]) if "action" in entry else UNLABELLED
        takes.append(Take(name, seconds[0], bones, joints[:, :, 0, :2] / height, action))
    return takes


def _read_joints(path: Path) -> tuple[np.ndarray, np.ndarray]:
    """Seconds, and joints (time, joint, xyz) with z up. Frame 0, often a T-pose, is left out."""
    try:
        with warnings.catch_warnings(action="ignore"):
            motion = pybvh.read_bvh_file(path)
        nodes = motion.node_positions()[1:]
    except (ValueError, IndexError, StopIteration) as error:
        raise InputError(f"{path}: this is not a whole BVH file ({error}).") from error
    if not len(nodes) or not np.isfinite(nodes).all():
        raise InputError(f"{path}: it needs two or more frames, of finite numbers.")
    sign, up = motion.world_up
    nodes = nodes[..., AXES[up]] * ([1, 1, 1] if sign == "+" else [-1, 1, -1])
    numbers = {
        re.sub("[^a-z]", "", name.split(":")[-1].lower()): number
        for name, number in reversed(motion.node_index.items())
    }

    def find(joint: str, names: Sequence[str]) -> int:
        for name in names:
            if name in numbers:
                return numbers[name]
        raise InputError(f"{path}: no joint is named as the {joint}, such as {names[0]}.")

    at = {"head": nodes[:, find("head", ["head"])]}
    for side in ("left", "right"):
        for joint, stems in LIMBS.items():
            names = [n for s in stems for n in (side + s, side[0] + s, s + side, s + side[0])]
            number = find(f"{side} {joint}", names)
            at[f"{side} {joint}"] = nodes[:, number]
        at[f"{side} toe"] = nodes[:, number + 1]  # nodes come depth first, and the ankle came last
    # Rigs differ in the torso, so it is taken as straight, from between the hips to the shoulders.
    at["pelvis"], top = ((at[f"left {j}"] + at[f"right {j}"]) / 2 for j in ("hip", "shoulder"))
    at["spine"] = (at["pelvis"] + top) / 2
    at["neck"] = top + 0.04 * (top - at["pelvis"])
    at["head"], at["crown"] = (at["neck"] + reach * (at["head"] - top) for reach in (1, 2))
    joints = np.stack([at[name] for name in JOINTS], axis=1)
    return np.arange(len(joints)) * motion.frame_time, joints
