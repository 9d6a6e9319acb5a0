"""The commands `arena` and `bench`."""

import os
import platform
import statistics
from collections import Counter
from typing import Annotated, Any

import typer

from ludotheque.bots.budget import Budget
from ludotheque.core.chance import checked_seed
from ludotheque.games.command_kit import AsJson, Assignments, Players, load_game, progress, report
from ludotheque.games.figures import Figure


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME")],
    bots: Annotated[list[str], typer.Argument(metavar="BOT...", help="By seat: a level, module:object, uci:PATH.")],
    games: Annotated[int, typer.Option(min=1, metavar="N", help="Best a multiple of the number of bots.")] = 100,
    seconds: Annotated[float | None, typer.Option(metavar="S", help="Thinking time for a move.")] = None,
    work: Annotated[int | None, typer.Option(metavar="N", help="Work for a move: results repeat exactly.")] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Chooses the deals.")] = 0,
    workers: Annotated[int | None, typer.Option(min=1, metavar="N", help="Games at once; one a core if unset.")] = None,
    assignments: Assignments = None,
    players: Players = None,
    as_json: AsJson = False,
) -> None:
    """Play a match between bots, with seats rotated on each deal."""
    from ludotheque.lab.arena import Match, share

    loaded = load_game(game, assignments, len(bots) if players is None else players)
    match = Match(loaded, tuple(bots), Budget(seconds, work), checked_seed(seed))
    results = []
    with progress("Games", games) as advance:
        for result in match.results(games, workers or os.cpu_count() or 1):
            results.append(result)
            advance()
    shares = [share(results, index) for index in range(len(bots))]
    forfeits = Counter(result.forfeit for result in results if result.forfeit)
    summary: dict[str, Any] = {
        "bots": bots,
        "games": games,
        "scores": [mean for mean, _, _ in shares],
        "intervals": [[low, high] for _, low, high in shares],
        "truncated": sum(result.truncated for result in results),
        "forfeits": forfeits.total(),
        "moves": statistics.median(result.moves for result in results),
    }
    width = max(map(len, bots))
    lines = [
        *(
            f"{bot:<{width}}  {mean:6.1%} of the points  (95% interval {low:.1%} to {high:.1%})"
            for bot, (mean, low, high) in zip(bots, shares, strict=True)
        ),
        "{games} games, median {moves:g} moves, {truncated} ended by a limit, {forfeits} forfeited".format(**summary),
        *(f"  {count} × {reason}" for reason, count in forfeits.most_common(5)),
    ]
    report(summary, "\n".join(lines), as_json=as_json)


def bench(
    names: Annotated[list[str] | None, typer.Argument(metavar="[NAME]...", help="Benchmarks, or groups.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Include those that take minutes.")] = False,
    quick: Annotated[bool, typer.Option("--quick", help="A small trial, whose figures mean little.")] = False,
    listing: Annotated[bool, typer.Option("--list", help="Only list the benchmarks.")] = False,
    as_json: AsJson = False,
) -> None:
    """Measure the figures that the docs give."""
    from ludotheque.lab.bench import chosen

    benchmarks = chosen(names or [], long=everything or listing)
    if listing:
        text = "\n".join(name + " (long)" * benchmark.long for name, benchmark in benchmarks.items())
        report({"benchmarks": list(benchmarks)}, text, as_json=as_json)
        return
    figures: list[tuple[str, Figure]] = []
    with progress("Benchmarks") as advance:
        for name, benchmark in benchmarks.items():
            advance(description=name)
            figures += [(name, figure) for figure in benchmark.run(quick)]
    machine = f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    result = {"machine": machine, "figures": [{"benchmark": name, **figure._asdict()} for name, figure in figures]}
    report(result, "\n".join([machine, *(_line(figure) for _, figure in figures)]), as_json=as_json)


def _line(figure: Figure) -> str:
    value = f"{figure.value:,.0f}" if abs(figure.value) >= 1000 else f"{figure.value:.4g}"
    verdict = {True: "met", False: "MISSED", None: "not checked"}[figure.met]
    remarks = [figure.note, figure.target and f"target {figure.target}: {verdict}"]
    remark = "; ".join(filter(None, remarks))
    return f"{figure.name}: {value} {figure.unit}".rstrip() + (f"  ({remark})" if remark else "")
