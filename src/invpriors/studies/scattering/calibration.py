"""Calibration of concealment on validation scenes, after the network is trained."""

import torch
from torch import Generator, Tensor

from invpriors.priors.semantic import Codes
from invpriors.studies.scattering.language.requests import CONCEAL, Command, Edit
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.scenes.layers import OBJECTS, Scenes
from invpriors.studies.scattering.sensor import Sensor
from invpriors.training.loop import Schedule, train


def fit_softening(
    network: ScatteringNetwork, scenes: Scenes, fields: Tensor, schedule: Schedule, seed: int
) -> Tensor:
    """Fit `network.softening`, so that a kept object comes near its true layer; the losses."""
    slots = range(len(OBJECTS))
    sent = [Sensor(network).encode(fields, edit=Edit.of(Command(1 - s, CONCEAL))) for s in slots]
    prior = torch.stack([sent[s].codes.prior[:, s] for s in slots], dim=1)
    residual = torch.stack([sent[s].codes.residual[:, s] for s in slots], dim=1)
    shown = torch.stack([sent[s].gain[:, s] for s in slots], dim=1).to(network.device)
    view = (slice(None, None, 2),) * 2
    truth = torch.from_numpy(scenes.layers()[..., *view]).to(network.device)

    def loss(count: int, generator: Generator) -> Tensor:
        chosen = torch.randint(len(truth), (count,), generator=generator)
        softened = [network.soften(prior[chosen, s], residual[chosen, s], s) for s in slots]
        layers = network.layers(Codes(prior[chosen], torch.stack(softened, dim=1)), view)
        return ((layers - truth[chosen]).square().sum(dim=(2, 3)) * shown[chosen]).mean()

    network.softening.requires_grad_()
    return train(torch.nn.ParameterList([network.softening]), loss, schedule, seed)
