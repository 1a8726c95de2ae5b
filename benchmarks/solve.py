"""`solve` with total variation against deepinv, and with deepinv's physics and denoisers.

Run it in an environment with deepinv, scikit-image and invpriors (docs/benchmarks.md).
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from itertools import product
from typing import Any

import deepinv
import numpy as np
import skimage
import torch
from skimage.util import img_as_float32
from torch import Tensor

import invpriors as ip
from invpriors.physics.linear import gaussian_kernel
from invpriors.physics.noise import add_white_noise

SHAPE = (256, 256)
PICTURES = ("chelsea", "coffee", "rocket", "page", "cell")  # none chose a constant of the solver
MOST_STEPS = 200
EQUAL = 0.05  # dB
Run = tuple[str, list[float], Callable[[int], Any]]


def picture(name: str) -> Tensor:
    image = img_as_float32(getattr(skimage.data, name)())
    image = skimage.color.rgb2gray(image) if image.ndim == 3 else image
    side = min(image.shape)
    return torch.from_numpy(skimage.transform.resize(image[:side, :side], SHAPE))[None]


def psnr(images: Tensor, truth: Tensor) -> float:
    return float(-10 * (images.view_as(truth) - truth).square().mean().log10())


def timed(work: Callable[[], Any]) -> float:
    def once() -> float:
        began = time.perf_counter()
        work()
        return time.perf_counter() - began

    first = once()
    return first if first > 2 else min(first, once(), once())


def problems() -> dict[str, tuple[ip.Operator, Any]]:
    """Each operator, and the same as a physics of deepinv."""
    kernel = gaussian_kernel(2)
    seen = torch.rand(SHAPE, generator=torch.Generator().manual_seed(0)) < 0.4
    physics = deepinv.physics
    size = (1, *SHAPE)
    return {
        "circular blur": (
            ip.Blur(kernel, SHAPE, "circular"),
            physics.BlurFFT(size, kernel[None, None]),
        ),
        "blur": (
            ip.Blur(kernel, SHAPE),
            physics.Blur(kernel[None, None], "constant", use_fft=True),
        ),
        "inpainting": (ip.Mask(seen), physics.Inpainting(size, seen[None, None].float())),
    }


def best_weight(operator: ip.Operator, measured: Tensor, truth: Tensor) -> tuple[float, float]:
    """The highest PSNR of any weight on a fine grid, and that weight."""
    return max(
        (psnr(ip.solve(operator, measured, ip.TotalVariation(weight)).image, truth), weight)
        for weight in np.geomspace(2e-5, 0.08, 19).tolist()
    )


def deepinv_runs(physics: Any, measured: Tensor, truth: Tensor, weight: float) -> list[Run]:
    """Each of its solvers and settings: its PSNR after each step, and a call that takes some."""
    optim = deepinv.optim
    runs: list[Run] = []
    exact = isinstance(physics, deepinv.physics.DecomposablePhysics)

    def run(solver: Any, step_size: float, inner: int, steps: int, **options: Any) -> Any:
        prior = optim.TVPrior(n_it_max=inner)
        model = solver(optim.L2(), prior, lambda_reg=weight, stepsize=step_size, max_iter=steps)
        return model(measured, physics, **options)

    solvers = [(optim.FISTA, 1.0), *((optim.ADMM, size / weight) for size in (0.01, 0.03, 0.1))]
    for (solver, step_size), inner in product(solvers, (2, 6)):
        steps = MOST_STEPS if exact or solver is optim.FISTA else MOST_STEPS // 10
        call = partial(run, solver, step_size, inner)
        metrics = call(steps, x_gt=truth[None], compute_metrics=True)[1]
        runs.append((f"{solver.__name__}, {inner} inner steps", metrics["psnr"][0], call))
    return runs


def fastest(runs: list[Run], goal: float) -> tuple[float, str]:
    """The least time in which one of `runs` reaches `goal` dB, or else the best that any does."""
    goal = min(goal, max(max(curve) for _, curve, _ in runs))
    found = []
    for name, curve, call in runs:
        if max(curve) >= goal:
            steps = max(int(np.argmax(np.array(curve) >= goal)), 1)
            found.append((timed(partial(call, steps)), f"{name}, {steps} steps, {goal:.2f} dB"))
    return min(found)


def speed() -> None:
    """deepinv is given the best weight, and stopped with the truth."""
    for (name, (operator, physics)), shown in product(problems().items(), PICTURES[:2]):
        truth = picture(shown)
        measured = add_white_noise(operator(truth), 0.01, torch.Generator().manual_seed(0))
        theirs = operator.adjoint(measured) if isinstance(operator, ip.Mask) else measured
        weight = best_weight(operator, measured, truth)[1]
        runs = deepinv_runs(physics, theirs[None], truth, weight)
        for label, prior in (("given", ip.TotalVariation(weight)), ("own", ip.TotalVariation())):
            solve = partial(ip.solve, operator, measured, prior)
            quality = psnr(solve().image, truth)
            seconds = timed(solve)
            peer, how = fastest(runs, quality - EQUAL)
            print(
                f"{name}, {shown}, {label} weight: {quality:.2f} dB in {seconds:.3f} s; "
                f"deepinv {peer:.3f} s ({how}): {peer / seconds:.1f}×",
                flush=True,
            )


def weights() -> None:
    """How far its own weight falls short of the best one, with the noise unknown."""
    for (name, (operator, _)), noise in product(problems().items(), (0.003, 0.01, 0.05)):
        losses, estimates = [], []
        for truth in map(picture, PICTURES):
            measured = add_white_noise(operator(truth), noise, torch.Generator().manual_seed(0))
            found = ip.solve(operator, measured, ip.TotalVariation())
            losses.append(best_weight(operator, measured, truth)[0] - psnr(found.image, truth))
            estimates.append(float(found.noise) / noise)
        print(
            f"{name}, noise {noise}: {np.mean(losses):.2f} dB lost, {max(losses):.2f} at most; "
            f"{min(estimates):.2f} to {max(estimates):.2f} of the noise found",
            flush=True,
        )


def duck_typing() -> None:
    """deepinv's physics as operators, and its denoisers as priors."""
    truth = picture("chelsea")[None, :, 64:192, 64:192]
    physics = deepinv.physics
    size = tuple(truth.shape[1:])
    torch.manual_seed(0)
    operators = {
        "Inpainting": physics.Inpainting(size, 0.4),
        "Blur": physics.Blur(gaussian_kernel(2)[None, None], "reflect"),
        "Downsampling": physics.Downsampling(size, "bicubic", 2),
        "Tomography": physics.Tomography(30, size[1], normalize=True),
    }
    priors = {
        "TotalVariation": ip.TotalVariation(),
        "wavelets": deepinv.models.WaveletDictDenoiser(),
    }
    for (name, operator), (prior_name, prior) in product(operators.items(), priors.items()):
        operator.set_noise_model(physics.GaussianNoise(0.01))
        measured = operator(truth)
        began = time.perf_counter()
        found = ip.solve(operator, measured, prior)
        print(
            f"{name} with {prior_name}: {psnr(found.image, truth):.1f} dB, noise "
            f"{float(found.noise):.4f}, {time.perf_counter() - began:.1f} s",
            flush=True,
        )


if __name__ == "__main__":
    parts = {"speed": speed, "weights": weights, "deepinv": duck_typing}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    torch.set_num_threads(1)
    with torch.no_grad():
        parts[parser.parse_args().part]()
