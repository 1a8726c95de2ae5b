"""The semantic network for any problem that comes as triplets (docs/own-problem.md)."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import torch

    from invpriors.studies.triplets.network import TripletNetwork


def read_network(path: Path, device: "torch.device") -> "TripletNetwork":
    """The trained network in `path`, frozen. torch loads at this call, not with the package."""
    from invpriors.files.models import read_model
    from invpriors.studies.triplets.network import TripletNetwork

    return read_model(path, TripletNetwork, device)
