"""The scattering solver beside FFT-BiCGStab and deepinv, on one core, at a worst error of 1e-4.

    python benchmarks/solver.py [--deepinv PYTHON]

PYTHON belongs to an environment with deepinv 0.5, which needs torchvision. Each method gets the
loosest of its tolerances that keeps every checked scene within the error, and its best batch size.
"""

import argparse
import json
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from invpriors.evaluation.metrics import misfit
from invpriors.files.formats.mnist import packaged_digits
from invpriors.physics.geometry import PAPER_GRID as GRID
from invpriors.physics.geometry import Rig
from invpriors.physics.green import GreenOperator, cell_coupling, incident_fields
from invpriors.physics.scattering import Scattering
from invpriors.studies.scattering.scenes.drawing import Layout, SceneDrawer

ERROR, TOLERANCES = 1e-4, (1e-3, 3e-4, 1e-4, 3e-5, 1e-5, 3e-6)
RIG = Rig.circular()
CELL_PHASE = RIG.wavenumber * GRID.step
COUPLING = cell_coupling(GRID.rows, GRID.columns, CELL_PHASE)
SENT, RECEIVED = (
    torch.from_numpy(incident_fields(GRID, antennas, RIG.wavenumber))
    for antennas in (RIG.transmitters, RIG.receivers)
)
GREEN = GreenOperator(COUPLING, torch.complex64, torch.device("cpu"))


def direct(contrast: Tensor) -> Tensor:
    """One scene's field from a float64 LU on its occupied cells."""
    y, x = contrast.nonzero().T
    values = contrast[y, x].double()
    green = torch.from_numpy(COUPLING)[(y[:, None] - y).abs(), (x[:, None] - x).abs()]
    total = torch.linalg.solve(torch.eye(len(y)) - green * values, SENT[:, y, x].T)
    return CELL_PHASE**2 * (RECEIVED[:, y, x] @ (values[:, None] * total)).T


def bicgstab(contrast: Tensor, tolerance: float) -> Tensor:
    """The textbook method in complex64, on the currents, with the solver's own FFT operator."""

    def dot(left: Tensor, right: Tensor) -> Tensor:
        return torch.linalg.vecdot(left.flatten(2), right.flatten(2))[..., None, None]

    contrast = contrast[:, None]
    direction = shadow = residual = contrast * SENT.to(torch.complex64)
    currents = torch.zeros_like(residual)
    rho = dot(residual, residual)
    goal = tolerance**2 * rho.real
    while (active := dot(residual, residual).real > goal).any():
        image = direction - contrast * GREEN(direction)
        alpha = torch.where(active, rho / dot(shadow, image), 0)
        half = residual - alpha * image
        smoothed = half - contrast * GREEN(half)
        omega = torch.where(active, dot(smoothed, half) / dot(smoothed, smoothed), 0)
        currents, residual = currents + alpha * direction + omega * half, half - omega * smoothed
        previous, rho = rho, dot(shadow, residual)
        beta = torch.where(active, rho / previous * alpha / omega, 0)
        direction = residual + beta * (direction - omega * image)
    return CELL_PHASE**2 * currents.flatten(2) @ RECEIVED.to(torch.complex64).flatten(1).T


def timed(solve: Callable[[Tensor], Tensor], scenes: Tensor, batch: int) -> tuple[float, Tensor]:
    start = time.perf_counter()
    fields = torch.cat([solve(part) for part in scenes.split(batch)])
    return 1e3 * (time.perf_counter() - start) / len(scenes), fields


def race(
    build: Callable[[float], Callable[[Tensor], Tensor]],
    scenes: Tensor,
    truth: Tensor,
    batches: list[int],
) -> dict[str, float]:
    for tolerance in TOLERANCES:
        solve = build(tolerance)
        error = float(misfit(timed(solve, scenes[: len(truth)], batches[0])[1], truth).max())
        if error <= ERROR:
            break
    best, batch = min((timed(solve, scenes, batch)[0], batch) for batch in batches)
    return {"ms": best, "error": error, "tolerance": tolerance, "batch": batch}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deepinv", metavar="PYTHON")
    peer = parser.parse_args().deepinv
    torch.set_num_threads(1)
    layout = Layout((0.85, 1.05), 0.2, 10, (0.13, 0.2), 0.5)
    drawn = SceneDrawer(GRID, layout, *packaged_digits("test")).draw(0, 2000, [2027])
    scenes = torch.from_numpy(drawn.images())
    truth = torch.stack([direct(scene) for scene in scenes[:200]])
    ours = partial(Scattering, GRID, RIG)
    rows = {
        "invpriors": race(ours, scenes, truth, [2000, 1000]),
        "invpriors, one scene a call": race(ours, scenes[:200], truth, [1]),
        "FFT-BiCGStab": race(
            lambda t: partial(bicgstab, tolerance=t), scenes[:200], truth, [2, 1, 4]
        ),
    }
    if peer:
        with tempfile.TemporaryDirectory() as folder:
            task = Path(folder) / "task.npz"
            np.savez(task, scenes=scenes[:24], sent=RIG.transmitters, received=RIG.receivers)
            command = [
                peer,
                Path(__file__).with_name("solver_deepinv.py"),
                task,
                str(RIG.wavenumber),
            ]
            rows |= json.loads(subprocess.check_output(command).splitlines()[-1])
    print(f"{'method':30} {'ms/scene':>10} {'slower by':>9} {'error':>11} {'tolerance':>9} batch")
    for name, row in rows.items():
        print(
            f"{name:30} {row['ms']:10.2f} {row['ms'] / rows['invpriors']['ms']:9.1f} "
            f"{row['error']:11.1e} {row['tolerance']:9.0e} {row['batch']:5}"
        )


if __name__ == "__main__":
    main()
