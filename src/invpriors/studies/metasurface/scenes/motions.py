"""Each action as angles that swing about a random posture, for a person who faces −y."""

from typing import NamedTuple

import numpy as np

from invpriors.studies.metasurface.scenes.skeleton import BONES, turned


class Swing(NamedTuple):
    """An angle in degrees: its mean's range, and its largest swing, which lags by `lag` turns."""

    low: float
    high: float
    swing: float = 0
    lag: float = 0


Angles = dict[str, Swing]
WOBBLE = 4  # degrees by which every angle also drifts, at a rate of its own


def _one(side: str, angles: Angles) -> Angles:
    return {f"{side} {name}": each for name, each in angles.items()}


def _both(angles: Angles) -> Angles:
    return _one("left", angles) | _one("right", angles)


def _alternating(angles: Angles) -> Angles:
    delayed = {name: each._replace(lag=each.lag + 0.5) for name, each in angles.items()}
    return _one("left", angles) | _one("right", delayed)


def _arm(arm: Swing, forearm: Swing, out: Swing, forearm_out: Swing) -> Angles:
    return {"arm": arm, "arm out": out, "forearm": forearm, "forearm out": forearm_out}


# A limb's angle is its lift from hanging down, and "out" turns that from forwards to sideways.
_TORSO = {"lean": Swing(-4, 7), "tilt": Swing(-4, 4), "twist": Swing(-10, 10), "nod": Swing(-5, 20)}
REST = _TORSO | _both(
    _arm(Swing(4, 18), Swing(5, 35), Swing(60, 110), Swing(-20, 50))
    | {"thigh": Swing(0, 9), "thigh out": Swing(20, 90)}
    | {"shin": Swing(-8, 3), "shin out": Swing(-40, 0)}
)
_LEGS = {"thigh": Swing(5, 12, 27), "thigh out": Swing(0, 12), "shin": Swing(-18, -10, 32, 0.14)}
_ARMS = _arm(Swing(-8, 4, 24, 0.5), Swing(15, 35, 28, 0.5), Swing(-15, 15), Swing(-10, 20))
_STRAIGHT = {"shin out": Swing(-6, 6)}
_WAVE = _arm(Swing(60, 100, 8), Swing(150, 180, 35), Swing(55, 90), Swing(70, 95))
_RAISE = _arm(Swing(145, 172, 10), Swing(160, 182, 10), Swing(10, 80), Swing(10, 80))


def _right_reach(arm: Swing, forearm: Swing) -> Angles:
    return _one("right", _arm(arm, forearm, Swing(-15, 10), Swing(-25, 0)))


# The range of each action's rate in Hz, and the angles in which it differs from `REST`.
MOTIONS: dict[str, tuple[tuple[float, float], Angles]] = {
    "stand": ((0.1, 0.4), {}),
    "walk": ((0.6, 1.1), _alternating(_LEGS | _STRAIGHT | _ARMS)),
    "sit": (
        (0.1, 0.4),
        {"lean": Swing(-12, 25, 6)}
        | _both({"thigh": Swing(80, 92), "thigh out": Swing(0, 25), "shin": Swing(-25, 25)})
        | _both(_arm(Swing(10, 35), Swing(55, 100), Swing(10, 50), Swing(-35, 5))),
    ),
    "wave-left": ((1.0, 2.0), _one("left", _WAVE)),
    "wave-right": ((1.0, 2.0), _one("right", _WAVE)),
    "raise-left": ((0.2, 0.5), _one("left", _RAISE)),
    "raise-right": ((0.2, 0.5), _one("right", _RAISE)),
    "bend": (
        (0.2, 0.5),
        {"lean": Swing(45, 80, 18)}
        | _both({"thigh": Swing(10, 35, 8), "thigh out": Swing(0, 20), "shin": Swing(-15, 5)})
        | _both(_arm(Swing(0, 35), Swing(10, 45), Swing(0, 40), Swing(-20, 20))),
    ),
    "stretch": (
        (0.2, 0.5),
        {"lean": Swing(-14, 0), "tilt": Swing(-8, 8, 14), "nod": Swing(-20, 0)}
        | _both(_arm(Swing(115, 170, 14), Swing(135, 190, 14), Swing(60, 100), Swing(60, 100))),
    ),
    "kick": (
        (0.5, 0.9),
        {"lean": Swing(-14, 2)}
        | _one("right", {"thigh": Swing(40, 55, 32), "thigh out": Swing(-5, 25)})
        | _one("right", {"shin": Swing(10, 30, 55, 0.1), "shin out": Swing(-5, 20)})
        | _both({"arm": Swing(20, 50, 10), "forearm": Swing(30, 70)}),
    ),
    "drawer": (
        (0.3, 0.6),
        {"lean": Swing(10, 28, 6)} | _right_reach(Swing(25, 45, 25), Swing(65, 90, 8)),
    ),
    "carry": (
        (0.4, 0.7),
        _alternating({"thigh": Swing(3, 10, 14), "thigh out": Swing(0, 20)})
        | _alternating({"shin": Swing(-12, -5, 16, 0.14)} | _STRAIGHT)
        | _both(_arm(Swing(15, 45), Swing(75, 105), Swing(0, 30), Swing(-15, 5))),
    ),
    "handshake": (
        (1.2, 2.2),
        {"lean": Swing(2, 14)} | _right_reach(Swing(25, 45, 4), Swing(72, 88, 12)),
    ),
    "hug": (
        (0.2, 0.5),
        {"lean": Swing(2, 12), "tilt": Swing(-10, -3, 4)}
        | _both(_arm(Swing(50, 100), Swing(80, 110), Swing(15, 40), Swing(-75, -35))),
    ),
}


