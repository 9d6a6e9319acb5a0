"""The Great Battle as an array."""

from collections.abc import Iterator

from ludotheque.games.battle.rules import GreatBattle
from ludotheque.kit import Encoder, Plane, amounts, marks, number
from ludotheque.kit.encoding import by_row, if_any


def planes(rules: GreatBattle) -> Iterator[Plane]:
    seats, battles, cards, limit = range(rules.players), range(2), [*rules.places], rules.settings["reveals"]
    yield amounts("piles", "Seat", [seats], len(cards), lambda view: enumerate(view.seen.pile_sizes))
    yield marks("face_up", "Seat × card", [seats, cards], lambda view: by_row(map(if_any, view.seen.face_up)))
    yield marks(
        "fighters",
        "Battle × seat",
        [battles, seats],
        lambda view: by_row(battle.fighters for battle in view.seen.battles),
    )
    yield marks(
        "pots",
        "Battle × card at stake face up",
        [battles, cards],
        lambda view: by_row(battle.pot.face_up for battle in view.seen.battles),
    )
    yield amounts(
        "pot_sizes",
        "Battle: all its cards at stake",
        [battles],
        len(cards),
        lambda view: enumerate(battle.pot.size for battle in view.seen.battles),
    )
    yield marks("gone", "Card that left the game face up", [cards], lambda view: view.seen.gone.face_up)
    yield number("reveals", "Reveals so far", limit, lambda view: min(view.seen.reveals, limit))


def longest(rules: GreatBattle) -> int:
    """A battle outlasts the limit, and only chance ends one whose animals keep missing each other: a wide margin."""
    reveals: int = rules.settings["reveals"]
    return rules.players * (reveals + len(rules.deck) ** 2)


ENCODER = Encoder(planes, longest)
