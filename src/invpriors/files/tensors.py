"""Named tensors in NetCDF: trained weights and checkpoints, with nothing pickled."""

import json
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import torch
import xarray as xr
from torch import Tensor

from invpriors.errors import InputError
from invpriors.files import netcdf


def pack(tensors: Mapping[str, Tensor]) -> xr.Dataset:
    """One vector for each type, whose `layout` lists the names and shapes in it, in order."""
    groups: dict[str, dict[str, np.ndarray]] = {}
    for name, tensor in tensors.items():
        array = tensor.detach().cpu().numpy()
        groups.setdefault(array.dtype.name, {})[name] = array
    return xr.Dataset(
        {
            f"tensors_{kind}": netcdf.variable(
                f"element_{kind}",
                np.concatenate([array.ravel() for array in arrays.values()]),
                "flattened tensors",
                layout=json.dumps({name: array.shape for name, array in arrays.items()}),
            )
            for kind, arrays in groups.items()
        }
    )


def unpack(dataset: xr.Dataset) -> dict[str, Tensor]:
    tensors = {}
    for packed in dataset.filter_by_attrs(layout=lambda layout: layout is not None).values():
        shapes = json.loads(packed.attrs["layout"])
        parts = torch.from_numpy(packed.to_numpy()).split([int(np.prod(s)) for s in shapes.values()])
        for (name, shape), part in zip(shapes.items(), parts, strict=True):
            tensors[name] = part.reshape(shape).clone()
    return tensors


class CheckpointFile:
    """The training state of the job that writes `output`; `fingerprint` tells that job from others."""

    def __init__(
        self, output: Path, fingerprint: str, settings: netcdf.Settings, seconds: float = 20
    ) -> None:
        self.path = output.with_suffix(".checkpoint.nc")
        self.fingerprint, self.settings, self.seconds = fingerprint, settings, seconds

    def load(self) -> dict[str, Tensor] | None:
        try:
            saved = netcdf.read(self.path)
        except InputError:  # none, or a damaged one: training starts anew
            return None
        return unpack(saved) if saved.attrs.get("fingerprint") == self.fingerprint else None

    def save(self, tensors: dict[str, Tensor]) -> None:
        dataset = pack(tensors).assign_attrs(fingerprint=self.fingerprint)
        netcdf.write(dataset, self.path, self.settings)

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)
