"""Trained networks: their weights, with the architecture in the attributes."""

import json
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
import xarray as xr
from torch import Tensor, nn

from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.rigs import grid_coordinates, read_grid, read_rig, rig_coordinates
from invpriors.files.tensors import pack, unpack
from invpriors.priors.scattering_network import ScatteringNetwork
from invpriors.priors.semantic import Architecture

Model = TypeVar("Model", bound=nn.Module)


def weights_dataset(model: nn.Module, architecture: netcdf.Settings, losses: Tensor) -> xr.Dataset:
    """`architecture` holds the arguments that build `model` again."""
    dataset = pack(model.state_dict()).assign(loss=netcdf.variable("step", losses, "training loss"))
    return dataset.assign_attrs(model=type(model).__name__, architecture=json.dumps(architecture))


def read_model(path: Path, build: Callable[..., Model], device: torch.device) -> Model:
    dataset = _read_weights(path, build.__name__)
    return _loaded(build(**json.loads(dataset.attrs["architecture"])), dataset, device)


def network_dataset(network: ScatteringNetwork, losses: Tensor) -> xr.Dataset:
    texts = np.array(network.vocabulary.texts, dtype=str)
    return (
        weights_dataset(network, asdict(network.architecture), losses)
        .assign(texts=netcdf.variable("text", texts, "the vocabulary"))
        .assign_coords({**grid_coordinates(network.grid), **rig_coordinates(network.rig)})
        .assign_attrs(variant=network.variant)
    )


def read_network(path: Path, device: torch.device) -> ScatteringNetwork:
    dataset = _read_weights(path, ScatteringNetwork.__name__)
    network = ScatteringNetwork(
        dataset.attrs["variant"],
        Architecture(**json.loads(dataset.attrs["architecture"])),
        read_grid(dataset, path)[0],
        read_rig(dataset, path),
        dataset["texts"].to_numpy().tolist(),
    )
    return _loaded(network, dataset, device)


def _read_weights(path: Path, model: str) -> xr.Dataset:
    dataset = netcdf.read(path)
    if dataset.attrs.get("model") != model:
        raise InputError(f"{path} does not hold the weights of a {model}.")
    return dataset


def _loaded(model: Model, dataset: xr.Dataset, device: torch.device) -> Model:
    model.load_state_dict(unpack(dataset))
    return model.to(device)
