"""A one-bit metasurface camera in the first Born approximation, under exp(+jωt).

echo(pattern, receiver, frequency) = Σ_point Σ_atom G(receiver, point) · strength(point)
· G(point, atom) · state(pattern, atom) · G(atom, feed), with G = exp(−jkR) / (4πR).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import pi

import numpy as np
import torch
from numpy.typing import ArrayLike
from scipy.constants import speed_of_light
from torch import Tensor

from invpriors.physics.aperture import aperture_field, green, plane_points
from invpriors.physics.batches import single_precision
from invpriors.physics.operators import LinearOperator

FOCAL_RANGE = 2.0  # m
FIELD_OF_VIEW = (0.9, 0.72)  # the sines of the widest angles of focused beams, across and up


@dataclass(frozen=True)
class Camera:
    """The atoms stand in the plane y = 0, centred on x = 0 and z = `height`. Lengths are in m."""

    atoms: Sequence[int]  # columns, rows
    pitch: float
    height: float
    feed: Sequence[float]
    receivers: Sequence[Sequence[float]]
    centre_frequency: float
    bandwidth: float
    frequencies: int
    patterns: int
    pattern_kind: str

    @cached_property
    def hertz(self) -> np.ndarray:
        """The frequencies, evenly spread over the band."""
        spread = np.linspace(-0.5, 0.5, self.frequencies) * (self.frequencies > 1)
        return self.centre_frequency + self.bandwidth * spread

    @cached_property
    def wavenumbers(self) -> Tensor:
        """(frequency,), in radians a metre."""
        return torch.from_numpy(2 * pi * self.hertz / speed_of_light)

    @cached_property
    def axes(self) -> tuple[Tensor, Tensor]:
        """The x of each column and the z of each row."""
        x, z = (
            (torch.arange(n, dtype=torch.float64) - (n - 1) / 2) * self.pitch for n in self.atoms
        )
        return x, z + self.height

    @cached_property
    def positions(self) -> Tensor:
        """The atoms (atom, xyz), row by row."""
        return plane_points(*self.axes)

    @cached_property
    def states(self) -> Tensor:
        """(pattern, atom): +1 for a reflection phase of 0°, and −1 for 180°."""
        if self.pattern_kind == "random":
            shape = (self.patterns, len(self.positions))
            return torch.from_numpy(np.random.default_rng(0).choice([-1.0, 1.0], shape))
        # A sunflower spiral spreads any number of beams evenly over the field of view.
        number = torch.arange(self.patterns, dtype=torch.float64)
        radius, angle = ((number + 0.5) / self.patterns).sqrt(), number * pi * (3 - 5**0.5)
        u, v = FIELD_OF_VIEW[0] * radius * angle.cos(), FIELD_OF_VIEW[1] * radius * angle.sin()
        foci = FOCAL_RANGE * torch.stack([u, (1 - u**2 - v**2).sqrt(), v], dim=1)
        return self.focused_on(foci + foci.new_tensor([0, 0, self.height]))

    def focused_on(self, foci: Tensor) -> Tensor:
        """The states that bring each atom's wave within 90° of one phase at each of `foci`."""
        feed = foci.new_tensor([self.feed])
        path = torch.cdist(foci, self.positions) + torch.cdist(feed, self.positions)
        return torch.where(torch.cos(self.wavenumbers.mean() * path) < 0, -1.0, 1.0).double()


class EchoSimulator:
    """The camera's echoes of point scatterers anywhere. `phase_errors` (atom,) are radians."""

    def __init__(
        self, camera: Camera, device: torch.device, phase_errors: Tensor | None = None
    ) -> None:
        self.camera = camera
        self.device = device
        fed = green(camera.positions, torch.tensor([camera.feed]).double(), camera.wavenumbers)
        fed = fed[..., 0] if phase_errors is None else fed[..., 0] * torch.exp(1j * phase_errors)
        self.fed = fed.to(device, torch.complex64)  # (frequency, atom)
        self.states = camera.states.to(device, torch.float32)
        self.wavenumbers = camera.wavenumbers.to(device, torch.float32)
        self.atoms = camera.positions.to(device, torch.float32)
        self.receivers = torch.tensor(camera.receivers, dtype=torch.float32, device=device)
        self.axes = [axis.to(device, torch.float32) for axis in camera.axes]

    def __call__(self, points: Tensor, strengths: Tensor, frames: Tensor, count: int) -> Tensor:
        """The echoes (frame, pattern, receiver, frequency) of `count` frames, within 1%.

        Each body has `points` (body, point, xyz) with `strengths` (body, point), and is in one of
        the `frames` (body,). Compact bodies are the fastest.
        """
        shape = (count, len(self.atoms), len(self.receivers), len(self.wavenumbers))
        total = torch.zeros(shape, dtype=torch.complex64, device=self.device)
        for bodies, field in aperture_field(
            self.axes, points, strengths, self.receivers, self.wavenumbers
        ):
            total.index_add_(0, frames[bodies], field)
        parts = torch.view_as_real(total.mul_(self.fed.T[:, None]))
        echoes = self.states @ parts.flatten(2)
        return torch.view_as_complex(echoes.unflatten(2, parts.shape[2:]))

    def illumination(self, points: Tensor) -> Tensor:
        """Each pattern's field at `points` (point, xyz), as (frequency, pattern, point)."""
        fields = self.fed[..., None] * green(self.atoms, points, self.wavenumbers)
        parts = self.states @ torch.view_as_real(fields).flatten(2)
        return torch.view_as_complex(parts.unflatten(2, (-1, 2)))

    def reception(self, points: Tensor) -> Tensor:
        """The field (frequency, receiver, point) that each receiver gets from unit `points`."""
        return green(self.receivers, points, self.wavenumbers)


class Metasurface(LinearOperator):
    """The camera on fixed points: their strengths → (sample, pattern, receiver, frequency).

    `illumination` (frequency, pattern, *shape) is each pattern's field at the points, and
    `reception` (frequency, receiver, *shape) each receiver's. `on_grid` computes both.
    """

    def __init__(
        self, illumination: Tensor, reception: Tensor, complex_images: bool = False
    ) -> None:
        self.illumination = illumination.flatten(2)
        self.reception = reception.flatten(2)
        self.shape = tuple(illumination.shape[2:])
        self.dtype = torch.complex64 if complex_images else torch.float32
        self.device = illumination.device

    @classmethod
    def on_grid(
        cls, camera: Camera, points: Tensor | ArrayLike, complex_images: bool = False
    ) -> "Metasurface":
        """For images whose pixels lie at `points` (*shape, xyz), in metres."""
        points = single_precision(points)
        simulator = EchoSimulator(camera, points.device)
        illumination, reception = (
            field(points.flatten(0, -2)).unflatten(2, points.shape[:-1])
            for field in (simulator.illumination, simulator.reception)
        )
        return cls(illumination, reception, complex_images)

    def __call__(self, images: Tensor) -> Tensor:
        strengths = self.checked(images).flatten(-len(self.shape)).to(self.reception.dtype)
        sent = self.reception * strengths[..., None, None, :]
        return torch.einsum("fpn,...frn->...prf", self.illumination, sent)

    def adjoint(self, measured: Tensor) -> Tensor:
        beams = torch.einsum(
            "fpn,...prf->...frn", self.illumination, single_precision(measured).conj()
        )
        strengths = (beams * self.reception).sum(dim=(-3, -2)).unflatten(-1, self.shape)
        return strengths.conj().resolve_conj() if self.dtype.is_complex else strengths.real
