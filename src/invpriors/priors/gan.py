"""A generative adversarial network, whose two players take each step together."""

from collections.abc import Sequence
from math import prod

import torch
from torch import Generator, Tensor, nn
from torch.func import functional_call
from torch.nn.functional import softplus

from invpriors.priors.vae import LatentImages, perceptron

GRADIENT_PENALTY = 1.0  # on the critic at true images (R1), without which the game oscillates


class Gan(LatentImages):
    """The generator with its critic, which only training uses."""

    kind = "Gan"

    def __init__(self, shape: Sequence[int], latent: int, width: int) -> None:
        super().__init__(shape, latent, width, nn.SiLU)
        self.critic = perceptron(prod(shape), width, 1, nn.LeakyReLU)

    def loss(self, images: Tensor, generator: Generator) -> Tensor:
        """The sum of both players' losses, each of which reaches only its own weights."""
        latents = torch.randn(len(images), self.latent, generator=generator).to(images.device)
        fake, real = ((each - self.mean).flatten(1) for each in (self(latents), images))
        frozen = {name: weight.detach() for name, weight in self.critic.named_parameters()}
        fooling = softplus(-functional_call(self.critic, frozen, fake))
        scores = self.critic(real.requires_grad_())
        (gradient,) = torch.autograd.grad(scores.sum(), real, create_graph=True)
        judging = softplus(-scores) + softplus(self.critic(fake.detach()))
        return (fooling + judging).mean() + GRADIENT_PENALTY * gradient.square().sum(dim=1).mean()
