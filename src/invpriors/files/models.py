"""Trained networks: their weights, with the architecture in the attributes."""

import json
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import torch
import xarray as xr
from torch import Tensor, nn

from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.tensors import pack, unpack
from invpriors.priors.semantic import Architecture, SemanticNetwork

Model = TypeVar("Model", bound=nn.Module)


def weights_dataset(model: nn.Module, architecture: netcdf.Settings, losses: Tensor) -> xr.Dataset:
    """`architecture` holds the arguments that build `model` again."""
    dataset = pack(model.state_dict()).assign(loss=netcdf.variable("step", losses, "training loss"))
    return dataset.assign_attrs(model=type(model).__name__, architecture=json.dumps(architecture))


def read_model(path: Path, build: Callable[..., Model], device: torch.device) -> Model:
    dataset = read_weights(path, build.__name__)
    return loaded(build(**json.loads(dataset.attrs["architecture"])), dataset, device)


def network_dataset(network: SemanticNetwork, losses: Tensor) -> xr.Dataset:
    """What every semantic network stores; a study adds what its ends need."""
    texts = np.array(network.vocabulary.texts, dtype=str)
    return (
        weights_dataset(network, asdict(network.architecture), losses)
        .assign(texts=netcdf.variable("text", texts, "the vocabulary"))
        .assign_attrs(variant=network.variant)
    )


def network_arguments(dataset: xr.Dataset) -> dict[str, Any]:
    return {
        "variant": dataset.attrs["variant"],
        "architecture": Architecture(**json.loads(dataset.attrs["architecture"])),
        "texts": dataset["texts"].to_numpy().tolist(),
    }


def read_weights(path: Path, model: str) -> xr.Dataset:
    dataset = netcdf.read(path)
    if dataset.attrs.get("model") != model:
        raise InputError(f"{path} does not hold the weights of a {model}.")
    return dataset


def loaded(model: Model, dataset: xr.Dataset, device: torch.device) -> Model:
    model.load_state_dict(unpack(dataset))
    return model.to(device)
