"""A table's manners: how long its players may think, and which help they may have."""

from typing import Literal, NamedTuple, TypeAlias

from ludotheque.core.errors import Error
from ludotheque.core.game import Game
from ludotheque.kit.registry import presenter_of
from ludotheque.table.errors import Conflict, say

Help: TypeAlias = Literal["hints", "coach"]
"""What could also be had away from the table that forbids it."""


class Manners(NamedTuple):
    """Chosen with the table, and kept by a rematch. The default limits nothing."""

    turn_seconds: int | None = None
    """After so long, a bot plays a person's decision."""
    clock_seconds: int | None = None
    """Each seat's time for the whole game, which is lost when that runs out."""
    increment_seconds: int = 0
    hints: bool = True
    takebacks: bool = True
    coach: bool = True

    @property
    def seconds(self) -> int:
        """A seat's full time, or 0 at a table that is not timed."""
        return self.turn_seconds or self.clock_seconds or 0

    @property
    def allows_lending(self) -> bool:
        """Whether one may leave a seat to a bot and take it back. Its moves would be hints, and cost no time."""
        return self.hints and not self.clock_seconds

    def check(self, game: Game) -> None:
        if self.turn_seconds and self.clock_seconds:
            raise Error(say("manners.both"))
        if self.increment_seconds and not self.clock_seconds:
            raise Error(say("manners.increment"))
        if self.clock_seconds and not (game.players == 2 and presenter_of(game).choices):
            raise Error(say("manners.no_clock"))

    def require(self, name: Literal["hints", "takebacks"]) -> None:
        if not getattr(self, name):
            raise Conflict(say(f"manners.no_{name}").showing("shell/no"))


NO_LIMITS = Manners()
