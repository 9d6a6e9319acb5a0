"""The rules of Babylon: put a stack on one of the same height or top colour, or lose."""

import random
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import permutations
from string import ascii_lowercase
from typing import NamedTuple

from ludotheque import Error, Outcome
from ludotheque.core.options import Counts
from ludotheque.core.sentences import quoted
from ludotheque.kit import Catalog, Chance, Rules, Settings, Tell, Text

say = Catalog("ludotheque.games.babylon")

COLOURS = ascii_lowercase


class Move(NamedTuple):
    """The stack at `origin` goes on the stack at `target`. Places count from 0, and from 1 in the notation."""

    origin: int
    target: int

    def __str__(self) -> str:
        return f"{self.origin + 1}-{self.target + 1}"


@dataclass(frozen=True, slots=True)
class Stack:
    """Colours are letters from `a`. The buried ones are kept for the eye, but play no part."""

    height: int
    top: str
    tiles: str = field(compare=False)
    """From the bottom up."""

    @classmethod
    def of(cls, tiles: str) -> "Stack":
        return cls(len(tiles), tiles[-1], tiles)


class Facts(NamedTuple):
    stacks: tuple[Stack | None, ...]
    """The stack at each place, if any."""
    turn: int
    moves: tuple[Move, ...]


class Seen(NamedTuple):
    stacks: tuple[Stack | None, ...]
    turn: int


class Babylon(Rules[Facts, Seen, Move]):
    id = "babylon"
    say = say
    shelf = 10
    player_counts = range(2, 3)
    options = (Counts("tiles", (3, 3, 3, 3), most_kinds=16, most_in_all=44, required=True),)

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.tiles = "".join(colour * count for colour, count in zip(COLOURS, settings["tiles"], strict=False))
        places = range(len(self.tiles))
        self._move = [[Move(origin, target) for target in places] for origin in places]

    def setup(self, chance: Chance) -> Facts:
        return self._facts(tuple(map(Stack.of, self.tiles)), 0)

    def _facts(self, stacks: tuple[Stack | None, ...], turn: int) -> Facts:
        standing = [(place, stack.height, stack.top) for place, stack in enumerate(stacks) if stack]
        moves = [
            self._move[origin][target]
            for origin, height, top in standing
            for target, other_height, other_top in standing
            if (height == other_height or top == other_top) and origin != target
        ]
        return Facts(stacks, turn, tuple(moves))

    def all_moves(self) -> Iterable[Move]:
        return (Move(*places) for places in permutations(range(len(self.tiles)), 2))

    def outcome(self, facts: Facts) -> Outcome | None:
        return None if facts.moves else Outcome((1 - facts.turn,), "no_move")

    def to_move(self, facts: Facts) -> tuple[int, ...]:
        return (facts.turn,)

    def moves(self, facts: Facts, seat: int) -> tuple[Move, ...]:
        return facts.moves if seat == facts.turn else ()

    def apply(self, facts: Facts, seat: int, move: Move, tell: Tell) -> Facts:
        stacks = list(facts.stacks)
        moved, below = stacks[move.origin], stacks[move.target]
        assert moved and below
        stacks[move.origin], stacks[move.target] = None, Stack.of(below.tiles + moved.tiles)
        tell("stack", seat=seat, origin=move.origin, target=move.target, moved=moved.tiles, below=below.tiles)
        return self._facts(tuple(stacks), 1 - seat)

    def observe(self, facts: Facts, seat: int | None) -> Seen:
        return Seen(facts.stacks, facts.turn)

    def sample(self, seen: Seen, seat: int | None, rng: random.Random) -> Facts:
        return self._facts(seen.stacks, seen.turn)

    def refusal(self, seen: Seen, seat: int, move: Move) -> Text:
        if move.origin == move.target:
            return say("refusal.itself").showing("shell/no")
        for place in move:
            if place >= len(seen.stacks) or seen.stacks[place] is None:
                return say("refusal.empty", place=place + 1).showing("shell/no")
        return say("refusal.unlike").showing("babylon/same-height", "babylon/same-colour")

    def parse(self, notation: str) -> Move | None:
        places = re.fullmatch(r"\s*([1-9][0-9]?)\s*[-\s]\s*([1-9][0-9]?)\s*", notation)
        return Move(int(places[1]) - 1, int(places[2]) - 1) if places else None

    def read(self, text: str, chance: Chance) -> Facts:
        words = text.lower().split()
        for word in words:
            if not re.fullmatch(r"[a-z]+|-", word):
                raise Error(say("position.word", value=quoted(word)))
        stacks = [None if word == "-" else Stack.of(word) for word in words]
        tiles = "".join(stack.tiles for stack in stacks if stack)
        if Counter(tiles) != Counter(self.tiles) or len(stacks) > len(self.tiles):
            raise Error(say("position.tiles", tiles=self.tiles, count=len(self.tiles)))
        stacks += [None] * (len(self.tiles) - len(stacks))
        # Each move empties one place, so the position tells whose turn it is.
        return self._facts(tuple(stacks), stacks.count(None) % 2)

    def write(self, facts: Facts) -> str:
        return " ".join(stack.tiles if stack else "-" for stack in facts.stacks)