def bone_directions(
    action: str, times: np.ndarray, count: int, random: np.random.Generator
) -> np.ndarray:
    """Directions (person, time, bone, xyz) of `count` people with random postures and rates."""
    rates, changed = MOTIONS[action]
    low, high, swing, lag = np.array(list((REST | changed).values())).T[..., None, None]
    shape = (len(low), count, 1)
    phase = random.uniform(*rates, (count, 1)) * times + random.random((count, 1))
    drift = random.uniform(0.1, 0.6, shape) * times + random.random(shape)
    degrees = (
        random.uniform(low, high, shape)
        + swing * random.uniform(0.6, 1, (count, 1)) * np.sin(2 * np.pi * (phase - lag))
        + WOBBLE * random.random(shape) * np.sin(2 * np.pi * drift)
    )
    angle = dict(zip(REST, np.radians(degrees), strict=True))
    lean, tilt = angle["lean"], angle["tilt"]
    chest = upright(lean, tilt)
    directions = {
        "spine": upright(0.8 * lean, 0.6 * tilt),
        "neck": chest,
        "head": upright(lean + angle["nod"], tilt),
        "crown": upright(0.7 * lean + angle["nod"], tilt),
    }
    for side, sign in (("left", 1), ("right", -1)):
        across = np.stack([np.cos(tilt), 0 * tilt, -np.sin(tilt)], axis=-1)
        directions[f"{side} shoulder"] = turned(sign * across, angle["twist"]) - 0.12 * chest
        directions[f"{side} hip"] = sign * np.broadcast_to([1.0, 0, 0], chest.shape)
        limbs = {"elbow": "arm", "wrist": "forearm", "knee": "thigh", "ankle": "shin"}
        for joint, part in limbs.items():
            out = sign * angle[f"{side} {part} out"]
            directions[f"{side} {joint}"] = limb(angle[f"{side} {part}"], out)
        foot = np.radians(70) + 0.6 * angle[f"{side} shin"]
        directions[f"{side} toe"] = limb(foot, sign * np.full_like(foot, 0.2))
    return np.stack([directions[bone] for bone in BONES], axis=-2)


def upright(lean: np.ndarray, tilt: np.ndarray) -> np.ndarray:
    """The direction (..., xyz) that leans forwards and tilts to the left by these radians."""
    return np.stack([np.sin(tilt), -np.sin(lean), np.cos(lean) * np.cos(tilt)], axis=-1)


def limb(lift: np.ndarray, out: np.ndarray) -> np.ndarray:
    """The direction (..., xyz) that is lifted from hanging, forwards and then `out` to the left."""
    return np.stack([np.sin(lift) * np.sin(out), -np.sin(lift) * np.cos(out), -np.cos(lift)], -1)
