"""Time latent descent beside deepinv's CSGMGenerator on one core, and `invpriors recover` on all.

Run `python benchmarks/recovery.py [--deepinv PYTHON]` after `snakemake generative`.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors.solvers.latent import LatentPosterior, latent_descent
from invpriors.studies.generative.problems import Bench, pixel_error

BENCH = Bench({"device": "cpu", "digits": "packaged", "seed": 0, "noise": 0.1})
PEER_IMAGES = 24


def descent(folder: Path, deepinv: str | None) -> None:
    truth = BENCH.digits("test", 300)
    problem, vae = (
        BENCH.problem("gaussian-100", truth),
        BENCH.vae(Path("results/default/generative/models/repeat0/vae.nc")),
    )
    for count in (1, PEER_IMAGES, len(truth)):
        start = time.perf_counter()
        found = latent_descent(LatentPosterior.allowing(vae, problem.first(count), 0.06), 60)
        seconds, error = (
            time.perf_counter() - start,
            pixel_error(found, truth[:count])[:PEER_IMAGES],
        )
        print(
            f"ours, {count} a call: {1e3 * seconds / count:.1f} ms an image, MSE {error.mean():.5f}"
        )
    if deepinv:
        task = vae.decoder.state_dict() | {
            "offset": vae.mean.logit(0.01),
            "matrix": problem.operator.matrix,
        }
        task |= {"measured": problem.measured[:PEER_IMAGES], "truth": truth[:PEER_IMAGES]}
        np.savez(folder / "task.npz", allow_pickle=False, **task)
        subprocess.run(
            [deepinv, Path(__file__).with_name("recovery_deepinv.py"), folder / "task.npz"],
            check=True,
        )


def command(folder: Path, truth: np.ndarray, measurements: int, *options: str) -> None:
    random = np.random.default_rng(0)
    matrix = random.normal(size=(measurements, truth[0].size)).astype("f4")
    measured = truth.reshape(len(truth), -1) @ matrix.T + 0.1 * random.normal(
        size=(len(truth), measurements)
    )
    problem = {
        "matrix": (("measurement", "pixel"), matrix),
        "measured": (("sample", "measurement"), measured),
    }
    xr.Dataset(problem).to_netcdf(folder / "in.nc", engine="h5netcdf")
    start, program = time.perf_counter(), Path(sys.executable).with_name("invpriors")
    subprocess.run(
        [program, "recover", folder / "in.nc", "-o", folder / "out.nc", *options], check=True
    )
    seconds, error = (
        time.perf_counter() - start,
        np.square(xr.load_dataset(folder / "out.nc")["image"] - truth),
    )
    print(f"recover {truth.shape}, m = {measurements}: {seconds:.1f} s, MSE {error.mean():.5f}")


def enlarged(split: str, count: int) -> np.ndarray:
    return torch.nn.functional.interpolate(
        BENCH.digits(split, count)[:, None], 128, mode="bilinear"
    )[:, 0].numpy()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deepinv", help="the Python of an environment that has deepinv")
    parser.add_argument(
        "--large", action="store_true", help="also 3,000 digits, and 128×128 images"
    )
    arguments, digits = parser.parse_args(), BENCH.digits("test").numpy()
    torch.set_num_threads(1)
    with tempfile.TemporaryDirectory() as name:
        descent(Path(name), arguments.deepinv)
        for number in (1, 300, 3000)[: 2 + arguments.large]:
            command(Path(name), digits[np.arange(number) % len(digits)], 100)
        if arguments.large:
            np.save(f"{name}/known.npy", enlarged("train", 2000))
            command(Path(name), enlarged("test", 10), 400, "--images", f"{name}/known.npy")
