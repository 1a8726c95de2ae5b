"""A simple walk as a BVH file, for `invpriors example`."""

import numpy as np

FRAMES, FRAME_SECONDS, SPEED = 75, 1 / 30, 110  # the speed is in cm/s, as lengths are in cm
ROTATIONS = "Zrotation Xrotation Yrotation"


def _chain(*links: tuple[str, float, float]) -> str:
    """Joints, each with its offset to the side and upwards, that hang from each other."""
    if not links:
        return "End Site\n{\nOFFSET 0 -5 12\n}"
    name, side, up = links[0]
    return (
        f"JOINT {name}\n{{\nOFFSET {side} {up} 0\nCHANNELS 3 {ROTATIONS}\n{_chain(*links[1:])}\n}}"
    )


def walk_bvh() -> str:
    """A figure who stands along y and walks along z."""
    seconds = FRAME_SECONDS * np.arange(FRAMES)
    still = 0 * seconds
    limbs, pitches = [_chain(("Head", 0, 65))], [still, still]
    for side, sign in (("Left", 1), ("Right", -1)):
        arm = (
            (f"{side}Arm", 18 * sign, 50),
            (f"{side}ForeArm", 3 * sign, -28),
            (f"{side}Hand", 0, -26),
        )
        leg = (f"{side}UpLeg", 9 * sign, 0), (f"{side}Leg", 0, -43), (f"{side}Foot", 0, -43)
        limbs += [_chain(*arm), _chain(*leg)]
        swing, lift = (sign * wave(2 * np.pi * 0.9 * seconds) for wave in (np.sin, np.cos))
        pitches += [
            20 * swing,
            still - 25,
            still,
            -8 - 22 * swing,
            8 + 55 * np.exp(2.5 * (lift - 1)),
            still,
        ]
    angles = [own for pitch in pitches for own in (still, pitch, still)]
    rows = np.column_stack([still, still + 91, SPEED * seconds, *angles])
    root = f"ROOT Hips\n{{\nOFFSET 0 0 0\nCHANNELS 6 Xposition Yposition Zposition {ROTATIONS}"
    header = [
        "HIERARCHY",
        root,
        *limbs,
        "}",
        "MOTION",
        f"Frames: {FRAMES}",
        f"Frame Time: {FRAME_SECONDS:.6f}",
    ]
    return "\n".join([*header, *(" ".join(f"{n:.2f}" for n in row) for row in rows), ""])
