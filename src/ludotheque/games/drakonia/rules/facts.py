"""A moment of the game, whole and as one seat sees it, and the moves between moments."""

from typing import Literal, NamedTuple, TypeAlias

from ludotheque import Outcome
from ludotheque.games.drakonia.rules.road import Place, Road
from ludotheque.kit import Chance

HAND_LIMIT = 4
SEAT_LETTERS = "abcdef"

Step: TypeAlias = Literal["start", "cards", "targets", "retreat", "spells", "exchange", "exchanged"]
"""How far a turn has gone: nothing done; a hero entered or a card played; a card's targets being chosen; a retreat
made; a spell changed; an exchange still drawing; an exchange drawn."""


class Move(NamedTuple):
    """A `verb`, and `what` it names: a class, a card or a hero. Only `hide` names a `mage` too."""

    verb: str
    what: str = ""
    mage: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.what} by {self.mage}" if self.mage else f"{self.verb} {self.what}".rstrip()


CONFIRM, EXCHANGE, END = Move("confirm"), Move("exchange"), Move("end")


class Back(NamedTuple):
    """What everyone knows of a card in a hand: its class, and how often its pile had been remade when it was drawn."""

    klass: str
    shuffle: int


class Held(NamedTuple):
    back: Back
    card: str


class Play(NamedTuple):
    """A card whose hero and targets are being chosen. It is its player's secret until it is confirmed."""

    card: str
    actor: Place | None = None
    chosen: tuple[Place, ...] = ()


class Facts(NamedTuple):
    """Reserves, piles, discards and shuffles go by class. Hands and discards are sorted; a pile's top comes first."""

    road: Road
    reserves: tuple[tuple[int, ...], ...]
    hands: tuple[tuple[Held, ...], ...]
    piles: tuple[tuple[str, ...], ...]
    discards: tuple[tuple[str, ...], ...]
    shuffles: tuple[int, ...]
    chance: Chance
    turn: int = 0
    round: int = 1
    step: Step = "start"
    play: Play | None = None
    owed: int = 0
    """The cards that an exchange has still to draw."""
    changed: frozenset[Place] = frozenset()
    """The mages that have changed their spell this turn."""
    outcome: Outcome | None = None


class Seen(NamedTuple):
    road: Road
    reserves: tuple[tuple[int, ...], ...]
    scores: tuple[float, ...]
    hand: tuple[str, ...]
    backs: tuple[tuple[Back, ...], ...]
    pile_sizes: tuple[int, ...]
    discards: tuple[tuple[str, ...], ...]
    shuffles: tuple[int, ...]
    unseen: tuple[Held, ...]
    """The cards of the piles and of the other hands, all mixed and sorted: what counting the discards tells."""
    turn: int
    round: int
    step: Step
    play: Play | None
    owed: int
    changed: frozenset[Place]
