"""Fields on any rig, at one frequency or several, with gaps."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import prod
from pathlib import Path

import numpy as np
import xarray as xr

from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.fields import scene_labels
from invpriors.files.quantities import ROLES
from invpriors.files.rigs import assumed_of_rig, describe_rigs, read_rigs
from invpriors.physics.geometry import Rig

MAX_VALUES = 2**24
MOST_SCENES = 10_000
LIMITS = {"scenes": MOST_SCENES, "frequencies": 64, "transmitters": 360, "receivers": 1440}
DOMAIN_SHARE = 0.64  # a domain's width over the nearest antenna's distance, as in the paper


@dataclass(frozen=True)
class Recording:
    """`fields` is (scene, frequency, transmitter, receiver), with a rig for each rising frequency.

    `size` is the width of the square about the origin that is imaged unless the user gives one.
    `assumed` names what the file leaves open of its rig.
    """

    rigs: list[Rig]
    fields: np.ndarray
    size: float
    name: str
    assumed: list[str]
    labels: dict[str, xr.Variable] = field(default_factory=dict)

    def summary(self) -> str:
        """Its rig and its share of gaps, in words."""
        missing = f"{np.isnan(self.fields).mean():.1%} of the pairs missing"
        return f"{describe_rigs(self.rigs, self.assumed)}, {missing}"

    def polarized(self, polarization: str) -> "Recording":
        """The same fields, known to be of `polarization`."""
        rigs = [replace(rig, polarization=polarization) for rig in self.rigs]
        return replace(self, rigs=rigs, assumed=[n for n in self.assumed if n != "polarization"])


def check_counts(counts: Sequence[int], path: Path, most_scenes: int = MOST_SCENES) -> None:
    """Raise an `InputError` unless the file's counts of the things in `LIMITS` are within them."""
    for (things, limit), count in zip(
        (LIMITS | {"scenes": most_scenes}).items(), counts, strict=True
    ):
        netcdf.check_limit(path, count, things, limit)
    netcdf.check_limit(path, prod(counts), "fields", MAX_VALUES)


def read_recording(path: Path, most_scenes: int = MOST_SCENES) -> Recording:
    """Read and check `field` and its rig. Frequencies with no data are dropped."""
    with netcdf.open_lazily(path) as dataset:
        swept = "field" in dataset and "frequency" in dataset["field"].dims
        dims = ("scene", *["frequency"] * swept, *ROLES)
        stored = netcdf.arranged(dataset, "field", dims, path)
        check_counts(
            [stored.sizes.get(dim, 1) for dim in ("scene", "frequency", *ROLES)], path, most_scenes
        )
        rigs = read_rigs(dataset, path)
        assumed = assumed_of_rig(dataset)
        netcdf.require_complex(stored, path)
        fields = netcdf.values_of(stored, dims)
        labels = scene_labels(stored)
    fields = fields if swept else fields[:, None]
    expected = (len(rigs), len(rigs[0].transmitters), len(rigs[0].receivers))
    if fields.shape[1:] != expected:
        raise InputError(
            f"{path}: 'field' has {fields.shape[1:]} frequencies, transmitters and receivers, but "
            f"the rig has {expected}. Give 'frequency', 'transmitter_x' and so on for all."
        )
    if np.isinf(fields).any():
        raise InputError(f"{path}: 'field' is infinite somewhere. Mark a missing pair with NaN.")
    if (empty := np.isnan(fields).all(axis=(1, 2, 3))).any():
        raise InputError(f"{path}: 'field' is NaN throughout scene {empty.argmax()}.")
    order = [n for n in np.argsort([r.frequency for r in rigs]) if np.isfinite(fields[:, n]).any()]
    size = DOMAIN_SHARE * float(np.linalg.norm(rigs[0].antennas, axis=1).min())
    rising = [rigs[number] for number in order]
    return Recording(rising, fields[:, order].astype(np.complex64), size, "NetCDF", assumed, labels)
