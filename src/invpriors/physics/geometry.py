"""Where the cells and the antennas of a 2D scattering experiment are."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from invpriors.errors import InputError

SPEED_OF_LIGHT = 299_792_458.0
POLARIZATIONS = ("TM", "TE")


@dataclass(frozen=True)
class Grid:
    """Square cells of width `step` (m), indexed (y, x), with both coordinates rising."""

    rows: int
    columns: int
    step: float
    centre_y: float = 0.0
    centre_x: float = 0.0

    @classmethod
    def square(cls, cells: int, size: float) -> "Grid":
        """`cells` × `cells` over `size` metres, centred on the origin."""
        return cls(cells, cells, size / cells)

    def divided(self, factor: float) -> "Grid":
        """The same domain with `factor` times as many cells along each axis."""
        rows, columns = round(factor * self.rows), round(factor * self.columns)
        return Grid(rows, columns, self.step * self.rows / rows, self.centre_y, self.centre_x)

    @property
    def y(self) -> np.ndarray:
        """The centres of the rows, in metres."""
        return self.centre_y + self.step * (np.arange(self.rows) - (self.rows - 1) / 2)

    @property
    def x(self) -> np.ndarray:
        """The centres of the columns, in metres."""
        return self.centre_x + self.step * (np.arange(self.columns) - (self.columns - 1) / 2)


@dataclass(frozen=True, eq=False)
class Rig:
    """Line sources and point receivers, each (antenna, xy) in metres, at `frequency` in Hz.

    They send and receive the field along the cylinders: electric in TM, and magnetic in TE.
    `background` is the relative permittivity around them. With `plane_waves`, the `transmitters`
    are the unit vectors along which waves travel, whose field is 1 at the origin.
    """

    frequency: float
    transmitters: np.ndarray
    receivers: np.ndarray
    polarization: str = "TM"
    background: complex = 1
    plane_waves: bool = False

    def __post_init__(self) -> None:
        if self.polarization not in POLARIZATIONS:
            raise InputError(f"The polarization is {self.polarization!r}, but must be TM or TE.")
        if not (1 <= self.background.real < np.inf and -np.inf < self.background.imag <= 0):
            raise InputError(
                f"The background's permittivity is {self.background}, but needs a real part of 1 "
                "or more. Under exp(+jωt), its loss is a negative imaginary part."
            )

    @classmethod
    def circular(
        cls, frequency: float = 300e6, transmitters: int = 4, receivers: int = 8, radius: float = 2
    ) -> "Rig":
        """Antennas spread counter-clockwise from +x. The defaults are Zhang et al.'s rig."""

        def ring(count: int) -> np.ndarray:
            angle = 2 * np.pi * np.arange(count) / count
            return radius * np.stack([np.cos(angle), np.sin(angle)], axis=-1)

        return cls(frequency, ring(transmitters), ring(receivers))

    @property
    def wavelength(self) -> float:
        """In empty space, in metres."""
        return SPEED_OF_LIGHT / self.frequency

    @property
    def wavenumber(self) -> float:
        """In empty space, in radians a metre."""
        return 2 * np.pi / self.wavelength

    @property
    def background_wavenumber(self) -> Any:
        """In the background: a float, or a complex number where that is lossy."""
        background = self.background if self.background.imag else self.background.real
        return self.wavenumber * background**0.5

    @property
    def antennas(self) -> np.ndarray:
        """The positions (antenna, xy) of all antennas that have one."""
        return np.concatenate([self.transmitters, self.receivers][self.plane_waves :])


PAPER_GRID = Grid.square(64, 1.28)
