import ast

from invpriors.files import code_digest
from invpriors.files.code_digest import PACKAGE
from tests.conftest import ROOT


def parsed_imports(source):
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{source} has a relative import, which no digest follows"
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))


def test_the_digest_follows_every_import_that_pythons_parser_finds():
    for source in [*ROOT.glob("scripts/**/*.py"), *PACKAGE.rglob("*.py")]:
        paths = {PACKAGE.parent / f"{name.replace('.', '/')}.py" for name in parsed_imports(source)}
        assert {path for path in paths if path.is_file()} <= code_digest._imported(source), source


def test_no_job_imports_the_lazy_public_names_which_no_digest_follows():
    for script in ROOT.glob("scripts/**/*.py"):
        for name in parsed_imports(script):
            package, _, module = name.partition(".")
            if package == "invpriors" and module:
                first = PACKAGE / module.partition(".")[0]
                assert first.is_dir() or first.with_suffix(".py").is_file(), f"{script}: {name}"
