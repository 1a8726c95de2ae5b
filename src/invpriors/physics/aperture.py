"""The waves that a receiver would send to the atoms by way of a body, from a few samples.

Divided by the spherical wave of the body's centre, that field varies slowly over the aperture. So
it is summed at as many nodes as its bandwidth needs, and interpolated to the atoms.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import pi

import numpy as np
import torch
from torch import Tensor

OVERSAMPLING, SPARE_NODES = 1.25, 3.0  # on each axis, beyond Nyquist's number
NEAR = 0.6  # of the aperture's width; a body that comes nearer is summed at every atom
EVENNESS = 0.9  # of the nodes, from Gauss's (0) to equal steps (1)
ELEMENTS = 60_000  # of nodes × points in one pass, which then stays in a CPU's cache


def green(first: Tensor, second: Tensor, wavenumbers: Tensor) -> Tensor:
    """exp(−jkR) / (4πR) between two sets of points (..., point, xyz): (..., k, first, second)."""
    distance = _distances(first, second).unsqueeze(-3)
    phase, amplitude = -wavenumbers[:, None, None] * distance, (4 * pi * distance).reciprocal()
    return torch.complex(phase.cos().mul_(amplitude), phase.sin_().mul_(amplitude))


def _distances(first: Tensor, second: Tensor) -> Tensor:
    squares = first.square().sum(-1)[..., None] + second.square().sum(-1)[..., None, :]
    return squares.sub_(first @ second.mT, alpha=2).sqrt_()


def aperture_field(
    axes: Sequence[Tensor],
    points: Tensor,
    strengths: Tensor,
    receivers: Tensor,
    wavenumbers: Tensor,
) -> Iterator[tuple[Tensor, Tensor]]:
    """Some bodies at a time: their numbers, and their field (body, atom, receiver, frequency)."""
    centres = (points.amin(dim=1, keepdim=True) + points.amax(dim=1, keepdim=True)) / 2
    sizes, groups = _node_counts(axes, points, centres, wavenumbers).unique(
        dim=0, return_inverse=True
    )
    atoms = plane_points(*axes)
    for group, counts in enumerate(sizes.tolist()):
        (x, along), (z, up) = (_nodes_on(axis, n) for axis, n in zip(axes, counts, strict=True))
        nodes = plane_points(x, z)
        for bodies in (groups == group).nonzero()[:, 0].split(4096 if points.is_cuda else 32):
            sent = green(points[bodies], receivers, wavenumbers) * strengths[bodies, None, :, None]
            field = summed_at(nodes, points[bodies], sent, wavenumbers)
            field /= green(nodes, centres[bodies], wavenumbers)
            parts = torch.view_as_real(field.permute(0, 2, 3, 1).contiguous())
            parts = along @ parts.view(len(bodies) * len(z), len(x), -1)
            parts = up @ parts.view(len(bodies), len(z), -1)
            field = torch.view_as_complex(
                parts.view(len(bodies), len(atoms), len(receivers), -1, 2)
            )
            yield bodies, field.mul_(green(atoms, centres[bodies], wavenumbers).permute(0, 2, 3, 1))


def summed_at(nodes: Tensor, points: Tensor, sent: Tensor, wavenumbers: Tensor) -> Tensor:
    """Σ_point G(node, point) · sent(body, k, point, receiver), as (body, k, node, receiver)."""
    rows = torch.view_as_real(sent).flatten(3).mT.contiguous()
    size = len(points) if points.is_cuda else max(ELEMENTS // (len(nodes) * points.shape[1]), 1)
    sums = []
    for some, weights in zip(points.split(size), rows.split(size), strict=True):
        distance = _distances(some, nodes)[:, None]
        phase, amplitude = wavenumbers[:, None, None] * distance, distance.reciprocal_()
        waves = phase.cos().mul_(amplitude), phase.sin_().mul_(amplitude)
        sums.append(torch.stack([weights @ wave for wave in waves]))
    cos, sin = torch.cat(sums, dim=1).mT / (4 * pi)
    return torch.complex(cos[..., ::2] + sin[..., 1::2], cos[..., 1::2] - sin[..., ::2])


def plane_points(x: Tensor, z: Tensor) -> Tensor:
    """The points (point, xyz) of a grid in the plane y = 0, row by row."""
    z, x = torch.cartesian_prod(z, x).T
    return torch.stack([x, 0 * x, z], dim=1)


def _node_counts(
    axes: Sequence[Tensor], points: Tensor, centres: Tensor, wavenumbers: Tensor
) -> Tensor:
    """(body, axis), from how far the directions to its points stray from that to its centre."""
    probes = plane_points(*(axis[[0, len(axis) // 2, -1]] for axis in axes))
    inverse, central = (_distances(probes, each).reciprocal_() for each in (points, centres))
    near = points[..., 1].amin(dim=1) < NEAR * max(axis[-1] - axis[0] for axis in axes)
    counts = []
    for axis, part in zip(axes, (0, 2), strict=True):
        sines = (points[:, None, :, part] - probes[:, None, part]) * inverse
        stray = sines.sub_((centres[:, None, :, part] - probes[:, None, part]) * central).abs_()
        nyquist = wavenumbers.max() * (axis[-1] - axis[0]) / pi * stray.amax(dim=(1, 2))
        count = (OVERSAMPLING * nyquist + SPARE_NODES).ceil().long().clamp(max=len(axis))
        counts.append(count.masked_fill(near, len(axis)))
    return torch.stack(counts, dim=1)


def _nodes_on(axis: Tensor, count: int) -> tuple[Tensor, Tensor]:
    nodes, weights = (each.to(axis) for each in _interpolation(len(axis), count))
    return axis[0] + (axis[-1] - axis[0]) * (nodes + 1) / 2, weights


@cache
def _interpolation(atoms: int, count: int) -> tuple[Tensor, Tensor]:
    """Nodes in [−1, 1], and the least-squares weights (atom, node) for their bandwidth."""
    even = np.linspace(-1, 1, atoms)
    if count == atoms:
        return torch.from_numpy(even), torch.eye(atoms)
    nodes = np.arcsin(EVENNESS * np.polynomial.legendre.leggauss(count)[0]) / np.arcsin(EVENNESS)
    bandwidth = (count - SPARE_NODES) / OVERSAMPLING / 2
    cross, gram = (np.sinc(bandwidth * (x[:, None] - nodes)) for x in (even, nodes))
    return torch.from_numpy(nodes), torch.from_numpy(np.linalg.solve(gram, cross.T).T)
