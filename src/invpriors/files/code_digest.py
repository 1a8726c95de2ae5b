"""A digest of a script and of the library modules that it imports, directly or not."""

import ast
import hashlib
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parents[1]


@cache
def code_digest(script: Path) -> str:
    seen, waiting = set(), {script}
    while waiting:
        seen.add(source := waiting.pop())
        waiting |= _imported(source) - seen
    digests = sorted(hashlib.sha256(source.read_bytes()).hexdigest() for source in seen)
    return hashlib.sha256("".join(digests).encode()).hexdigest()[:16]


@cache
def _imported(source: Path) -> set[Path]:
    names = []
    for node in ast.walk(ast.parse(source.read_bytes(), source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    modules = [name.split(".")[1:] for name in names if name.startswith(f"{PACKAGE.name}.")]
    return {path for parts in modules if (path := PACKAGE / f"{'/'.join(parts)}.py").is_file()}
