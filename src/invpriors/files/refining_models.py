"""The two models that refinement adds to a scattering network."""

from pathlib import Path

from invpriors.files.models import read_model
from invpriors.priors.detector import Detector
from invpriors.priors.refiner import Refiner
from invpriors.priors.scattering_network import ScatteringNetwork
from invpriors.solvers.refining_sensor import RefiningSensor


def read_refining_sensor(
    network: ScatteringNetwork, refiner: Path, detector: Path
) -> RefiningSensor:
    return RefiningSensor(
        network.requires_grad_(False),
        read_model(refiner, Refiner, network.device).requires_grad_(False),
        read_model(detector, Detector, network.device).requires_grad_(False),
    )
