"""`Printing`: what a game adds to the rule sheet that is made from its sentences and cover. Loads no PDF library."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ludotheque.core.errors import Error
from ludotheque.core.options import Settings
from ludotheque.core.sentences import Catalog
from ludotheque.kit.registry import spec_of
from ludotheque.kit.spec import load_part

if TYPE_CHECKING:
    from ludotheque.kit.pdf.pages import Diagram

say = Catalog("ludotheque.kit")


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Printing(NamedTuple):
    pictures: Mapping[str, str] = {}
    """For the name of a section of the rules, a picture named as in `Text.showing`."""
    diagrams: Callable[[Settings], list["Diagram"]] = lambda settings: []
    """What follows the rules."""
    cards: Callable[[Settings, Paper, str], bytes] | None = None
    """A PDF of cards to cut out, in a language."""


def printing_of(game_id: str) -> Printing:
    spec = spec_of(game_id)
    return load_part(spec, spec.printing, Printing) or Printing()


def check_name(path: Path) -> None:
    """Keeps a slip, such as naming the spreadsheet that was to be printed, from replacing that file."""
    if path.suffix.lower() != ".pdf":
        raise Error(say("file.suffix", path=str(path)))


def save_pdf(path: Path, contents: bytes) -> None:
    try:
        path.write_bytes(contents)
    except OSError as error:
        raise Error(say("file.write", path=str(path), cause=error.strerror or "")) from None
