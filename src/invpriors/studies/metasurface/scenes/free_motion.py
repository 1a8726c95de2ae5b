"""Motion that follows no script: joint angles anywhere within a body's limits, and any gait."""

import numpy as np

from invpriors.studies.metasurface.scenes.actions import ACTION_NAMES, UNLABELLED
from invpriors.studies.metasurface.scenes.motions import limb, upright
from invpriors.studies.metasurface.scenes.people import People
from invpriors.studies.metasurface.scenes.skeleton import BONES, joints_of, turned

WALKING = 0.4  # the share of people who do
HEADING = 50  # degrees: the deviation from facing the metasurface, of most who do not walk


class _Dice:
    """Random numbers (person, 1) and smooth random curves (person, time). Angles are in degrees."""

    def __init__(self, count: int, times: np.ndarray, random: np.random.Generator) -> None:
        self.shape = (count, 1)
        self.times = times - times.mean()
        self.random = random
        self.liveliness = random.uniform(0.1, 1.1, self.shape)

    def uniform(self, low: float, high: float) -> np.ndarray:
        return self.random.uniform(low, high, self.shape)

    def chance(self, share: float | np.ndarray) -> np.ndarray:
        return self.uniform(0, 1) < share

    def curve(self, low: float, high: float, skew: float = 1) -> np.ndarray:
        """It wanders between the limits, and the nearer to `low` the larger the `skew`."""
        level = self.random.normal(0, 1.3, self.shape)
        for size, fastest in ((1.6, 0.5), (0.5, 1.6)):
            turns = self.uniform(0.1, fastest) * self.times + self.uniform(0, 1)
            level = level + size * self.liveliness * self.uniform(0, 1) * np.sin(2 * np.pi * turns)
        return low + (high - low) / (1 + np.exp(-level)) ** skew


def _limb(lift: np.ndarray, out: np.ndarray) -> np.ndarray:
    return limb(*np.radians(np.broadcast_arrays(lift, out)))


def _arm(dice: _Dice, sign: int, swing: np.ndarray, free: np.ndarray) -> list[np.ndarray]:
    """The upper arm, and the forearm, which the elbow bends forwards or about the upper arm."""
    lift = np.where(free, dice.curve(0, 180, 1.2), swing + dice.curve(-20, 12))
    out = np.where(free, dice.curve(-45, 150), 0)
    upper = _limb(lift, sign * out)
    upper[..., 0] += sign * np.where(free, 0, dice.curve(-0.08, 0.45, 1.4))
    upper /= np.linalg.norm(upper, axis=-1, keepdims=True)
    bend = np.where(free, dice.curve(0, 150, 1.2), dice.curve(5, 75, 1.5) + 0.6 * swing.clip(0))
    roll = np.radians(np.where(free, dice.curve(-100, 70), dice.curve(-45, 25)))[..., None]
    ahead = _limb(lift + 90, sign * out)
    towards = np.cos(roll) * ahead + sign * np.sin(roll) * np.cross(upper, ahead)
    bend = np.radians(bend)[..., None]
    return [upper, np.cos(bend) * upper + np.sin(bend) * towards]


