"""`invert` beside deepinv and eispy2d, on two scenes of discs in Wei and Chen's set-up.

    python benchmarks/inversion.py [PYTHON OF THE PEERS' ENVIRONMENT]

The waves are plane, as eispy2d has no others. Each line is a method's mean relative permittivity
error and its seconds a scene, on one core.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import torch

from invpriors.physics.geometry import Grid
from invpriors.solvers.born import resampled
from invpriors.solvers.hopping import Hopping
from invpriors.solvers.inversion import invert_recording
from invpriors.studies.discs import scenes


def main(peers: str | None = None) -> None:
    torch.set_num_threads(1)
    ring = scenes.WEI_AND_CHEN.rig
    rig = replace(ring, transmitters=ring.transmitters / 3, plane_waves=True)
    set_up, random = scenes.WEI_AND_CHEN._replace(rig=rig), np.random.default_rng(7)
    discs = [scenes.random_discs(random) for _ in range(2)]
    truth, fields = set_up.measured(discs, 0)

    def stepped(steps: int) -> torch.Tensor:
        invert = Hopping([rig], set_up.size, "gauss-newton")
        return torch.stack(invert.stepped([*0 * fields[:, :1, :1]], fields[:, None], steps))

    ours: dict[str, Callable[[], torch.Tensor]] = {
        **{f"ours, {steps} steps": partial(stepped, steps) for steps in (1, 2, 3, 5)},
        "invert": lambda: invert_recording([rig], fields[:, None], 2, "gauss-newton").contrast,
    }
    rows = {}
    for name, solve in ours.items():
        start = time.perf_counter()
        image = 1 + resampled(solve(), Grid.square(scenes.CELLS, set_up.size))
        seconds = (time.perf_counter() - start) / len(truth)
        rows[name] = [float(scenes.relative_permittivity_error(image, truth).mean()), seconds]
    if peers:
        with tempfile.TemporaryDirectory() as folder:
            np.savez(task := Path(folder) / "task.npz", truth=truth.real, fields=fields)
            command = [peers, str(Path(__file__).with_name("inversion_peers.py")), str(task)]
            alone = os.environ | dict.fromkeys(("OMP_NUM_THREADS", "NUMBA_NUM_THREADS"), "1")
            rows |= json.loads(subprocess.check_output(command, env=alone).splitlines()[-1])
    for name, (error, seconds) in rows.items():
        print(f"{name}: {error:.2%} in {seconds:.2f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
