"""`invpriors decode`: turn transmitted codes into images."""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors.commands.encoding import load_sensor
from invpriors.commands.outputs import check_output, write_outputs
from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.fields import check_scene_count
from invpriors.studies.scattering import transmission
from invpriors.studies.scattering.panels import gallery
from invpriors.studies.scattering.sensor import Sensor


def main(source: Path, output: Path, device: str, results: Path) -> None:
    """Write the images of the codes in `source`, with the model that made those codes."""
    check_output(output, source)
    with netcdf.open_lazily(source) as stored:
        if not {"variant", "model_digest"} <= stored.attrs.keys() or "caption" not in stored:
            raise InputError(f"{source} does not hold codes. `invpriors encode` makes them.")
        sensor = load_sensor(results, stored.attrs["variant"], device, fast=True)
        if stored.attrs["model_digest"] != transmission.model_digest(sensor):
            raise InputError(
                f"{source} was encoded by another model than the one in {results}. "
                "Point --results to the sensor's."
            )
        sent = _checked(stored, sensor, source)
    result = transmission.decode(sensor, sent)
    write_outputs(result, gallery(result), output, {})


def _checked(stored: xr.Dataset, sensor: Sensor, source: Path) -> xr.Dataset:
    network = sensor.network
    sent = stored if "scene" in stored.dims else stored.expand_dims("scene")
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
        code = netcdf.arranged(sent, name, dims, source).compute().transpose(*dims, ...)
        if code.shape[1:] != shape or not np.isfinite(code).all():
            raise InputError(f"{source}: '{name}' must be finite, and {shape} a scene.")
        sent[name] = code.astype(np.float32)
    return sent.load()
