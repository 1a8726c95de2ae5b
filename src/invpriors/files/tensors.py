"""Named tensors in NetCDF: trained weights and checkpoints, with nothing pickled."""

import json
from collections.abc import Mapping

import numpy as np
import torch
import xarray as xr
from torch import Tensor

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
        parts = torch.from_numpy(packed.to_numpy()).split(
            [int(np.prod(s)) for s in shapes.values()]
        )
        for (name, shape), part in zip(shapes.items(), parts, strict=True):
            tensors[name] = part.reshape(shape).clone()
    return tensors
