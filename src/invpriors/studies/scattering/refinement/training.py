"""The refiner learns on linearized physics, so that a training step solves no field."""

from collections.abc import Callable

import torch
from torch import Generator, Tensor

from invpriors.physics.noise import add_noise, add_white_noise
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.refinement.linearization import CoarseJacobian, DistinctPairs
from invpriors.studies.scattering.refinement.refiner import Refiner
from invpriors.studies.scattering.refinement.solver import MODEL_ERROR, rms, with_model_error
from invpriors.studies.scattering.scenes.layers import Scenes

STORED_VALUES = 2**25  # of the Jacobians that stand in for every scene's own
SNR_DB = (5, 60)
SECOND_ORDER = 0.03 - 0.012j  # an error e in the image scatters like a contrast of this times e²
EARLY_ROUNDS = 0.2  # the weight of their errors, beside the last round's


def refiner_loss(
    network: ScatteringNetwork, refiner: Refiner, scenes: Scenes, fields: Tensor, steps: int
) -> Callable[[int, Generator], Tensor]:
    """Each scene is measured by the Jacobian of another, with noise and a second-order error."""
    device = network.device
    fields = fields.to(device)
    physics = DistinctPairs(network.grid, network.rig, device)
    count = min(2 * STORED_VALUES // (len(physics.pairs) * scenes.cells[0].size), steps)
    guesses = (network.decode(network.encode(part)) for part in fields[: max(count, 8)].split(64))
    stored = torch.cat([physics.linearize(physics.project(guess)).entries for guess in guesses])

    def loss(count: int, generator: Generator) -> Tensor:
        chosen = torch.randint(len(scenes), (count,), generator=generator)
        truth = torch.from_numpy(scenes[chosen.numpy()].images()).to(device)
        jacobian = CoarseJacobian(stored[torch.randint(len(stored), (count,), generator=generator)])
        uniform = torch.rand(3, count, generator=generator).to(device)
        snr = SNR_DB[0] + (SNR_DB[1] - SNR_DB[0]) * uniform[0].sqrt()
        noise = 10 ** (-snr / 20)
        scale = rms(physics.as_rows(fields[chosen]))
        codes = network.encode(add_noise(fields[chosen], snr, generator))
        belief = refiner.start(network.layers(codes))
        deviation = (noise.square() + MODEL_ERROR**2).sqrt() * scale
        data = add_white_noise(jacobian(truth), deviation[:, None], generator)
        noise = noise * (0.7 + 0.6 * uniform[1])  # as an estimate has it
        total = truth.new_zeros(())
        for number in range(refiner.rounds):
            second = torch.complex(*jacobian((truth - belief.mean.detach()).square()).chunk(2, 1))
            second = second * SECOND_ORDER * 2 * uniform[2, :, None]
            residual = data + torch.cat([second.real, second.imag], dim=1) - jacobian(belief.mean)
            level = with_model_error(noise, rms(residual.detach()) / scale)
            step = jacobian.posterior_step(residual, belief.variance, level * scale)
            belief = refiner(belief, step, level, number)
            total = EARLY_ROUNDS * total + (belief.mean - truth).square().mean()
        deviation = refiner.deviation(belief, level)
        error = (belief.mean - truth).detach().square()
        negative_log_likelihood = error / deviation.square() / 2 + deviation.log()
        # The weight keeps the many empty cells from deciding the likelihood.
        return total + (deviation.detach() * negative_log_likelihood).mean()

    return loss
