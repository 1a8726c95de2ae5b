"""The decoder of a semantic network as a generator, which can be told the scene in words."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn

from invpriors.errors import InputError
from invpriors.priors.protocols import Generator
from invpriors.priors.semantic import Codes, SemanticNetwork

MOST_AXES = 24  # of each slot's α₀ that a search may move along


class SemanticGenerator(nn.Module, Generator):
    """Its latents are Δα, and the place of each slot's α₀ in a Gaussian of the `allowed` captions.

    `matching` gives, for a text and each slot, which captions agree with it. `finish` turns the
    decoder's images into the user's units.
    """

    centre: Tensor
    axes: Tensor

    def __init__(
        self,
        network: SemanticNetwork,
        matching: Callable[[str], Sequence[Tensor]],
        finish: Callable[[Tensor], Tensor] = lambda images: images,
        allowed: Sequence[Tensor] | None = None,
    ) -> None:
        super().__init__()
        self.network = network
        self.matching = matching
        self.finish = finish
        self.allowed = allowed or [torch.ones(len(c), dtype=torch.bool) for c in network.captions]
        centres = [torch.zeros(0)]
        axes = [torch.zeros(0, 0)]
        for captions, possible in zip(network.captions, self.allowed, strict=True):
            vectors = network.vocabulary(captions).cpu()[possible]
            centres.append(vectors.mean(dim=0))
            _, sizes, own = torch.linalg.svd(vectors - centres[-1], full_matrices=False)
            axes.append(
                (sizes[:, None] * own / len(vectors) ** 0.5)[: min(len(vectors) - 1, MOST_AXES)]
            )
        self.register_buffer("centre", torch.cat(centres).to(network.device))
        self.register_buffer("axes", torch.block_diag(*axes).to(network.device))
        self.latent = len(self.axes) + network.slots * network.architecture.residual_size
        self.shape = tuple(self.forward(self.axes.new_zeros(self.latent)).shape)

    def forward(self, latents: Tensor) -> Tensor:
        """(..., latent) → (..., y, x)."""
        place, residual = latents.reshape(-1, self.latent).tensor_split([len(self.axes)], dim=1)
        slots = (len(place), self.network.slots)
        prior = (self.centre + place @ self.axes).view(*slots, self.network.prior_size)
        images = self.finish(self.network.decode(Codes(prior, residual.reshape(*slots, -1))))
        return images.view(*latents.shape[:-1], *images.shape[1:])

    def given(self, text: str) -> "SemanticGenerator":
        if not self.network.captions:
            super().given(text)
        allowed = [old & new for old, new in zip(self.allowed, self.matching(text), strict=True)]
        if not all(possible.any() for possible in allowed):
            raise InputError(
                f"No scene that this prior knows fits both '{text}' and its earlier text."
            )
        return SemanticGenerator(self.network, self.matching, self.finish, allowed)
