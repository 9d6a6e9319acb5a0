"""Where the cards lie. A card is its place in the deck."""

from typing import NamedTuple, TypeAlias

from ludotheque.kit import Chance

Cards: TypeAlias = tuple[int, ...]
Seats: TypeAlias = tuple[int, ...]


class Heap(NamedTuple):
    """Cards in no order: those that everyone saw, and those that nobody did."""

    face_up: Cards = ()
    face_down: Cards = ()

    @property
    def cards(self) -> Cards:
        return self.face_up + self.face_down

    def plus(self, other: "Heap") -> "Heap":
        return Heap(tuple(sorted(self.face_up + other.face_up)), tuple(sorted(self.face_down + other.face_down)))


class Battle(NamedTuple):
    """The first of two simultaneous battles waits for the other with its winner alone as fighter, or with nobody."""

    fighters: Seats
    pot: Heap
    fresh: bool = True
    """Whether each fighter has still to add a card face down."""


class Facts(NamedTuple):
    piles: tuple[Cards, ...]
    """Top card first."""
    face_up: tuple[int | None, ...]
    """Each seat's card in the reveal that is under way."""
    battles: tuple[Battle, ...]
    """The battle being fought, then the other if there are two."""
    gone: Heap
    reveals: int
    idle: int
    """The reveals in a row in which all cards went back."""
    stalled: bool
    """Whether the game stopped because no two players' animals can meet."""
    chance: Chance

    @property
    def in_reveal(self) -> Seats:
        """Who turns up a card for the present reveal: the fighters, or else everyone who is left."""
        if self.battles:
            return self.battles[0].fighters
        return tuple(seat for seat, pile in enumerate(self.piles) if pile or self.face_up[seat] is not None)


class SeenHeap(NamedTuple):
    face_up: tuple[str, ...]
    face_down: int

    @property
    def size(self) -> int:
        return len(self.face_up) + self.face_down


class SeenBattle(NamedTuple):
    fighters: Seats
    pot: SeenHeap
    fresh: bool


class Seen(NamedTuple):
    """The facts with cards named by id, and only counted where they lie face down. The same for everyone."""

    pile_sizes: tuple[int, ...]
    face_up: tuple[str | None, ...]
    battles: tuple[SeenBattle, ...]
    gone: SeenHeap
    reveals: int
    idle: int
    stalled: bool
