"""Scenes of one digit and one shape: what each object is, and which cells it fills."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

import numpy as np

OBJECTS = ("digit", "shape")
DIGIT, SHAPE = range(2)
SHAPES = ("circle", "square", "triangle")
KINDS = (tuple(f"digit-{digit}" for digit in range(10)), SHAPES)
BANDS = ("low", "middle", "high")  # of permittivity, each 1 wide
LOWEST_PERMITTIVITY = 2
BAND_CENTRES = np.array([1.5, 2.5, 3.5], np.float32)  # as contrasts
ABSENT = -1
# Bits of `Scenes.cells`: the objects, then the substitutes that a change of kind asks for.
OBJECT_BITS = np.array([1, 2], np.uint8)
SUBSTITUTE_BITS = np.array([4, 8], np.uint8)


@dataclass(frozen=True)
class Scenes:
    """A batch of scenes. `cells` holds bit flags (scene, y, x); the others are (scene, object).

    An absent object has the kind `ABSENT` and a contrast of 0. `substitute` is the kind of another
    object drawn in the same place.
    """

    cells: np.ndarray
    kind: np.ndarray
    contrast: np.ndarray
    substitute: np.ndarray

    def __len__(self) -> int:
        return len(self.cells)

    def __getitem__(self, index: np.ndarray | slice) -> "Scenes":
        return Scenes(*(getattr(self, field.name)[index] for field in fields(self)))

    @classmethod
    def concatenate(cls, parts: list["Scenes"]) -> "Scenes":
        """The scenes of all `parts`, in order."""
        return cls(*(np.concatenate([getattr(p, f.name) for p in parts]) for f in fields(cls)))

    @property
    def present(self) -> np.ndarray:
        """Whether each object is there, (scene, object)."""
        return self.kind != ABSENT

    @property
    def composite(self) -> np.ndarray:
        """Whether each scene holds both objects, (scene,)."""
        return np.asarray(self.present.all(axis=1))

    @property
    def band(self) -> np.ndarray:
        """Each object's index into `BANDS`, or `ABSENT`, (scene, object)."""
        return np.where(self.present, np.clip(self.contrast - 1, 0, 2).astype(int), ABSENT)

    @property
    def other_band(self) -> np.ndarray:
        """A band (scene, object) that each object lacks; successive scenes take the two in turn."""
        return (self.band + 1 + np.arange(len(self))[:, None] % 2) % len(BANDS)

    def combines(self, pairs: Iterable[tuple[int, str]]) -> np.ndarray:
        """Which scenes hold one of the `pairs` of a digit and a shape's name."""
        kinds = np.array([(digit, SHAPES.index(shape)) for digit, shape in pairs])
        return (self.kind[:, None] == kinds).all(axis=2).any(axis=1)

    def masks(self) -> np.ndarray:
        """The cells of each object, as (scene, object, y, x) booleans."""
        return self.cells[:, None] & OBJECT_BITS[:, None, None] > 0

    def layers(self) -> np.ndarray:
        """The contrast of each object alone, (scene, object, y, x)."""
        return self.masks() * self.contrast[:, :, None, None]

    def images(self) -> np.ndarray:
        """The contrast χ = ε − 1, (scene, y, x)."""
        digit, shape = (
            (self.cells & bit > 0) * contrast[:, None, None]
            for bit, contrast in zip(OBJECT_BITS, self.contrast.T, strict=True)
        )
        return np.maximum(digit, shape, out=digit)

    def mean_image(self) -> np.ndarray:
        """The mean contrast (y, x) over the scenes."""
        starts = range(0, len(self), 256)
        sums = [self[start : start + 256].images().sum(axis=0) for start in starts]
        return np.sum(sums, axis=0) / len(self)

    def edited(self, kind: np.ndarray, band: np.ndarray) -> "Scenes":
        """The scenes with objects of `kind` and `band`, both (scene, object), in the same places.

        Each kind is the object's own, its substitute or `ABSENT`. The permittivity keeps its place
        within the band.
        """
        kept = kind == self.kind
        swapped = ~kept & (kind != ABSENT)
        if (kind != self.substitute)[swapped].any():
            raise ValueError("a scene can only change to the kind of its substitute")
        own, other = ((flags @ OBJECT_BITS)[:, None, None] for flags in (kept, swapped))
        cells = self.cells & own | (self.cells >> 2) & other
        contrast = np.where(kind == ABSENT, 0, self.contrast + band - self.band)
        return Scenes(cells, kind, contrast.astype(np.float32), np.full_like(kind, ABSENT))
