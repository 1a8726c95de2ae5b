"""The sensor with physics in the loop."""

from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from invpriors.files.models import read_model
from invpriors.studies.scattering.language.requests import Edit, Prior
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.refinement.detector import Detector
from invpriors.studies.scattering.refinement.novelty import signs
from invpriors.studies.scattering.refinement.refiner import Refiner
from invpriors.studies.scattering.refinement.solver import Refined, Refinement
from invpriors.studies.scattering.sensor import (
    REACH,
    Sensor,
    Transmission,
    draw,
    draw_layers,
    spread,
)

CONTRADICTED = 0.005  # a prior is, if the encoder gives all that it allows less probability


class Findings(NamedTuple):
    """What refinement tells of the scenes as they were measured, before any edit."""

    refined: Refined
    strange: Tensor  # the scene is not of the family that the models know
    contradicted: Tensor  # the data speak against the user's prior


class RefiningSensor(Sensor):
    def __init__(self, network: ScatteringNetwork, refiner: Refiner, detector: Detector) -> None:
        super().__init__(network)
        self.refinement, self.detector = Refinement(network, refiner), detector

    @torch.no_grad()
    def refine(
        self, fields: Tensor, prior: Prior | None = None, edit: Edit | None = None
    ) -> tuple[Transmission, Findings]:
        """As `encode`, with refinement before the edit."""
        network, detector, sent = self.network, self.detector, self._read(fields, prior)
        refined = self.refinement(fields, sent.codes, sent.gain)
        sent.codes.residual[:] = refined.residual
        nearness = spread(draw_layers(network, sent.codes, sent.gain), 2 * REACH + 1)
        owned = torch.zeros_like(nearness).scatter_(1, nearness.max(1, keepdim=True).indices, 1)
        detail = owned * (refined.image - draw(network, sent.codes, sent.gain))[:, None]
        heard = fields.flatten(1).any(dim=1).to(network.device)
        strange = signs(network, detector, fields, refined) @ detector.weights > detector.threshold
        findings = Findings(refined, strange & heard, self.contradicted(fields, prior) & heard)
        return self.edited(sent._replace(detail=detail), prior, edit), findings

    def contradicted(self, fields: Tensor, prior: Prior | None) -> Tensor:
        network, chance = self.network, torch.ones(len(fields), device=self.network.device)
        if prior:
            scores = network.caption_scores(network.encode(fields).prior)
            for own, possible in zip(
                scores, network.possible_captions(prior.possible), strict=True
            ):
                chance *= own.softmax(dim=1)[:, possible.to(network.device)].sum(dim=1)
        return chance < CONTRADICTED


def read_refining_sensor(
    network: ScatteringNetwork, refiner: Path, detector: Path
) -> RefiningSensor:
    return RefiningSensor(
        network.requires_grad_(False),
        read_model(refiner, Refiner, network.device),
        read_model(detector, Detector, network.device),
    )
