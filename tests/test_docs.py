import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from invpriors.commands.main import EXAMPLES, main
from tests.conftest import ROOT
from tests.workflow.test_workflow import FIGURES, ON_REQUEST

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def commands_of(page):
    return re.findall(r"^invpriors (?!run)(.*)$", page.read_text(), re.MULTILINE)


@pytest.mark.parametrize("page", [*filter(commands_of, PAGES)], ids=lambda page: page.name)
def test_the_commands_in_the_manual_run_in_an_empty_folder(
    page, tmp_path, monkeypatch, no_restarts
):
    monkeypatch.chdir(tmp_path)
    for line in commands_of(page):
        main(arguments := shlex.split(line, comments=True))
        assert "-o" not in arguments or Path(arguments[arguments.index("-o") + 1]).exists()
    assert list(tmp_path.glob("*.png"))


def test_the_python_in_the_manual_runs_in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    programs = [re.findall(r"```python\n(.*?)```", page.read_text(), re.S) for page in PAGES]
    assert sum(map(bool, programs)) > 1
    for blocks in programs:
        exec("\n".join(blocks), {})


def test_the_manual_uses_every_example():
    lines = commands_of(ROOT / "docs/commands.md")
    assert {line.split()[1] for line in lines if line.startswith("example")} == {*EXAMPLES}


def test_the_workflow_commands_in_the_manual_can_be_planned(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        re.search(r"```yaml\n(.*?)```", (ROOT / "docs/settings.md").read_text(), re.S)[1]
    )
    (tmp_path / "recordings.nc").touch()
    lines = {x for page in PAGES for x in re.findall(r"^snakemake (.*)$", page.read_text(), re.M)}
    for line in lines:
        arguments = ["--dry-run", "-s", ROOT / "Snakefile", *shlex.split(line, comments=True)]
        subprocess.run([sys.executable, "-m", "snakemake", *arguments], cwd=tmp_path, check=True)


def test_the_manual_lists_every_figure():
    listed = (ROOT / "docs/workflow.md").read_text()
    assert not [name for name in FIGURES | ON_REQUEST if f"`{name}`" not in listed]


def test_links_lead_to_files():
    for page in PAGES:
        for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
