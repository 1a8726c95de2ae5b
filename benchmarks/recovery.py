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
from torch.nn.functional import interpolate

from invpriors.solvers.latent import LatentPosterior, latent_descent
from invpriors.studies.generative.problems import DigitProblems, pixel_error

STUDY = DigitProblems({"device": "cpu", "digits": "packaged", "seed": 0, "noise": 0.1})
VAE = Path("results/default/generative/models/repeat0/vae.nc")
PEER_IMAGES = 24


def descent(folder: Path, deepinv: str | None) -> None:
    truth = STUDY.digits("test", 300)
    problem = STUDY.simulate("gaussian-100", truth)
    (vae,) = STUDY.vaes([VAE])
    for count in (1, PEER_IMAGES, len(truth)):
        start = time.perf_counter()
        found = latent_descent(LatentPosterior.with_model_error(vae, problem[:count], 0.06), 60)
        each_ms = 1e3 * (time.perf_counter() - start) / count
        error = pixel_error(found, truth[:count])[:PEER_IMAGES].mean()
        print(f"ours, {count} a call: {each_ms:.1f} ms an image, MSE {error:.5f}")
    if deepinv:
        task = {"offset": vae.mean.logit(0.01), "matrix": problem.operator.matrix}
        task |= {"measured": problem.measured[:PEER_IMAGES], "truth": truth[:PEER_IMAGES]}
        np.savez(folder / "task.npz", allow_pickle=False, **task, **vae.decoder.state_dict())
        peer = Path(__file__).with_name("recovery_deepinv.py")
        subprocess.run([deepinv, peer, folder / "task.npz"], check=True)


def command(folder: Path, truth: np.ndarray, measurements: int, *options: str) -> None:
    random = np.random.default_rng(0)
    matrix = random.normal(size=(measurements, truth[0].size)).astype("f4")
    noise = 0.1 * random.normal(size=(len(truth), measurements))
    measured = truth.reshape(len(truth), -1) @ matrix.T + noise
    problem = {
        "matrix": (("measurement", "pixel"), matrix),
        "measured": (("sample", "measurement"), measured),
    }
    source, output = folder / "in.nc", folder / "out.nc"
    xr.Dataset(problem).to_netcdf(source, engine="h5netcdf")
    program = Path(sys.executable).with_name("invpriors")
    start = time.perf_counter()
    subprocess.run([program, "recover", source, "-o", output, *options], check=True)
    seconds = time.perf_counter() - start
    error = np.square(xr.load_dataset(output)["image"] - truth)
    print(f"recover {truth.shape}, m = {measurements}: {seconds:.1f} s, MSE {error.mean():.5f}")


def enlarged(split: str, count: int) -> np.ndarray:
    return interpolate(STUDY.digits(split, count)[:, None], 128, mode="bilinear")[:, 0].numpy()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deepinv", help="the Python of an environment that has deepinv")
    parser.add_argument("--large", action="store_true", help="also 3,000 digits, and 128×128")
    arguments = parser.parse_args()
    digits = STUDY.digits("test").numpy()
    torch.set_num_threads(1)
    with tempfile.TemporaryDirectory() as name:
        descent(Path(name), arguments.deepinv)
        for number in (1, 300, 3000)[: 2 + arguments.large]:
            command(Path(name), digits[np.arange(number) % len(digits)], 100)
        if arguments.large:
            np.save(f"{name}/known.npy", enlarged("train", 2000))
            command(Path(name), enlarged("test", 10), 400, "--images", f"{name}/known.npy")
