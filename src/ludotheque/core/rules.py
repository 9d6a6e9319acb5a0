"""What a game's folder supplies: its rules, as pure functions over immutable facts."""

import random
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property
from typing import ClassVar, Generic, TypeVar

from ludotheque.core.chance import Chance
from ludotheque.core.errors import Error
from ludotheque.core.events import Outcome, Tell
from ludotheque.core.options import Option, Settings
from ludotheque.core.sentences import Catalog, Text, say
from ludotheque.core.state import State

Facts = TypeVar("Facts", bound=Hashable)
Seen = TypeVar("Seen", bound=Hashable)
Move = TypeVar("Move", bound=Hashable)


class Rules(ABC, Generic[Facts, Seen, Move]):
    """One game under one choice of options.

    `Facts` is all that affects later play, secrets and future chance included, and nothing else. `Seen` is what one
    seat may know of them: a named tuple, whose fields become the attributes of its view. `str(move)` is a move's
    notation. All three are immutable, hash, and can be sent to another process.
    """

    id: ClassVar[str]
    say: ClassVar[Catalog]
    shelf: ClassVar[int] = 1000
    """The game's place in lists of games: the lowest number comes first."""
    player_counts: ClassVar[range]
    default_players: ClassVar[int] = 2
    options: ClassVar[tuple[Option, ...]] = ()
    presets: ClassVar[Mapping[str, Settings]] = {}
    """Named groups of other defaults. Like a default, a value may be a function of the settings."""
    secrets: ClassVar[bool] = False
    """Whether a seat may know something that a spectator does not."""
    state_type: ClassVar[type[State]] = State
    """A subclass of `State`, with empty `__slots__`, for a game whose states have public names of their own."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.players: int = settings["players"]

    @abstractmethod
    def setup(self, chance: Chance) -> Facts:
        """The start of a game."""

    @abstractmethod
    def all_moves(self) -> Iterable[Move]:
        """The fixed action space: every move that can ever be listed."""

    @abstractmethod
    def outcome(self, facts: Facts) -> Outcome | None:
        """How the game ended, if it did. Once it has, `to_move`, `moves` and `apply` are not called."""

    @abstractmethod
    def to_move(self, facts: Facts) -> tuple[int, ...]:
        """The seats that the game waits for, in rising order. Each has a move."""

    @abstractmethod
    def moves(self, facts: Facts, seat: int) -> tuple[Move, ...]:
        """The legal moves of any seat, awaited or not. They depend only on what that seat sees."""

    @abstractmethod
    def apply(self, facts: Facts, seat: int, move: Move, tell: Tell) -> Facts:
        """The facts after a legal move."""

    @abstractmethod
    def observe(self, facts: Facts, seat: int | None) -> Seen:
        """What a seat, or a spectator, may know: built from an allow-list."""

    @abstractmethod
    def sample(self, seen: Seen, seat: int | None, rng: random.Random) -> Facts:
        """Facts that the seat would see as `seen`, with secrets and future chance drawn from `rng`."""

    @abstractmethod
    def refusal(self, seen: Seen, seat: int, move: Move) -> Text:
        """The rule that forbids a well-formed move to an awaited seat. It gets no secret, so it can tell none."""

    def idle_refusal(self, seen: Seen, seat: int, move: Move) -> Text:
        """The same for a seat that is not awaited."""
        return say("move.not_your_turn").showing("shell/wait")

    def unfinished(self, facts: Facts, seat: int) -> bool:
        """Whether the seat is in the middle of a long decision, which a hint carries to its end."""
        return False

    def parse(self, notation: str) -> Move | None:
        """The move that a notation names, legal or not."""
        return self._by_notation.get(" ".join(notation.lower().split()))

    def read(self, text: str, chance: Chance) -> Facts:
        """The facts of a written position."""
        raise Error(say("position.none", game=self.id))

    def write(self, facts: Facts) -> str:
        """The text that `read` takes."""
        raise Error(say("position.none", game=self.id))

    @cached_property
    def _by_notation(self) -> Mapping[str, Move]:
        return {str(move).lower(): move for move in self.all_moves()}
