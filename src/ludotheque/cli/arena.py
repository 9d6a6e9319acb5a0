"""The commands `arena` and `bench`."""

import os
import platform
import sys
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from ludotheque.bots.budget import Budget
from ludotheque.core.chance import checked_seed
from ludotheque.core.sentences import LanguageCode
from ludotheque.kit.benchmarks import Measurement
from ludotheque.kit.commands import AsJson, Assignments, Language, Players, load_game, progress, report
from ludotheque.kit.registry import rules_of

INTERRUPTED = 130


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME")],
    bots: Annotated[list[str], typer.Argument(metavar="BOT...", help="Each a level, module:object or uci:PATH.")],
    games: Annotated[
        int | None, typer.Option(min=1, max=10**7, metavar="N", help="In all; about 100 if unset.")
    ] = None,
    seconds: Annotated[float | None, typer.Option(metavar="S", help="Thinking time for a move.")] = None,
    work: Annotated[int | None, typer.Option(metavar="N", help="Work for a move: results repeat exactly.")] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Chooses the deals.")] = 0,
    timeout: Annotated[float | None, typer.Option(metavar="S", help="When a silent bot of yours forfeits.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Keeps a plot, the records, and a journal to resume from.")
    ] = None,
    workers: Annotated[int | None, typer.Option(min=1, metavar="N", help="Games at once; one a core if unset.")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = None,
    send: Annotated[
        list[Path] | None, typer.Option(metavar="PATH", help="Data that a bot needs on the cluster. May be repeated.")
    ] = None,
    assignments: Assignments = None,
    players: Players = None,
    language: Language = LanguageCode.EN,
    as_json: AsJson = False,
) -> None:
    """Play a match between bots, or a round robin if they outnumber the seats."""
    from ludotheque.lab import say
    from ludotheque.lab.arena.journal import Journal, writing
    from ludotheque.lab.arena.plot import plot
    from ludotheque.lab.arena.report import summary, text
    from ludotheque.lab.arena.running import play, write_record
    from ludotheque.lab.arena.schedule import Match
    from ludotheque.lab.arena.sources import files_of

    if players is None and len(bots) in rules_of(game).player_counts:
        players = len(bots)
    match = Match(
        load_game(game, assignments, players), tuple(bots), Budget(seconds, work), checked_seed(seed), timeout
    )
    games = match.checked_games(games)
    files = files_of(bots, send or ()) if out or scheduler is not None or send else {}

    def tell(key: str) -> None:
        print(say(key, done=len(results), games=games, path=str(out)).render(language), file=sys.stderr)

    with ExitStack() as stack:
        journal = out and stack.enter_context(closing(Journal(out / "journal.jsonl", match, files)))
        results = {number: result for number, result in (journal.results if journal else {}).items() if number <= games}
        if results:
            tell("arena.resumed")
        numbers = (number for number in range(1, games + 1) if number not in results)
        with (
            suppress(KeyboardInterrupt),
            progress("Games", games) as advance,
            closing(play(match, numbers, workers, scheduler, files)) as row,
        ):
            advance(len(results))
            for played in row if len(results) < games else ():
                if out and journal:
                    write_record(match, played, out / "records")
                    journal.add(played.result)
                results[played.result.number] = played.result
                advance()

    if len({bot for result in results.values() for bot in result.bots}) == len(bots):
        found = summary(match, results.values())
        lines = [text(match, found, language)]
        if out:
            with writing(out / "plot.svg"):
                (out / "plot.svg").write_text(plot(match, found, language), encoding="utf-8")
            lines.append(say("report.kept", path=str(out)).render(language))
        report(found, "\n".join(lines), as_json=as_json)
    if len(results) < games:
        tell("arena.stopped" if out else "arena.lost")
        raise typer.Exit(INTERRUPTED)


def bench(
    names: Annotated[list[str] | None, typer.Argument(metavar="[NAME]...", help="Benchmarks, or groups.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Include those that take minutes.")] = False,
    quick: Annotated[bool, typer.Option("--quick", help="A small trial, whose figures mean little.")] = False,
    listing: Annotated[bool, typer.Option("--list", help="Only list the benchmarks.")] = False,
    as_json: AsJson = False,
) -> None:
    """Measure the figures that the docs give."""
    from ludotheque.bench.registry import chosen

    benchmarks = chosen(names or [], long=everything or listing)
    if listing:
        text = "\n".join(name + " (long)" * benchmark.long for name, benchmark in benchmarks.items())
        report({"benchmarks": list(benchmarks)}, text, as_json=as_json)
        return
    figures: list[tuple[str, Measurement]] = []
    with progress("Benchmarks") as advance:
        for name, benchmark in benchmarks.items():
            advance(description=name)
            figures += [(name, figure) for figure in benchmark.run(quick)]
    machine = f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    result = {"machine": machine, "figures": [{"benchmark": name, **figure._asdict()} for name, figure in figures]}
    report(result, "\n".join([machine, *(_line(figure) for _, figure in figures)]), as_json=as_json)


def _line(figure: Measurement) -> str:
    value = f"{figure.value:,.0f}" if abs(figure.value) >= 1000 else f"{figure.value:.4g}"
    verdict = {True: "met", False: "MISSED", None: "not checked"}[figure.met]
    remarks = [figure.note, figure.target and f"target {figure.target}: {verdict}"]
    remark = "; ".join(filter(None, remarks))
    return f"{figure.name}: {value} {figure.unit}".rstrip() + (f"  ({remark})" if remark else "")
