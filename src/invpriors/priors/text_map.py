"""α₀ = LLM(ℓ) for any text: a learned map of the frozen text encoder's vectors."""

import re

import torch
from torch import Tensor, nn

from invpriors.files.models import Model

BUT = "But, "  # opens a command in Zhang et al.'s sentences
_BOUNDARY = re.compile(r"[.!?;]+(?:\s+|$)|,\s+and\s+|\n")


def clauses(text: str) -> list[str]:
    """The sentences of `text` without their stops. A semicolon or ", and" ends one too."""
    return [clause.strip() for clause in _BOUNDARY.split(text) if clause.strip()]


def as_command(edit: str) -> str:
    """An `edit` in the paper's form, to follow a description: "But, conceal digit."."""
    return " ".join(f"{BUT}{clause}." for clause in clauses(edit))


class TextMap(Model):
    """The vector of one clause under `text_encoder` → its part of α₀, which has `size` features.

    A text's α₀ is the sum over its clauses, so a command adds to any description.
    """

    kind = "TextMap"
    centre: Tensor
    scale: Tensor

    def __init__(self, text_encoder: str, features: int, width: int, size: int) -> None:
        super().__init__()
        self.text_encoder = text_encoder
        self.size = size
        self.arguments = {"text_encoder": text_encoder, "features": features}
        self.arguments |= {"width": width, "size": size}
        self.register_buffer("centre", torch.zeros(features))
        self.register_buffer("scale", torch.eye(features))
        self.layers = nn.Sequential(
            nn.Linear(features, width),
            nn.SiLU(),
            nn.Linear(width, width),
            nn.SiLU(),
            nn.Linear(width, size),
        )

    def standardised(self, vectors: Tensor) -> Tensor:
        """`vectors` (clause, feature) as the layers take them."""
        return (vectors - self.centre) @ self.scale

    def forward(self, vectors: Tensor) -> Tensor:
        """(clause, feature) → (clause, size)."""
        return self.layers(self.standardised(vectors))
