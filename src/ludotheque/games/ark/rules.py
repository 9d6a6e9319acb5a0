"""The rules of Noah's Ark: swap cards until no two neighbours are in conflict."""

import random
import re
from collections.abc import Iterable
from typing import ClassVar, NamedTuple, cast

from ludotheque import Error, Outcome, State
from ludotheque.core.sentences import quoted
from ludotheque.games.animals.cards import Card, Deck
from ludotheque.games.animals.components.options import DECK, ENCOUNTERS
from ludotheque.games.ark.grid import (
    LAYOUTS,
    NEIGHBOURS,
    PLACE_NAMES,
    PLACES,
    SWAP_NAMED,
    WHOLE,
    Grid,
    Pair,
    Swap,
    swapped,
)
from ludotheque.games.ark.neighbours import Neighbours
from ludotheque.kit import Catalog, Chance, Choice, Number, Rules, Settings, Tell, Text

say = Catalog("ludotheque.games.ark")

_MOST_SHUFFLES = 5_000
_PLACE = r"([a-f](?:10|[1-9]))"


class Facts(NamedTuple):
    grid: Grid
    swaps: int
    conflicts: tuple[Pair, ...]


class Seen(NamedTuple):
    grid: tuple[str, ...]
    """The ids, row by row."""
    swaps: int
    conflicts: tuple[tuple[str, str], ...]


class ArkState(State):
    __slots__ = ()

    @property
    def conflicts(self) -> tuple[tuple[str, str], ...]:
        """The pairs in conflict, as ids: the left or upper card first."""
        return cast(Ark, self.game.rules).observe(self.facts, None).conflicts


class Ark(Rules[Facts, Seen, Swap]):
    id = "ark"
    say = say
    shelf = 70
    player_counts = range(1, 2)
    default_players = 1
    options = (
        Choice("mode", "rows", tuple(NEIGHBOURS), required=True),
        Number("swaps", 1000, 1, 10_000, required=True),
        Number("puzzle", 0, 0, 99_999_999, required=True),
        Choice("size", "6x10", tuple(LAYOUTS), omit_default=True),
        DECK,
        ENCOUNTERS,
    )
    presets: ClassVar = {"small": {"size": "4x4"}}
    state_type = ArkState

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.mode: str = settings["mode"]
        self.most_swaps: int = settings["swaps"]
        self.puzzle: int = settings["puzzle"]
        self.deck: Deck = settings["deck"]
        if len(self.deck) != len(PLACES):
            raise Error(say("deck.size", found=len(self.deck)))
        self.layout = LAYOUTS[settings["size"]]
        self.neighbours = Neighbours(self.deck, settings["encounters"], self.mode, self.layout)
        self._ids = [card.id for card in self.deck]
        self._numbers = {card.id: number for number, card in enumerate(self.deck)}

    def setup(self, chance: Chance) -> Facts:
        """A shuffle that is not already solved. A numbered puzzle is the same whatever the seed."""
        chance = Chance(self.puzzle) if self.puzzle else chance
        for _ in range(_MOST_SHUFFLES):
            cards, chance = chance.shuffled(PLACES)
            if self.layout is not WHOLE:
                cards, chance = chance.shuffled(self.neighbours.lodge(cards))
            facts = self._facts(self.layout.grid_with(cards), 0)
            if facts.conflicts:
                return facts
        raise Error(say("deck.peaceful"))

    def _facts(self, grid: Grid, swaps: int) -> Facts:
        return Facts(grid, swaps, tuple(self.neighbours.evaluate(grid).conflicts))

    def all_moves(self) -> Iterable[Swap]:
        return self.layout.swaps

    def outcome(self, facts: Facts) -> Outcome | None:
        if not facts.conflicts:
            return Outcome((0,), "peace", (facts.swaps,))
        if facts.swaps >= self.most_swaps:
            return Outcome((), "swaps", (facts.swaps,), truncated=True)
        return None

    def to_move(self, facts: Facts) -> tuple[int, ...]:
        return (0,)

    def moves(self, facts: Facts, seat: int) -> tuple[Swap, ...]:
        return self.layout.swaps

    def apply(self, facts: Facts, seat: int, move: Swap, tell: Tell) -> Facts:
        after = self._facts(swapped(facts.grid, move), facts.swaps + 1)
        cards, places = [self._ids[facts.grid[place]] for place in move], [PLACE_NAMES[place] for place in move]
        tell("swap", cards=cards, places=places, before=len(facts.conflicts), after=len(after.conflicts))
        return after

    def observe(self, facts: Facts, seat: int | None) -> Seen:
        ids, grid = self._ids, facts.grid
        conflicts = tuple((ids[grid[first]], ids[grid[second]]) for first, second in facts.conflicts)
        return Seen(self.ids_of(grid), facts.swaps, conflicts)

    def sample(self, seen: Seen, seat: int | None, rng: random.Random) -> Facts:
        return self._facts(self.grid_of(seen.grid), seen.swaps)

    def refusal(self, seen: Seen, seat: int, move: Swap) -> Text:
        if outside := [PLACE_NAMES[place] for place in move if place not in self.layout.places]:
            return say("refusal.outside", place=outside[0]).showing("shell/no", "ark/swap")
        return say("refusal.itself").showing("shell/no", "ark/swap")

    def parse(self, notation: str) -> Swap | None:
        if notation in SWAP_NAMED:
            return SWAP_NAMED[notation]
        places = re.fullmatch(rf"{_PLACE}\s*-?\s*{_PLACE}", " ".join(notation.lower().split()))
        return Swap.of(*map(PLACE_NAMES.index, places.groups())) if places else None

    def read(self, text: str, chance: Chance) -> Facts:
        ids = re.findall(r"[^\s,;/\ufeff]+", text.lower())
        for place, word in enumerate(ids):
            if word not in self._numbers:
                raise Error(say("position.unknown", value=quoted(word)))
            if ids.index(word) != place:
                raise Error(say("position.twice", value=word))
        missing = [word for word in self._ids if word not in ids]
        if self.layout is not WHOLE and len(ids) != len(self.layout.places):
            raise Error(say("position.count", found=len(ids), places=len(self.layout.places)))
        if self.layout is WHOLE and missing:
            raise Error(say("position.missing", found=len(ids), value=missing[0]))
        return self._facts(self.grid_of(ids), 0)

    def write(self, facts: Facts) -> str:
        return " ".join(self.ids_of(facts.grid))

    def grid_of(self, ids: Iterable[str]) -> Grid:
        return self.layout.grid_with([self._numbers[card] for card in ids])

    def ids_of(self, grid: Grid) -> tuple[str, ...]:
        return tuple([self._ids[grid[place]] for place in self.layout.places])

    def card_named(self, card_id: str) -> Card:
        return self.deck[self._numbers[card_id]]
