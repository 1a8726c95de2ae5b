"""The semantic network for scenes of a digit and a shape on one rig."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
import xarray as xr
from torch import Tensor

from invpriors.device import choose_device
from invpriors.files.models import read_model
from invpriors.files.rigs import grid_coordinates, read_grid, read_rig, rig_coordinates
from invpriors.physics.geometry import Grid, Rig
from invpriors.priors.semantic import Architecture, SemanticNetwork
from invpriors.priors.text_map import TextMap
from invpriors.priors.vocabulary import Vocabulary
from invpriors.studies.scattering.ends import LayeredImage, Refocus
from invpriors.studies.scattering.language.wording import WORDINGS
from invpriors.studies.scattering.scenes.layers import DIGIT
from invpriors.studies.scattering.scenes.states import likeliest, states


class ScatteringNetwork(SemanticNetwork):
    """The semantic network for one grid and rig, with the vocabulary `texts` of its training."""

    kind = "ScatteringNetwork"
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
        text_map: TextMap | None = None,
    ) -> None:
        wording = WORDINGS[variant]
        captions = wording.captions()
        super().__init__(
            architecture,
            Refocus(grid, rig),
            LayeredImage(architecture.width, grid.rows),
            Vocabulary.for_network(texts, architecture.prior_size, text_map),
            captions,
            [architecture.decoder_depth, 0][: max(len(captions), 1)],  # a shape needs no blocks
            text_map,
        )
        self.variant = variant
        self.wording = wording
        self.grid = grid
        self.rig = rig
        self.register_buffer("mean_image", torch.zeros(grid.rows, grid.columns))
        if captions:
            kinds = [states(DIGIT)[number][0] for number in wording.choices()[0][DIGIT]]
            self.register_buffer("subjects", torch.tensor(kinds), persistent=False)
        self._memberships = [
            [torch.eye(len(states(slot)))[numbers] for slot, numbers in covered.items()]
            for covered in wording.choices()
        ]

    def description(self) -> xr.Dataset:
        coordinates = grid_coordinates(self.grid) | rig_coordinates(self.rig)
        return super().description().assign_coords(coordinates)

    @classmethod
    def from_description(cls, dataset: xr.Dataset, path: Path, **ends: Any) -> Self:
        grid, _ = read_grid(dataset, path)
        return super().from_description(dataset, path, grid=grid, rig=read_rig(dataset, path))

    def beliefs(self, scores: list[Tensor]) -> list[Tensor]:
        """For each object, the probability (scene, state) of each of its `states`."""
        return [
            slot.softmax(dim=1).cpu() @ membership
            for slot, memberships in zip(scores, self._memberships, strict=True)
            for membership in memberships
        ]

    def possible_captions(self, possible: Sequence[Sequence[bool]]) -> list[Tensor]:
        """For each slot, which captions have every object in one of its `possible` states."""
        allowed = [torch.tensor(each) for each in possible]
        return [
            torch.stack([allowed[slot][numbers] for slot, numbers in covered.items()]).all(dim=0)
            for covered in self.wording.choices()
        ]

    def name_objects(self, scores: list[Tensor]) -> tuple[np.ndarray, np.ndarray]:
        """Each object's likeliest kind, and that kind's likeliest band; both (scene, object)."""
        named = [likeliest(belief.numpy()) for belief in self.beliefs(scores)]
        kind, band = np.stack(named, axis=2)
        return kind, band


def read_network(path: Path, device: str) -> ScatteringNetwork:
    """The stored network, frozen, on the device that the setting `device` names."""
    return read_model(path, ScatteringNetwork, choose_device(device))
