"""deepinv's side of recovery.py, run in deepinv's own environment, on the same generator."""

import sys
import time

import numpy as np
import torch
from deepinv.models import CSGMGenerator
from deepinv.physics import LinearPhysics
from torch.nn.functional import linear, softplus

TASK = {name: torch.from_numpy(array) for name, array in np.load(sys.argv[1]).items()}


class Backbone(torch.nn.Module):
    nz = TASK["0.weight"].shape[1]

    def forward(self, latents: torch.Tensor) -> torch.Tensor:
        features = latents.flatten(1)
        for layer in (0, 2, 4):
            features = linear(features, TASK[f"{layer}.weight"], TASK[f"{layer}.bias"])
            features = features if layer == 4 else softplus(features) - np.log(2)
        return (features.view(-1, 1, 28, 28) + TASK["offset"]).sigmoid()


torch.set_num_threads(1)
physics = LinearPhysics(A=lambda images: images.flatten(1) @ TASK["matrix"].T)
for rate in (0.01, 0.1):  # its default, and a faster one
    torch.manual_seed(0)
    solver = CSGMGenerator(Backbone(), inf_lr=rate).eval()
    start = time.perf_counter()
    found = torch.cat([solver(each[None], physics).detach()[:, 0] for each in TASK["measured"]])
    each_ms = 1e3 * (time.perf_counter() - start) / len(found)
    error = (found - TASK["truth"]).square()
    print(f"deepinv, rate {rate}: {each_ms:.0f} ms an image, MSE {error.mean():.5f}")
