"""Named tensors in NetCDF: trained weights and checkpoints, with nothing pickled."""

import json
import math
from collections.abc import Mapping

import numpy as np
import torch
import xarray as xr
from torch import Tensor

from invpriors.files import netcdf


def pack(tensors: Mapping[str, Tensor]) -> xr.Dataset:
    """Store tensors as one vector for each type, whose `layout` lists their names and shapes."""
    groups: dict[str, dict[str, np.ndarray]] = {}
    for name, tensor in tensors.items():
        array = tensor.detach().cpu().numpy()
        groups.setdefault(array.dtype.name, {})[name] = array
    dataset = xr.Dataset()
    for kind, arrays in groups.items():
        flat = np.concatenate([array.ravel() for array in arrays.values()])
        flat = flat.view(np.int16) if kind == "float16" else flat  # NetCDF has no such floats
        layout = json.dumps({name: array.shape for name, array in arrays.items()})
        packed = netcdf.variable(f"element_{kind}", flat, "flattened tensors", layout=layout)
        dataset[f"tensors_{kind}"] = packed
    return dataset


def unpack(dataset: xr.Dataset) -> dict[str, Tensor]:
    """The tensors that `pack` stored in `dataset`."""
    tensors = {}
    for stored, packed in dataset.filter_by_attrs(layout=lambda text: text is not None).items():
        flat = packed.to_numpy().view(np.float16) if stored == "tensors_float16" else packed.values
        shapes = json.loads(packed.attrs["layout"])
        parts = torch.from_numpy(flat).split([*map(math.prod, shapes.values())])
        for (name, shape), part in zip(shapes.items(), parts, strict=True):
            tensors[name] = part.reshape(shape).clone()
    return tensors
