"""The peers' side of inversion.py, run in their own environment.

deepinv's cells and conventions differ from ours, so it simulates its own data on the grid that it
inverts, with the same noise. That favours it.
"""

import json
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import torch
from deepinv.physics import Scattering
from deepinv.physics.scattering import circular_sensors
from eispy2d.core.configuration import Configuration
from eispy2d.core.inputdata import InputData
from eispy2d.discretization.richmond import Richmond
from eispy2d.solvers.inverse import csi, mrcsi, som
from eispy2d.utils.stopcriteria import StopCriteria

vars(np).setdefault("trapz", np.trapezoid)  # eispy2d uses this name, which NumPy has dropped
Method = Callable[[int], np.ndarray]  # the permittivity of the scene of that number


def of_deepinv(truth: np.ndarray) -> dict[str, Method]:
    sent, received = (circular_sensors(count, 3, max_angle=360)[0] for count in (16, 32))
    solver = Scattering.SolverConfig(tol=1e-3)
    physics = Scattering(64, received, sent, 8.383, solver, 2, "plane_wave", dtype=torch.complex64)
    clean = physics.A(torch.from_numpy(truth - 1)[:, None].to(torch.complex64))
    size = clean.abs().square().mean(dim=(1, 2), keepdim=True).sqrt()
    fields = clean + 0.05 * size * torch.randn_like(clean)

    def born(steps: int, scene: int) -> torch.Tensor:
        own = fields[scene : scene + 1]
        return physics.A_dagger(own, linear=steps == 1, max_iter=steps).real.clamp(min=0)

    def descent(scene: int) -> torch.Tensor:
        """Projected gradient descent from the Born image, with Barzilai and Borwein's steps."""
        image, own = born(1, scene), fields[scene : scene + 1]
        rate, before = 0.0, None
        for _ in range(15):
            image = image.detach().requires_grad_()
            loss = (physics.A(image + 0j) - own).abs().square().sum()
            (gradient,) = torch.autograd.grad(loss, image)
            rate = float(loss.detach() / gradient.square().sum())
            if before:
                moved, change = image.detach() - before[0], gradient - before[1]
                rate = abs(float(moved.square().sum() / (moved * change).sum()))
            before = (image.detach(), gradient)
            image = (image - rate * gradient).clamp(min=0)
        return image.detach()

    solvers = {"Born iterative": partial(born, 5), "gradient descent": descent}
    return {
        f"deepinv, {name}": partial(lambda solve, scene: 1 + solve(scene)[0, 0].numpy(), solve)
        for name, solve in solvers.items()
    }


def of_eispy2d(fields: np.ndarray) -> dict[str, Method]:
    set_up = Configuration(
        "discs", 32, 16, 3, 400e6, image_size=[2, 2], wavelength_unit=False, perfect_dielectric=True
    )
    cells = Richmond(set_up, (32, 32))

    def solve(method: Any, steps: int, scene: int) -> np.ndarray:
        data = InputData("discs", set_up, (64, 64), fields[scene].T.astype(complex), indicators=[])
        return method(StopCriteria(max_iterations=steps)).solve(data, cells, False).rel_permittivity

    methods = {
        "CSI": csi.ContrastSourceInversion,
        "MR-CSI": mrcsi.MRContrastSourceInversion,
        "SOM": partial(som.SubspaceBasedOptimizationMethod, cutoff_index=15),
    }
    for method in methods.values():
        solve(method, 1, 0)  # compiles it
    return {
        f"eispy2d, {name}, {steps} steps": partial(solve, method, steps)
        for name, method in methods.items()
        for steps in (30, 120)
    }


def main(task_file: str) -> None:
    task, rows = np.load(task_file), {}
    truth = task["truth"]
    for name, method in (of_deepinv(truth) | of_eispy2d(task["fields"])).items():
        start = time.perf_counter()
        images = np.array([method(scene) for scene in range(len(truth))])
        errors = np.sqrt((((images - truth) / truth) ** 2).mean(axis=(1, 2)))
        rows[name] = [float(errors.mean()), (time.perf_counter() - start) / len(truth)]
    print(json.dumps(rows))


if __name__ == "__main__":
    main(*sys.argv[1:])
