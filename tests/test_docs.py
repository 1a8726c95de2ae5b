import re
import shlex

from conftest import ROOT

from invpriors.commands.main import main


def test_the_commands_in_the_manual_run(smoke, tmp_path, monkeypatch):
    (tmp_path / "results").mkdir()
    (tmp_path / "results/default").symlink_to(smoke.results)
    monkeypatch.chdir(tmp_path)
    examples = (ROOT / "docs/commands.md").read_text().split("```")[1]
    lines = re.findall(r"^invpriors (.*)$", examples, re.MULTILINE)
    for line in lines:
        main(shlex.split(line))
    assert len(list(tmp_path.glob("*.png"))) == len(lines) > 0


def test_links_lead_to_files():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
