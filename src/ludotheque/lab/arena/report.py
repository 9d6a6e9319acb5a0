"""What a match tells, for a program and for a person."""

import statistics
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal, TypedDict

from ludotheque.lab import say
from ludotheque.lab.arena.ratings import ratings, share
from ludotheque.lab.arena.running import names_of
from ludotheque.lab.arena.schedule import Match, Result
from ludotheque.lab.arena.sprt import BOUND, ERROR_RATE, Sprt

_MOST_REASONS = 10


class Forfeited(TypedDict):
    """Games count from 1, bots and seats from 0."""

    game: int
    bot: int
    seat: int
    fault: str
    detail: str


class SprtReport(TypedDict):
    elo0: float
    elo1: float
    pentanomial: list[int]
    """How many pairs of games gave the first bot 0, ½, 1, 1½ and 2 points."""
    llr: float
    """The log-likelihood ratio."""
    accepted: Literal["H0", "H1"] | None
    """`None` if the games ran out first."""


class Report(TypedDict):
    """What `ludotheque arena --json` prints. Lists go by bot, in the match's order."""

    bots: list[str]
    games: int
    played: list[int]
    scores: list[float]
    """Each bot's share of the points of its own games."""
    intervals: list[list[float]]
    """The ends of each share's 95% interval."""
    ratings: list[float]
    """On the Elo scale, with a mean of 0."""
    rating_intervals: list[list[float]]
    by_seat: list[list[float | None]]
    by_rival: list[list[float | None]]
    own_moves: list[float]
    """Each bot's mean number of moves in a game."""
    moves: float
    """The median length of a game."""
    truncated: int
    forfeits: int
    forfeited: list[Forfeited]
    sprt: SprtReport | None


def summary(match: Match, results: Iterable[Result], sprt: Sprt | None = None) -> Report:
    """It needs a game of each bot, and holds no timing, so that it repeats."""
    games, bots, seats = sorted(results), range(len(match.bots)), range(match.game.players)
    own = [[game for game in games if bot in game.bots] for bot in bots]
    shares, rated = [share(match, own[bot], bot) for bot in bots], ratings(match, games)

    def mean(bot: int, games: Iterable[Result]) -> float | None:
        points = [game.points[bot] for game in games]
        return statistics.fmean(points) if points else None

    forfeited = [
        Forfeited(game=game.number, bot=game.bots[it.seat], seat=it.seat, fault=it.fault, detail=it.detail)
        for game in games
        if (it := game.forfeit)
    ]
    return {
        "bots": list(match.bots),
        "games": len(games),
        "played": [len(games) for games in own],
        "scores": [found.value for found in shares],
        "intervals": [[found.low, found.high] for found in shares],
        "ratings": [found.value for found in rated],
        "rating_intervals": [[found.low, found.high] for found in rated],
        "by_seat": [[mean(bot, (it for it in own[bot] if it.bots[seat] == bot)) for seat in seats] for bot in bots],
        "by_rival": [
            [mean(bot, (it for it in own[bot] if rival in it.bots and rival != bot)) for rival in bots] for bot in bots
        ],
        "own_moves": [statistics.fmean(it.moves[it.bots.index(bot)] for it in own[bot]) for bot in bots],
        "moves": statistics.median(sum(game.moves) for game in games),
        "truncated": sum(game.truncated for game in games),
        "forfeits": len(forfeited),
        "forfeited": forfeited,
        "sprt": _sprt_report(sprt) if sprt else None,
    }


def _sprt_report(test: Sprt) -> SprtReport:
    counts, llr = list(test.pentanomial), round(test.llr, 4)
    return SprtReport(elo0=test.elo0, elo1=test.elo1, pentanomial=counts, llr=llr, accepted=test.accepted)


def ranking(found: Report) -> list[int]:
    return sorted(range(len(found["bots"])), key=lambda bot: -found["ratings"][bot])


def percent(value: float | None, language: str) -> str:
    return "" if value is None else say("report.percent", value=_decimal(100 * value, language)).render(language)


def signed(rating: float) -> str:
    return f"{round(rating):+}" if round(rating) else "0"


