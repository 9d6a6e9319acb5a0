"""Finding out whether Numba loads on this machine, and what to tell the user if it does not."""

from functools import cache
from importlib import import_module

from ludotheque.core.sentences import Catalog, Text

say = Catalog("ludotheque.runtime")


@cache
def numba_fault() -> Text | None:
    """Imports Numba. If that fails, gives the cause and the cure."""
    try:
        import_module("numba")
    except (ImportError, OSError) as error:
        # Windows names the library that it could not load, and seldom the one that it missed.
        return say("numba.dll" if "dll" in str(error).lower() else "numba.other", cause=str(error).rstrip(". \n"))
    return None
