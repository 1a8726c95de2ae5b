"""The semantic network for scenes of a digit and a shape on one rig."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from invpriors.physics.geometry import Grid, Rig
from invpriors.priors.scattering_ends import LayeredImage, Refocus
from invpriors.priors.semantic import Architecture, SemanticNetwork
from invpriors.priors.vocabulary import Vocabulary
from invpriors.scenes.wording import WORDINGS


class ScatteringNetwork(SemanticNetwork):
    """`texts` is the vocabulary, and `embedding_size` the length of the text encoder's vectors."""

    front: Refocus
    back: LayeredImage
    mean_image: Tensor  # of the training scenes; errors are relative to answering with it

    def __init__(
        self,
        variant: str,
        architecture: Architecture,
        grid: Grid,
        rig: Rig,
        texts: Sequence[str],
        embedding_size: int,
    ) -> None:
        wording = WORDINGS[variant]
        super().__init__(
            architecture,
            Refocus(grid, rig),
            LayeredImage(architecture.width, grid.rows),
            Vocabulary(texts, embedding_size, architecture.prior_size if texts else 0),
            wording.captions(),
        )
        self.variant, self.wording, self.grid, self.rig = variant, wording, grid, rig
        self.register_buffer("mean_image", torch.zeros(grid.rows, grid.columns))
        self.choices = [torch.tensor(facts) for facts in wording.choices()]  # (caption, object, 2)

    def name_objects(self, scores: list[Tensor]) -> tuple[np.ndarray, np.ndarray]:
        """Kind and band (scene, object) of each slot's best caption."""
        best = [facts[s.argmax(dim=1).cpu()] for facts, s in zip(self.choices, scores, strict=True)]
        kind, band = torch.cat(best, dim=1).numpy().transpose(2, 0, 1)
        return kind, band
