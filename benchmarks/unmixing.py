"""Time FCLS beside pysptools, the Z step beside L-BFGS, and `invpriors unmix`.

Run `python benchmarks/unmixing.py [--large]`; `pip install pysptools cvxopt` adds the peer.
"""

import os
import subprocess
import sys
import tempfile
import time
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from timeit import repeat, timeit

import numpy as np
import torch
from scipy.optimize import minimize
from threadpoolctl import threadpool_limits

from invpriors.studies.mixtures.unmixing.deepgun import DeepGun, LatentStep, generators
from invpriors.studies.mixtures.unmixing.libraries import Library, read_library
from invpriors.studies.mixtures.unmixing.published import purest_pixels, vca_endmembers
from invpriors.studies.mixtures.unmixing.pure_pixels import Subspace
from invpriors.studies.mixtures.unmixing.scenes import SpectralSimulator
from invpriors.studies.mixtures.unmixing.simplex import fcls

BANDS = np.linspace(0, 179, 200).round().astype(int)
WAVELENGTHS, SPECTRA = read_library("earthlib", "test")
LIBRARY = Library(WAVELENGTHS[BANDS], {name: own[:, BANDS] for name, own in SPECTRA.items()})
SCENE = SpectralSimulator(100, 4, 3, 3, 0.7, 6, 0, 30).draw(LIBRARY, [7])
PIXELS = SCENE.cube.reshape(-1, len(BANDS))


def least_squares() -> None:
    pixels = PIXELS[:2500]
    ours = partial(fcls, pixels, SCENE.endmembers)
    seconds = min(repeat(ours, number=1))
    print(f"FCLS: {1e6 * seconds / len(pixels):.1f} µs a pixel")
    if find_spec("pysptools"):
        from pysptools.abundance_maps.amaps import FCLS

        theirs = cache(partial(FCLS, pixels, SCENE.endmembers))
        gain = timeit(theirs, number=1) / seconds
        difference = np.abs(theirs() - ours()).mean()
        print(f"  {gain:.0f}x pysptools, whose answers differ by {difference:.0e}")


def latent_step() -> None:
    cube = Subspace.of(PIXELS, 4).reduce(SCENE.cube[:50, :50])
    pixels = cube.reshape(-1, cube.shape[2])
    first = vca_endmembers(cube, 4)
    deepgun = DeepGun(cube, first, generators(pixels[purest_pixels(pixels, 4, 100)], first, 2))
    offset, linear, inner, bias, outer = (each.numpy() for each in deepgun.generator.weights)
    reference = deepgun.generator.reference.numpy()

    def cost(latents: np.ndarray, pixel: np.ndarray, shares: np.ndarray) -> float:
        """In NumPy, since torch's overhead on one pixel would slow the peer."""
        own = latents.reshape(4, 1, 2)
        spectra = offset + own @ linear + np.tanh(own @ inner + bias) @ outer
        misfit = np.square(pixel - shares @ spectra[:, 0]).sum()
        return misfit + 0.01 * np.square(latents - reference).sum()

    cases = zip(pixels, deepgun.start.reshape(-1, 4), strict=True)
    start = time.perf_counter()
    theirs = sum(minimize(cost, reference, case, "L-BFGS-B").fun for case in cases)
    seconds = time.perf_counter() - start
    tensors = torch.from_numpy(cube), torch.from_numpy(deepgun.start)
    step = LatentStep(deepgun.generator, *tensors, 0.01, 0)
    starts = deepgun.generator.reference.repeat(50, 50, 1)
    gain = seconds / min(repeat(lambda: step(step(starts)), number=1))
    ours = step.cost(step(step(starts))).item()
    print(f"Z step, 2 steps: {gain:.0f}x L-BFGS, at {ours / theirs:.3f} of its cost")


def command(folder: Path, copies: int, interleave: str) -> None:
    """On the scene, mirrored `copies` times each way, as float32 ENVI."""
    strip = np.pad(SCENE.cube.astype("f4"), [(0, 0), (0, 100 * copies - 100), (0, 0)], "symmetric")
    with (folder / "cube.img").open("wb") as file:
        for number in range(copies):
            rows = strip[:: (-1) ** number]
            file.write((rows if interleave == "bip" else rows.swapaxes(1, 2)).tobytes())
    size = f"samples = {100 * copies}\nlines = {100 * copies}\nbands = {len(BANDS)}"
    (folder / "cube.hdr").write_text(f"ENVI\n{size}\ndata type = 4\ninterleave = {interleave}\n")
    program = Path(sys.executable).with_name("invpriors")
    arguments = ["unmix", f"{folder}/cube.img", "-o", f"{folder}/out.nc", "--materials", "4"]
    start = time.perf_counter()
    usage = os.wait4(subprocess.Popen([str(program), *arguments]).pid, 0)[2]
    cost = f"{time.perf_counter() - start:.1f} s, {usage.ru_maxrss / 1e6:.2f} GB"
    print(f"unmix, {100 * copies}² pixels, {interleave}: {cost}")


if __name__ == "__main__":
    with threadpool_limits(1):
        least_squares()
        latent_step()
    with tempfile.TemporaryDirectory() as name:
        command(Path(name), 1, "bil")
        if "--large" in sys.argv:
            command(Path(name), 10, "bip")
