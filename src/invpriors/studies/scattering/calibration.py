"""What a trained network learns last, from validation scenes, before the commands use it."""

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
    """Bring each object, as it is sent once the other is concealed, nearer to its true layer."""
    sensor, slots = Sensor(network), range(len(OBJECTS))
    sent = [sensor.encode(fields, edit=Edit(frozenset([Command(1 - s, CONCEAL)]))) for s in slots]
    prior, residual = (
        torch.stack([sent[s].codes[part][:, s] for s in slots], 1) for part in range(2)
    )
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
