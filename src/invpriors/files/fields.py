"""A user's measured fields, checked against the rig that a model was trained for."""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.quantities import ROLES
from invpriors.files.rigs import assumed_of_rig, describe_rigs, read_rig
from invpriors.physics.geometry import Rig

DIMS = ("scene", "transmitter", "receiver")
MAX_SCENES = 200_000
SAME_PLACE = 1e-3  # in wavelengths
SAME_FREQUENCY = 1e-4  # relative


def read_fields(path: Path, trained: Rig) -> xr.DataArray:
    """`field` as a complex array (scene, transmitter, receiver), with every pair measured.

    Its attribute `rig` describes the rig in words.
    """
    with netcdf.open_lazily(path) as dataset:
        stored = netcdf.arranged(dataset, "field", DIMS, path)
        check_scene_count(stored.sizes["scene"], path)
        rig = read_rig(dataset, path)
        _check_rig(stored, rig, trained, path)
        described = describe_rigs([rig], assumed_of_rig(dataset))
        netcdf.require_complex(stored, path)
        fields = netcdf.values_of(stored, DIMS).astype(np.complex64)
        labels = scene_labels(stored)
    if not np.isfinite(fields).all():
        scene, transmitter, receiver = np.argwhere(~np.isfinite(fields))[0]
        raise InputError(
            f"{path}: 'field' is NaN or infinite at scene {scene}, transmitter {transmitter}, "
            f"receiver {receiver}. The network alone needs every pair."
        )
    return xr.DataArray(fields, labels, DIMS, attrs={"rig": described})


def scene_labels(array: xr.DataArray) -> dict[str, xr.Variable]:
    """The coordinate `scene` of an input, if it has one, to carry over to the output."""
    if "scene" not in array.coords:
        return {}
    return {"scene": xr.Variable("scene", array["scene"].to_numpy(), array["scene"].attrs)}


def check_scene_count(count: int, path: Path) -> None:
    """Raise an `InputError` if the file `path` has more than `MAX_SCENES`."""
    netcdf.check_limit(path, count, "scenes", MAX_SCENES, "Split it.")


def same_rig(rig: Rig, other: Rig) -> bool:
    """Whether the two give the same fields, in the same order."""
    kinds = {
        (r.polarization, r.background, r.plane_waves, len(r.transmitters), len(r.receivers))
        for r in (rig, other)
    }
    if len(kinds) > 1 or abs(rig.frequency / other.frequency - 1) > SAME_FREQUENCY:
        return False
    return bool(
        np.linalg.norm(rig.antennas - other.antennas, axis=1).max() <= SAME_PLACE * rig.wavelength
    )


def _check_rig(stored: xr.DataArray, rig: Rig, trained: Rig, path: Path) -> None:
    def refuse(found: str, expected: str, setting: str) -> None:
        raise InputError(
            f"{path}: {found}, but this model was trained for {expected}.\n"
            f"The default `reconstruct` takes any rig, with the models of `invpriors run models`. "
            f"For the network alone, set scattering.{setting} and run that again."
        )

    if rig.polarization != "TM" or rig.background != 1 or rig.plane_waves:
        raise InputError(f"{path}: the network alone needs line sources in empty space, and TM.")
    for role in ROLES:
        count = stored.sizes[role]
        given, known = (getattr(each, f"{role}s") for each in (rig, trained))
        if count != len(known):
            refuse(f"'field' has {count} {role}s", str(len(known)), f"{role}s to {count}")
        if len(given) != count:
            raise InputError(f"{path}: '{role}_x' and '{role}_y' must give all {count} {role}s.")
        offsets = np.linalg.norm(given - known, axis=1)
        if offsets.max() > SAME_PLACE * trained.wavelength:
            worst = offsets.argmax()
            found, expected = ("({:.3f}, {:.3f}) m".format(*xy[worst]) for xy in (given, known))
            setting = "rig_radius (antennas go counter-clockwise from +x)"
            refuse(f"{role} {worst} is at {found}", expected, setting)
    if abs(rig.frequency / trained.frequency - 1) > SAME_FREQUENCY:
        found, expected = (f"{each.frequency / 1e6:g} MHz" for each in (rig, trained))
        refuse(f"the frequency is {found}", expected, f"frequency to {rig.frequency:g}")
