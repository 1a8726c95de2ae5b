"""The trunk that the encoder, the decoder and the discriminator share."""

from torch import Tensor, nn


class _GatedBlock(nn.Module):
    """A residual block whose gate multiplies features, as interference multiplies fields."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.expand = nn.Linear(width, 2 * width)
        self.merge = nn.Linear(width, width)

    def forward(self, features: Tensor) -> Tensor:
        gate, value = self.expand(self.norm(features)).chunk(2, dim=-1)
        return features + self.merge(nn.functional.silu(gate) * value)


def trunk(inputs: int, width: int, depth: int) -> nn.Sequential:
    """A stack of `depth` gated blocks that maps (..., inputs) to normalised (..., width)."""
    blocks = [_GatedBlock(width) for _ in range(depth)]
    return nn.Sequential(nn.Linear(inputs, width), *blocks, nn.LayerNorm(width))
