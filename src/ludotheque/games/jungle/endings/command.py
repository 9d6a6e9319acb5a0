"""`ludotheque endings jungle`."""

import time
from typing import TYPE_CHECKING, Annotated, cast

import typer

from ludotheque import Error
from ludotheque.games.jungle.endings.material import ALL_UP_TO, FEWEST, MOST, Ending, endings_of, say
from ludotheque.games.jungle.rules.game import Jungle
from ludotheque.kit.commands import AsJson, Assignments, Players, load_game, loading_engine, progress, report

if TYPE_CHECKING:
    from ludotheque.games.jungle.endings.tables import EndingCounts

Animals = Annotated[
    int | None,
    typer.Option(metavar="N", help="Every ending of so many animals: 2, or 3 by default.", show_default=False),
]
Name = Annotated[
    str | None,
    typer.Option("--ending", metavar="LETTERS", help="One ending of up to four animals, White in capitals: RTle."),
]


def endings(
    animals: Animals = None,
    name: Name = None,
    assignments: Assignments = None,
    players: Players = None,
    as_json: AsJson = False,
) -> None:
    """Builds endgame tables, or checks those in the cache, and counts their wins, losses and draws."""
    rules = cast(Jungle, load_game(Jungle.id, assignments, players).rules)
    ending = None if name is None else Ending.named(name)
    if animals is None:
        animals = ending.animals if ending else ALL_UP_TO
    if ending and animals != ending.animals:
        raise Error(say("mismatch", value=str(ending), found=ending.animals, animals=animals))
    if not ending and not FEWEST <= animals <= ALL_UP_TO:
        raise Error(say("unnamed") if animals == MOST else say("animals", fewest=FEWEST, most=MOST, animals=animals))

    with loading_engine():
        from ludotheque.games.jungle.endings import storage
        from ludotheque.games.jungle.endings.tables import count_results, file_name, tables_of

    started, percent = time.perf_counter(), 0
    with progress("Building the endings of up to three animals", 100) as advance:

        def watch(share: float) -> None:
            nonlocal percent
            advance(int(100 * share) - percent)
            percent = int(100 * share)

        tables = tables_of(rules, None, watch)
    if animals == MOST:
        with progress(f"Building {ending}") as advance:
            tables = tables_of(rules, ending, lambda share: advance(0, f"Building {ending}"))
    seconds = time.perf_counter() - started

    counts = count_results(tables, [ending] if ending else endings_of(animals))
    stored = file_name(rules, ending)
    path = str(storage.path_of(stored)) if storage.is_stored(stored) else None
    result: dict[str, object] = {**counts._asdict(), "animals": animals, "seconds": seconds, "file": path}
    text = [f"{ending or f'All endings of {animals} animals'}, the two draw rules aside.", _told("White", counts)]
    if ending:
        other = count_results(tables, [ending.turned])
        result |= {"ending": str(ending), "black_to_move": other._asdict()}
        text.append(_told("Black", other))
    text.append(
        f"Ready in {seconds:.2f} s, " + (f"in {path}" if path else "but not kept: the cache cannot be written.")
    )
    report(result, "\n".join(text), as_json=as_json)


def _told(side: str, counts: "EndingCounts") -> str:
    return (
        f"{side} to move, in {counts.positions:,} positions: {counts.wins:,} wins, {counts.losses:,} losses and "
        f"{counts.draws:,} draws. The longest lasts {counts.longest} plies."
    )
