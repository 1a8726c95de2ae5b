"""Adding a study touches its own files, one line of the Snakefile, and the settings."""

import re
import shutil

import pytest

from tests.conftest import FOLDERS, ROOT, Checkout
from tests.workflow.test_workflow import edit

SCRIPT = """
from pathlib import Path

from invpriors import job


def main(settings: job.Settings, outputs: list[Path]) -> None: ...
"""
RULES = """
use rule cpu_job as simulate_tides with:
    output:
        splits("tides"),
    pathvars:
        job="simulate_tides",
    params:
        **call("simulate_tides.py", "gauges"),


add_figures("tides", tide_table=["tides/test_sweep"])


rule tides:
    input:
        figures_and_verdicts("tides"),
"""
CLAIM = """
- id: tides
  source: invpriors
  claim: The gauges give the tides
  metric: {file: tides/test_sweep.nc, mean: [{variable: error}]}
  measure: normalised MSE
  criterion: {below: 1}
  figure: tide_table
"""


@pytest.fixture
def project(tmp_path):
    """A copy of the project with a study of tides, which learns from triplets."""
    for name in FOLDERS:
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "Snakefile", tmp_path)
    own = {
        "scripts/tides/simulate_tides.py": SCRIPT,
        "scripts/tides/plot_tide_table.py": "",
        "workflow/rules/tides.smk": RULES,
        "workflow/report/tides/tide_table.rst": "The tides.",
    }
    for name, text in own.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    last = 'include: "workflow/rules/fresnel.smk"\n'
    edit(tmp_path / "Snakefile", last, f'{last}include: "workflow/rules/tides.smk"\n')
    settings = "\ntides: {gauges: 7, learning: {}}\nfresnel:"
    edit(tmp_path / "config/config.yaml", "\nfresnel:", settings)
    schema = "\n  tides: {type: object, properties: {gauges: *count, learning: *learning}}"
    edit(tmp_path / "workflow/schemas/config.schema.yaml", "\n  fresnel:", f"{schema}\n  fresnel:")
    return Checkout(tmp_path)


def planned_commands(project):
    return project.snakemake("--dry-run", "--printshellcmds").stdout


def test_a_new_study_is_trained_drawn_judged_and_reported(project):
    claims = project.folder / "config/claims.yaml"
    claims.write_text(claims.read_text() + CLAIM)
    commands = planned_commands(project)
    assert """tides/simulate_tides.py --settings '{"seed": 0, "gauges": 7}'""" in commands
    assert "--outputs results/smoke/tides/models/sentence/repeat0/step3.nc" in commands
    assert re.search(r"tides/plot_tide_table.py .* results/smoke/figures/tide_table.png", commands)
    assert re.search(r"describe_run.py .* results/smoke/numbers/tide_table.csv", commands)
    tables = re.search(r"--tables (.*) --output", commands)[1].split()
    studies = [table.split("/")[2] for table in tables]
    assert studies == ["scattering", "metasurface", "generative", "mixtures", "reservoir", "tides"]


def test_a_new_study_needs_no_claim(project):
    commands = planned_commands(project)
    assert "figures/tide_table.png" in commands and "tides/claims.csv" not in commands
