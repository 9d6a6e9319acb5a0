"""One run of a match, for the command and for Python: what is left to play, when to stop, and what to keep."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Self

from ludotheque.core.errors import Error
from ludotheque.kit.registry import rules_of
from ludotheque.lab import say
from ludotheque.lab.arena.journal import Journal, writing
from ludotheque.lab.arena.plot import plot
from ludotheque.lab.arena.report import Report, summary
from ludotheque.lab.arena.running import play, write_record
from ludotheque.lab.arena.schedule import Match, Result
from ludotheque.lab.arena.sources import files_of
from ludotheque.lab.arena.sprt import Sprt

MOST_GAMES = 10**7
_USUAL_GAMES_OF_A_TEST = 100_000


def seats_for(game_id: str, bots: int) -> int | None:
    """A seat for each bot, if the game allows it."""
    return bots if bots in rules_of(game_id).player_counts else None


class MatchRun:
    """Holds the journal open until it is left.

    A sequential test takes the pairs of games in their order, so neither the workers nor a resumption change where it
    stops. Games that had ended beyond that point stay in the journal, and out of the report.
    """

    def __init__(
        self,
        match: Match,
        games: int | None,
        sprt: Sprt | None,
        out: Path | None,
        scheduler: str | None,
        send: Sequence[Path],
    ) -> None:
        if sprt and not len(match.bots) == match.game.players == 2:
            raise Error(say("sprt.two"))
        self.games = match.checked_games(games or (_USUAL_GAMES_OF_A_TEST if sprt else None))
        self._sprt, self._out, self._scheduler = sprt, out, scheduler
        self._files = files_of(match.bots, send) if out or scheduler is not None or send else {}
        self._journal = Journal(out / "journal.jsonl", match, self._files) if out else None
        self.match = self._journal.match if self._journal else match
        stored = self._journal.results if self._journal else {}
        self._results = {number: result for number, result in stored.items() if number <= self.games}
        self._count_pairs()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        if self._journal:
            self._journal.close()

    @property
    def results(self) -> list[Result]:
        """The games that count so far."""
        last = 2 * self._sprt.pairs if self._sprt and self._sprt.accepted else self.games
        return [result for number, result in self._results.items() if number <= last]

    @property
    def finished(self) -> bool:
        return len(self._results) == self.games or bool(self._sprt and self._sprt.accepted)

    def play(self, workers: int | None, each: Callable[[], object] = lambda: None) -> None:
        """Plays to the end, calling `each` after every game."""
        if self.finished:
            return
        numbers = (number for number in range(1, self.games + 1) if number not in self._results)
        with closing(play(self.match, numbers, workers, self._scheduler, self._files)) as games:
            for played in games:
                if self._out and self._journal:
                    write_record(self.match, played, self._out / "records")
                    self._journal.add(played.result)
                self._results[played.result.number] = played.result
                self._count_pairs()
                each()
                if self._sprt and self._sprt.accepted:
                    return

    def report(self, language: str) -> Report:
        """It needs a game of each bot. If there is a folder, the plot is written there."""
        found = summary(self.match, self.results, self._sprt)
        if self._out:
            with writing(self._out / "plot.svg"):
                (self._out / "plot.svg").write_text(plot(self.match, found, language), encoding="utf-8")
        return found

    def _count_pairs(self) -> None:
        while self._sprt and not self._sprt.accepted:
            numbers = (2 * self._sprt.pairs + 1, 2 * self._sprt.pairs + 2)
            if not all(number in self._results for number in numbers):
                return
            self._sprt.add(sum(self._results[number].points[0] for number in numbers))
