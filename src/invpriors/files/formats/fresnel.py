"""The Institut Fresnel's measurements of 2001 and 2005, as they are distributed.

Each row has a transmitter, a receiver, a frequency, and the total and the incident field.
"""

import re
from pathlib import Path
from typing import NamedTuple

import numpy as np

from invpriors.errors import InputError
from invpriors.files.recordings import Recording, check_counts
from invpriors.physics.geometry import Rig
from invpriors.physics.green import green

DOMAIN = 0.16  # metres; the targets lie within a square of 0.15
MAX_BYTES = 2**26
HEADER_LENGTH = 10_000
IN_HEADER = re.compile(r"POLARI[SZ]ATION\W*(T[EM])\b")
IN_NAME = re.compile(r"(?<![A-Z])T[EM](?![A-Za-z])|(?<![A-Za-z])t[em](?![A-Za-z])")


class SetUp(NamedTuple):
    """One year's rig: its possible numbers of antennas, and their distances in metres."""

    year: int
    transmitters: tuple[int, ...]
    transmitter_radius: float
    receivers: int
    receiver_radius: float


SET_UPS = (SetUp(2001, (36,), 0.72, 72, 0.76), SetUp(2005, (8, 18), 1.67, 360, 1.67))


def rigs_of(set_up: SetUp, transmitters: int, frequencies: np.ndarray) -> list[Rig]:
    """The rig of `set_up` with that many `transmitters`, at each of `frequencies` in Hz."""
    sources = Rig.circular(1, transmitters, 1, set_up.transmitter_radius).transmitters
    receivers = Rig.circular(1, 1, set_up.receivers, set_up.receiver_radius).receivers
    return [Rig(float(frequency), sources, receivers) for frequency in frequencies]


def read_fresnel(path: Path) -> Recording:
    """Read a file, calibrated to unit line sources by the incident field opposite each.

    Its header or else its name tells the polarization, which is otherwise listed as assumed.
    """
    if not path.is_file():
        raise InputError(f"{path}: there is no such file.")
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is too large for a Fresnel file; the limit is 64 MB.")
    text = path.read_text("utf-8-sig", "replace")
    rows = _rows(text, path)
    source, receiver = rows[:, :2].T.astype(int) - 1
    gigahertz, band = np.unique(rows[:, 2], return_inverse=True)
    check_counts((1, len(gigahertz), 1, 1), path)
    set_up, transmitters = _set_up(source, receiver, path)
    rigs = rigs_of(set_up, transmitters, 1e9 * gigahertz)
    total, incident = np.full((2, len(rigs), transmitters, set_up.receivers), np.nan, complex)
    total[band, source, receiver] = rows[:, 3] + 1j * rows[:, 4]
    incident[band, source, receiver] = rows[:, 5] + 1j * rows[:, 6]
    if np.isfinite(total).sum() < len(rows):
        raise InputError(f"{path}: a transmitter, a receiver and a frequency stand in two rows.")

    views = np.arange(transmitters)
    opposite = (views * set_up.receivers // transmitters + set_up.receivers // 2) % set_up.receivers
    reference = incident[:, views, opposite]
    if not (np.abs(reference) > 0).all():
        frequency, view = np.argwhere(~(np.abs(reference) > 0))[0]
        raise InputError(
            f"{path}: transmitter {view + 1} has no incident field at the opposite receiver at "
            f"{gigahertz[frequency]:g} GHz, which calibration needs. Is the file cut short?"
        )
    across = set_up.transmitter_radius + set_up.receiver_radius
    line_source = green(np.array([[rig.wavenumber * across] for rig in rigs]))
    scattered = (total - incident) * (line_source / reference)[..., None]
    name = f"Institut Fresnel, {set_up.year}"
    recording = Recording(rigs, scattered[None].astype("c8"), DOMAIN, name, ["polarization"])
    stated = set(IN_HEADER.findall(text[:HEADER_LENGTH].upper()) or IN_NAME.findall(path.stem))
    return recording.polarized(stated.pop().upper()) if len(stated) == 1 else recording


def _rows(text: str, path: Path) -> np.ndarray:
    """The numbers below the header, which ends at the first line that starts like a row."""
    rows: list[list[float]] = []
    for number, line in enumerate(text.splitlines(), start=1):
        line = line.replace('"', "").replace("−", "-").strip(" \t,;")
        cells = re.split(r"[\s;]+", line)
        cells = [c.replace(",", ".") for c in cells] if "." not in line else []
        cells = cells if len(cells) == 7 else re.split(r"[\s,;]+", line)
        try:
            row = [float(cell) for cell in cells]
        except ValueError:
            row = []
        if len(row) == 7 and np.isfinite(row).all():
            rows.append(row)
        elif line and not line.startswith("#") and (rows or re.match(r"(\d+[\s,;]+){2}\d", line)):
            raise InputError(f"{path}, line {number}: expected 7 finite numbers: {line[:80]!r}.")
    if not rows:
        raise InputError(
            f"{path}: this is neither NetCDF nor an Institut Fresnel file (UTF-8, 7 columns)."
        )
    table = np.array(rows)
    if (table[:, :2] % 1).any() or (table[:, :3] <= 0).any():
        raise InputError(f"{path}: antennas must count from 1, and frequencies be positive GHz.")
    return table


def _set_up(source: np.ndarray, receiver: np.ndarray, path: Path) -> tuple[SetUp, int]:
    """The set-up, and its number of transmitters, whose receivers stay 60° off the source."""
    for set_up in SET_UPS:
        for count in set_up.transmitters:
            apart = (360 * (receiver / set_up.receivers - source / count)) % 360
            fits = source.max() + 1 == count and receiver.max() < set_up.receivers
            if fits and abs(apart - 180).max() < 120.5:
                return set_up, count
    raise InputError(
        f"{path}: {source.max() + 1} transmitters and receivers up to {receiver.max() + 1} fit "
        "neither set-up: 2001 has 36 and 72, and 2005 has 8 or 18, and 360. Is the file cut short?"
    )
