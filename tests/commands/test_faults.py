"""Disks, files, networks and memory that fail. Each ends in one message, with no work lost."""

import os
import resource
import shutil
import signal
import socket
import subprocess
import sys

import h5netcdf
import h5py
import numpy as np
import pytest
import xarray as xr

from invpriors.commands.main import main
from invpriors.errors import InputError, exit_on_input_error
from invpriors.files import netcdf
from invpriors.files.atomic import replacing

RIG = {"transmitter": 4, "receiver": 8, "complex": 2}
CAMERA = {"frame": 1, "pattern": 128, "receiver": 3, "frequency": 2, "complex": 2}
# What each command reads; its first dimension is the one that may be long.
INPUTS = {
    "scatter": {"permittivity": {"scene": 2, "y": 64, "x": 64}},
    "reconstruct": {"field": {"scene": 2, **RIG}},
    "encode": {"field": {"scene": 2, **RIG}},
    "decode": {"prior": {"scene": 2, "slot": 2, "prior_feature": 4}},
    "invert": {"field": {"scene": 2, **RIG}},
    "pose": {"echo": {"scene": 2, **CAMERA}},
    "recover": {"matrix": {"measurement": 9, "pixel": 784}, "measured": {"measurement": 9}},
    "unmix": {"reflectance": {"y": 40, "x": 40, "wavelength": 20}},
}


def declare(path, variables, length=None):
    """A file of NaNs that takes no room, however large."""
    with h5netcdf.File(path, "w") as file:
        sizes = {dim: size for dims in variables.values() for dim, size in dims.items()}
        file.dimensions = sizes | ({next(iter(sizes)): length} if length else {})
        if length:  # labels, which xarray would load as it opens the file
            first = next(iter(sizes))
            file.create_variable(first, (first,), h5py.string_dtype(), chunks=(100,))
        for name, dims in variables.items():
            file.create_variable(
                name, tuple(dims), "f4", chunks=tuple(dims.values()), fillvalue=np.nan
            )


def arguments(command, smoke, source, output):
    trained = command not in ("scatter", "invert", "unmix")
    return [command, str(source), "-o", str(output), *["--results", str(smoke.results)] * trained]


def limited(code, kind, limit, **options):
    return subprocess.run(
        [sys.executable, "-c", code],
        preexec_fn=lambda: resource.setrlimit(kind, (limit, limit)),
        capture_output=True,
        text=True,
        **options,
    )


@pytest.mark.parametrize("command", INPUTS)
@pytest.mark.parametrize("fault", ["NaN", "empty", "no variables", "shape", "cut", "own output"])
def test_every_command_refuses_a_bad_file_and_leaves_it_alone(command, fault, smoke, tmp_path):
    source = tmp_path / "in.nc"
    variables = {"no variables": {}, "shape": {name: {"row": 5} for name in INPUTS[command]}}
    declare(source, variables.get(fault, INPUTS[command]))
    source.write_bytes(source.read_bytes()[: {"empty": 0, "cut": 900}.get(fault)])
    before, output = source.read_bytes(), source if fault == "own output" else tmp_path / "out.nc"
    with pytest.raises(SystemExit, match="is the input" if output == source else "^error: .*in.nc"):
        main(arguments(command, smoke, source, output))
    assert [*tmp_path.iterdir()] == [source] and source.read_bytes() == before


def test_input_past_the_limits_is_refused_before_it_is_read(smoke, tmp_path):
    calls = []
    for command in sorted(INPUTS.keys() - {"decode"}):
        declare(tmp_path / f"{command}.nc", INPUTS[command], 4 * 10**8)
        calls.append(arguments(command, smoke, tmp_path / f"{command}.nc", tmp_path / "out.nc"))
    code = f"""
from invpriors.commands.main import main
for call in {calls}:
    try:
        main(call)
    except SystemExit as error:
        print(error)"""
    lines = limited(code, resource.RLIMIT_DATA, 2 * 10**9).stdout.splitlines()
    lines = [line for line in lines if not line.startswith("Using the trained models")]
    assert len(lines) == len(calls)
    assert all("limit" in line or "too large" in line for line in lines), lines


