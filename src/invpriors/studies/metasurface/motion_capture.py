"""BVH files as takes on the 19 joints."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from invpriors.errors import InputError
from invpriors.files.formats.bvh import Motion, read_bvh
from invpriors.files.registry import FILES, fetch
from invpriors.studies.metasurface.scenes.actions import ACTION_NAMES, UNLABELLED
from invpriors.studies.metasurface.scenes.captures import Take
from invpriors.studies.metasurface.scenes.skeleton import BONES, JOINTS, PARENTS

# What rigs call each joint after its side, the least ambiguous first.
LIMBS = {
    "shoulder": ("upperarm", "uparm", "humerus", "arm", "shldr", "shoulder"),
    "elbow": ("forearm", "lowerarm", "lowarm", "elbow", "radius"),
    "wrist": ("wrist", "hand"),
    "hip": ("upleg", "upperleg", "thigh", "femur", "hip", "leg"),
    "knee": ("lowerleg", "lowleg", "shin", "calf", "knee", "tibia", "leg"),
    "ankle": ("ankle", "foot"),
}
UPRIGHT = 0.8  # the cosine between the vertical and the line from the ankles to the head
# The file's axes that become x, y and z, which stay right-handed.
AXES = ([1, 2, 0], [2, 0, 1], [0, 1, 2])  # where x, y or z is up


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
    motion = read_bvh(path)
    numbers = _joint_numbers(motion, path)
    sign, up = _up_axis(motion, numbers)
    nodes = motion.positions[1:, :, AXES[up]] * [sign, 1, sign]
    at = {joint: nodes[:, number] for joint, number in numbers.items()}
    # Rigs differ in the torso, so it is taken as straight, from between the hips to the shoulders.
    at["pelvis"], top = ((at[f"left {j}"] + at[f"right {j}"]) / 2 for j in ("hip", "shoulder"))
    at["spine"] = (at["pelvis"] + top) / 2
    at["neck"] = top + 0.04 * (top - at["pelvis"])
    at["head"], at["crown"] = (at["neck"] + reach * (at["head"] - top) for reach in (1, 2))
    joints = np.stack([at[name] for name in JOINTS], axis=1)
    return np.arange(len(joints)) * motion.frame_time, joints


def _joint_numbers(motion: Motion, path: Path) -> dict[str, int]:
    """The nodes of the head and the limbs. Words that most names share are a prefix or suffix."""
    words = [re.findall("[A-Z]?[a-z]+|[A-Z]+(?![a-z])", n.split(":")[-1]) for n in motion.names]
    counts = Counter(word for own in words for word in set(own))
    shared = {word for word, count in counts.items() if count > 0.7 * sum(map(bool, words))}
    named = {
        "".join(word for word in own if word not in shared).lower(): number
        for number, own in reversed(list(enumerate(words)))
    }

    def find(joint: str, names: Sequence[str]) -> int:
        for name in names:
            if name in named:
                return named[name]
        raise InputError(f"{path}: no joint is named as the {joint}, such as {names[0]}.")

    numbers = {"head": find("head", ["head"])}
    for side in ("left", "right"):
        for joint, stems in LIMBS.items():
            names = [n for s in stems for n in (side + s, side[0] + s, s + side, s + side[0])]
            numbers[f"{side} {joint}"] = find(f"{side} {joint}", names)
        if (ankle := numbers[f"{side} ankle"]) not in motion.parents:
            raise InputError(f"{path}: the {side} ankle has no toe or end site.")
        numbers[f"{side} toe"] = motion.parents.index(ankle)
    if len(set(numbers.values())) < len(numbers):
        raise InputError(f"{path}: the joints' names do not tell the thighs from the shins.")
    return numbers


def _up_axis(motion: Motion, numbers: Mapping[str, int]) -> tuple[int, int]:
    """Its sign and its number: an axis along which the skeleton stands, at rest or in some frame.

    Of several, it is the one along which the lowest point stays at one level, near 0: the floor.
    """
    poses = np.concatenate([motion.rest[None], motion.positions])
    ankles = poses[:, [numbers["left ankle"], numbers["right ankle"]]].mean(axis=1)
    body = poses[:, numbers["head"]] - ankles
    body /= np.linalg.norm(body, axis=1, keepdims=True).clip(min=1e-30)
    axes = [(sign, axis) for sign in (1, -1) for axis in range(3)]

    def distance_from_floor(axis: tuple[int, int]) -> float:
        lowest = (axis[0] * motion.positions[1:, :, axis[1]]).min(axis=1)
        return lowest.std() + 0.1 * abs(lowest.mean())

    standing = [(sign, axis) for sign, axis in axes if (sign * body[:, axis] > UPRIGHT).any()]
    return min(standing or axes, key=distance_from_floor)
