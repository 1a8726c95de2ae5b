"""Where torch computes."""

import torch

from invpriors.errors import InputError


def choose_device(name: str) -> torch.device:
    """`auto` is a CUDA GPU where there is one."""
    if name == "cuda" and not torch.cuda.is_available():
        raise InputError("The device is 'cuda', but torch finds no CUDA GPU. Use 'auto' or 'cpu'.")
    if name == "cpu" or not torch.cuda.is_available():
        return torch.device("cpu")
    torch.cuda.init()  # which tells `map_chunks` that its threads may use the GPU
    return torch.device("cuda")
