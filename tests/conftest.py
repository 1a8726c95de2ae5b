import compileall
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from filelock import FileLock
from hypothesis import settings

from invpriors.files.formats.mnist import packaged_digits
from invpriors.physics.geometry import PAPER_GRID
from invpriors.studies.scattering.scenes.drawing import Layout, SceneDrawer

ROOT = Path(__file__).parents[1]
FOLDERS = ("config", "envs", "profiles", "scripts", "src", "workflow")
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=20, database=None)
settings.load_profile("quick")


class Checkout:
    """A copy of the project that a test may edit, in a folder whose name has a space."""

    def __init__(self, folder):
        self.folder = folder
        self.results = folder / "results/smoke"
        self.environment = os.environ | {"PYTHONPATH": str(folder / "src")}

    def command(self, *arguments, config=()):
        return [sys.executable, "-m", "snakemake", *arguments, "--config", "preset=smoke", *config]

    def snakemake(self, *arguments, config=(), check=True):
        done = subprocess.run(
            self.command(*arguments, config=config),
            cwd=self.folder,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert not check or done.returncode == 0, done.stdout[-6000:]
        return done

    def copy_to(self, folder):
        return Checkout(shutil.copytree(self.folder, folder))


@pytest.fixture(scope="session")
def smoke(tmp_path_factory, worker_id):
    """The smoke preset, run once on the real Snakefile, by the first worker that needs it."""
    base = tmp_path_factory.getbasetemp()
    checkout = Checkout((base if worker_id == "master" else base.parent) / "smoke run")
    with FileLock(checkout.folder.with_suffix(".lock")):
        if not checkout.folder.exists():
            for name in (*FOLDERS, "results/reference/smoke"):
                shutil.copytree(ROOT / name, checkout.folder / name)
            shutil.copy(ROOT / "Snakefile", checkout.folder)
            compileall.compile_dir(checkout.folder / "src", quiet=1)  # or each job may do it anew
            checkout.snakemake()
    assert (checkout.results / "report.html").exists(), "the smoke run failed"
    return checkout


@pytest.fixture(autouse=True)
def threads(request):
    """One, as the workers share the cores. The commands' tests keep two, which split the scenes."""
    torch.set_num_threads(2 if request.path.parent.name == "commands" else 1)


@pytest.fixture
def no_restarts(monkeypatch):
    """The smoke preset's prior of scenes stalls on most scenes, and restarts would take long."""
    monkeypatch.setattr("invpriors.solvers.recurrent.ATTEMPTS", 0)


@pytest.fixture
def checkout(smoke, tmp_path):
    return smoke.copy_to(tmp_path / "moved here")


@pytest.fixture(scope="session")
def drawer():
    layout = Layout((0.85, 1.05), 0.2, 10, (0.13, 0.2), 0.5)
    return SceneDrawer(PAPER_GRID, layout, *packaged_digits("test"))


@pytest.fixture(scope="session")
def scenes(drawer):
    return drawer.draw(0, 2000, [1])


@pytest.fixture(params=["cpu", "cuda"])
def device(request):
    if request.param == "cuda" and not torch.cuda.is_available():
        pytest.skip("no CUDA GPU")
    return torch.device(request.param)
