"""How a game is shown to people, in the browser and in the terminal.

A presenter is handed views and events as one seat sees them, never a state, so it has no secret to let slip.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from typing import Any, ClassVar, Literal

from ludotheque.core.events import Event, Outcome
from ludotheque.core.game import Game
from ludotheque.core.options import Option
from ludotheque.core.sentences import Player, Text, say
from ludotheque.core.state import View


class Presenter(ABC):
    """One loaded game, for people."""

    age: ClassVar[int]
    minutes: ClassVar[int]
    choices: ClassVar[bool] = True
    """Whether players decide anything. If not, the table offers no hint, takeback or bot level."""
    open_hands: ClassVar[bool] = False
    """Whether a table of this game may choose to play with open hands."""
    aids: ClassVar[Mapping[str, bool | Literal["phone"]]] = {}
    """Switches that help at the table and change no rule, with their defaults: "phone" is on for a small screen."""
    table_options: ClassVar[tuple[Option, ...]] = ()
    """Options that the table keeps within narrower bounds than the library does."""
    table_presets: ClassVar[Mapping[int, str]] = {}
    """By number of players, the preset that the page's set-up starts from. The library and the routes ignore it."""
    person_seat: ClassVar[int | None] = None
    """The seat that the page's set-up gives to one person among bots, if it matters."""
    pages: ClassVar[tuple[str, ...]] = ()
    """The names of the board's extra pages."""

    def __init__(self, game: Game) -> None:
        self.game = game

    @cached_property
    def rules(self) -> Any:
        """The game's rules. A subclass gives their type by declaring `rules: MyRules`."""
        return self.game.rules

    @abstractmethod
    def scene(self, view: View) -> dict[str, Any]:
        """What the board draws, ready for JSON, and only to be read. The seat's legal moves are sent beside it."""

    @abstractmethod
    def draw(self, view: View, language: str) -> str:
        """The view as plain text, for a terminal."""

    @abstractmethod
    def narrate(self, event: Event) -> Text | None:
        """The event's line in the log, with pictures. `event.secret` is empty for those who may not know it."""

    def reference(self) -> dict[str, Any]:
        """What the board needs once, because it is the same all game long: a deck, a map."""
        return {}

    def private(self, view: View) -> bool:
        """Whether, in a game with secrets, a view holds something that needs a curtain from others at its screen."""
        return self.game.rules.secrets

    def handicapped(self) -> bool:
        """Whether the options weaken one seat on purpose. A rematch then keeps everyone in their seat."""
        return False

    def winning_seat(self) -> int | None:
        """If hard plays this game for two perfectly, the seat that can force a win. It must not search."""
        return None

    def why(self, outcome: Outcome) -> Text:
        """Why the game ended: the game's sentence `ending.<reason>`, which may use `winners` and `losers`."""
        losers = [Player(seat) for seat in range(self.game.players) if seat not in outcome.winners]
        winners = [Player(seat) for seat in outcome.winners]
        return self.game.rules.say(f"ending.{outcome.reason}", winners=winners, losers=losers, count=len(winners))


def who_won(outcome: Outcome, players: int) -> Text:
    if not outcome.winners:
        return say("ending.draw" if players > 1 else "ending.unsolved").showing("shell/handshake")
    winners = [Player(seat) for seat in outcome.winners]
    return say("ending.wins", winners=winners, count=len(winners)).showing("shell/trophy")
