"""The scattering study's networks, stored with their grid and rig."""

from pathlib import Path

import torch
import xarray as xr
from torch import Tensor

from invpriors.files import models
from invpriors.files.rigs import grid_coordinates, read_grid, read_rig, rig_coordinates
from invpriors.priors.scattering_network import ScatteringNetwork


def network_dataset(network: ScatteringNetwork, losses: Tensor) -> xr.Dataset:
    coordinates = {**grid_coordinates(network.grid), **rig_coordinates(network.rig)}
    return models.network_dataset(network, losses).assign_coords(coordinates)


def read_network(path: Path, device: torch.device) -> ScatteringNetwork:
    dataset = models.read_weights(path, ScatteringNetwork.__name__)
    grid, rig = read_grid(dataset, path)[0], read_rig(dataset, path)
    network = ScatteringNetwork(grid=grid, rig=rig, **models.network_arguments(dataset))
    return models.loaded(network, dataset, device)
