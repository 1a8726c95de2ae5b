"""The metasurface studies' networks."""

import json
from dataclasses import asdict
from pathlib import Path

import torch
import xarray as xr
from torch import Tensor

from invpriors.files import models
from invpriors.priors.pose_network import PoseNetwork


def network_dataset(network: PoseNetwork, losses: Tensor) -> xr.Dataset:
    return models.network_dataset(network, losses).assign_attrs(
        architecture=json.dumps(asdict(network.as_set)),
        frames=network.frames,
        names=json.dumps(network.wording.names),
    )


def read_network(path: Path, device: torch.device) -> PoseNetwork:
    dataset = models.read_weights(path, PoseNetwork.__name__)
    frames, names = int(dataset.attrs["frames"]), json.loads(dataset.attrs["names"])
    network = PoseNetwork(frames=frames, names=names, **models.network_arguments(dataset))
    return models.loaded(network, dataset, device)
