"""Trained networks in NetCDF: the weights, with what builds the network again in the attributes."""

import json
import logging
from pathlib import Path
from typing import Any, ClassVar, Self, TypeVar

import torch
import xarray as xr
from torch import Tensor, nn

from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.tensors import pack, unpack

DEFAULT_RESULTS = Path("results/default")
SHIPPED = Path(__file__).parents[1] / "trained"  # laid out as a folder of results
_log = logging.getLogger(__name__)


class Model(nn.Module):
    """A network that can be stored. `arguments` are those of its constructor, fit for JSON.

    A network that needs more than those overrides both `description` and `from_description`.
    """

    kind: ClassVar[str]  # its name in a file, which must never change
    arguments: dict[str, Any]

    def description(self) -> xr.Dataset:
        """Everything that a file holds beside the weights."""
        return xr.Dataset(attrs={"architecture": json.dumps(self.arguments)})

    @classmethod
    def from_description(cls, dataset: xr.Dataset, path: Path) -> Self:
        """The untrained network that `dataset`, which was read from `path`, describes."""
        return cls(**json.loads(dataset.attrs["architecture"]))

    def save(self, path: Path | str) -> None:
        """Write the network to the NetCDF file `path`."""
        write_model(self, torch.zeros(0), Path(path), {})


AnyModel = TypeVar("AnyModel", bound=Model)


def write_model(model: Model, losses: Tensor, path: Path, settings: netcdf.Settings) -> None:
    """Store `model` with its training loss at each step."""
    netcdf.write(model_dataset(model, losses), path, settings)


def model_dataset(model: Model, losses: Tensor) -> xr.Dataset:
    """All that the file of `model` holds."""
    weights = pack(model.state_dict()).assign(loss=netcdf.variable("step", losses, "training loss"))
    return model.description().assign(weights).assign_attrs(model=model.kind)


def read_model(path: Path, model_class: type[AnyModel], device: torch.device) -> AnyModel:
    """The stored network, frozen. Call `requires_grad_()` on it to train it further."""
    dataset = netcdf.read(path)
    if dataset.attrs.get("model") != model_class.kind:
        raise InputError(f"{path} does not hold the weights of a {model_class.kind}.")
    model = model_class.from_description(dataset, path)
    model.load_state_dict(unpack(dataset))
    return model.to(device).requires_grad_(False)


def trained(results: Path, name: str, target: str = "models") -> Path:
    """The path of the model `name` in `results`, or an error that names the `target` to run.

    Unless the user chose `results`, the package's own stands in for a model that is not there.
    The models of one folder belong together, so it does so only if all of those are missing.
    """
    shipped = SHIPPED / name
    if results == DEFAULT_RESULTS and shipped.is_file():
        beside = shipped.parent.glob("*.nc")
        if not any((results / name).with_name(path.name).is_file() for path in beside):
            _log.info("Using the trained models that ship with invpriors.")
            return shipped
    if not (results / name).is_file():
        raise InputError(
            f"{results / name} is missing. `invpriors run {target}` makes it; "
            "or point --results (in Python, `results`) to the folder of a finished run."
        )
    _log.info("Using the trained models in %s.", results)
    return results / name
