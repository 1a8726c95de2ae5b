"""A classifier that says what a picture shows. It is trained on true scenes alone."""

import numpy as np
import torch
from torch import Generator, Tensor, nn
from torch.nn.functional import adaptive_avg_pool2d, cross_entropy

from invpriors.files.models import Model
from invpriors.studies.scattering.scenes.layers import ABSENT, BANDS, KINDS, Scenes

CELLS = 32  # along each axis of what it looks at
MAX_BLUR = 1.0  # in those cells; training blurs scenes, since reconstructions are not sharp
CLASSES = [1 + len(kinds) for kinds in KINDS] + [1 + len(BANDS)] * len(KINDS)


class Judge(Model):
    """A small CNN that names each object's kind and band in an image."""

    kind = "Judge"

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.arguments = {"channels": channels}
        layers: list[nn.Module] = [nn.Conv2d(1, channels, 5, 2, 2), nn.ReLU()]
        for inputs, outputs, stride in ((1, 2, 2), (2, 3, 1), (3, 6, 2)):
            convolution = nn.Conv2d(inputs * channels, outputs * channels, 3, stride, 1)
            layers += [convolution, nn.BatchNorm2d(outputs * channels), nn.ReLU()]
        self.layers = nn.Sequential(
            *layers, nn.AdaptiveMaxPool2d(1), nn.Flatten(), nn.Linear(6 * channels, sum(CLASSES))
        )

    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        """Logits of each object's kind, then of each one's band; class 0 is its absence."""
        return self.layers(adaptive_avg_pool2d(images[:, None], CELLS)).split(CLASSES, dim=1)

    @torch.no_grad()
    def name_objects(self, images: Tensor) -> tuple[np.ndarray, np.ndarray]:
        """The kind and the band, each (scene, object), in contrast `images` (scene, y, x)."""
        self.eval()
        best = [torch.stack([s.argmax(dim=1) for s in self(part)], 1) for part in images.split(256)]
        kind, band = np.split(torch.cat(best).cpu().numpy() + ABSENT, 2, axis=1)
        return kind, band

    def loss(self, scenes: Scenes, count: int, generator: Generator) -> Tensor:
        """The cross-entropy on `count` of the `scenes`, each blurred at random."""
        device = next(self.parameters()).device
        batch = scenes[torch.randint(len(scenes), (count,), generator=generator).numpy()]
        images = adaptive_avg_pool2d(torch.from_numpy(batch.images()), CELLS)
        width = 0.1 + MAX_BLUR * torch.rand(count, 1, 1, generator=generator)
        distance = torch.arange(CELLS)[:, None] - torch.arange(CELLS)
        blur = (-0.5 * (distance / width).square()).clamp(min=-30).softmax(dim=2)
        labels = torch.from_numpy(np.hstack([batch.kind, batch.band]) - ABSENT).to(device)
        scores = self((blur @ images @ blur.mT).to(device))
        return torch.stack([*map(cross_entropy, scores, labels.T)]).sum()
