"""Wall time and peak memory of each command, as a whole process, on small and large inputs.

python benchmarks/commands.py [--results results/default] [--scenes 1 1000 60000]
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from multiprocessing import get_context
from pathlib import Path

SIZES = (1, 1000, 60_000)
KNOWN_WORDS = ("--prior", "there is no triangle", "--edit", "hide the shape")
NEW_WORD = ("--prior", "there is no triangle", "--edit", "erases the shape")  # loads the encoder


def write_scenes(folder: Path, counts: list[int]) -> None:
    """Runs in a process of its own, since a child's peak memory starts at its parent's."""
    import h5netcdf

    from invpriors.physics.geometry import PAPER_GRID
    from invpriors.scenes.drawing import Layout, SceneDrawer
    from invpriors.scenes.mnist import packaged_digits

    layout = Layout((0.85, 1.05), 0.2, 10, (0.13, 0.2), 0.5)
    drawer = SceneDrawer(PAPER_GRID, layout, *packaged_digits("test"))
    for count in counts:
        with h5netcdf.File(folder / f"scenes-{count}.nc", "w") as file:
            file.dimensions = {"scene": count, "y": 64, "x": 64}
            images = file.create_variable("permittivity", ("scene", "y", "x"), "f4")
            for start in range(0, count, 5000):
                stop = min(start + 5000, count)
                images[start:stop] = 1 + drawer.draw(start, stop, [2028]).images()


def measure(label: str, *arguments: str | Path) -> None:
    start = time.perf_counter()
    command = [Path(sys.executable).with_name("invpriors"), *arguments]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{label} failed")
    print(
        f"{label:44} {time.perf_counter() - start:7.1f} s {usage.ru_maxrss / 1024:7.0f} MB",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", default="results/default")
    parser.add_argument("--scenes", type=int, nargs="+", default=SIZES)
    options = parser.parse_args()
    measure("--help", "--help")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with get_context("spawn").Pool(1) as pool:
            pool.apply(write_scenes, (folder, options.scenes))
        fields, codes, images = (folder / f"{n}.nc" for n in ("fields", "codes", "images"))
        for count in options.scenes:
            measure(
                f"scatter, {count:,} scenes", "scatter", folder / f"scenes-{count}.nc", "-o", fields
            )
            model = ("--results", options.results)
            runs: dict[str, list[str | Path]] = {
                "reconstruct": [fields, "-o", images],
                "reconstruct, known words": [fields, "-o", images, *KNOWN_WORDS],
                "reconstruct, a new word": [fields, "-o", images, *NEW_WORD],
                "encode, known words": [fields, "-o", codes, *KNOWN_WORDS],
                "decode": [codes, "-o", images],
            }
            for label, arguments in runs.items():
                measure(f"{label}, {count:,} scenes", label.split(",")[0], *arguments, *model)


if __name__ == "__main__":
    main()