def test_a_lack_of_memory_is_one_message():
    with pytest.raises(SystemExit, match="not enough memory"), exit_on_input_error():
        np.empty(2**50)


WRITER = """
import pathlib, numpy, xarray
from invpriors.errors import exit_on_input_error
from invpriors.files import netcdf
with exit_on_input_error():
    netcdf.write(xarray.Dataset({"x": ("n", numpy.ones(10**6))}), pathlib.Path("out.nc"), {})"""


def test_a_full_disk_is_one_message_and_keeps_the_old_file(tmp_path):
    (tmp_path / "out.nc").write_text("finished work")
    done = limited(WRITER, resource.RLIMIT_FSIZE, 10**5, cwd=tmp_path)
    assert done.returncode == 1 and done.stderr.count("\n") == 1 and "'out.nc'" in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["finished work"]


def test_a_kill_in_a_write_keeps_the_old_file_and_the_next_write_tidies_up(tmp_path):
    (tmp_path / "out.nc").write_text("finished work")
    fatal = "import signal; signal.signal(signal.SIGXFSZ, signal.SIG_DFL)"
    done = limited(fatal + WRITER, resource.RLIMIT_FSIZE, 10**5, cwd=tmp_path)
    assert (
        done.returncode == -signal.SIGXFSZ and (tmp_path / "out.nc").read_text() == "finished work"
    )
    assert len([*tmp_path.glob(".*partial*")]) == 1
    netcdf.write(xr.Dataset(), tmp_path / "out.nc", {})
    assert [path.name for path in tmp_path.iterdir()] == ["out.nc"]


def test_a_write_leaves_another_live_writers_file_alone(tmp_path):
    with replacing(tmp_path / "out.nc") as mine:
        mine.write_text("the later one")
        subprocess.run([sys.executable, "-c", WRITER], cwd=tmp_path, check=True)
    assert (tmp_path / "out.nc").read_text() == "the later one"


def test_one_wrong_bit_in_a_stored_array_is_noticed(tmp_path):
    netcdf.write(xr.Dataset({"weights": ("n", np.ones(10**4))}), tmp_path / "model.nc", {})
    stored = bytearray((tmp_path / "model.nc").read_bytes())
    stored[stored.index(np.ones(50).tobytes()) + 3] ^= 1
    (tmp_path / "model.nc").write_bytes(stored)
    with pytest.raises(InputError, match=r"model\.nc is damaged"):
        netcdf.read(tmp_path / "model.nc")


def test_a_full_disk_stops_unmixing_before_it_starts(tmp_path, monkeypatch):
    cube = np.random.default_rng(0).dirichlet([1] * 3, (20, 20)) @ (np.eye(3, 9) + 1)
    xr.Dataset({"reflectance": (("y", "x", "wavelength"), cube)}).to_netcdf(tmp_path / "in.nc")
    usage = shutil.disk_usage(tmp_path)._replace(free=1000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(SystemExit, match="lacks room"):
        main(["unmix", str(tmp_path / "in.nc"), "-o", str(tmp_path / "out.nc"), "--materials", "3"])


def test_no_network_at_the_text_encoders_first_use_is_one_message(smoke, tmp_path):
    script = smoke.folder / "scripts/semantic/embed_texts.py"
    settings = '{"study": "scattering", "device": "cpu", "text_encoder": "someone/an-encoder"}'
    with socket.create_server(("127.0.0.1", 0)) as server:
        closed = f"http://127.0.0.1:{server.getsockname()[1]}"
    done = subprocess.run(
        [sys.executable, script, "--settings", settings, "--output", tmp_path / "out.nc"],
        env=os.environ | {"HF_HOME": str(tmp_path), "HF_ENDPOINT": closed},
        capture_output=True,
        text=True,
    )
    assert done.returncode and done.stderr.startswith("error: The text encoder")
    assert "cannot be reached" in done.stderr and not (tmp_path / "out.nc").exists()
