"""A body of 24 capsules on the skeleton: the points that scatter, and its picture."""

from functools import cache
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import normalize

from invpriors.studies.metasurface.scenes.skeleton import BONES, JOINTS


class _Part(NamedTuple):
    """A capsule from `start` to `stop` of the bone that ends at `joint`, with caps if `closed`."""

    joint: str
    start: float
    stop: float
    radius: float
    closed: bool = False


_SIDE = {
    "shoulder": _Part("shoulder", 0.35, 1, 0.058),
    "upper arm": _Part("elbow", 0.1, 0.8, 0.047),
    "elbow": _Part("elbow", 0.8, 1.1, 0.043),
    "forearm": _Part("wrist", 0.15, 1, 0.038),
    "hand": _Part("wrist", 1.15, 1.5, 0.038, True),
    "hip": _Part("hip", 0.3, 0.9, 0.095),
    "thigh": _Part("knee", 0.1, 0.82, 0.074),
    "knee": _Part("knee", 0.82, 1.1, 0.058),
    "shin": _Part("ankle", 0.15, 0.95, 0.05),
    "foot": _Part("toe", 0, 1, 0.038, True),
}
PARTS = {
    "head": _Part("crown", 0.4, 0.6, 0.088, True),
    "neck": _Part("head", 0, 1, 0.052),
    "chest": _Part("neck", 0.1, 0.62, 0.138),
    "abdomen": _Part("spine", 0.4, 1, 0.128),
} | {
    f"{side} {name}": part._replace(joint=f"{side} {part.joint}")
    for side in ("left", "right")
    for name, part in _SIDE.items()
}
RADII = torch.tensor([part.radius for part in PARTS.values()])
USUAL_HEIGHT = 1.75
GOLDEN_ANGLE = np.pi * (3 - 5**0.5)
ZERO_ANGLE = torch.tensor([0.48, 0.64, 0.6])  # the reference of angles round a bone; few point so

# The front view, in metres: the centres of its pixels.
PIXEL = 0.04
IMAGE_X = (torch.arange(100) - 49.5) * PIXEL
IMAGE_Z = (torch.arange(60) + 0.5) * PIXEL
BACKGROUND = 0  # the parts count from 1


@cache
def _ends() -> Tensor:
    """The weights (end, part, joint) that make each part's two ends of the joints."""
    weights = torch.zeros(2, len(PARTS), len(JOINTS))
    for number, part in enumerate(PARTS.values()):
        share = torch.tensor([part.start, part.stop], dtype=weights.dtype)
        weights[:, number, JOINTS.index(part.joint)] = share
        weights[:, number, JOINTS.index(BONES[part.joint][0])] = 1 - share
    return weights


def _axes(joints: Tensor) -> tuple[Tensor, Tensor]:
    """Each part's start, and the vector to its other end: (body, part, xyz)."""
    start, stop = (weights.to(joints) @ joints for weights in _ends())
    return start, stop - start


@cache
def _lattice(count: int) -> tuple[Tensor, Tensor, Tensor, float]:
    """A spiral of equal areas: each point's part, share of the axis and distance; the skin's m²."""
    relative = np.array([(p.stop - p.start) * BONES[p.joint][1] for p in PARTS.values()])
    lengths = USUAL_HEIGHT * relative
    radii = RADII.numpy()
    caps = radii * [part.closed for part in PARTS.values()]
    areas = 2 * np.pi * radii * (lengths + 2 * caps)  # on a cap too, area is even along the axis
    below = (np.arange(count) + 0.5) / count * areas.sum()
    part = np.searchsorted(areas.cumsum(), below)
    along = (below - (areas.cumsum() - areas)[part]) / (2 * np.pi * radii[part]) - caps[part]
    beyond = along - along.clip(0, lengths[part])
    distance = np.sqrt(radii[part] ** 2 - beyond**2)
    shares, distances = torch.from_numpy(np.array([along / lengths[part], distance], np.float32))
    return torch.from_numpy(part), shares, distances, float(areas.sum())


def skin(joints: Tensor, girth: Tensor, spin: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """`count` points (body, point, xyz) on the skin, and the area (body,) that each stands for.

    `joints` is (body, joint, xyz). `spin` (body, part) turns each part's points about its axis.
    """
    *lattice, area = _lattice(count)
    part, share, distance = (each.to(joints.device) for each in lattice)
    start, axis = _axes(joints)
    first = normalize(torch.linalg.cross(axis, ZERO_ANGLE.to(axis).expand_as(axis)), dim=-1)
    second = torch.linalg.cross(normalize(axis, dim=-1), first)
    angle = spin[:, part] + GOLDEN_ANGLE * torch.arange(count, device=joints.device)
    reach = girth[:, None] * distance
    points = start[:, part].addcmul_(axis[:, part], share[..., None])
    points.addcmul_(first[:, part], (reach * angle.cos())[..., None])
    points.addcmul_(second[:, part], (reach * angle.sin())[..., None])
    spine = (joints[:, 1] - joints[:, 0]).norm(dim=1) / (USUAL_HEIGHT * BONES["spine"][1])
    return points, area / count * girth * spine


def front_view(joints: Tensor, girth: Tensor) -> Tensor:
    """The part nearest to the metasurface in each pixel: (scene, z, x), from 1; 0 is background.

    `joints` is (scene, subject, joint, xyz) and NaN for nobody; `girth` is (scene, subject).
    """
    image = torch.zeros(len(joints), len(IMAGE_Z) * len(IMAGE_X), dtype=torch.long)
    scenes, subjects = (~joints[..., 0, 0].isnan()).nonzero().T
    start, axis = (each[:, :, None, None] for each in _axes(joints[scenes, subjects]))
    radius = (girth[scenes, subjects, None] * RADII)[..., None, None]
    # Each part is drawn in a window round its middle that the longest one fits into.
    middle = start + axis / 2
    window = torch.arange(-7, 8)
    column = ((middle[..., 0] - IMAGE_X[0]) / PIXEL).round().long() + window
    row = ((middle[..., 2] - IMAGE_Z[0]) / PIXEL).round().long() + window[:, None]
    x = IMAGE_X[0] + column * PIXEL - start[..., 0]
    z = IMAGE_Z[0] + row * PIXEL - start[..., 2]
    across, deep, up = axis.unbind(dim=-1)
    share = ((x * across + z * up) / (across**2 + up**2 + 1e-9)).clamp(0, 1)
    bulge = radius**2 - (x - share * across) ** 2 - (z - share * up) ** 2
    inside = (bulge > 0) & (column >= 0) & (column < len(IMAGE_X))
    inside &= (row >= 0) & (row < len(IMAGE_Z))
    nearness = 100 - (start[..., 1] + share * deep - bulge.clamp(min=0).sqrt())
    # The largest key wins a pixel: tenths of a millimetre first, and then the part's number.
    keys = (1e4 * nearness).long() * 32 + torch.arange(1, len(PARTS) + 1)[:, None, None]
    pixels = scenes[:, None, None, None] * image.shape[1] + row * len(IMAGE_X) + column
    image.view(-1).scatter_reduce_(0, pixels[inside], keys[inside], "amax")
    return (image % 32).byte().unflatten(1, (len(IMAGE_Z), -1))
