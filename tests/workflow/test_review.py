"""What a reviewer does: install, read the report, and verify a run."""

import os
import re
import shutil
import subprocess
import sys

import pandas as pd
import pytest
import torch
import xarray as xr

from invpriors.files.models import read_model, write_model
from invpriors.studies.triplets.network import TripletNetwork
from tests.conftest import ROOT
from tests.workflow.test_workflow import FIGURES, edit

# Notes what the page opens on, follows a claim's link, and notes what it then shows.
CLICKING = """<script>setTimeout(() => {
  const found = {rows: document.querySelectorAll("#front .claims tr[id]").length};
  found.graph = document.querySelectorAll("#rulegraph svg, #rulegraph canvas").length;
  document.querySelector("#detail-lowers-error a").click();
  setTimeout(() => {
    found.width = Math.max(...[...document.images].map(image => image.naturalWidth));
    found.command = document.querySelector("#app").innerText.includes("snakemake fig3");
    document.body.textContent = "FOUND " + Object.values(found).join(" ");
  }, 2000);
}, 4000);</script>"""


def test_the_report_opens_offline_on_the_claims_which_lead_to_their_figures(smoke, tmp_path):
    browser = shutil.which("chromium") or pytest.skip("chromium is not installed")
    page = (smoke.results / "report.html").read_text()
    assert not re.search(r"""<(?:script|link|img)[^<>]* (?:src|href)=["']http""", page)
    (tmp_path / "report.html").write_text(page + CLICKING)
    flags = ["--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking"]
    flags += ["--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND"]
    flags += [f"--user-data-dir={tmp_path}", "--virtual-time-budget=20000", "--dump-dom"]
    flags += ["--no-sandbox"] * (os.geteuid() == 0)
    shown = subprocess.check_output(
        [browser, *flags, (tmp_path / "report.html").as_uri()], text=True
    )
    rows, graph, width, command = re.search(r"FOUND (\d+) (\d+) (\d+) (\w+)", shown).groups()
    assert int(rows) == len(pd.read_csv(smoke.results / "claims.csv"))
    assert int(graph) and int(width) > 1000 and command == "true"


def test_each_figure_has_its_numbers(smoke):
    tables = {path.stem: pd.read_csv(path) for path in (smoke.results / "numbers").iterdir()}
    assert tables.keys() == FIGURES and all(len(table) for table in tables.values())
    error = xr.load_dataset(smoke.results / "scattering/test_scores.nc")["error"].sel(model="data")
    (listed,) = tables["training_steps"].query("variable == 'error' and at == 'model=data'")["mean"]
    assert listed == pytest.approx(float(error.mean()), rel=1e-3)


def test_verify_passes_and_then_fails_once_the_solver_and_a_model_are_broken(checkout):
    assert "claims agree with the reference" in checkout.snakemake("verify").stdout
    edit(checkout.folder / "src/invpriors/physics/green.py", "1.3105329", "13.105329")
    path = checkout.results / "reservoir/models/sentence/repeat0/step3.nc"
    network = read_model(path, TripletNetwork, torch.device("cpu"))
    network.back.head.weight.data *= -1
    write_model(network, torch.zeros(0), path, {})
    only = ["--rerun-triggers", "mtime", "--forcerun", "check_solver"]
    done = checkout.snakemake("verify", *only, check=False)
    assert done.returncode and "error: 2 of" in done.stdout
    assert "solver-matches-series" in done.stdout and "reservoir-descriptions-help" in done.stdout


def test_a_wheel_runs_the_workflow_from_a_read_only_folder_with_a_space(tmp_path):
    site = tmp_path / "site packages"
    work = tmp_path / "my work"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target"]
    subprocess.run([*pip, site, ROOT], check=True)
    subprocess.run(["chmod", "-R", "a-w", site], check=True)
    files = set(site.rglob("*"))
    work.mkdir()
    invpriors = [sys.executable, site / "bin/invpriors"]
    command = [*invpriors, "run", "ill_posedness", "--config", "preset=smoke"]
    changes = {"PYTHONPATH": str(site), "PYTHONDONTWRITEBYTECODE": "1"}
    subprocess.run(command, cwd=work, env=os.environ | changes, check=True)
    assert (work / "results/smoke/figures/ill_posedness.pdf").exists()
    assert set(site.rglob("*")) == files
    assert (site / "invpriors/bundled/results/reference/smoke/spread.csv").exists()
