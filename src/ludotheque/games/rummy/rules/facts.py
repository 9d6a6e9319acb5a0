"""What a game of Safari Rummy is made of, and what a seat sees of it."""

from typing import NamedTuple

from ludotheque.games.rummy.rules.melds import Cards
from ludotheque.kit import Catalog, Chance

say = Catalog("ludotheque.games.rummy")

HAND = 10
MELDS_EACH = 3
"""Ten cards and the one drawn make no more melds than this."""
JOKER_POINTS = 5
REFILLS = 2
"""The stock is remade so many times: when it runs out once more, the deal ends."""
TURNS = 200
TINY_HAND, TINY_TURNS = 2, 2
LOW, HIGH = ENDS = ("low", "high")


class Move(NamedTuple):
    """A short move: a `verb`, and the ids of the `cards` that it plays.

    A new meld has a `kind`. A move on a meld of the table gives the number of that `meld`, from 1 in the order in which
    they were laid, and may name its low or high `end`.
    """

    verb: str
    cards: Cards = ()
    kind: str = ""
    meld: int = 0
    end: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, (self.verb, self.kind, *self.cards, str(self.meld or ""), self.end)))


DRAW, TAKE, DONE = Move("draw"), Move("take"), Move("done")


class Meld(NamedTuple):
    kind: str
    owner: int
    cards: Cards
    """A run lies from its lowest power, or its fewest diets, which fixes the place of its joker."""


class Score(NamedTuple):
    """One line of the score sheet."""

    points: tuple[int, ...]
    reason: str
    """`out`, `stock`, `turns` or `blocked`."""
    winner: int | None
    hands: tuple[Cards, ...]
    """The cards that were counted."""


class Facts(NamedTuple):
    hands: tuple[Cards, ...]
    stock: Cards
    """The top card is the last, here and in the discards."""
    discards: Cards
    unseen: tuple[frozenset[str], ...]
    """For each shuffle of this deal, its cards that have not been face up since."""
    turn: int
    sheet: tuple[Score, ...]
    chance: Chance
    melds: tuple[Meld, ...] = ()
    turns: int = 0
    """The turns finished in this deal."""
    drawn: bool = False
    taken: str | None = None
    """The discard taken in this turn."""
    may_meld: bool = True
    draft: Meld | None = None
    """The meld that is being laid."""


class Unseen(NamedTuple):
    """The cards of one shuffle that have not been face up since, and how many of them each seat holds.

    The others, for the last shuffle, are the stock.
    """

    cards: Cards
    held: tuple[int, ...]


class Seen(NamedTuple):
    hand: Cards
    hand_sizes: tuple[int, ...]
    known: tuple[Cards, ...]
    """The cards that everyone saw go to each hand, and that are still there."""
    stock_size: int
    discards: Cards
    unseen: tuple[Unseen, ...]
    turn: int
    sheet: tuple[Score, ...]
    melds: tuple[Meld, ...]
    turns: int
    drawn: bool
    taken: str | None
    may_meld: bool
    draft: Meld | None


def has_melded(melds: tuple[Meld, ...], seat: int) -> bool:
    return any(meld.owner == seat for meld in melds)


def totals(sheet: tuple[Score, ...], players: int) -> tuple[int, ...]:
    return tuple(sum(score.points[seat] for score in sheet) for seat in range(players))