def free_motion(
    count: int, times: np.ndarray, random: np.random.Generator
) -> tuple[np.ndarray, ...]:
    """Joints (person, time, joint, xyz) of unit height about the origin, and each one's action."""
    dice = _Dice(count, times, random)
    walks = dice.chance(WALKING)
    speed = walks * np.where(dice.chance(0.8), dice.uniform(0.5, 1.9), dice.uniform(0.1, 2.8))
    phase = (
        2
        * np.pi
        * ((0.5 + 0.3 * speed + dice.uniform(-0.1, 0.12)) * dice.times + dice.uniform(0, 1))
    )
    stride = (8 + 12 * speed.clip(max=1.8)) * dice.uniform(0.8, 1.2) * walks
    busy = dice.chance(np.where(walks, 0.2, 0.8))
    squats, bends = (busy & ~walks & dice.chance(share) for share in (0.22, 0.25))
    squat = squats * dice.curve(-0.1, 1.15).clip(0, 1)
    lean = dice.curve(-20, 14) + 35 * squat + bends * dice.curve(-10, 95) * (1 - 0.5 * squat)
    tilt = dice.curve(-7, 7) * (1 + 3 * (busy & dice.chance(0.2)))
    twist = dice.curve(-12, 12) * (1 + 3 * (busy & dice.chance(0.4))) - 0.25 * stride * np.sin(
        phase
    )
    nod = dice.curve(-35, 35)
    lean, tilt, twist, nod = np.radians([lean, tilt, twist, nod])
    chest = upright(lean, tilt)
    head = upright(0.8 * lean + nod, tilt + np.radians(dice.curve(-12, 12)))
    directions = {"spine": chest, "neck": chest, "head": head, "crown": head}
    lifted = busy & ~walks & ~squats & dice.chance(0.3)
    which = np.where(dice.chance(0.5), 1, -1)
    hip_tilt = np.radians(dice.curve(-8, 8))
    step, reach, knee_swing = (
        dice.curve(-14, 14) * ~walks,
        dice.uniform(0.2, 1.2),
        dice.uniform(45, 75),
    )
    for side, sign in (("left", 1), ("right", -1)):
        across = np.stack([np.cos(tilt), 0 * tilt, -np.sin(tilt)], axis=-1)
        shrug = dice.curve(-0.25, 0.05)[..., None]
        directions[f"{side} shoulder"] = turned(sign * across, twist) + shrug * chest
        directions[f"{side} hip"] = sign * np.stack(
            [np.cos(hip_tilt), 0 * tilt, np.sin(hip_tilt)], -1
        )
        arm = _arm(dice, sign, -sign * reach * stride * np.sin(phase), busy & dice.chance(0.7))
        directions[f"{side} elbow"], directions[f"{side} wrist"] = (
            turned(own, twist) for own in arm
        )
        free = lifted & (which == sign)
        thigh = dice.curve(-4, 16) + sign * (step + stride * np.sin(phase)) + 105 * squat
        swinging = np.exp(2.5 * (sign * np.cos(phase - dice.uniform(-0.3, 0.3)) - 1))
        knee = dice.curve(0, 35, 1.5) + walks * knee_swing * swinging + 135 * squat
        thigh = np.where(free, dice.curve(-45, 115), thigh + 0.2 * bends * np.degrees(lean))
        knee = np.where(free, dice.curve(0, 125, 1.3), knee)
        out = sign * np.where(free, dice.curve(-25, 80), dice.curve(-8, 15) + 25 * squat)
        apart = sign * np.where(walks, dice.curve(-0.1, 0.06), dice.curve(-0.08, 0.35, 1.8))
        for joint, lift in (("knee", thigh), ("ankle", thigh - knee)):
            directions[f"{side} {joint}"] = _limb(lift, out) + apart[..., None] * [1, 0, 0]
        pitch = np.where(walks | free, 0.9, 0.2) * (thigh - knee)
        directions[f"{side} toe"] = _limb(dice.curve(58, 90) + pitch, sign * dice.curve(-10, 35))
    joints = joints_of(np.stack([directions[bone] for bone in BONES], axis=-2), 1)
    anywhere = walks | dice.chance(0.12)
    heading = np.where(anywhere, dice.uniform(-180, 180), random.normal(0, HEADING, dice.shape))
    heading = np.radians(heading + dice.curve(-20, 20) * (1 + 3 * dice.chance(0.25)))
    drift = np.stack([dice.curve(-0.12, 0.12), dice.curve(-0.12, 0.12), 0 * tilt], axis=-1)
    pace = speed * (1 + dice.uniform(-0.4, 0.4) * dice.times)
    path = (turned(np.array([0, -1, 0]), heading) * pace[..., None]).cumsum(axis=1)
    path = (path * np.ptp(times) / max(len(times) - 1, 1) + drift) / 1.75
    joints = (
        turned(joints, heading[..., None]) + (path - path.mean(axis=1, keepdims=True))[:, :, None]
    )
    plain = np.where(walks, ACTION_NAMES.index("walk"), ACTION_NAMES.index("stand"))
    return joints, np.where(busy, UNLABELLED, plain)[:, 0]


def varied(
    people: People,
    heights: np.ndarray,
    share: float,
    times: np.ndarray,
    random: np.random.Generator,
) -> People:
    """`people` at their places, of these `heights` (scene, subject); a `share` move freely."""
    joints, action = people.joints.swapaxes(1, 2).copy(), people.action.copy()
    positions = people.positions[:, :, None, None]
    joints[..., :2] -= positions
    spine = np.linalg.norm(joints[:, :, 0, 1] - joints[:, :, 0, 0], axis=-1)
    joints *= (BONES["spine"][1] / spine)[..., None, None, None]
    free = people.present & (random.random(action.shape) < share)
    joints[free], action[free] = free_motion(int(free.sum()), times, random)
    joints *= heights[..., None, None, None]
    joints[..., :2] += positions
    return People(joints.swapaxes(1, 2).copy(), action)
