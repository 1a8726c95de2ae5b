"""The texts that a semantic network knows, and the space in which it compares them."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn


class Vocabulary(nn.Module):
    """`texts` with their priors α₀ = LLM(ℓ), centred and whitened to `size` dimensions.

    Raw embeddings of such similar sentences lie too close together for a network to tell apart.
    """

    priors: Tensor

    def __init__(self, texts: Sequence[str], size: int) -> None:
        super().__init__()
        self.texts = list(texts)
        self._positions = {text: position for position, text in enumerate(texts)}
        self.register_buffer("priors", torch.zeros(len(texts), size))

    def fit(self, embeddings: Tensor) -> None:
        """Take the leading principal components of `embeddings`, (text, feature)."""
        centred = embeddings.double() - embeddings.double().mean(dim=0)
        variances, axes = torch.linalg.eigh(centred.T.cov())
        size = min(self.priors.shape[1], len(variances))
        whitening = axes * variances.clamp(min=1e-12).rsqrt()
        self.priors[:, :size] = centred @ whitening.flip(1)[:, :size]

    def index(self, texts: Sequence[str]) -> Tensor:
        """The row of each of `texts` in `priors`, (text,)."""
        positions = [self._positions[text] for text in texts]
        return torch.tensor(positions, dtype=torch.long, device=self.priors.device)

    def forward(self, texts: Sequence[str]) -> Tensor:
        """α₀ of known texts, (text, size)."""
        return self.priors[self.index(texts)]
