"""What a pose network learns last, from held-out scenes, before it edits."""

import numpy as np
import torch

from invpriors.studies.metasurface.examples import PoseExamples
from invpriors.studies.metasurface.network import FACINGS, PoseNetwork
from invpriors.studies.metasurface.scenes.actions import ACTIONS
from invpriors.studies.metasurface.scenes.skeleton import facing
from invpriors.training.temperatures import fit_temperatures

MOST_CASES = 4000
CANDIDATES = 8  # that face the right way, of which the best reconstructed becomes the typical one


@torch.no_grad()
def calibrate(network: PoseNetwork, examples: PoseExamples) -> None:
    """Fit the captions' temperature, and choose the Δα with which an ordered action is drawn."""
    if not network.captions:
        return
    cases = examples.cases[:MOST_CASES]
    measured, rows = examples.measured(cases), network.wording.rows(examples.state[cases])
    fit_temperatures(network, measured, [(network.wording.captions[row],) for row in rows])
    if not len(network.typical):
        return
    codes, local = network.encode(measured), examples.local[cases]
    truth = network.drawing(torch.from_numpy(local)).to(network.device)
    errors = (network.decode(codes) - truth).square().sum(dim=(1, 2)).cpu().numpy()
    headings = facing(local[:, 0].mean(axis=1))
    for state in range(len(network.typical)):
        (alike,) = np.nonzero(rows % len(ACTIONS) == state % len(ACTIONS))
        for number, heading in enumerate(FACINGS if len(alike) else ()):
            turned_so = alike[np.argsort(-np.cos(headings[alike] - heading))[:CANDIDATES]]
            best = turned_so[errors[turned_so].argmin()]
            network.typical[state, number] = codes.residual[best, 0]
