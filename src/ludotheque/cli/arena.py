"""The commands `arena` and `bench`."""

import os
import platform
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from ludotheque.bots.budget import Budget
from ludotheque.core.chance import checked_seed
from ludotheque.core.sentences import LanguageCode
from ludotheque.kit.benchmarks import Measurement
from ludotheque.kit.commands import AsJson, Assignments, Language, Players, load_game, progress, report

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
    sprt: Annotated[
        str | None, typer.Option(metavar="ELO0,ELO1", help="Stop once it is settled which the first bot's lead is.")
    ] = None,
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
    from ludotheque.lab.arena.match_run import MatchRun, seats_for
    from ludotheque.lab.arena.report import text
    from ludotheque.lab.arena.schedule import Match
    from ludotheque.lab.arena.sprt import Sprt

    loaded = load_game(game, assignments, seats_for(game, len(bots)) if players is None else players)
    match = Match(loaded, tuple(bots), Budget(seconds, work), checked_seed(seed), timeout)

    def tell(key: str) -> None:
        print(say(key, done=len(run.results), games=run.games, path=str(out)).render(language), file=sys.stderr)

    with MatchRun(match, games, None if sprt is None else Sprt.of(sprt), out, scheduler, send or ()) as run:
        if run.results:
            tell("arena.resumed")
        with suppress(KeyboardInterrupt), progress("Games", run.games) as advance:
            advance(len(run.results))
            run.play(workers, advance)

    if len({bot for result in run.results for bot in result.bots}) == len(bots):
        found = run.report(language)
        kept = [say("report.kept", path=str(out)).render(language)] if out else []
        report(found, "\n".join([text(match, found, language), *kept]), as_json=as_json)
    if not run.finished:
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
