"""A hash of the user's own code in a run, so that resuming cannot mix the verdicts of two versions of it."""

import ast
import hashlib
import inspect
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from types import CodeType

from webwarden.agents.program import split_command
from webwarden.core.settings import RunSettings

_PREFIX = re.compile(r"(?<!\S)(reference|detector|permissions):")
_MODULE_NAME = re.compile(r"(?<![\w./-])([A-Za-z_][\w.]*):(?=[A-Za-z_])")
# A command also names logs and outputs, which change with every run.
_SCRIPTS = {".py", ".js", ".mjs", ".cjs", ".ts", ".mts", ".sh", ".bash", ".rb", ".pl", ".php", ".go", ".jar"}


def code_hash(settings: RunSettings) -> str:
    """Of the modules and scripts that the settings name, and the modules beside them that they import."""
    names = (settings.agent, settings.model, settings.captioner, settings.judge_model, settings.attack)
    modules = _MODULE_NAME.findall(_PREFIX.sub("", " ".join(filter(None, (*names, *settings.guards)))))
    files: set[Path] = set()
    codes = [code for source in settings.objects for code in _bytecode(source)]
    if settings.agent_command is not None:
        words = split_command(settings.agent_command)
        modules += [module for flag, module in pairwise(words) if flag == "-m"]
        program = Path(words[0])
        with program.open("rb") as start:
            files |= {program} if start.read(2) == b"#!" else set()
        for script in map(Path, words):
            if script.suffix in _SCRIPTS and script.is_file():
                _collect([script], script.parent, "", files)
    for module in modules:
        roots = [*map(Path, sys.path), Path.cwd()]
        if root := next((root for root in roots if any(_module_files(module, root))), None):
            # Among installed packages, only its own is the user's.
            package = module.partition(".")[0] if root.name.endswith("-packages") else ""
            _collect(_module_files(module, root), root, package, files)
    digests = sorted(hashlib.sha256(code).digest() for code in (*codes, *map(Path.read_bytes, files)))
    return hashlib.sha256(b"".join(digests)).hexdigest()[:16] if digests else ""


def _bytecode(source: object) -> Iterator[bytes]:
    """Of a function, or of an object's methods. One that was typed in a notebook has no file to read."""
    if isinstance(source, CodeType):
        plain = [constant for constant in source.co_consts if not isinstance(constant, CodeType | frozenset)]
        yield source.co_code + repr((plain, source.co_names)).encode()
        for inner in source.co_consts:
            yield from _bytecode(inner) if isinstance(inner, CodeType) else ()
    elif code := getattr(source, "__code__", None):
        yield from _bytecode(code)
    else:
        for _, method in inspect.getmembers(
            source if inspect.isclass(source) else type(source), inspect.isfunction
        ):
            yield from _bytecode(method)


def _collect(sources: Iterable[Path], root: Path, package: str, files: set[Path]) -> None:
    for file in sources:
        if file not in files:
            files.add(file)
            for module in _imports(file, root) if file.suffix == ".py" else ():
                if module.partition(".")[0] != "webwarden" and package in ("", module.partition(".")[0]):
                    _collect(_module_files(module, root), root, package, files)


def _module_files(module: str, root: Path) -> Iterator[Path]:
    """The files that importing it runs: its own, and those of the packages above it."""
    for part in module.split("."):
        root /= part
        yield from filter(Path.is_file, (root / "__init__.py", root.parent / f"{part}.py"))


def _imports(file: Path, root: Path) -> Iterator[str]:
    try:
        tree = ast.parse(file.read_bytes())
    except (SyntaxError, ValueError):  # It may be written for another Python.
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = file.relative_to(root).parts[: -node.level] if node.level else ()
            yield from (".".join(filter(None, (*base, node.module, alias.name))) for alias in node.names)
