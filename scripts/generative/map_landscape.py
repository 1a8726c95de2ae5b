"""Slide 41: ‖g(z) − g(z*)‖² for ReLU networks with Gaussian weights, and for the trained VAE.

Writes loss(z2, z1) of one network with two latents; for many networks, ray_minimum (seed, scene),
the t that is best along −t z*, over Hand and Voroninski's ρ; and arrived(seed, generator, scene).
"""

from collections.abc import Callable
from math import pi
from pathlib import Path

import torch
import xarray as xr
from torch import Tensor, nn
from torch.nn.functional import normalize

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.solvers.descent import descend
from invpriors.solvers.latent import random_latents
from invpriors.studies.generative.problems import DigitProblems

WIDTHS = (250, 600)
LATENT = 5
NETWORKS, STARTS = 10, 6
RHO = 1 / pi  # for two layers
NEAR, SAME = 0.2, 0.05  # of ‖z*‖, and of ‖g(z*)‖: a VAE ignores some of its latents
SINE_GAIN = 10  # the control has sines of this frequency in place of ReLUs
GENERATORS = ["random ReLU", "random sines", "trained VAE"]
CPU = torch.device("cpu")
Map = Callable[[Tensor], Tensor]


def random_network(latent: int, seed: int, activation: Map = torch.relu) -> Map:
    first = random_latents(latent, WIDTHS[0], device=CPU, seed=3 * seed) * (2 / WIDTHS[0]) ** 0.5
    second = random_latents(*WIDTHS, device=CPU, seed=3 * seed + 1) * (2 / WIDTHS[1]) ** 0.5
    return lambda latents: activation(activation(latents @ first) @ second)


def loss_of(generator: Map, target: Tensor) -> Map:
    wanted = generator(target)
    return lambda latents: (generator(latents) - wanted).square().sum(dim=-1)


def arrives(generator: Map, targets: Tensor, starts: Tensor, steps: int) -> Tensor:
    """Whether descent from each start ends near z* or −ρ z*, or at the same image."""
    size = float(targets.norm(dim=1).mean()) / targets.shape[1] ** 0.5
    ends = descend(loss_of(generator, targets), starts, steps, 0.1 * size, 0)
    distance = torch.minimum((ends - targets).norm(dim=1), (ends + RHO * targets).norm(dim=1))
    same = loss_of(generator, targets)(ends).sqrt() < SAME * generator(targets).norm(dim=1)
    return (same | (distance < NEAR * targets.norm(dim=1))).float().cpu()


def main(models: list[Path], settings: job.Settings, output: Path) -> None:
    study = DigitProblems(settings)
    steps = 6 * settings["steps"]
    axis = torch.linspace(-1.5, 1.5, 81)
    target = torch.tensor([0.8, 0.6])
    grid = torch.stack(torch.meshgrid(axis, axis, indexing="xy"), dim=-1)
    plane = loss_of(random_network(2, settings["seed"]), target)(grid)

    along = torch.linspace(0, 1, 201)
    minima, random, control, arrived = [], [], [], []
    for seed in range(settings["seed"] + 1, settings["seed"] + 1 + NETWORKS):
        network = random_network(LATENT, seed)
        latents = random_latents(2, STARTS, LATENT, device=CPU, seed=3 * seed + 2)
        targets, starts = normalize(latents, dim=2)
        ray = loss_of(network, targets)(-along[:, None, None] * targets)
        minima.append(along[ray.argmin(dim=0)])
        random.append(arrives(network, targets, starts, steps))
        wavy = random_network(LATENT, seed, lambda values: torch.sin(SINE_GAIN * values))
        control.append(arrives(wavy, targets, starts, steps))
    for vae in study.vaes(models):
        targets, starts = random_latents(2, NETWORKS * STARTS, vae.latent, device=study.device)
        trained = arrives(nn.Sequential(vae, nn.Flatten()), targets, starts, steps)
        arrived.append([torch.cat(random), torch.cat(control), trained])

    ratios = (torch.cat(minima) / RHO).expand(len(models), -1)
    numbers = {
        "loss": variable("z2 z1", plane, "‖g(z) − g(z*)‖²", target=target.numpy(), rho=RHO),
        "ray_minimum": variable("seed scene", ratios, "best t along −t z*, over ρ"),
        "arrived": variable("seed generator scene", arrived, "descent ends at z* or −ρ z*"),
    }
    labels = {"z1": axis.numpy(), "z2": axis.numpy(), "generator": GENERATORS}
    netcdf.write(xr.Dataset(numbers, labels), output, settings)


if __name__ == "__main__":
    job.run(main)
