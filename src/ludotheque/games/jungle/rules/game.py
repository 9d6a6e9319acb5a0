"""The rules of Jungle, under its twelve rule sets."""

import random
from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator
from typing import ClassVar, NamedTuple, TypeAlias

from ludotheque import Outcome
from ludotheque.games.jungle.rules.notation import (
    START,
    name_of,
    picture_of,
    read_move,
    read_position,
    say,
    write_position,
)
from ludotheque.games.jungle.rules.terrain import (
    ANIMALS,
    DENS,
    EMPTY,
    SQUARE_NAMES,
    TRAPS,
    WATER,
    Board,
    Move,
    Side,
    Square,
    jumps,
    rank_of,
    side_of,
    species_of,
    steps,
)
from ludotheque.kit import Chance, Choice, Flag, Rules, Settings, Tell, Text

QUIET_PLIES = 200
"""So many plies in a row in which no animal leaves the board are a draw."""
JUMPERS = ("lion", "tiger")
HANDICAPS = {"none": "", "white1": "T", "white2": "TL", "white3": "TLE", "black1": "t", "black2": "tl", "black3": "tle"}
"""The animals that the stronger player starts without."""

TerrainMove: TypeAlias = tuple[Move, Square, str, tuple[Square, ...]]
"""A move that the terrain allows an animal, its target, what that may hold, and the river that must be clear.

A plain tuple unpacks faster than a named one.
"""


class Facts(NamedTuple):
    board: Board
    turn: Side
    history: tuple[str, ...]
    """Each position since an animal last left the board, this one included, as board then side, sorted."""
    moves: tuple[Move, ...]
    outcome: Outcome | None


class Seen(NamedTuple):
    board: Board
    turn: Side
    history: tuple[str, ...]


