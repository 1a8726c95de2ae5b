"""Make version_0_3.tar.xz. This runs on version 0.3.0's code, not on today's; see README.md."""

import json
import re
import shlex
import sys
import tarfile
import tempfile
from contextlib import chdir
from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors.commands.main import main
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.rigs import grid_coordinates
from invpriors.files.tensors import pack, unpack
from invpriors.physics.geometry import PAPER_GRID
from invpriors.priors.vae import Vae

ARCHIVE = Path(__file__).with_name("version_0_3.tar.xz").resolve()
RESULTS = Path("results/default")
MODELS = [
    "scattering/models/main/objects/repeat0/sensor.nc",
    "scattering/models/main/objects/repeat0/refiner.nc",
    "scattering/models/main/objects/repeat0/detector.nc",
    "scattering/models/main/sentence/repeat0/sensor.nc",
    "metasurface/3d/objects/repeat0/sensor.nc",
    "metasurface/3d/locator.nc",
    "generative/models/repeat0/diffusion.nc",
    "generative/models/repeat0/vae.nc",
    "reservoir/models/sentence/repeat0/step3.nc",
    "language/interpreter.nc",
    "language/people/interpreter.nc",
]
COMMANDS = {
    "fields": "scatter inputs/scenes.nc",
    "codes": "encode inputs/fields.nc",
    "fast_codes": "encode inputs/fields.nc --fast",
    "sentence_codes": "encode inputs/fields.nc --variant sentence",
    "edited_codes": 'encode inputs/fields.nc --fast --edit "hide the shape"',
    "images": "decode outputs/codes.nc",
    "fast_images": "decode outputs/fast_codes.nc",
    "sentence_images": "decode outputs/sentence_codes.nc",
    "edited_images": "decode outputs/edited_codes.nc",
    "reconstructed": 'reconstruct inputs/fields.nc --fast --prior "a seven"',
    "poses": "pose inputs/echoes.nc",
    "edited_poses": 'pose inputs/echoes.nc --edit "let Sam sit down"',
    "recovered": "recover inputs/problem.nc --noise 0.05",
}
PROGRAMS = {"scattering": "field", "own-problem": "images"}  # each page, and its program's result


def strokes(count):
    """Images (image, 28, 28) of three random bars, which stand in for MNIST's digits."""
    images = np.zeros((count, 28, 28), "f4")
    random = np.random.default_rng(0)
    for image in images:
        for view in (image, image.T, image):
            row, column = random.integers(5, 16, 2)
            view[row : row + 3, column : column + 10] = 1
    return images


def shrink_model(source, target):
    """Copy a model without its digits, and with coarse weights, which compress well."""
    dataset = netcdf.read(source)
    tensors = unpack(dataset)
    if dataset.attrs["model"] == "Tagger":
        architecture = json.loads(dataset.attrs["architecture"])
        needed = re.findall(r"\w+", " ".join(COMMANDS.values()).lower())
        words = architecture["words"]
        kept = [n for n, word in enumerate(words) if n % 50 == 0 or word in needed]
        architecture["words"] = [words[n] for n in kept]
        tensors["vectors"] = tensors["vectors"][kept]
        dataset.attrs["architecture"] = json.dumps(architecture)
    for name, tensor in tensors.items():
        if tensor.numel() > 2000 and tensor.any():
            step = 2 ** (tensor.std() / 1.5).log2().floor()
            tensors[name] = step * (tensor / step).round() + 0.0  # the sum clears negative zeros
    if "held_out" in tensors:
        tensors["held_out"] = torch.from_numpy(strokes(len(tensors["held_out"])))
    write_like(dataset.drop_vars("tensors_float32").merge(pack(tensors)), dataset, target)


def write_like(dataset, original, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    dataset = dataset.drop_encoding().assign_attrs(original.attrs)
    netcdf.write(dataset, path, json.loads(original.attrs["settings"]))


def write_inputs(smoke):
    for name, target in (
        ("metasurface/3d/test_echoes.nc", Path("inputs/echoes.nc")),
        ("reservoir/test.nc", RESULTS / "reservoir/test.nc"),
    ):
        dataset = netcdf.read(smoke / name)
        write_like(dataset.isel(scene=slice(4)), dataset, target)

    scenes = np.ones((2, 64, 64), "f4")
    scenes[:, 44:49, 16:38] = 3
    for row in range(16, 44):  # the stem of a seven
        scenes[:, row, 12 + row // 2 : 17 + row // 2] = 3
    scenes[1, 18:30, 44:56] = 4
    permittivity = {"permittivity": (("scene", "y", "x"), scenes)}
    netcdf.write(
        xr.Dataset(permittivity, grid_coordinates(PAPER_GRID)), Path("inputs/scenes.nc"), {}
    )

    random = np.random.default_rng(0)
    main(["scatter", "inputs/scenes.nc", "-o", "inputs/fields.nc", "--device", "cpu"])
    Path("inputs/fields.png").unlink()
    fields = netcdf.read(Path("inputs/fields.nc"))
    fields["field"] += 5e-4 * random.normal(size=fields["field"].shape)  # about 26 dB
    write_like(fields, fields, Path("inputs/fields.nc"))

    matrix = random.choice([-0.125, 0.125], (40, 28 * 28)).astype("f4")
    measured = strokes(2).reshape(2, -1) @ matrix.T + 0.05 * random.normal(size=(2, 40))
    problem = {
        "matrix": (("measurement", "pixel"), matrix),
        "measured": (("sample", "measurement"), measured),
    }
    netcdf.write(xr.Dataset(problem), Path("inputs/problem.nc"), {})


def write_outputs(checkout):
    Path("outputs").mkdir()
    Path("commands.json").write_text(json.dumps(COMMANDS, indent=2))
    for name, command in COMMANDS.items():
        main([*shlex.split(command), "-o", f"outputs/{name}.nc", "--device", "cpu"])
        Path(f"outputs/{name}.png").unlink()

    for page, result in PROGRAMS.items():
        text = (checkout / f"docs/{page}.md").read_text()
        program = re.search(r"```python\n(.*?)```", text, re.DOTALL)[1]
        Path(f"{page}.py").write_text(program)
        exec(program, names := {})
        np.save(f"outputs/{page}.npy", names[result].detach().numpy())

    vae = read_model(RESULTS / "generative/models/repeat0/vae.nc", Vae, torch.device("cpu"))
    np.save("outputs/vae.npy", vae(torch.eye(2, 20)).detach().numpy())


def anonymous(member):
    return member.replace(mtime=0, uid=0, gid=0, uname="", gname="", mode=0o644, deep=False)


if __name__ == "__main__":
    checkout = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for name in MODELS:
            shrink_model(checkout / "results/smoke" / name, RESULTS / name)
        write_inputs(checkout / "results/smoke")
        write_outputs(checkout)
        with tarfile.open(ARCHIVE, "w:xz", preset=9) as archive:
            for path in sorted(Path().rglob("*.*")):
                archive.add(path, filter=anonymous)
