"""A trained model as the package ships it: in half precision, with the commit that made it."""

from pathlib import Path

import torch

from invpriors import job
from invpriors.evaluation.summaries import commit_of
from invpriors.files import netcdf
from invpriors.files.atomic import replacing
from invpriors.files.tensors import pack, unpack

LOSS = 2e-3  # a tensor keeps its precision if rounding would change it by more than this share


def halved(tensor: torch.Tensor) -> torch.Tensor:
    """A matrix in half precision, less the last two bits, so that it compresses better."""
    if tensor.dtype != torch.float32 or tensor.ndim < 2:
        return tensor
    rounded = ((tensor.half().view(torch.int16) + 2) & ~3).view(torch.float16)
    return rounded if (rounded - tensor).norm() <= LOSS * tensor.norm() else tensor


def main(model: Path, settings: job.Settings, output: Path) -> None:
    stored = netcdf.read(model)
    tensors = {name: halved(own) for name, own in unpack(stored).items()}
    packed = [name for name in stored if str(name).startswith("tensors_")]
    stored = stored.drop_vars(packed).assign(pack(tensors))
    stored.attrs["commit"] = commit_of(Path(__file__).parent)
    packing = {"zlib": True, "shuffle": True, "fletcher32": True}
    encoding = {name: packing for name in stored if str(name).startswith("tensors_")}
    with replacing(output) as temporary, temporary.open("w+b") as file:
        stored.to_netcdf(file, engine="h5netcdf", encoding=encoding)


if __name__ == "__main__":
    job.run(main)
