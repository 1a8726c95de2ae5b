"""The 19 joints. A pose is the direction of each bone, so bones keep their lengths."""

import numpy as np

_SIDE = {  # parent, and the bone's length as a share of the body's height
    "shoulder": ("neck", 0.105),
    "elbow": ("shoulder", 0.17),
    "wrist": ("elbow", 0.15),
    "hip": ("pelvis", 0.055),
    "knee": ("hip", 0.245),
    "ankle": ("knee", 0.245),
    "toe": ("ankle", 0.085),
}
BONES = {
    "spine": ("pelvis", 0.13),
    "neck": ("spine", 0.17),
    "head": ("neck", 0.045),
    "crown": ("head", 0.125),
} | {
    f"{side} {joint}": (f"{side} {parent}" if parent in _SIDE else parent, length)
    for side in ("left", "right")
    for joint, (parent, length) in _SIDE.items()
}
JOINTS = ["pelvis", *BONES]
PARENTS = [JOINTS.index(parent) for parent, _ in BONES.values()]
OTHER_SIDE = {"left": "right", "right": "left"}
SOLE = 0.02  # m from the floor to the lowest joint


def mirrored_name(name: str) -> str:
    """`name` with "left" and "right" exchanged."""
    side = next((side for side in OTHER_SIDE if side in name), "")
    return name.replace(side, OTHER_SIDE.get(side, ""))


MIRRORED_JOINTS = [JOINTS.index(mirrored_name(name)) for name in JOINTS]


def joints_of(directions: np.ndarray, height: np.ndarray | float) -> np.ndarray:
    """Bones' directions (..., bone, xyz) → joints (..., joint, xyz) that stand over the origin."""
    lengths = height * np.array([length for _, length in BONES.values()])
    bones = directions * (lengths / np.linalg.norm(directions, axis=-1))[..., None]
    joints = np.zeros((*bones.shape[:-2], len(JOINTS), 3), np.float32)
    for bone, parent in enumerate(PARENTS):
        joints[..., bone + 1, :] = joints[..., parent, :] + bones[..., bone, :]
    joints[..., 2] += SOLE - joints[..., 2].min(axis=-1, keepdims=True)
    return joints


def turned(vectors: np.ndarray, angle: np.ndarray) -> np.ndarray:
    """`vectors` (..., xyz) turned counter-clockwise about the vertical."""
    x, y, z = np.moveaxis(vectors, -1, 0)
    cos, sin = np.cos(angle), np.sin(angle)
    return np.stack(np.broadcast_arrays(cos * x - sin * y, sin * x + cos * y, z), axis=-1)


def facing(joints: np.ndarray) -> np.ndarray:
    """The hips' heading in radians, counter-clockwise from −y, of `joints` (..., joint, xyz)."""
    across = joints[..., JOINTS.index("left hip"), :] - joints[..., JOINTS.index("right hip"), :]
    return np.arctan2(across[..., 1], across[..., 0])
