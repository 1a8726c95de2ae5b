"""The noise model of every study."""

import torch
from torch import Generator, Tensor


def add_noise(signal: Tensor, snr_db: float | Tensor, generator: Generator) -> Tensor:
    """Add white Gaussian noise at `snr_db` below each sample's own mean power.

    `signal` is (sample, ...), real or complex; `snr_db` is one level, or one for each sample.
    """
    power = signal.abs().square().flatten(1).mean(dim=1)
    deviation = (power * 10 ** (-torch.as_tensor(snr_db, device=signal.device) / 10)).sqrt()
    return add_white_noise(signal, deviation.reshape(-1, *[1] * (signal.ndim - 1)), generator)


def add_white_noise(signal: Tensor, deviation: float | Tensor, generator: Generator) -> Tensor:
    """Add white Gaussian noise of `deviation`, which is that of the magnitude if it is complex."""
    noise = torch.randn(signal.shape, dtype=signal.dtype, generator=generator).to(signal.device)
    return signal + deviation * noise
