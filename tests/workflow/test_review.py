"""What a reviewer does: install, read the report, and verify a run."""

import html
import json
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
# Frames the page at a width, uses it as a reviewer would, and notes what it then shows.
USING = """<iframe src="report.html" style="width: WIDTHpx; height: 800px; border: 0"></iframe>
<script>addEventListener("load", async () => {
  const page = frames[0].document, found = {};
  const pause = () => new Promise((done) => setTimeout(done, 200));
  const shown = () => [...page.querySelectorAll(".claim")].filter((claim) => claim.offsetHeight);
  const set = (name, value) => {
    page.forms[0].elements[name].value = value;
    page.forms[0].dispatchEvent(new Event("input"));
  };
  found.claims = shown().length;
  found.overflow = page.documentElement.scrollWidth - WIDTH;
  found.pictures = [...page.images].map((image) => image.naturalWidth && image.width);
  found.smallest = Math.min(...[...page.querySelectorAll(".claim p")].map(
    (line) => parseFloat(getComputedStyle(line).fontSize)));
  found.dead = [...page.querySelectorAll("a[href^='#']")].filter(
    (link) => !page.getElementById(link.hash.slice(1))).length;
  set("words", "Fig. 3");
  found.searched = shown().map((claim) => claim.id);
  set("words", "");
  set("author", "Borsoi");
  found.filtered = shown().length;
  page.querySelector("#headlines a[href='#detail-lowers-error']").click();
  await pause();
  found.top = page.getElementById("detail-lowers-error").getBoundingClientRect().top;
  found.followed = shown().length;
  found.figure = page.getElementById("figure-fig3").textContent;
  frames[0].history.back();
  await pause();
  found.back = frames[0].location.hash;
  document.body.textContent = JSON.stringify(found);
});</script>"""


@pytest.mark.parametrize("width", [1280, 390])
def test_the_report_works_offline_on_a_screen_and_on_a_phone(smoke, tmp_path, width):
    browser = shutil.which("chromium") or pytest.skip("chromium is not installed")
    page = shutil.copyfile(smoke.results / "report.html", tmp_path / "report.html").read_text()
    assert not re.search(r"""<(?:script|link|img)[^<>]* (?:src|href)=["'](?!data:)""", page)
    assert "10.1038/s41467-024-48115-5" in page[:5000]
    (tmp_path / "using.html").write_text(USING.replace("WIDTH", str(width)))
    flags = ["--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking"]
    flags += ["--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND"]
    flags += [f"--user-data-dir={tmp_path}", "--virtual-time-budget=20000", "--dump-dom"]
    flags += ["--allow-file-access-from-files", *["--no-sandbox"] * (os.geteuid() == 0)]
    shown = subprocess.check_output(
        [browser, *flags, (tmp_path / "using.html").as_uri()], text=True
    )
    found = json.loads(html.unescape(re.search(r"<body>(.*)</body>", shown, re.S)[1]))
    claims = pd.read_csv(smoke.results / "claims.csv")
    assert found["claims"] == found["followed"] == len(claims)
    assert found["filtered"] == claims["source"].str.startswith("Borsoi").sum()
    assert "detail-lowers-error" in found["searched"] and len(found["searched"]) < 20
    assert len(found["pictures"]) == len(FIGURES) + 2 and min(found["pictures"]) > 300
    assert found["overflow"] <= 0 == found["dead"] and found["smallest"] >= 14
    assert -1 < found["top"] < 800 and found["back"] == ""
    for words in ("Zhang et al.'s method", "invpriors run fig3", "sweep_priors", "prior_pairs: 40"):
        assert words in found["figure"]
    assert page.count("<b>It shows ") == len(FIGURES) + 1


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


def test_a_failed_job_shows_its_error(checkout):
    edit(checkout.folder / "scripts/scattering/plot_fig3.py", "\n\n", "\n\n1 / 0\n")
    command = [sys.executable, "-c", "from invpriors.commands.main import main; main()", "run"]
    options = {"cwd": checkout.folder, "env": checkout.environment, "capture_output": True}
    done = subprocess.run([*command, "fig3", "--config", "preset=smoke"], **options)
    assert done.returncode and b"fig3 failed" in done.stderr
    assert done.stderr.endswith(b"ZeroDivisionError: division by zero\n")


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

    def run(*arguments):
        return subprocess.check_output(arguments, cwd=work, env=os.environ | changes, text=True)

    *jobs, log = run(*command).splitlines()
    assert jobs[-1] == "[2/2] ill_posedness" and len(jobs) == 2 and log.startswith("Complete log")
    run(*invpriors, "example", "reconstruct")
    said = run(*invpriors, "reconstruct", "fields.nc", "-o", "images.nc", "--fast")
    assert "models that ship with invpriors" in said
    assert (work / "results/smoke/figures/ill_posedness.pdf").exists()
    deeper = shutil.move(work, tmp_path / "one level/deeper")
    again = [*command, "--profile", "slurm", "--executor", "dryrun"]
    planned = subprocess.run(again, cwd=deeper, env=os.environ | changes, capture_output=True)
    assert b"Nothing to be done" in planned.stderr
    assert set(site.rglob("*")) == files
    assert (site / "invpriors/bundled/results/reference/smoke/spread.csv").exists()
