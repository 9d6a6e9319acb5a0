"""What the commands and routes that print have in common. It loads no PDF library.

Every game gets a rule sheet from its sentences and its cover. Its optional `printing` module may add:

- `PICTURES`: for the name of a section of the rules, a picture named as in `Text.showing`;
- `figures(settings)`: the diagrams that follow the rules, each a `pdf_pages.Figure`;
- `CARDS(settings, paper, language)`: the bytes of a PDF of cards to cut out.
"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ludotheque.core.errors import Error
from ludotheque.core.words import Catalog

say = Catalog("ludotheque.games")


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


PdfFile = Annotated[Path, typer.Argument(metavar="FILE.pdf", help="The file to write.")]
OnPaper = Annotated[Paper, typer.Option("--paper", case_sensitive=False, help="The size of the paper.")]


def check_name(path: Path) -> None:
    """Keeps a slip, such as naming the spreadsheet that was to be printed, from replacing that file."""
    if path.suffix.lower() != ".pdf":
        raise Error(say("file.suffix", path=str(path)))


def save_pdf(path: Path, contents: bytes) -> None:
    try:
        path.write_bytes(contents)
    except OSError as error:
        raise Error(say("file.write", path=str(path), cause=error.strerror or "")) from None