def text(match: Match, found: Report, language: str) -> str:
    def word(key: str, **values: Any) -> str:
        return say(f"report.{key}", **values).render(language)

    names, order, players = names_of(match), ranking(found), match.game.players
    shares = [[percent(share, language) for share in ends] for ends in found["intervals"]]
    columns = [
        (word("bot"), names),
        (word("games"), [str(games) for games in found["played"]]),
        (word("points"), [percent(score, language) for score in found["scores"]]),
        (word("interval"), [word("span", low=low, high=high) for low, high in shares]),
    ]
    if len(names) > 1:
        spans = [word("span", low=signed(low), high=signed(high)) for low, high in found["rating_intervals"]]
        columns += [(word("rating"), [signed(rating) for rating in found["ratings"]]), (word("interval"), spans)]
    if players == 1:
        columns.append((word("moves"), [_decimal(moves, language) for moves in found["own_moves"]]))
    blocks = [_table(columns, order)]

    def breakdown(title: Literal["by_seat", "by_rival"], heads: dict[int, str]) -> str:
        cells = [(head, [percent(row[place], language) for row in found[title]]) for place, head in heads.items()]
        return _table([(word(title), names), *cells], order)

    if players > 1:
        blocks.append(breakdown("by_seat", {seat: str(seat + 1) for seat in range(players)}))
    if len(names) > players > 1:
        blocks.append(breakdown("by_rival", {bot: names[bot] for bot in order}))
    totals = {"moves": found["moves"], "truncated": found["truncated"], "forfeits": found["forfeits"]}
    lines = [word("totals", count=found["games"], **totals), *_reasons(found, names, language)]
    if found["games"] % match.games_a_round:
        lines.append(word("uneven", whole=match.games_a_round))
    if found["sprt"]:
        lines += _verdict(found["sprt"], names, language)
    return "\n\n".join([*blocks, "\n".join(lines)])


def _verdict(test: SprtReport, names: Sequence[str], language: str) -> list[str]:
    numbers = {"elo0": f"{test['elo0']:g}", "elo1": f"{test['elo1']:g}", "llr": f"{test['llr']:z.2f}"}
    values: dict[str, Any] = {
        **{name: _in_language(number, language) for name, number in {**numbers, "bound": f"{BOUND:.2f}"}.items()},
        "bot": names[0],
        "rival": names[1],
        "rate": round(100 * ERROR_RATE),
        "pairs": ", ".join(map(str, test["pentanomial"])),
    }
    return [say(f"sprt.{key}", **values).render(language) for key in (test["accepted"] or "open", "figures")]


def _reasons(found: Report, names: Sequence[str], language: str) -> Iterator[str]:
    """The commonest reason of each bot comes first, so that one bot's many faults hide no other's."""
    groups: dict[tuple[int, str, str], list[int]] = defaultdict(list)
    for forfeit in found["forfeited"]:
        groups[forfeit["bot"], forfeit["fault"], forfeit["detail"]].append(forfeit["game"])
    common = sorted(groups, key=lambda key: -len(groups[key]))
    firsts = {key[0]: key for key in reversed(common)}.values()
    shown = sorted(common, key=lambda key: key not in firsts)[: max(_MOST_REASONS, len(firsts))]
    for bot, fault, detail in shown:
        games, reason = groups[bot, fault, detail], say(f"fault.{fault}", detail=detail)
        yield "  " + say("report.forfeit", count=len(games), bot=names[bot], first=games[0], why=reason).render(
            language
        )
    if others := found["forfeits"] - sum(len(groups[key]) for key in shown):
        yield "  " + say("report.others", number=others).render(language)


def _decimal(value: float, language: str) -> str:
    return _in_language(f"{value:.1f}", language)


def _in_language(number: str, language: str) -> str:
    return number.replace(".", "," if language == "fr" else ".")


def _table(columns: Sequence[tuple[str, Sequence[str]]], order: Sequence[int]) -> str:
    cells = [[head, *(values[bot] for bot in order)] for head, values in columns]
    padded = [
        [(cell.rjust if place else cell.ljust)(max(map(len, column))) for cell in column]
        for place, column in enumerate(cells)
    ]
    return "\n".join("  ".join(row).rstrip() for row in zip(*padded, strict=True))
