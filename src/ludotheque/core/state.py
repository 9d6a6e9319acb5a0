"""A moment of a game: whole, as a state, or as one seat sees it."""

from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeAlias

from ludotheque.core.chance import as_random
from ludotheque.core.display import Displayed
from ludotheque.core.errors import Error, IllegalMove, MalformedMove
from ludotheque.core.events import Event, Listener, Outcome, Tell, silently
from ludotheque.core.moves import Moves
from ludotheque.core.options import whole_number
from ludotheque.core.records import Record
from ludotheque.core.sentences import quoted, say

if TYPE_CHECKING:
    from ludotheque.core.game import Game

Trail: TypeAlias = "tuple[Trail, int, Any] | None"
"""The moves played, as a chain that states share: the earlier trail, then the last seat and move."""


class Origin(NamedTuple):
    """Where a game started."""

    seed: int
    position: str | None


class State(Displayed):
    """Everything about a game in play, secrets included. Immutable: `play` returns a new state."""

    __slots__ = ("_before", "_facts", "_game", "_listed", "_origin", "_outcome", "_to_move", "_trail")

    def __init__(
        self, game: "Game", facts: Any, origin: Origin | None, trail: Trail = None, before: Any = None
    ) -> None:
        rules = game._rules
        self._game = game
        self._facts = facts
        self._origin = origin
        self._trail = trail
        self._before = before
        self._outcome = rules.outcome(facts)
        self._to_move = () if self._outcome else rules.to_move(facts)
        self._listed: dict[int, tuple[Any, ...]] = {}

    @property
    def game(self) -> "Game":
        return self._game

    @property
    def facts(self) -> Any:
        return self._facts

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or `None` while it goes on."""
        return self._outcome

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that the game waits for: several when they act at once, none when it is over."""
        return self._to_move

    @property
    def events(self) -> tuple[Event, ...]:
        """What the last move caused. They are worked out on demand, so that fast play does not pay for them."""
        if self._trail is None:
            return ()
        listener = Listener()
        self._game._rules.apply(self._before, self._trail[1], self._trail[2], listener)
        return tuple(listener.events)

    def moves(self, seat: int | None = None) -> tuple[Any, ...]:
        """A seat's legal moves. The seat may be left out when only one is awaited."""
        if seat is None and self._outcome:
            return ()
        moves = self._moves_of(self._seat(seat, Error))
        return Moves(moves) if type(moves) is tuple else moves

    def play(self, move: object, seat: int | None = None) -> Self:
        """The state after a move, given as itself or as its notation. Raises `IllegalMove` with the reason."""
        return self._after(move, seat, silently)

    def view(self, seat: int | None) -> "View":
        """All that a seat may know and remember. `None` gives a spectator's view."""
        moves: tuple[Any, ...] = ()
        if seat is not None:
            seat = self._seat(seat, Error)
            moves = self._moves_of(seat)
        seen = self._game._rules.observe(self._facts, seat)
        return View(self._game, seat, seen, self._to_move, moves, self._outcome)

    def history(self, seat: int | None) -> tuple[Event, ...]:
        """Every event since the start, as a seat or a spectator saw it. Each call replays the game."""
        if seat is not None:
            seat = self._seat(seat, Error)
        if self._origin is None:
            raise Error(say("record.no_history"))
        game, (seed, position), listener = self._game, self._origin, Listener()
        facts = (game.start(seed) if position is None else game.position(position, seed))._facts
        for mover, move in self._played():
            facts = game._rules.apply(facts, mover, move, listener)
        return tuple([event.seen_by(seat) for event in listener.events])

    def position(self) -> str:
        """The text that `game.position` reads, for the games that can write one."""
        return self._game._rules.write(self._facts)

    def record(self) -> dict[str, Any]:
        """A JSON-ready dict from which `ludotheque.replay` makes this state again."""
        if self._origin is None:
            raise Error(say("record.sampled"))
        game, (seed, position) = self._game, self._origin
        moves = [(seat, str(move)) for seat, move in self._played()]
        return Record(game.id, game.options, game.components, position, seed, moves).to_json()

    def _shown(self) -> "View":
        return self.view(None)

    def _after(self, move: object, seat: int | None, tell: Tell) -> Self:
        if self._outcome:
            raise IllegalMove(say("move.over").showing("shell/flag"))
        seat = self._seat(seat, IllegalMove)
        legal = self._moves_of(seat)
        try:
            move = legal[legal.index(move)]
        except ValueError:
            move = self._understand(move, seat, legal)
        facts = self._game._rules.apply(self._facts, seat, move, tell)
        return type(self)(self._game, facts, self._origin, (self._trail, seat, move), self._facts)

    def _seat(self, seat: object, error: type[Error]) -> int:
        if seat is None:
            if len(self._to_move) != 1:
                raise error(say("seat.needed", seats=self._to_move))
            return self._to_move[0]
        number = seat if type(seat) is int else None if isinstance(seat, str) else whole_number(seat)
        if number is None or not 0 <= number < self._game._rules.players:
            raise error(say("seat.unknown", value=quoted(repr(seat)), last=self._game.players - 1))
        return number

    def _moves_of(self, seat: int) -> tuple[Any, ...]:
        listed = self._listed.get(seat)
        if listed is None:
            listed = self._listed[seat] = () if self._outcome else self._game._rules.moves(self._facts, seat)
        return listed

    def _understand(self, given: object, seat: int, legal: tuple[Any, ...]) -> Any:
        """The legal move that a notation names, or else the reason why there is none."""
        rules = self._game._rules
        move = rules.parse(str(given))
        if move is None:
            raise MalformedMove(say("move.malformed", value=quoted(str(given)), example=rules.say("notation")))
        if move in legal:
            return move
        why = rules.refusal if seat in self._to_move else rules.idle_refusal
        raise IllegalMove(why(rules.observe(self._facts, seat), seat, move))

    def _played(self) -> list[tuple[int, Any]]:
        played, trail = [], self._trail
        while trail is not None:
            trail, seat, move = trail
            played.append((seat, move))
        return played[::-1]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self._facts == other._facts and self._game == other._game

    def __hash__(self) -> int:
        return hash(self._facts)

    def __reduce__(self) -> tuple[Any, ...]:
        # The trail of a long game is nested too deeply to be copied as it is.
        return _rebuilt, (self._game, self._facts, self._origin, self._played(), self._before)

    def __repr__(self) -> str:
        return f"<{self._game.id} state, {_standing(self._to_move, self._outcome)}>"


