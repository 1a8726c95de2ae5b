"""The sensor that images with the prior of scenes, and so takes the fields of any rig.

The semantic network knows one rig. It gets the fields that the image has on that one, and gives the
codes by which objects are transmitted, concealed and changed.
"""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor

from invpriors.files.fields import same_rig
from invpriors.files.models import read_model
from invpriors.physics.geometry import Rig
from invpriors.priors.scene_prior import ScenePrior
from invpriors.solvers.prior_hopping import PriorHopping
from invpriors.studies.scattering.language.meanings import allowed_by, description_features
from invpriors.studies.scattering.language.requests import Edit, SceneKnowledge
from invpriors.studies.scattering.network import ScatteringNetwork, read_network
from invpriors.studies.scattering.refinement.flags import Flags
from invpriors.studies.scattering.refinement.solver import Refinement
from invpriors.studies.scattering.sensor import Sensor, Transmission

# The powers of the prior's and the network's probabilities in their product, where the network
# has the measured fields, and where it has only the image's.
POWERS = {True: (1.1, 0.7), False: (1.0, 0.25)}


class RefinedSensor(Sensor):
    """For a rig at each rising frequency; by default the network's own."""

    def __init__(
        self,
        network: ScatteringNetwork,
        prior: ScenePrior,
        flags: Flags | None,
        rigs: Sequence[Rig] = (),
    ) -> None:
        super().__init__(network)
        self.refinement: Refinement = Refinement(network)
        self.prior, self.flags = prior, flags
        self.rigs = [*rigs] or [network.rig]
        self.imaging = PriorHopping(prior, network.grid, self.rigs)

    def on_rigs(self, rigs: Sequence[Rig]) -> "RefinedSensor":
        """The same models, for other fields."""
        return RefinedSensor(self.network, self.prior, self.flags, rigs)

    @torch.no_grad()
    def encode(
        self, fields: Tensor, prior: SceneKnowledge | None = None, edit: Edit | None = None
    ) -> Transmission:
        """Of `fields` (scene, frequency, transmitter, receiver), with NaN in gaps.

        One frequency may come without its axis.
        """
        network, physics = self.network, self.refinement.physics
        fields = fields.to(network.device).view(len(fields), len(self.rigs), *fields.shape[-2:])
        own_rig = len(self.rigs) == 1 and same_rig(self.rigs[0], network.rig)
        direct = fields.isfinite().flatten(1).all(dim=1) & own_rig
        start = torch.full((len(fields), *physics.shape), torch.nan, device=network.device)
        if direct.any():
            first = self._infer(fields[direct, 0], prior)
            start[direct] = self.decode(first.codes, first.gain)
        told = None
        if prior:
            told = torch.from_numpy(description_features(allowed_by(prior))).expand(len(fields), -1)
        found = self.imaging(fields, start, told)
        present = fields.nan_to_num().flatten(1).any(dim=1)
        image, deviation = (each * present[:, None, None] for each in found[:2])

        simulated = physics.scattering(physics.project(image))
        seen = simulated.clone()
        if direct.any():
            seen[direct] = fields[direct, 0]
        sent = self._infer(seen, prior)
        powers = torch.tensor([POWERS[each] for each in direct.tolist()]).T[..., None]
        for slot, named in enumerate(found.classes.cpu().split(self.prior.classes, dim=1)):
            joint = (named + 1e-6) ** powers[0] * sent.beliefs[slot] ** powers[1]
            sent.beliefs[slot] = joint / joint.sum(dim=1, keepdim=True)
        refined = self.refinement(simulated, sent.codes, sent.gain)._replace(
            image=image, deviation=deviation, noise=found.noise, prior_misfit=found.unexplained
        )
        outlier = self.flags(refined) & present.cpu() if self.flags else None
        sent = self._with_detail(sent, refined)._replace(outlier=outlier)
        return self.edited(sent, edit, prior) if edit else sent


def read_refined_sensor(paths: Sequence[Path], device: str) -> RefinedSensor:
    """From the files of a network, the prior of scenes and, if a third follows, the flags."""
    network = read_network(paths[0], device)
    flags = read_model(paths[2], Flags, network.device) if paths[2:] else None
    return RefinedSensor(network, read_model(paths[1], ScenePrior, network.device), flags)
