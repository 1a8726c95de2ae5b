"""`invpriors example`: a small simulated input for each command."""

import shutil
from collections.abc import Callable
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
import xarray as xr

import invpriors as ip
from invpriors.commands import main as cli
from invpriors.commands.run import ROOT
from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.atomic import replacing
from invpriors.files.formats.mnist import packaged_digits
from invpriors.files.netcdf import variable
from invpriors.files.settings import read_yaml
from invpriors.physics.geometry import PAPER_GRID
from invpriors.studies.metasurface.scenes.walk import walk_bvh
from invpriors.studies.mixtures.unmixing.libraries import read_library
from invpriors.studies.mixtures.unmixing.scenes import SpectralScene, SpectralSimulator
from invpriors.studies.reservoir.channels import draw_channels
from invpriors.studies.scattering.scenes.drawing import Layout, SceneDrawer

Writer = Callable[[Path], object]
SEED = 1


def _settings(study: str) -> dict:
    return read_yaml(ROOT / "config/config.yaml")[study]


def _write(path: Path, **numbers: xr.Variable) -> None:
    netcdf.write(xr.Dataset(numbers), path, {"seed": SEED})


def _through(command: str, source: str, *options: str) -> Writer:
    """The output of a `command` on the example `source`."""

    def write(path: Path) -> None:
        with TemporaryDirectory() as folder, redirect_stdout(StringIO()):
            given, made = Path(folder, cli.EXAMPLE_FILES[source]), Path(folder, "made.nc")
            WRITERS[source](given)
            cli.main([command, str(given), "-o", str(made), *options])
            shutil.copyfile(made, path)

    return write


def _scenes(path: Path) -> None:
    layout = Layout(**_settings("scattering")["layout"])
    scenes = SceneDrawer(PAPER_GRID, layout, *packaged_digits("test")).draw(0, 4, [SEED])
    _write(path, permittivity=variable("scene y x", 1 + scenes.images(), "relative permittivity"))


def _rods(path: Path) -> None:
    y, x = np.mgrid[-0.63:0.64:0.02, -0.63:0.64:0.02]
    contrast = (np.hypot(x + 0.25, y) < 0.22) + 0.5 * (np.hypot(x - 0.25, y - 0.2) < 0.15)
    rig = ip.Rig.circular(transmitters=8, receivers=16)
    fields = ip.Scattering(PAPER_GRID, rig)(contrast[None])
    places = {
        f"{role}_{axis}": variable(role, own[:, number], "position", "m")
        for role, own in (("transmitter", rig.transmitters), ("receiver", rig.receivers))
        for number, axis in enumerate("xy")
    }
    field = variable("scene transmitter receiver", fields, "scattered field")
    _write(path, field=field, frequency=variable("", rig.frequency, "frequency", "Hz"), **places)


def _well_tests(path: Path) -> None:
    own, random = _settings("reservoir"), np.random.default_rng(SEED)
    sand = np.array([draw_channels(own["cells"], random)[0] for _ in range(4)])
    measured = ip.Darcy(own["cells"], own["wells"])(
        torch.from_numpy(np.log10(own["contrast"]) * sand)
    )
    _write(path, measurement=variable("scene number", measured.flatten(1), "well tests"))


def _phantoms(count: int, seed: int) -> np.ndarray:
    """Images (image, y, x) of ellipses inside an oval."""
    y, x = np.mgrid[-1:1:96j, -1:1:96j]
    low, high = [-0.45, -0.45, 0.06, 0.06, -0.25], [0.45, 0.45, 0.35, 0.35, 0.25]
    numbers = np.random.default_rng(seed).uniform(low, high, (count, 9, 5))
    down, across, height, width, level = np.moveaxis(numbers, 2, 0)[..., None, None]
    inside = np.hypot((y - down) / height, (x - across) / width) < 1
    return (
        (0.5 + (level * inside).sum(axis=1)).clip(0, 1) * (np.hypot(y / 0.9, x / 0.8) < 1)
    ).astype("f4")


def _kspace(path: Path) -> None:
    random = np.random.default_rng(SEED)
    kspace = np.fft.fftshift(np.fft.fft2(np.fft.ifftshift(_phantoms(1, SEED)[0]), norm="ortho"))
    kspace = kspace + random.normal(0, 0.005, (*kspace.shape, 2)) @ [1, 1j]
    radius = np.hypot(*np.mgrid[-48:48, -48:48])
    kspace[random.random(kspace.shape) > np.exp(1 - radius / 12) + 0.1] = np.nan + 1j * np.nan
    _write(path, kspace=variable("sample ky kx", kspace[None], "k-space; NaN where not sampled"))


def _digits(path: Path) -> None:
    random = np.random.default_rng(SEED)
    digits = random.choice(packaged_digits("test")[0], 4).reshape(4, -1)
    matrix = random.normal(0, 0.1, (100, digits.shape[1]))
    measured = digits / digits.max() @ matrix.T + random.normal(0, 0.01, (4, 100))
    _write(
        path,
        matrix=variable("measurement pixel", matrix, "Gaussian matrix"),
        measured=variable("sample measurement", measured, "its product with each image"),
    )


def _landscape() -> tuple[SpectralScene, np.ndarray, list[str]]:
    library = read_library("earthlib", "test")
    scene = SpectralSimulator(**_settings("mixtures")["scene"]).draw(library, [SEED])
    return scene, library.wavelengths, [*library.spectra][: scene.abundance.shape[2]]


def _cube(path: Path) -> None:
    scene, wavelengths, _ = _landscape()
    cube = variable("y x wavelength", scene.cube.astype("f4"), "reflectance")
    _write(
        path, reflectance=cube, wavelength=variable("wavelength", wavelengths, "wavelength", "nm")
    )


def _endmembers(path: Path) -> None:
    scene, wavelengths, names = _landscape()
    table = np.column_stack([wavelengths, scene.endmembers.T])
    np.savetxt(path, table, "%.5g", ",", header=",".join(["wavelength (nm)", *names]), comments="")


def _scans(path: Path) -> None:
    with path.open("wb") as file:
        np.save(file, _phantoms(24, SEED + 1))


WRITERS: dict[str, Writer] = {
    "scatter": _scenes,
    "reconstruct": _through("scatter", "scatter"),
    "encode": _through("scatter", "scatter"),
    "decode": _through("encode", "encode", "--fast"),
    "invert": _rods,
    "apply": _well_tests,
    "echo": lambda path: path.write_text(walk_bvh()),
    "pose": _through("echo", "echo"),
    "learn": _scans,
    "recover": _kspace,
    "digits": _digits,
    "unmix": _cube,
    "endmembers": _endmembers,
}


def main(name: str, output: Path | None) -> None:
    """Write the example `name` to `output`, or under its usual name, and say how to use it."""
    usual = Path(cli.EXAMPLE_FILES[name])
    path = output or usual
    if path.suffix.lower() != usual.suffix or not path.parent.is_dir():
        raise InputError(
            f"{path}: this example needs a {usual.suffix} file in a folder that exists."
        )
    if path.exists():
        raise InputError(f"{path} exists already. Remove it, or choose another name with -o.")
    with replacing(path) as temporary:
        WRITERS[name](temporary)
    print(f"Wrote {path}, which is simulated.")
    if path == usual:
        print(f"Try: invpriors {cli.EXAMPLES[name]}")
