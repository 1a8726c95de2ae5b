"""Our solver beside deepinv's plug-and-play with the same denoiser, on one core.

    .venv-deepinv/bin/python benchmarks/restoration.py results/default/imaging/brains.nc

deepinv is told the noise, and gets the best of several settings. Ours is timed as `solve` runs it,
and with a known noise, no deviations and the fewest steps that reach deepinv's PSNR.
"""

import sys
import time
from itertools import product
from typing import Any

import deepinv
import numpy as np
import torch
from torch import Tensor

import invpriors as ip
from invpriors.physics.linear import gaussian_kernel
from invpriors.physics.noise import add_white_noise
from invpriors.solvers.problem import Problem
from invpriors.solvers.restoration import admm
from invpriors.startup import tune_memory
from invpriors.studies.imaging import problems


def physics_of(name: str, operator: Any, measured: Tensor) -> tuple[Any, Tensor]:
    """deepinv's own physics of the same problem, and the data as it lays them out."""
    if name == "blur":
        kernel = gaussian_kernel(1.6)[None, None]
        return deepinv.physics.Blur(kernel, "valid", use_fft=True), measured[:, None]
    # Its MRI has no real images, and its CT another geometry, so it gets our two maps.
    physics = deepinv.physics.LinearPhysics(
        lambda x, **_: torch.view_as_real(operator(x)) if name == "mri" else operator(x),
        lambda y, **_: operator.adjoint(torch.view_as_complex(y) if name == "mri" else y),
        max_iter=8,
    )
    return physics, (torch.view_as_real(measured) if name == "mri" else measured)[:, None]


@torch.no_grad()
def main(prior_file: str) -> None:
    tune_memory()
    torch.set_num_threads(1)
    prior = ip.load_prior(prior_file)
    truth = problems.brain_slices(problems.TEST_SLICES[:1])
    for name in problems.NOISE:
        compare(name, prior, truth)


def compare(name: str, prior: Any, truth: Tensor) -> None:
    operator, noise = problems.operator_of(name, truth.device), problems.NOISE[name]
    measured = add_white_noise(operator(truth), noise, torch.Generator().manual_seed(0))
    problem = Problem(operator, measured, noise / (2**0.5 if name == "mri" else 1))
    physics, data = physics_of(name, operator, measured)
    physics.max_iter = 8

    def scored(solve: Any, *arguments: Any) -> tuple[float, float]:
        start = time.perf_counter()
        image = solve(*arguments).view_as(truth)
        return float(problems.psnr(image, truth, operator)), time.perf_counter() - start

    def theirs(iteration: str, steps: int, weight: float) -> Tensor:
        levels = np.geomspace(0.1, 0.01, steps)
        sizes = (levels / float(problem.deviation)) ** 2 / weight
        return deepinv.optim.optim_builder(
            iteration,
            prior=deepinv.optim.PnP(lambda noisy, level: prior(noisy, float(level))[0]),
            data_fidelity=deepinv.optim.L2(),
            max_iter=steps,
            params_algo={"stepsize": sizes.tolist(), "g_param": levels.tolist()},
            custom_init=lambda *_: {"est": (first[:, None], first[:, None])},
        )(data, physics)

    def ours(steps: int) -> Tensor:
        return admm(problem, prior, first, steps)

    first = problem.proximal(0 * truth, 0.02 * operator.power)
    settings = product(("ADMM", "HQS"), (20, 60), (0.23, 0.6))
    best = max(scored(theirs, *each) for each in settings)
    runs = (scored(ours, steps) for steps in (6, 9, 13, 20, 30, 45, 70))
    equal = next((run for run in runs if run[0] >= best[0] - 0.05), (np.nan, np.nan))
    whole = scored(lambda: ip.solve(operator, measured, prior).image)
    for label, (psnr, seconds) in {"deepinv": best, "ours, equal": equal, "solve": whole}.items():
        print(f"{name}, {label}: {psnr:.2f} dB in {seconds:.2f} s", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