class Jungle(Rules[Facts, Seen, Move]):
    id = "jungle"
    say = say
    shelf = 20
    player_counts = range(2, 3)
    options = (
        Choice("capture", "hungry", ("hungry", "forced", "free"), required=True),
        Flag("elephant_takes_rat", True, required=True),
        Flag("bank_captures", True, required=True),
        Choice("handicap", "none", tuple(HANDICAPS), omit_default=True),
    )
    presets: ClassVar = {"classic": {"capture": "free", "elephant_takes_rat": False, "bank_captures": False}}

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.capture: str = settings["capture"]
        self.elephant_takes_rat: bool = settings["elephant_takes_rat"]
        self.bank_captures: bool = settings["bank_captures"]
        self._routes = {
            animal: [tuple(self._routes_from(animal, origin)) for origin in range(len(SQUARE_NAMES))]
            for animal in "".join(ANIMALS)
        }

    def spared(self, hunter: str, prey: str, move: Move) -> str | None:
        """The rule that saves an enemy from capture, or `None` if it can be taken."""
        duel = species_of(hunter), species_of(prey)
        if move.target in TRAPS[side_of(hunter)]:
            return None
        if duel == ("rat", "elephant"):
            return "wet_rat" if move.origin in WATER else None
        if duel == ("elephant", "rat") and not self.elephant_takes_rat:
            return "elephant_rat"
        if duel == ("rat", "rat") and (move.origin in WATER) != (move.target in WATER) and not self.bank_captures:
            return "bank"
        return "stronger" if rank_of(prey) > rank_of(hunter) else None

    def _routes_from(self, animal: str, origin: Square) -> Iterator[TerrainMove]:
        """One step any way, never into one's own den. Only the rat swims, and lion and tiger jump."""
        side, species = side_of(animal), species_of(animal)
        ways: list[tuple[Square, tuple[Square, ...]]] = [
            (target, ())
            for target in steps(origin)
            if target != DENS[side] and (target not in WATER or species == "rat")
        ]
        if species in JUMPERS:
            ways += jumps(origin)
        for target, river in ways:
            move = Move(origin, target)
            prey = "".join(enemy for enemy in ANIMALS[1 - side] if not self.spared(animal, enemy, move))
            yield move, target, EMPTY + prey, river

    def legal_moves(self, board: Board, side: Side) -> tuple[Move, ...]:
        moves = [
            move
            for animal in ANIMALS[side]
            if (origin := board.find(animal)) >= 0
            for move, target, allowed, river in self._routes[animal][origin]
            if board[target] in allowed and (not river or all(board[square] == EMPTY for square in river))
        ]
        if self.capture == "forced" and any(board[move.target] != EMPTY for move in moves):
            moves = [move for move in moves if board[move.target] != EMPTY or move.target in DENS]
        return tuple(moves)

    def hungry_animals(self, board: Board, moves: Iterable[Move]) -> list[Square]:
        """Animals with prey in reach: they eat this turn or leave the board."""
        if self.capture != "hungry":
            return []
        return sorted({move.origin for move in moves if board[move.target] != EMPTY})

    def apply(self, facts: Facts, seat: int, move: Move, tell: Tell) -> Facts:
        origin, target = move.origin, move.target
        animal, prey = facts.board[origin], facts.board[target]
        board = _put(facts.board.replace(animal, EMPTY), target, animal)
        left, reached = SQUARE_NAMES[origin], SQUARE_NAMES[target]
        if prey != EMPTY:
            tell("capture", prey=prey, seat=seat, animal=animal, origin=left, target=reached)
            return self._arrive(board, 1 - seat, ())
        tell("move", seat=seat, animal=animal, origin=left, target=reached)
        starved = [] if target in DENS else self.hungry_animals(facts.board, facts.moves)
        for square in starved:
            place = target if square == origin else square
            tell("starve", seat=seat, animal=board[place], square=SQUARE_NAMES[place])
            board = _put(board, place, EMPTY)
        return self._arrive(board, 1 - seat, () if starved else facts.history)

    def _arrive(self, board: Board, side: Side, history: tuple[str, ...]) -> Facts:
        positions = list(history)
        insort(positions, board + "wb"[side])
        return self._facts(board, side, tuple(positions))

    def _facts(self, board: Board, side: Side, history: tuple[str, ...]) -> Facts:
        """Lists the moves, and ends the game if a rule says so. A win comes before a draw."""
        moves = self.legal_moves(board, side)
        position = board + "wb"[side]
        third = bisect_left(history, position) + 2
        outcome = None
        if board[DENS[0]] != EMPTY or board[DENS[1]] != EMPTY:
            outcome = Outcome((int(board[DENS[0]] != EMPTY),), "den")
        elif not _has_animal(board, 1 - side):
            outcome = Outcome((side,), "no_animal")
        elif not moves:
            outcome = Outcome((1 - side,), "no_move" if _has_animal(board, side) else "no_animal")
        elif third < len(history) and history[third] == position:
            outcome = Outcome((), "repetition")
        elif len(history) > QUIET_PLIES:
            outcome = Outcome((), "quiet")
        return Facts(board, side, history, () if outcome else moves, outcome)

    def refusal(self, seen: Seen, seat: int, move: Move) -> Text:
        animal, other = seen.board[move.origin], seen.board[move.target]
        if animal == EMPTY:
            return say("refusal.nobody", square=SQUARE_NAMES[move.origin]).showing("shell/no")
        rule, picture = self._broken_rule(seen.board, seat, move)
        values = {"animal": name_of(animal), "other": name_of(other) if other != EMPTY else ""}
        return say(f"refusal.{rule}", **values).showing(picture_of(animal), "shell/no", picture)

    def _broken_rule(self, board: Board, side: Side, move: Move) -> tuple[str, str]:
        """The first rule that an animal's illegal move breaks, and a picture of what is in the way."""
        animal, other = board[move.origin], board[move.target]
        river = dict(jumps(move.origin)).get(move.target)
        if side_of(animal) != side:
            return "not_yours", "shell/hand"
        if move.target in WATER and species_of(animal) != "rat":
            return "water", "jungle/water"
        if river is None and move.target not in steps(move.origin):
            return "one_step", "jungle/paws"
        if river and species_of(animal) not in JUMPERS:
            return "no_jump", "jungle/water"
        if river and any(board[square] != EMPTY for square in river):
            return "blocked", "jungle/rat"
        if move.target == DENS[side]:
            return "own_den", "jungle/den"
        if other == EMPTY:
            return "forced", "jungle/meat"
        return ("friend" if side_of(other) == side else str(self.spared(animal, other, move))), picture_of(other)

    def setup(self, chance: Chance) -> Facts:
        board, side = read_position(START)
        for animal in HANDICAPS[self.settings["handicap"]]:
            board = board.replace(animal, EMPTY)
        return self._arrive(board, side, ())

    def all_moves(self) -> Iterable[Move]:
        return sorted({move for squares in self._routes.values() for routes in squares for move, *_ in routes})

    def outcome(self, facts: Facts) -> Outcome | None:
        return facts.outcome

    def to_move(self, facts: Facts) -> tuple[int, ...]:
        return (facts.turn,)

    def moves(self, facts: Facts, seat: int) -> tuple[Move, ...]:
        return facts.moves if seat == facts.turn else ()

    def observe(self, facts: Facts, seat: int | None) -> Seen:
        return Seen(facts.board, facts.turn, facts.history)

    def sample(self, seen: Seen, seat: int | None, rng: random.Random) -> Facts:
        return self._facts(*seen)

    def parse(self, notation: str) -> Move | None:
        return read_move(notation)

    def read(self, text: str, chance: Chance) -> Facts:
        return self._arrive(*read_position(text), ())

    def write(self, facts: Facts) -> str:
        return write_position(facts.board, facts.turn)


def _put(board: Board, square: Square, letter: str) -> Board:
    return board[:square] + letter + board[square + 1 :]


def _has_animal(board: Board, side: Side) -> bool:
    return any(map(board.__contains__, ANIMALS[side]))
