"""Running a match: playing its games in parallel, and writing their records."""

import re
from collections.abc import Generator, Iterable, Mapping
from contextlib import closing
from pathlib import Path

from ludotheque.core.records import Record
from ludotheque.files.records import encode
from ludotheque.kit.levels import has_fallback, numba_loads
from ludotheque.lab.arena.journal import writing
from ludotheque.lab.arena.match_job import MatchJob, PlayedGame
from ludotheque.lab.arena.schedule import Match
from ludotheque.runtime.jobs import job_runner
from ludotheque.runtime.pool import JobFile

_LONGEST_NAME = 24
"""What the table accepts for a player."""


def play(
    match: Match,
    numbers: Iterable[int],
    workers: int | None = None,
    scheduler: str | None = None,
    files: Mapping[str, JobFile] | None = None,
) -> Generator[PlayedGame, None, None]:
    """The games as they end. Close it to stop early."""
    # Asked here, so that the warning is not printed by each worker of this machine.
    compiled = any(":" not in bot and has_fallback(match.game.id, bot) for bot in match.bots)
    job = MatchJob(match, fallback=compiled and scheduler is None and not numba_loads())
    with job_runner(workers, scheduler, files) as runner, closing(runner.run(job, numbers)) as games:
        for _, played in games:
            yield played


def names_of(match: Match) -> list[str]:
    """The bots, told apart when one is named twice."""
    bots = match.bots
    return [f"{bot} #{bots[: place + 1].count(bot)}" if bots.count(bot) > 1 else bot for place, bot in enumerate(bots)]


def write_record(match: Match, played: PlayedGame, folder: Path) -> None:
    """A file that the table opens, with the bots' names on its seats. A forfeit between two is a resignation."""
    game, result, everyone = match.game_of(played.result.number), played.result, names_of(match)
    names = [_shortened(everyone[bot]) for bot in result.bots]
    record = Record(game.id, game.options, game.components, None, match.chance_of(result.number)[0], played.moves)
    table = {
        "seats": [{"who": "person", "name": name} for name in names],
        "resigned": result.forfeit.seat if result.forfeit and game.players <= 2 else None,
    }
    path = folder / f"{result.number:05}-{'-'.join(re.sub(r'[^A-Za-z0-9+]+', '_', name) for name in names)}.json"
    with writing(path):
        folder.mkdir(exist_ok=True)
        path.write_text(encode({**record.to_json(), "table": table}), encoding="utf-8")


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else "…" + name[1 - _LONGEST_NAME :]
