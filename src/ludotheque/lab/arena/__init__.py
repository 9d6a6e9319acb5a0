"""Matches and round robins between bots. `match` and `Report` are public: see `docs/arena.md`."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Report", "match"]

if TYPE_CHECKING:
    from ludotheque.lab.arena.api import Report, match
else:
    # Every worker imports this package, and would start later if it loaded NumPy.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.api"), name)

    def __dir__() -> list[str]:
        return __all__
