"""Training the outlier detector, and setting its threshold."""

import torch
from sklearn.linear_model import LogisticRegression
from torch import Generator, Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from invpriors.physics.noise import add_noise
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.refinement.detector import Detector
from invpriors.studies.scattering.refinement.solver import Refinement
from invpriors.training.loop import Schedule, train

FALSE_ALARMS = 0.045  # aimed at, so that 5% holds in spite of the calibration's own error
SNR_DB = (15, 65)


def _noisy(fields: Tensor, generator: Generator) -> Tensor:
    snr_db = torch.empty(len(fields)).uniform_(*SNR_DB, generator=generator)
    return add_noise(fields, snr_db, generator)


def train_detector(
    network: ScatteringNetwork, inliers: Tensor, outliers: Tensor, schedule: Schedule, seed: int
) -> tuple[Detector, Tensor]:
    """A detector trained on the fields of `inliers` and `outliers` in equal shares; its losses."""
    torch.manual_seed(seed)
    detector = Detector(network.front.size + network.architecture.width).to(network.device)
    classes = inliers, outliers

    def loss(count: int, generator: Generator) -> Tensor:
        half = count // 2
        parts = [x[torch.randint(len(x), (half,), generator=generator)] for x in classes]
        logits = detector(network, _noisy(torch.cat(parts), generator))
        labels = torch.arange(len(logits), device=logits.device) >= half
        return binary_cross_entropy_with_logits(logits, labels.float())

    losses = train(detector, loss, schedule, seed)
    return detector.requires_grad_(False), losses


def calibrate(
    detector: Detector, refinement: Refinement, inliers: Tensor, outliers: Tensor, seed: int
) -> None:
    """Fit the detector's weights by logistic regression, and its threshold, on held-out fields."""
    network = refinement.network
    fields = _noisy(torch.cat([inliers, outliers]), Generator().manual_seed(seed))
    refined = refinement(fields, network.encode(fields), torch.ones(len(fields), network.slots))
    values = detector.statistics(network, fields, refined).cpu()
    deviation, mean = torch.std_mean(values, dim=0)
    labels = torch.arange(len(values)) >= len(inliers)
    fitted = LogisticRegression(C=0.3).fit((values - mean) / (deviation + 1e-6), labels)
    weights = torch.from_numpy(fitted.coef_[0]).float() / (deviation + 1e-6)
    detector.weights[:] = weights
    detector.threshold.fill_((values[~labels] @ weights).quantile(1 - FALSE_ALARMS))
