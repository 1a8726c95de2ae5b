"""Training the detector of strange scenes, and setting its threshold."""

import torch
from sklearn.linear_model import LogisticRegression
from torch import Generator, Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from invpriors.physics.noise import add_noise
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.refinement.detector import Detector
from invpriors.studies.scattering.refinement.novelty import SIGNS, signs
from invpriors.studies.scattering.refinement.solver import Refinement
from invpriors.training.loop import Schedule, train

FALSE_ALARMS = 0.045  # aimed at, so that 5% holds in spite of the calibration's own error
SNR_DB = (15, 65)


def _noisy(fields: Tensor, generator: Generator) -> Tensor:
    return add_noise(
        fields, torch.empty(len(fields)).uniform_(*SNR_DB, generator=generator), generator
    )


def train_detector(
    network: ScatteringNetwork, usual: Tensor, strange: Tensor, schedule: Schedule, seed: int
) -> tuple[Detector, Tensor]:
    """On the fields of `usual` and of `strange` scenes, in equal shares."""
    torch.manual_seed(seed)
    detector = Detector(network.front.size + network.architecture.width, SIGNS).to(network.device)

    def loss(count: int, generator: Generator) -> Tensor:
        parts = [
            x[torch.randint(len(x), (count // 2,), generator=generator)] for x in (usual, strange)
        ]
        logits = detector(network, _noisy(torch.cat(parts), generator))
        labels = torch.arange(len(logits), device=logits.device) >= count // 2
        return binary_cross_entropy_with_logits(logits, labels.float())

    losses = train(detector, loss, schedule, seed)
    return detector.requires_grad_(False), losses


def calibrate(
    detector: Detector, refinement: Refinement, usual: Tensor, strange: Tensor, seed: int
) -> None:
    """Weigh the signs by logistic regression, and set the threshold, on scenes new to both."""
    fields, network = (
        _noisy(torch.cat([usual, strange]), Generator().manual_seed(seed)),
        refinement.network,
    )
    codes = network.encode(fields)
    refined = refinement(fields, codes, torch.ones(len(fields), network.slots))
    values = signs(network, detector, fields, refined).cpu()
    deviation, mean = torch.std_mean(values, dim=0)
    labels = torch.arange(len(values)) >= len(usual)
    fitted = LogisticRegression(C=0.3).fit((values - mean) / (deviation + 1e-6), labels)
    weights = torch.from_numpy(fitted.coef_[0]).float() / (deviation + 1e-6)
    detector.weights[:] = weights
    detector.threshold.fill_((values[~labels] @ weights).quantile(1 - FALSE_ALARMS))
