"""Time FCLS beside pysptools, the Z step beside L-BFGS, and `invpriors unmix`.

Run `python benchmarks/unmixing.py [--large]`; `pip install pysptools cvxopt` adds the peer.
"""

import os
import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path
from timeit import repeat

import numpy as np
from scipy.optimize import minimize
from threadpoolctl import threadpool_limits

from invpriors.files.formats.spectral_libraries import read_library
from invpriors.studies.mixtures.unmixing.published import DeepGun, LatentCost
from invpriors.studies.mixtures.unmixing.pure_pixels import Subspace
from invpriors.studies.mixtures.unmixing.scenes import Landscape, Library
from invpriors.studies.mixtures.unmixing.simplex import fcls

KNOWN, BANDS = read_library("earthlib", "test"), np.linspace(0, 179, 200).round().astype(int)
LIBRARY = Library(
    KNOWN.wavelengths[BANDS], {name: own[:, BANDS] for name, own in KNOWN.spectra.items()}
)
SCENE = Landscape(100, 4, 3, 3, 0.7, 6, 0, 30).draw(LIBRARY, [7])
PIXELS = SCENE.cube.reshape(-1, len(BANDS))


def least_squares() -> None:
    pixels, endmembers = PIXELS[:2500], SCENE.endmembers
    ours = min(repeat(lambda: fcls(pixels, endmembers), number=1))
    print(f"FCLS: {1e6 * ours / len(pixels):.1f} µs a pixel")
    if find_spec("pysptools"):
        from pysptools.abundance_maps.amaps import FCLS

        start, theirs = time.perf_counter(), FCLS(pixels, endmembers)
        seconds, apart = time.perf_counter() - start, np.abs(theirs - fcls(pixels, endmembers))
        print(f"  {seconds / ours:.0f}x pysptools, whose answers differ by {apart.mean():.0e}")


def latent_step() -> None:
    deepgun = DeepGun(Subspace.of(PIXELS, 4).reduce(SCENE.cube[:50, :50]), 4, 100, 2)
    cost = LatentCost(deepgun.generators, deepgun.reference, 0.01, deepgun.pixels)
    abundance = fcls(deepgun.pixels, deepgun.endmembers)
    starts, some = deepgun.reference.repeat(len(abundance), axis=1), range(0, len(abundance), 10)

    def one_pixel(number: int) -> float:
        own, shares = cost._replace(pixels=deepgun.pixels[[number]]), abundance[[number]]
        return minimize(
            lambda z: own(z.reshape(4, 1, 2), shares)[0],
            deepgun.reference.ravel(),
            method="L-BFGS-B",
        ).fun

    start, theirs = time.perf_counter(), np.mean([one_pixel(number) for number in some])
    each = (time.perf_counter() - start) / len(some)
    for steps in (2, 4):
        seconds = min(repeat(lambda n=steps: cost.minimised(starts, abundance, n), number=1))  # type: ignore[misc]
        ours = cost(cost.minimised(starts, abundance, steps), abundance)[some].mean()
        gain = each * len(abundance) / seconds
        print(f"Z step, {steps} steps: {gain:.0f}x L-BFGS, at {ours / theirs:.3f} of its cost")


def command(folder: Path, copies: int, interleave: str) -> None:
    """On the scene, mirrored `copies` times each way, as float32 ENVI."""
    strip = np.pad(SCENE.cube.astype("f4"), [(0, 0), (0, 100 * copies - 100), (0, 0)], "symmetric")
    with (folder / "cube.img").open("wb") as file:
        for number in range(copies):
            rows = strip[:: (-1) ** number]
            file.write((rows if interleave == "bip" else rows.swapaxes(1, 2)).tobytes())
    size = f"samples = {100 * copies}\nlines = {100 * copies}\nbands = {len(BANDS)}"
    (folder / "cube.hdr").write_text(f"ENVI\n{size}\ndata type = 4\ninterleave = {interleave}\n")
    start, program = time.perf_counter(), Path(sys.executable).with_name("invpriors")
    arguments = ["unmix", f"{folder}/cube.img", "-o", f"{folder}/out.nc", "--materials", "4"]
    usage = os.wait4(subprocess.Popen([str(program), *arguments]).pid, 0)[2]
    seconds, gigabytes = time.perf_counter() - start, usage.ru_maxrss / 1e6
    print(f"unmix, {100 * copies}² pixels, {interleave}: {seconds:.1f} s, {gigabytes:.2f} GB")


if __name__ == "__main__":
    with threadpool_limits(1):
        least_squares()
        latent_step()
    with tempfile.TemporaryDirectory() as name:
        command(Path(name), 1, "bil")
        if "--large" in sys.argv:
            command(Path(name), 10, "bip")
