"""`invpriors decode`: turn transmitted codes into images."""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors.commands.encoding import load_sensor
from invpriors.commands.outputs import check_output, counted, report_input, write_outputs
from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.fields import check_scene_count
from invpriors.studies.scattering import transmission
from invpriors.studies.scattering.panels import gallery
from invpriors.studies.scattering.sensor import Sensor

LARGEST_CODE = 1000
ORDER = ("scene", "slot", "prior_feature", "residual_feature", "y", "x")
# What the codes' file tells of each scene, and the images' file repeats.
CARRIED = {"caption", "confidence", "changed", "deviation", "noise", *transmission.FLAGS}


def main(source: Path, output: Path, device: str, results: Path) -> None:
    """Write the images of the codes in `source`, with the model that made those codes."""
    check_output(output, source)
    with netcdf.open_lazily(source) as stored:
        if not {"variant", "model_digest"} <= stored.attrs.keys() or "caption" not in stored:
            raise InputError(f"{source} does not hold codes. `invpriors encode` makes them.")
        sensor = load_sensor(results, stored.attrs["variant"], device, fast=True)
        if stored.attrs["model_digest"] != transmission.model_digest(sensor):
            raise InputError(
                f"{source} was encoded by another model than the one in use. "
                "Point --results to the sensor's."
            )
        sent = _checked(stored, sensor, source)
    refined = "refined" if "detail" in sent else "unrefined"
    report_input(source, f"{refined} codes of {counted(sent.sizes['scene'], 'scene')}")
    result = transmission.decode(sensor, sent)
    write_outputs(result, gallery(result), output, {})


def _checked(stored: xr.Dataset, sensor: Sensor, source: Path) -> xr.Dataset:
    network = sensor.network
    sent = stored[[name for name in stored if name in {*transmission.CODE_DIMS, *CARRIED}]]
    sent = sent if "scene" in sent.dims else sent.expand_dims("scene")
    check_scene_count(sent.sizes["scene"], source)
    shapes = {
        "prior": (network.slots, network.prior_size),
        "residual": (network.slots, network.architecture.residual_size),
        "gain": (network.slots,),
    }
    if "detail" in sent:
        shapes["detail"] = (network.grid.rows, network.grid.columns)
    for name, shape in shapes.items():
        dims = transmission.CODE_DIMS[name].split()
        code = netcdf.arranged(sent, name, dims, source)
        if netcdf.is_complex(code) or tuple(code.sizes[dim] for dim in dims[1:]) != shape:
            raise InputError(f"{source}: '{name}' must hold {shape} real numbers a scene.")
        values = netcdf.values_of(code, dims)
        if not (largest := np.abs(values).max()) < LARGEST_CODE:
            raise InputError(
                f"{source}: '{name}' reaches {largest:.3g}, but codes are finite and far below "
                f"{LARGEST_CODE:,}. Give them at the scale at which `invpriors encode` wrote them."
            )
        sent[name] = (dims, np.ascontiguousarray(values, np.float32), code.attrs)
    for name in CARRIED.intersection(sent):
        if not set(sent[name].dims) <= {"scene", *transmission.CODE_DIMS["detail"].split()}:
            raise InputError(
                f"{source}: '{name}' has dimensions that `invpriors encode` does not write."
            )
    unused = [name for name in sent.coords if name not in sent.dims]
    return sent.drop_vars(unused).load().transpose(*ORDER, missing_dims="ignore")
