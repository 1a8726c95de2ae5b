"""A digest of a script and of the library modules that it imports, directly or not."""

import hashlib
import re
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
# An import of the library, and any names after it. Parsing all modules instead would take longer
# than the rest of a run that has nothing to do.
IMPORT = re.compile(r"\b(?:from|import) +(invpriors[\w.]*)(?: +import +(\([^)]*\)|.*))?")


@cache
def code_digest(script: Path) -> str:
    """16 hexadecimal digits that change with the text of `script` or of a module that it needs."""
    seen: set[Path] = set()
    waiting = {script}
    while waiting:
        seen.add(source := waiting.pop())
        waiting |= _imported(source) - seen
    digests = sorted(_text_digest(source) for source in seen)
    return hashlib.sha256("".join(digests).encode()).hexdigest()[:16]


@cache
def _text_digest(source: Path) -> str:
    return hashlib.sha256(source.read_bytes()).hexdigest()


@cache
def _imported(source: Path) -> set[Path]:
    """The library's modules that `source` imports anywhere, even inside a function.

    A package's `__init__.py` does not count: it is empty, or names its contents lazily.
    """
    names = []
    for module, members in IMPORT.findall(source.read_text("utf-8")):
        names += [module, *(f"{module}.{member}" for member in re.findall(r"\w+", members))]
    paths = (PACKAGE.parent / f"{name.replace('.', '/')}.py" for name in names)
    return {path for path in paths if path.is_file()}
