"""The paper's method in the commands: a prior and an edit act through α₀, and on nothing else."""

import re

import numpy as np
import torch
from torch import Tensor

from invpriors.language.sentences import SentenceReader
from invpriors.studies.scattering.language.descriptions import (
    KEEP,
    as_facts,
    order,
)
from invpriors.studies.scattering.language.meanings import (
    SCALE,
    allowed_by,
    meaning,
)
from invpriors.studies.scattering.language.requests import Edit, SceneKnowledge
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.scenes.layers import ABSENT
from invpriors.studies.scattering.sensor import (
    Sensor,
    Transmission,
    applying_changes,
    change_beliefs,
    concealed_objects,
)

AGREEMENT = 0.4 * SCALE  # two priors say the same if no feature differs by more


def description_before(edit: str) -> str | None:
    """The description in an edit of the paper's form, "It is a …. But, …", if any."""
    found = re.match(r"\s*((?:it is|it's|there is|there are)\b.*?[.;])\s*but\b", edit, re.I | re.S)
    return found[1] if found else None


class SentenceSensor(Sensor):
    """A `sentence` network. Its α₀ is the encoder's own until it is told a description."""

    def __init__(self, network: ScatteringNetwork) -> None:
        super().__init__(network)
        self.reader = SentenceReader.of(network)
        self.description: Tensor | None = None

    def tell(self, text: str, known: SceneKnowledge) -> None:
        """Take α₀ = LLM(`text`), unless that differs from what the interpreter read, `known`."""
        prior = self.reader([text])[0]
        meant = torch.from_numpy(meaning(allowed_by(known))).to(prior)
        self.description = prior if (prior - meant).abs().max() <= AGREEMENT else meant

    def _infer(self, fields: Tensor, prior: SceneKnowledge | None) -> Transmission:
        sent = super()._infer(fields, prior)
        if self.description is not None:
            sent.codes.prior[sent.gain[:, 0] > 0] = self.description
        return sent

    def edited(
        self, sent: Transmission, edit: Edit, prior: SceneKnowledge | None = None
    ) -> Transmission:
        """`sent`, with the paper's command for the `edit` added to each scene's α₀.

        The command is in the paper's own words, since a loose reading of it would leave a trace.
        """
        concealed = concealed_objects(sent, edit)
        kind, band = np.where(concealed.numpy(), ABSENT, np.full((2, 1, 1), KEEP))
        for slot, scenes in enumerate(concealed.T):
            self._clear(sent, slot, scenes)
        for change, scenes in applying_changes(sent, edit):
            for wanted, asked in zip((kind, band), change.target, strict=True):
                wanted[scenes.numpy(), change.slot] = min(asked, default=KEEP)
            change_beliefs(sent, change, scenes)
        commands = np.array([*map(order, as_facts(kind, band))])
        named = (commands != "") & (sent.gain[:, 0] > 0).numpy()
        sent.codes.prior[named, 0] += self.network.vocabulary(commands[named].tolist())
        return sent
