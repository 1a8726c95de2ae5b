"""Random scenes: an MNIST digit, a shape beside it, or both."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from torch.nn.functional import affine_grid, grid_sample

from invpriors.errors import InputError
from invpriors.physics.geometry import Grid
from invpriors.studies.scattering.scenes.layers import (
    ABSENT,
    DIGIT,
    OBJECT_BITS,
    SHAPE,
    SHAPES,
    Scenes,
)

BLOCK = 500  # scenes that share one random stream, so that no scene depends on the sharding
ATTEMPTS = 1000


def _polygon(sides: int) -> Callable[[np.ndarray, np.ndarray], np.ndarray]:
    """A regular polygon in the unit circle, standing on an edge."""
    normals = (2 * np.pi * np.arange(sides) / sides - np.pi / 2).tolist()
    apothem = float(np.cos(np.pi / sides))
    return lambda x, y: np.all([x * np.cos(a) + y * np.sin(a) <= apothem for a in normals], axis=0)


# Whether a point lies in each outline of circumradius 1. Training sees those in `SHAPES` alone.
OUTLINES: dict[str, Callable[[np.ndarray, np.ndarray], np.ndarray]] = {
    "circle": lambda x, y: x**2 + y**2 <= 1,
    "square": _polygon(4),
    "triangle": _polygon(3),
    "ellipse": lambda x, y: x**2 + 4 * y**2 <= 1,
    "ring": lambda x, y: (x**2 + y**2 <= 1) & (x**2 + y**2 >= 0.3),
    "cross": lambda x, y: (x**2 + y**2 <= 1) & (np.minimum(abs(x), abs(y)) <= 0.33),
}


@dataclass(frozen=True)
class Layout:
    """Ranges of the poses; see docs/settings.md."""

    frame: tuple[float, float]
    shift: float
    turn_degrees: float
    radius: tuple[float, float]
    threshold: float


@dataclass(frozen=True)
class SceneDrawer:
    """Draws scenes on a square `grid` from the digit `images` (digit, 28, 28) of `classes`."""

    grid: Grid
    layout: Layout
    images: np.ndarray
    classes: np.ndarray
    shapes: Sequence[str] = SHAPES

    def draw(self, start: int, stop: int, seed: Sequence[int]) -> Scenes:
        """Scenes `start` to `stop` of the endless series of `seed`.

        Of each four, one holds a digit, one a shape and two both.
        """
        numbers = range(start // BLOCK, -(-stop // BLOCK))
        blocks = [self._block(np.random.default_rng([*seed, number])) for number in numbers]
        return Scenes.concatenate(blocks)[start % BLOCK :][: stop - start]

    def _block(self, random: np.random.Generator) -> Scenes:
        present = np.tile([[1, 1], [1, 0], [1, 1], [0, 1]], (BLOCK // 4, 1)).astype(bool)
        choices = np.array([10, len(self.shapes)])
        drawn: np.ndarray = random.integers(choices, size=(BLOCK, 2))
        other = (drawn + random.integers(1, choices, size=(BLOCK, 2))) % choices
        kind, substitute = np.where(present, [drawn, other], ABSENT).astype(np.int8)
        contrast = random.uniform(1, 4, (BLOCK, 2)).astype(np.float32) * present

        # Kinds stay fixed while poses are redrawn, so wide digits are as common as thin ones.
        cells = np.zeros((BLOCK, self.grid.rows, self.grid.columns), np.uint8)
        digit_pose, shape_pose = np.zeros((2, BLOCK, 4), np.float32)
        pending = np.arange(BLOCK)
        for _ in range(ATTEMPTS):
            digit_pose[pending], shape_pose[pending] = self._poses(len(pending), random)
            images = self._examples(drawn[pending, DIGIT], random)
            fits = self._fits(images, digit_pose[pending], shape_pose[pending], present[pending])
            tried = pending[fits]
            poses = digit_pose[tried], shape_pose[tried]
            cells[tried] = self._cells(images[fits], *poses, kind[tried])
            overlapping = (cells[tried] == OBJECT_BITS.sum()).any(axis=(1, 2))
            pending = np.union1d(pending[~fits], tried[overlapping])
            if not len(pending):
                break
        else:
            raise InputError(
                "A digit and a shape do not fit in the domain side by side. "
                "Lower scattering.layout.frame, shift or radius, or raise scattering.grid.size."
            )
        digit_pose[:, 2:] = np.mean(self.layout.frame), 0  # a substitute keeps only the place
        shape_pose[:, 2] = np.mean(self.layout.radius) / self._half_size
        images = self._typical[substitute[:, DIGIT]]
        cells |= self._cells(images, digit_pose, shape_pose, substitute) << 2
        return Scenes(cells, kind, contrast, substitute)

    @property
    def _half_size(self) -> float:
        return self.grid.step * self.grid.columns / 2

    @cached_property
    def _typical(self) -> np.ndarray:
        """Each class's mean image, scaled so that the threshold keeps the class's mean ink."""
        images = self.images[:, ::-1] / np.float32(255)
        typical = []
        for members in (images[self.classes == digit] for digit in range(10)):
            mean = members.mean(axis=0)
            blank = (members <= self.layout.threshold).mean()
            typical.append(mean * (self.layout.threshold / np.quantile(mean, blank)))
        return np.array(typical, np.float32)

    def _poses(self, count: int, random: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        """Rows of (x, y, half width, angle) for digits and shapes, in units of half the domain."""
        layout = self.layout
        distance = layout.shift / self._half_size * np.sqrt(random.random(count))  # fills a disc
        shift = distance * np.exp(2j * np.pi * random.random(count))
        frame = random.uniform(*layout.frame, size=count)
        angle = np.radians(layout.turn_degrees) * random.uniform(-1, 1, count)
        digit = np.column_stack([shift.real, shift.imag, frame, angle])
        radius = random.uniform(*layout.radius, size=(count, 1)) / self._half_size
        centre = random.uniform(-1, 1, (count, 2)) * (1 - radius)
        return digit, np.column_stack([centre, radius, np.zeros(count)])

    def _examples(self, kinds: np.ndarray, random: np.random.Generator) -> np.ndarray:
        """A random image of each digit in `kinds`, from 0 to 1, with its top in the last row."""
        counts = np.bincount(self.classes, minlength=10)
        position = (np.cumsum(counts) - counts)[kinds] + random.integers(counts[kinds])
        chosen = np.argsort(self.classes, kind="stable")[position]
        return self.images[chosen, ::-1] / np.float32(255)

    def _fits(
        self, images: np.ndarray, digit: np.ndarray, shape: np.ndarray, present: np.ndarray
    ) -> np.ndarray:
        """Whether the ink lies inside the domain, and the shape's centre to its left or right."""
        pixel = np.linspace(-27 / 28, 27 / 28, 28, dtype=np.float32)
        shift_x, shift_y, scale, angle = digit.T[..., None, None]
        x = shift_x + scale * (np.cos(angle) * pixel - np.sin(angle) * pixel[:, None])
        y = shift_y + scale * (np.sin(angle) * pixel + np.cos(angle) * pixel[:, None])
        ink = images > self.layout.threshold
        outside = (ink & (np.maximum(abs(x), abs(y)) + scale / 28 > 1)).any(axis=(1, 2))
        left = (ink & (x < shape[:, 0, None, None])).any(axis=(1, 2))
        right = (ink & (x > shape[:, 0, None, None])).any(axis=(1, 2))
        between = left & right & present[:, SHAPE]
        return ~present[:, DIGIT] | (ink.any(axis=(1, 2)) & ~outside & ~between)

    def _cells(
        self, images: np.ndarray, digit: np.ndarray, shape: np.ndarray, kind: np.ndarray
    ) -> np.ndarray:
        """Bit flags (scene, y, x) of the digits `images` and of the shapes in `kind`."""
        cells = np.zeros((len(images), self.grid.rows, self.grid.columns), np.uint8)
        chosen = kind[:, DIGIT] != ABSENT
        if chosen.any():
            cells[chosen] = OBJECT_BITS[DIGIT] * self._ink(images[chosen], digit[chosen])
        axis = (self.grid.x / self._half_size).astype(np.float32)
        for index, name in enumerate(self.shapes):
            chosen = kind[:, SHAPE] == index
            x, y, radius, _ = shape[chosen].T[..., None, None]
            inside = OUTLINES[name]((axis - x) / radius, (axis[:, None] - y) / radius)
            cells[chosen] |= OBJECT_BITS[SHAPE] * inside
        return cells

    def _ink(self, images: np.ndarray, pose: np.ndarray) -> np.ndarray:
        x, y, scale, angle = pose.T
        cos, sin = np.cos(angle) / scale, np.sin(angle) / scale
        to_frame = np.array([[cos, sin, -cos * x - sin * y], [-sin, cos, sin * x - cos * y]])
        size = [len(images), 1, self.grid.rows, self.grid.columns]
        points = affine_grid(torch.from_numpy(to_frame).permute(2, 0, 1), size, align_corners=False)
        grey = grid_sample(torch.from_numpy(images)[:, None], points, align_corners=False)
        return grey[:, 0].numpy() > self.layout.threshold
