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

from invpriors.files.models import write_model
from invpriors.studies.scattering.network import read_network
from tests.conftest import ROOT
from tests.workflow.test_workflow import FIGURES, edit

SENTENCE = "scattering/models/main/sentence/repeat0/step3.nc"
VERIFIED = r"(\d+) of (\d+) claims agree with the reference. (\d+) are too noisy"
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


def test_verify_passes_and_tells_what_it_could_not_check(smoke):
    output = smoke.snakemake("verify").stdout
    agree, total, noisy = map(int, re.search(VERIFIED, output).groups())
    assert agree + noisy == total and agree > 40 and "Too noisy to check: " in output


def untrained_network(checkout):
    network = read_network(path := checkout.results / SENTENCE, "cpu")
    for layer in network.modules():
        if isinstance(layer, torch.nn.Linear):
            layer.reset_parameters()
    write_model(network, torch.zeros(0), path, {})
    return "score_models score_discriminator", "reconstruction"


def shuffled_prior(checkout):
    network = read_network(path := checkout.results / SENTENCE, "cpu")
    priors = network.vocabulary.priors
    priors[:] = priors[torch.randperm(len(priors), generator=torch.Generator().manual_seed(0))]
    write_model(network, torch.zeros(0), path, {})
    return "apply_edits", "conceal-keeps-the-rest"


def wrong_frequency(checkout):
    """It is only 3% off, and a network that trained on it too would score as usual."""
    edit(checkout.folder / "config/config.yaml", "frequency: 300.0e+6", "frequency: 310.0e+6")
    only = ["--allowed-rules", "simulate_scenes"]
    checkout.snakemake("results/smoke/scattering/scenes/test-0.nc", *only)
    return "check_solver", "fields-match-the-paper"


@pytest.mark.parametrize("fault", [untrained_network, shuffled_prior, wrong_frequency])
def test_verify_fails_on_a_broken_run(checkout, fault):
    experiments, claim = fault(checkout)
    rules = [*experiments.split(), "judge_claims", "collect_claims", "verify"]
    done = checkout.snakemake("verify", "--allowed-rules", *rules, check=False)
    assert done.returncode and claim in done.stdout.partition("differ from the reference")[2]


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
    deeper = shutil.move(work, tmp_path / "one level/deeper")
    again = [*command, "--profile", "slurm", "--executor", "dryrun"]
    planned = subprocess.run(again, cwd=deeper, env=os.environ | changes, capture_output=True)
    assert b"Nothing to be done" in planned.stderr
    assert set(site.rglob("*")) == files
    assert (site / "invpriors/bundled/results/reference/smoke/spread.csv").exists()
