"""deepinv's side of solver.py, run in deepinv's own environment.

Its cells differ from ours, so its error is measured against its own tightly converged answer.
It uses LSQR: with BiCGStab, the scattering solver of deepinv 0.5 fails.
"""

import json
import sys
import time

import numpy as np
import torch
from deepinv.physics import Scattering

ERROR, TOLERANCES = 1e-4, (1e-3, 3e-4, 1e-4, 3e-5, 1e-5, 3e-6, 1e-6)


def main(task_file: str, wavenumber: str) -> None:
    torch.set_num_threads(1)
    task = {name: torch.from_numpy(array) for name, array in np.load(task_file).items()}

    def solve(
        solver: str, dtype: torch.dtype, tolerance: float, batch: int
    ) -> tuple[float, torch.Tensor]:
        config = Scattering.SolverConfig(solver=solver, tol=tolerance)
        physics = Scattering(
            64, task["received"].T, task["sent"].T, float(wavenumber), config, 1.28, dtype=dtype
        )
        scenes = task["scenes"].flip(1)[:, None].to(dtype)
        start = time.perf_counter()
        fields = torch.cat([physics.A(part) for part in scenes.split(batch)]).flatten(1)
        return 1e3 * (time.perf_counter() - start) / len(scenes), fields

    truth = solve("lsqr", torch.complex128, 1e-9, 1)[1]
    rows = {}
    variants = {
        "deepinv, its defaults": ("lsqr", torch.complex128),
        "deepinv, complex64": ("lsqr", torch.complex64),
    }
    for name, (solver, dtype) in variants.items():
        for tolerance in TOLERANCES:
            fields = solve(solver, dtype, tolerance, 1)[1]
            error = float(((fields - truth).norm(dim=1) / truth.norm(dim=1)).max())
            if error <= ERROR:
                break
        best, batch = min((solve(solver, dtype, tolerance, batch)[0], batch) for batch in (1, 4))
        rows[name] = {"ms": best, "error": error, "tolerance": tolerance, "batch": batch}
    print(json.dumps(rows))


if __name__ == "__main__":
    main(*sys.argv[1:])
