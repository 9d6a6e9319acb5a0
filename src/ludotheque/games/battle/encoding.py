"""The Great Battle as an array."""

from collections.abc import Iterator

from ludotheque.games.battle.rules import GreatBattle
from ludotheque.kit import Encoder, Plane, amounts, marks, number
from ludotheque.kit.encoding import by_row, from_seat, if_any, part


def planes(rules: GreatBattle) -> Iterator[Plane]:
    seats, battles, cards, limit = from_seat(range(rules.players)), range(2), [*rules.places], rules.settings["reveals"]
    yield amounts("piles", "Seat", [seats], len(cards), part("pile_sizes", enumerate))
    yield marks("face_up", "Seat × card", [seats, cards], part("face_up", lambda shown: by_row(map(if_any, shown))))
    yield marks(
        "fighters",
        "Battle × seat",
        [battles, seats],
        part("battles", lambda going: by_row(it.fighters for it in going)),
    )
    yield marks(
        "pots",
        "Battle × card at stake face up",
        [battles, cards],
        part("battles", lambda going: by_row(it.pot.face_up for it in going)),
    )
    yield amounts(
        "pot_sizes",
        "Battle: all its cards at stake",
        [battles],
        len(cards),
        part("battles", lambda going: enumerate(it.pot.size for it in going)),
    )
    yield marks("gone", "Card that left the game face up", [cards], part("gone.face_up"))
    yield number("reveals", "Reveals so far", limit, lambda view: min(view.seen.reveals, limit))


def longest(rules: GreatBattle) -> int:
    """A battle outlasts the limit, and only chance ends one whose animals keep missing each other: a wide margin."""
    reveals: int = rules.settings["reveals"]
    return rules.players * (reveals + len(rules.deck) ** 2)


ENCODER = Encoder(planes, longest)
