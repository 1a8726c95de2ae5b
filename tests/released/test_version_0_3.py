"""Files that version 0.3.0 wrote still open, decode and give its numbers (see README.md)."""

import json
import runpy
import shlex
import tarfile
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest
import torch
from matplotlib.figure import Figure

from invpriors.commands.main import main
from invpriors.files import netcdf
from invpriors.files.models import Model, read_model
from invpriors.files.tensors import unpack

ROUNDING = 1e-4  # of a variable's largest value
ITERATED = 1e-2  # the same, after iterations that stop at a tolerance or amplify rounding
# Between them, these modules import every class of model.
READERS = ("commands.reconstruct", "commands.pose", "priors.diffusion", "priors.vae")


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("version 0.3")
    with tarfile.open(Path(__file__).with_name("version_0_3.tar.xz")) as archive:
        archive.extractall(folder, filter="data")
    return folder


@pytest.fixture(autouse=True)
def in_the_released_folder(released, monkeypatch):
    monkeypatch.chdir(released)
    # Drawing would take most of the time, and the commands' own tests cover the pictures.
    monkeypatch.setattr(Figure, "savefig", lambda _, path, **options: Path(path).touch())


def subclasses(parent):
    return [each for child in parent.__subclasses__() for each in (child, *subclasses(child))]


def stored_model(path):
    """The model in `path`, read as whichever class has its `kind` today."""
    for name in (*READERS, "studies.triplets.network"):
        import_module(f"invpriors.{name}")
    kind = netcdf.read(path).attrs["model"]
    model_class = next(each for each in subclasses(Model) if vars(each).get("kind") == kind)
    return read_model(path, model_class, torch.device("cpu"))


def assert_close(found, expected, tolerance, name=""):
    atol = tolerance * np.nanmax(np.abs(expected))
    np.testing.assert_allclose(found, expected, rtol=0, atol=atol, err_msg=name)


def assert_same_output(name, tolerance, folder):
    """Run the command behind outputs/`name`.nc. Today's output may hold more, but nothing less."""
    command = json.loads(Path("commands.json").read_text())[name]
    main([*shlex.split(command), "-o", str(folder / "out.nc"), "--device", "cpu"])
    found = netcdf.read(folder / "out.nc")
    expected = netcdf.read(Path(f"outputs/{name}.nc"))
    for key in ("variant", "model_digest"):
        assert found.attrs.get(key) == expected.attrs.get(key)
    for key, old in expected.variables.items():
        new = found[key]
        assert (new.dims, new.shape, new.dtype.kind) == (old.dims, old.shape, old.dtype.kind), key
        assert new.attrs.get("units") == old.attrs.get("units"), key
        if old.dtype.kind == "f":
            assert_close(new, old, tolerance, key)
        else:
            np.testing.assert_array_equal(new, old, err_msg=key)


def test_every_file_opens_and_every_model_takes_all_its_weights():
    stored = {path: netcdf.read(path) for path in Path().rglob("*.nc")}
    assert {dataset.attrs["invpriors_version"] for dataset in stored.values()} == {"0.3.0"}
    models = [path for path, dataset in stored.items() if "model" in dataset.attrs]
    assert len(models) == 11
    for path in models:
        weights = dict(stored_model(path).state_dict())
        torch.testing.assert_close(weights, unpack(stored[path]), rtol=0, atol=0)


@pytest.mark.parametrize("name", ["images", "fast_images", "sentence_images", "edited_images"])
def test_its_codes_decode_to_its_images(name, tmp_path):
    assert_same_output(name, ROUNDING, tmp_path)


@pytest.mark.parametrize(
    ("name", "tolerance"),
    [
        ("fields", 2 * ROUNDING),
        ("fast_codes", ROUNDING),
        ("sentence_codes", ROUNDING),
        ("edited_codes", ITERATED),
        ("codes", ITERATED),
        ("reconstructed", ITERATED),
        ("poses", ROUNDING),
        ("edited_poses", ROUNDING),
        ("recovered", ITERATED),
    ],
)
def test_the_commands_give_its_variables_and_values(name, tolerance, tmp_path):
    assert_same_output(name, tolerance, tmp_path)


def test_its_vae_draws_the_same_images():
    vae = stored_model(Path("results/default/generative/models/repeat0/vae.nc"))
    assert_close(vae(torch.eye(2, 20)), np.load("outputs/vae.npy"), ROUNDING)


@pytest.mark.parametrize(("page", "result"), [("scattering", "field"), ("own-problem", "images")])
def test_the_programs_in_its_docs_give_the_same_results(page, result):
    found = runpy.run_path(f"{page}.py")[result]
    assert_close(found.detach().numpy(), np.load(f"outputs/{page}.npy"), 2 * ROUNDING)
