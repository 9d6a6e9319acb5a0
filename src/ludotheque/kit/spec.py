"""`GameSpec`: the parts that a game has, and where each one is."""

import importlib
import importlib.util
from dataclasses import KW_ONLY, dataclass
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")
_USUAL_PLACES = {
    "rules": "rules:RULES",
    "presenter": "presenter:PRESENTER",
    "lesson": "lesson:CHAPTERS",
    "sketch": "sketch:sketch",
    "benchmarks": "bench",
    **{name: name for name in ("bots", "encoding", "analysis", "printing", "commands")},
}


@dataclass(frozen=True)
class FolderSpec:
    """The parts that a folder can have without being a game, as when several games share a deck."""

    package: str
    _: KW_ONLY
    components: str | None = None
    """A `ComponentFiles`, for the `Component` options that this package defines."""
    commands: str | None = None
    benchmarks: str | None = None


@dataclass(frozen=True, kw_only=True)
class GameSpec(FolderSpec):
    """`SPEC` in a game's `__init__.py`: `GameSpec(__name__, rules="rules:Sticks", bots="bots:BOTS")`.

    Each part is `module:name` within the package, and is imported only when it is needed. The types of `batch`,
    `sketch`, `report`, `analysis`, `hints`, `puzzles`, `printing`, `commands`, `benchmarks` and `engines` are not
    public yet.
    """

    rules: str
    """A subclass of `Rules`."""
    presenter: str | None = None
    """A subclass of `Presenter`."""
    bots: str | None = None
    """A `Bots`. Without it, the shared tree search plays."""
    lesson: str | None = None
    """A sequence of `Chapter`, in a package that has the lesson's `texts/`."""
    encoding: str | None = None
    """An `Encoder`, for PettingZoo, Gymnasium and OpenSpiel."""
    batch: str | None = None
    sketch: str | None = None
    report: str | None = None
    analysis: str | None = None
    hints: str | None = None
    puzzles: str | None = None
    printing: str | None = None
    engines: str | None = None


def spec_in(package: str) -> FolderSpec:
    """A package's `SPEC`. Without one, it has the parts that it keeps in modules of their usual names."""
    if isinstance(spec := getattr(importlib.import_module(package), "SPEC", None), FolderSpec):
        return spec
    found = {
        part: place
        for part, place in _USUAL_PLACES.items()
        if importlib.util.find_spec(f"{package}.{place.partition(':')[0]}")
    }
    return GameSpec(package, **found) if "rules" in found else FolderSpec(package)


def load_part(spec: FolderSpec, reference: str | None, kind: type[T]) -> T | None:
    """The instance of `kind` that one of a spec's references names, if the spec has that part."""
    if reference is None:
        return None
    found = resolve(spec.package, reference)
    if ":" not in reference and (fields := getattr(kind, "_fields", ())):
        # A module stands for the named tuple whose fields it defines, in either case.
        names = {field: name for field in fields for name in (field, field.upper()) if hasattr(found, name)}
        found = kind(**{field: getattr(found, name) for field, name in names.items()})
    if not isinstance(found, kind):
        raise TypeError(f"the spec of {spec.package} names {reference!r}, which is no {kind.__name__}")
    return found


@cache
def resolve(package: str, reference: str) -> Any:
    """What `module:name`, or `module`, names in a package."""
    module, _, name = reference.partition(":")
    try:
        found = importlib.import_module(f"{package}.{module}")
        return getattr(found, name) if name else found
    except (ModuleNotFoundError, AttributeError) as error:
        raise ImportError(f"the spec of {package} names {reference!r}, which cannot be imported: {error}") from error
