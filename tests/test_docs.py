import re
import shlex
import subprocess
import sys

from invpriors.commands.main import build_parser, main
from tests.conftest import ROOT
from tests.workflow.test_workflow import FIGURES, ON_REQUEST

PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md")]


def test_the_commands_in_the_manual_run(smoke, tmp_path, monkeypatch, no_restarts):
    (tmp_path / "results").mkdir()
    (tmp_path / "results/default").symlink_to(smoke.results)
    monkeypatch.chdir(tmp_path)
    examples = (ROOT / "docs/commands.md").read_text().split("```")[1]
    lines = re.findall(r"^invpriors (.*)$", examples, re.MULTILINE)
    for line in lines:
        main(shlex.split(line))
    assert len(list(tmp_path.glob("*.png"))) == len(lines) > 0


def test_the_python_in_the_manual_runs(smoke, tmp_path, monkeypatch):
    (tmp_path / "results").mkdir()
    (tmp_path / "results/default").symlink_to(smoke.results)
    monkeypatch.chdir(tmp_path)
    programs = [re.findall(r"```python\n(.*?)```", page.read_text(), re.S) for page in PAGES]
    assert sum(map(bool, programs)) > 1
    for blocks in programs:
        exec("\n".join(blocks), {})


def test_every_other_command_in_the_manual_parses():
    lines = [
        x for page in PAGES for x in re.findall(r"^invpriors (?!run)(.*)$", page.read_text(), re.M)
    ]
    assert all(build_parser().parse_args(shlex.split(line, comments=True)).output for line in lines)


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
        for target in re.findall(r"\]\(([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
