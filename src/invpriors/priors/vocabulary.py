"""The texts that a semantic network is trained on, with their priors."""

from collections.abc import Sequence

import torch
import xarray as xr
from torch import Tensor, nn

from invpriors.priors.text_map import TextMap


def whitened(embeddings: Tensor, size: int, strength: float = 1) -> Tensor:
    """The leading principal components (text, size) of `embeddings` (text, feature).

    Raw embeddings of similar sentences lie too close together for a network to tell apart. A
    `strength` of 1 gives each component a variance of 1, and less only the mean of the variances.
    """
    centred = embeddings.double() - embeddings.double().mean(dim=0)
    variances, axes = torch.linalg.eigh(centred.T.cov())
    leading = variances.flip(0)[:size].clamp(min=1e-12)
    scales = leading ** (-strength / 2) / (leading ** (1 - strength)).mean().sqrt()
    whitening = axes.flip(1)[:, :size] * scales
    return nn.functional.pad(centred @ whitening, (0, size - whitening.shape[1])).float()


class Vocabulary(nn.Module):
    """`texts` with their priors α₀ = LLM(ℓ), of `size` dimensions."""

    priors: Tensor

    def __init__(self, texts: Sequence[str], size: int) -> None:
        super().__init__()
        self.texts = list(texts)
        self._positions = {text: position for position, text in enumerate(texts)}
        self.register_buffer("priors", torch.zeros(len(texts), size))

    @classmethod
    def for_network(cls, texts: Sequence[str], most: int, text_map: TextMap | None) -> "Vocabulary":
        """With priors as long as the `text_map` makes them, or else as whitening allows."""
        return cls(texts, text_map.size if text_map else min(most, max(len(texts) - 1, 0)))

    def fit(self, table: xr.Dataset, mapped: bool) -> None:
        """Take the text map's `prior` of each text from `table`, or else whiten its `embedding`."""
        rows = torch.from_numpy(table["prior" if mapped else "embedding"].sel(text=self.texts).data)
        self.priors[:] = rows if mapped else whitened(rows, self.priors.shape[1])

    def index(self, texts: Sequence[str]) -> Tensor:
        """The row of each of `texts` in `priors`, (text,)."""
        positions = [self._positions[text] for text in texts]
        return torch.tensor(positions, dtype=torch.long, device=self.priors.device)

    def forward(self, texts: Sequence[str]) -> Tensor:
        """α₀ of known texts, (text, size)."""
        return self.priors[self.index(texts)]
