"""The user's own files that a match depends on. They go to a cluster's workers, and a journal notes their digests."""

import ast
import os
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ludotheque.core.errors import Error
from ludotheque.lab import say
from ludotheque.lab.uci import PREFIX
from ludotheque.runtime.pool import JobFile

_MOST_MEGABYTES = 500


def own_modules(bot: str) -> dict[str, list[Path]]:
    """The modules and packages of the current folder that `module:object` imports, directly or not."""
    found: dict[str, list[Path]] = {}
    waiting = [bot.partition(":")[0]]
    while waiting:
        name = waiting.pop().partition(".")[0]
        if name.isidentifier() and name not in found and name != "ludotheque":
            found[name] = [*Path().glob(f"{name}.py"), *Path(name).rglob("*.py")]
            waiting += [module for path in found[name] for module in _imports(path)]
    return {name: paths for name, paths in found.items() if paths}


def _imports(path: Path) -> Iterator[str]:
    """Even those inside functions. A file that cannot be read is left to fail when the bot is loaded."""
    nodes: list[ast.AST] = []
    with suppress(OSError, SyntaxError, ValueError, RecursionError), warnings.catch_warnings(action="ignore"):
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def files_of(bots: Sequence[str], others: Sequence[Path] = ()) -> dict[str, JobFile]:
    """By their path from the current folder: the bots' modules, the engines that lie there, and the `others`."""
    paths: list[Path] = []
    for bot in bots:
        if bot.startswith(PREFIX):
            program = Path(bot.removeprefix(PREFIX))
            with suppress(OSError):
                paths += [program] if _is_below(program) and program.is_file() else []
        elif ":" in bot:
            paths += [path for module in own_modules(bot).values() for path in module]
    for other in others:
        if not _is_below(other):
            raise Error(say("arena.outside", path=str(other)))
        inside = (path for path in other.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
        paths += inside if other.is_dir() else [other]
    try:
        if sum(path.stat().st_size for path in set(paths)) > _MOST_MEGABYTES << 20:
            raise Error(say("arena.heavy", most=_MOST_MEGABYTES))
        return {path.as_posix(): JobFile(path.read_bytes(), os.access(path, os.X_OK)) for path in sorted(set(paths))}
    except OSError as error:
        raise Error(say("arena.unreadable", path=str(error.filename), cause=str(error.strerror))) from None


def _is_below(path: Path) -> bool:
    return not path.anchor and ".." not in path.parts