def play_aloud(state: State, move: object, seat: int) -> tuple[State, tuple[Event, ...]]:
    """`play` and then `events`, for the price of one."""
    listener = Listener()
    return state._after(move, seat, listener), tuple(listener.events)


def reveals(state: State) -> bool:
    """Whether the last move told anyone something new."""
    return any(event.reveals for event in state.events)


def fields_of(state: State) -> tuple[Any, ...]:
    """The arguments that make a state again. Those of a game's states, pickled in order, share their trail."""
    return state._game, state._facts, state._origin, state._trail, state._before


def _rebuilt(game: "Game", facts: Any, origin: Origin | None, played: list[tuple[int, Any]], before: Any) -> State:
    trail: Trail = None
    for seat, move in played:
        trail = (trail, seat, move)
    return game.rules.state_type(game, facts, origin, trail, before)


class View(Displayed):
    """What one seat, or a spectator, knows. It holds no way back to the state, and each game adds its own fields."""

    __slots__ = ("_game", "_moves", "_outcome", "_seat", "_seen", "_to_move")

    def __init__(
        self,
        game: "Game",
        seat: int | None,
        seen: Any,
        to_move: tuple[int, ...],
        moves: tuple[Any, ...],
        outcome: Outcome | None,
    ) -> None:
        self._game = game
        self._seat = seat
        self._seen = seen
        self._to_move = to_move
        self._moves = moves
        self._outcome = outcome

    @property
    def game(self) -> "Game":
        return self._game

    @property
    def seat(self) -> int | None:
        return self._seat

    @property
    def seen(self) -> Any:
        return self._seen

    @property
    def to_move(self) -> tuple[int, ...]:
        return self._to_move

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome

    def moves(self) -> tuple[Any, ...]:
        """This seat's legal moves. `in` finds a move as itself or by its notation."""
        moves = self._moves
        return Moves(moves) if type(moves) is tuple else moves

    def sample(self, rng: Any) -> State:
        """A full state that agrees with this view, with secrets and future chance redrawn. It has no record.

        `rng` is a `random.Random`, a NumPy generator or a seed.
        """
        rules = self._game._rules
        return rules.state_type(self._game, rules.sample(self._seen, self._seat, as_random(rng)), None)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._seen._fields:
            raise AttributeError(f"this view has no field {name!r}")
        return getattr(self._seen, name)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._seen._fields]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash((self._seat, self._seen))

    def __reduce__(self) -> tuple[Any, ...]:
        return View, self._parts()

    def __repr__(self) -> str:
        who = "a spectator" if self._seat is None else f"seat {self._seat}"
        return f"<{self._game.id} view of {who}, {_standing(self._to_move, self._outcome)}>"

    def _shown(self) -> "View":
        return self

    def _parts(self) -> tuple[Any, ...]:
        return self._game, self._seat, self._seen, self._to_move, self._moves, self._outcome


def _standing(to_move: tuple[int, ...], outcome: Outcome | None) -> str:
    return f"over: {outcome.reason}" if outcome else f"to_move={to_move}"
