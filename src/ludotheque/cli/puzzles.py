"""The command `puzzles`."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from ludotheque.core.errors import Error
from ludotheque.core.sentences import LanguageCode, say
from ludotheque.kit.commands import AsJson, Language, OnPaper, exit_on_error, progress, report
from ludotheque.kit.printing import Paper, check_name, save_pdf
from ludotheque.kit.puzzles import (
    SHEET_PUZZLES,
    Puzzle,
    puzzles_at,
    puzzles_part,
    read_puzzles,
    sheet_puzzles,
    write_puzzles,
)


def puzzles(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game's id.")],
    level: Annotated[int | None, typer.Option(metavar="N", help="List or print only this level.")] = None,
    sheet: Annotated[
        Path | None, typer.Option("--print", metavar="FILE.pdf", help="Write a sheet of puzzles, with its answers.")
    ] = None,
    count: Annotated[int, typer.Option(min=1, metavar="N", help="The puzzles on the sheet.")] = SHEET_PUZZLES,
    paper: OnPaper = Paper.A4,
    language: Language = LanguageCode.EN,
    make: Annotated[
        Path | None, typer.Option(metavar="FILE.jsonl", help="Make the whole set again, and write it to this file.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List a game's puzzles, print some, or make them again."""
    with exit_on_error(language):
        if make and (sheet or level is not None):
            raise Error(say("puzzles.make_alone"))
        if make:
            chosen = _make(game, make)
        elif sheet:
            from ludotheque.web.puzzles.sheet import puzzles_pdf

            check_name(sheet)
            chosen = sheet_puzzles(game, level, count)
            save_pdf(sheet, puzzles_pdf(game, chosen, paper, language))
        else:
            chosen = puzzles_at(game, level)
    listed = [{key: value for key, value in puzzle.to_json().items() if key != "notes"} for puzzle in chosen]
    file = {"file": str(make or sheet)} if make or sheet else {}
    report({"game": game, **file, "puzzles": listed}, file.get("file") or _summary(chosen), as_json=as_json)


def _make(game: str, file: Path) -> list[Puzzle]:
    part, before = puzzles_part(game), 0
    if file.suffix != ".jsonl":
        raise Error(say("puzzles.suffix", path=str(file)))
    try:
        # Before the work, which may be long.
        file.touch()
    except OSError as error:
        raise Error(say("puzzles.write", path=str(file), cause=error.strerror or "")) from None
    with progress("Making the puzzles", 100) as advance:

        def on_progress(done: int, total: int) -> None:
            nonlocal before
            advance(100 * done // total - before)
            before = 100 * done // total

        write_puzzles(file, part.make(on_progress))
    return read_puzzles(file)


def _summary(chosen: Sequence[Puzzle]) -> str:
    lines = ["Level  Puzzles  Themes"]
    for level, count in Counter(puzzle.level for puzzle in chosen).items():
        themes = Counter(puzzle.theme for puzzle in chosen if puzzle.level == level)
        lines.append(f"{level:>5}  {count:>7}  {', '.join(f'{theme} {number}' for theme, number in themes.items())}")
    return "\n".join(lines)
