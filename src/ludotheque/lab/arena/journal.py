"""The journal of a match, from which it resumes.

It is JSON, an object a line: the settings, then each game as it ends, in any order. A game counts once its line is
whole, so a line that a crash tore is dropped and its game played again.

Version 2 is version 1 with `PerSeat` options that move round, and only a game that has one needs it.
"""

import hashlib
import json
import math
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from ludotheque.core.errors import Error
from ludotheque.core.game import rotated
from ludotheque.core.sentences import quoted
from ludotheque.files.disk import decoded
from ludotheque.files.nesting import checked_nesting
from ludotheque.lab import say
from ludotheque.lab.arena.schedule import FAULTS, Forfeit, Match, Result
from ludotheque.runtime.pool import JobFile

FORMAT = "ludotheque-arena"
VERSIONS = (1, 2)
_ABSENT = "—"
_FROM_PYTHON = ("budgets", "objects")
"""The settings that are written only for a match that has them."""


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Error(say("arena.unwritable", path=str(path), cause=str(error.strerror))) from None


class Journal:
    """One run at a time has it open. Until it holds a game, it binds no settings.

    `match` is the match as the journal began it, which is the one to carry on.
    """

    def __init__(self, path: Path, match: Match, files: Mapping[str, JobFile]) -> None:
        self._path, self.match, self._settings = path, match, _settings(match, files)
        self._lock = FileLock(path.with_name(f".{path.name}.lock"), blocking=False)
        self.results: dict[int, Result] = {}
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                self._lock.acquire()
            except Timeout:
                raise Error(say("journal.busy", path=str(path))) from None
            try:
                stored = path.read_bytes() if path.exists() else b""
                self._read(stored)
                self._tidy(stored)
                self._file = path.open("ab")
            except BaseException:
                self._lock.release()
                raise

    def add(self, result: Result) -> None:
        with writing(self._path):
            self._file.write(_line(result))
            self._file.flush()
        self.results[result.number] = result

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()
        self._lock.release()

    def _read(self, stored: bytes) -> None:
        # A power cut may leave zeros at the end.
        text = decoded(stored if stored.startswith((b"\xff\xfe", b"\xfe\xff")) else stored.rstrip(b"\0"))
        lines = [(place, line.strip()) for place, line in enumerate(text.split("\n"), 1) if line.strip()]
        if not lines or (len(lines) == 1 and json.dumps(self._settings).startswith(lines[0][1])):
            return
        (_, first), *games = lines
        settings = _parsed(first)
        if (
            not isinstance(settings, dict)
            or settings.get("format") != FORMAT
            or type(settings.get("version")) is not int
        ):
            raise Error(say("journal.foreign", path=str(self._path)))
        if settings["version"] not in VERSIONS:
            raise Error(say("journal.version", path=str(self._path), value=quoted(settings["version"])))
        if games and _parsed(games[-1][1]) is None:
            games.pop()
        if games:
            if settings["version"] == 1:
                self.match, self._settings["version"] = replace(self.match, rotates=False), 1
            self._compare(settings)
        for place, line in games:
            result = _result(_parsed(line), self.match)
            if result is None:
                raise Error(say("journal.line", line=place, path=str(self._path)))
            if self.results.setdefault(result.number, result) != result:
                raise Error(say("journal.twice", line=place, path=str(self._path), number=result.number))

    def _compare(self, settings: dict[str, Any]) -> None:
        path, rules = str(self._path), self.match.game.rules
        older = {it.name: it.to_json(it.older_for(rules.settings)) for it in rules.options if not it.required}
        added = {"options": older, "components": _digests(older), "files": {}}
        for key, ours in json.loads(
            json.dumps({**self._settings, **{key: self._settings.get(key) for key in _FROM_PYTHON}})
        ).items():
            theirs = settings.get(key)
            pairs = [(key, theirs, ours)]
            if key in added and isinstance(theirs, dict):
                pairs = [(name, theirs.get(name, added[key].get(name)), ours.get(name)) for name in {**theirs, **ours}]
            for name, before, now in pairs:
                if before != now and key == "objects":
                    raise Error(say("journal.object", path=path))
                if before != now and key in ("components", "files"):
                    raise Error(say("journal.changed", path=path, name=quoted(name)))
                if before != now:
                    raise Error(say("journal.other", path=path, name=quoted(name), was=_shown(before), now=_shown(now)))

    def _tidy(self, stored: bytes) -> None:
        """Leaves whole lines in plain ASCII, to which more can be added. The file is replaced in one step."""
        tidy = b"".join([f"{json.dumps(self._settings)}\n".encode(), *map(_line, self.results.values())])
        if tidy != stored:
            draft = self._path.with_name(f".{self._path.name}.part")
            with draft.open("wb") as file:
                file.write(tidy)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self._path)


def _settings(match: Match, files: Mapping[str, JobFile]) -> dict[str, Any]:
    budgets = [[place, budget.seconds, budget.work] for place, budget in match.budgets.items()]
    objects = [[place, _digest(pickled)] for place, pickled in match.objects.items()]
    return {
        "format": FORMAT,
        "version": 2 if match.rotates and rotated(match.game, 1) != match.game else 1,
        "game": match.game.id,
        "bots": match.bots,
        "seed": str(match.seed),
        "seconds": match.budget.seconds,
        "work": match.budget.work,
        "timeout": match.timeout,
        "options": match.game.options,
        "components": _digests(match.game.components),
        "files": {name: _digest(file.contents) for name, file in files.items()},
        **{key: value for key, value in zip(_FROM_PYTHON, (budgets, objects), strict=True) if value},
    }


def _digests(components: Mapping[str, object]) -> dict[str, str]:
    return {name: _digest(json.dumps(value, sort_keys=True).encode()) for name, value in components.items()}


def _digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()[:16]


def _shown(value: object) -> str:
    words = value if isinstance(value, list) else [_ABSENT if value is None else value]
    return " ".join(map(quoted, words[:12]))


def _parsed(line: str) -> Any:
    try:
        return checked_nesting(json.loads(line))
    except (ValueError, RecursionError, Error):
        return None


def _line(result: Result) -> bytes:
    return f"{json.dumps({**result._asdict(), 'forfeit': result.forfeit and result.forfeit._asdict()})}\n".encode()


def _result(fields: Any, match: Match) -> Result | None:
    """The game on a line, if it is one of this match."""
    seats = range(match.game.players)
    with suppress(TypeError, KeyError, OverflowError):
        number, truncated, forfeit = fields["number"], fields["truncated"], fields["forfeit"]
        bots, winners, moves, seconds = (tuple(fields[name]) for name in ("bots", "winners", "moves", "seconds"))
        forfeit = None if forfeit is None else Forfeit(**forfeit)
        whole = (number, *bots, *winners, *moves, forfeit.seat if forfeit else 0)
        if (
            all(type(value) is int for value in whole)
            and number > 0
            and bots == match.seating(number)
            and len(set(winners) & set(seats)) == len(winners)
            and len(moves) == len(seconds) == len(seats)
            and all(math.isfinite(value) and value >= 0 for value in (*moves, *seconds))
            and isinstance(truncated, bool)
            and (not forfeit or (forfeit.seat in seats and forfeit.fault in FAULTS and isinstance(forfeit.detail, str)))
        ):
            return Result(number, bots, winners, moves, seconds, truncated, forfeit)
    return None
