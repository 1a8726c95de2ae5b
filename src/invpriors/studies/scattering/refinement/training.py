"""The refiner learns on linearised physics, so that a training step solves no field."""

from collections.abc import Callable

import torch
from torch import Generator, Tensor

from invpriors.physics.noise import add_noise, add_white_noise
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.refinement.linearization import (
    Linear,
    Lineariser,
    applied,
    halved,
)
from invpriors.studies.scattering.refinement.refiner import Refiner
from invpriors.studies.scattering.refinement.solver import (
    MODEL_ERROR,
    sharpen,
    size,
    with_model_error,
)
from invpriors.studies.scattering.scenes.layers import Scenes

BANK_VALUES = 2**25  # of the Jacobians that stand in for every scene's own
SNR_DB = (5, 60)
SECOND_ORDER = 0.03 - 0.012j  # an error e in the image scatters like a contrast of this times e²
EARLY_ROUNDS = 0.2  # the weight of their errors, beside the last round's


def refiner_loss(
    network: ScatteringNetwork, refiner: Refiner, scenes: Scenes, fields: Tensor, steps: int
) -> Callable[[int, Generator], Tensor]:
    """Each scene is measured by the Jacobian of another, with noise and a second-order error."""
    device = network.device
    physics, fields = Lineariser(network.grid, network.rig, device), fields.to(device)
    count = min(2 * BANK_VALUES // (len(physics.pairs) * scenes.cells[0].size), steps)
    guesses = (network.decode(network.encode(part)) for part in fields[: max(count, 8)].split(64))
    bank = torch.cat([physics.jacobian(physics.feasible(guess)) for guess in guesses])

    def loss(count: int, generator: Generator) -> Tensor:
        chosen = torch.randint(len(scenes), (count,), generator=generator)
        truth = torch.from_numpy(scenes[chosen.numpy()].images()).to(device)
        jacobian = bank[torch.randint(len(bank), (count,), generator=generator)]
        lots = torch.rand(3, count, generator=generator).to(device)
        snr = SNR_DB[0] + (SNR_DB[1] - SNR_DB[0]) * lots[0].sqrt()
        noise, scale = 10 ** (-snr / 20), size(physics.rows(fields[chosen]))
        codes = network.encode(add_noise(fields[chosen], snr, generator))
        belief = refiner.start(network.layers(codes))
        rough = (noise.square() + MODEL_ERROR**2).sqrt() * scale
        data = add_white_noise(applied(jacobian, halved(truth)), rough[:, None], generator)
        noise = noise * (0.7 + 0.6 * lots[1])  # as an estimate has it
        total = truth.new_zeros(())
        for number in range(refiner.rounds):
            near = belief.mean.detach()
            second = torch.complex(*applied(jacobian, halved((truth - near).square())).chunk(2, 1))
            second = second * SECOND_ORDER * 2 * lots[2, :, None]
            linear = Linear(jacobian, data + torch.cat([second.real, second.imag], dim=1))
            level = with_model_error(noise, size(linear.residual(near)) / scale)
            belief = sharpen(refiner, belief, linear, level, scale, number)
            total = EARLY_ROUNDS * total + (belief.mean - truth).square().mean()
        deviation = refiner.with_deviation(belief, level).deviation
        error = (belief.mean - truth).detach().square()
        # Gaussian likelihood, weighted so that the many empty cells do not decide it.
        surprise = deviation.detach() * (error / deviation.square() / 2 + deviation.log())
        return total + surprise.mean()

    return loss
