"""PRISMA's level 2, which stores the bands of its two spectrometers apart."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from invpriors.errors import InputError
from invpriors.files.formats.cubes.containers import StoredArray
from invpriors.files.formats.cubes.cube import Cube, Hints
from invpriors.files.formats.cubes.layout import find_axes

SPECTROMETERS = ("vnir", "swir")
FULL_SCALE = 65535


def open_prisma(
    path: Path, arrays: list[StoredArray], attributes: Mapping[str, Any], hints: Hints
) -> Cube | None:
    """The bands in use, by rising wavelength. It is None for a file of another kind."""
    stated = {name.lower(): value for name, value in attributes.items()}
    wanted = (hints.variable or "").lower()
    parts = {
        name: each
        for name in SPECTROMETERS
        for each in arrays
        if each.base.lower() == f"{name}_cube" and len(each.shape) == 3
        if wanted in ("", each.base.lower(), each.name.lower())
        if {f"list_cw_{name}", f"l2scale{name}min", f"l2scale{name}max"} <= stated.keys()
    }
    if not parts:
        return None
    table = []  # each band's wavelength, gain and offset
    orders = []
    for name, part in parts.items():
        centres = np.ravel(stated[f"list_cw_{name}"])
        fitting = [axis for axis in (1, 2, 0) if part.shape[axis] == len(centres)]
        if not fitting:
            raise InputError(
                f"{path}: '{part.base}' has no axis for its {len(centres)} wavelengths."
            )
        axes = hints.axes or ("band,y,x", "y,band,x", "y,x,band")[fitting[0]]
        orders.append(find_axes(part, [], hints._replace(axes=axes), path))
        low, high = (float(stated[f"l2scale{name}{end}"]) for end in ("min", "max"))
        table += [(centre, (high - low) / FULL_SCALE, low) for centre in centres]
    pairs = list(zip(parts.values(), orders, strict=True))
    sides = {(part.shape[y], part.shape[x]) for part, (y, x, _) in pairs}
    if len(sides) > 1:
        raise InputError(f"{path}: its two cubes differ in size. Name one with --variable.")
    centres, gain, offset = np.array(table).T
    used = np.argsort(centres, kind="stable")[(centres <= 0).sum() :]

    def window(rows: slice, columns: slice) -> np.ndarray:
        values = []
        for part, (y, x, band) in pairs:
            key = {y: rows, x: columns, band: slice(None)}
            values.append(part.read((key[0], key[1], key[2])).transpose(y, x, band))
        return np.concatenate(values, axis=2)[..., used]

    cube = Cube([path], (*sides.pop(), len(used)), window, gain[used], offset[used])
    cube.set_wavelengths(centres[used], "nm", hints)
    return cube
