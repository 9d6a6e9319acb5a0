"""Which rule an illegal move breaks, and why a card is impossible. Neither tells whether a plank is long enough."""

from ludotheque.games.delta.rules.actions import Actions, Layout, bridges_of, reserve_limit
from ludotheque.games.delta.rules.facts import Seen
from ludotheque.games.delta.rules.pieces import (
    DRAGON_OF,
    DRAGONS,
    PAWN_CARDS,
    PLANK_CARDS,
    STONE_CARDS,
    Card,
    Move,
    card_name,
    card_picture,
    say,
)
from ludotheque.games.delta.rules.river import Space
from ludotheque.kit import Text

_CARDS_OF = {"stone": STONE_CARDS, "plank": PLANK_CARDS, "remove": ("remove",), "go": PAWN_CARDS}


def broken_rule(actions: Actions, seen: Seen, seat: int, move: Move) -> Text:
    card, layout = seen.card_in_play(), seen.layout
    if card is None:
        rule, picture = _planning(actions, seen.known(seat), seat, move)
    elif card not in _CARDS_OF.get(move.verb, ()):
        return say("refusal.other_card", card=card_name(card)).showing(card_picture(card), "shell/hand")
    elif move.verb == "stone":
        rule, picture = "stone_there" if move.target in layout.stones else "no_islet", "delta/stone1"
    elif move.verb == "plank":
        rule, picture = _laying(actions, layout, seat, move)
    elif move.verb == "remove":
        rule, picture = _removing(actions, layout, seat, move.target)
    else:
        rule, picture = _going(actions, layout, seat, card, move.target)
    return say(f"refusal.{rule}").showing(picture, "shell/no")


def obstacle(actions: Actions, layout: Layout, seat: int, card: Card) -> str:
    """The `cause` of a card that cannot be carried out."""
    river, bridges = actions.river, bridges_of(actions.river, layout.planks)
    if card in STONE_CARDS:
        return "no_islet"
    if card in PLANK_CARDS:
        if not layout.reserves[seat]:
            return "empty_reserve"
        firm = layout.stones.union(river.villages)
        free = (ends for span, ends in river.ends.items() if span not in bridges.plank_on)
        return "gaps_closed" if any(map(firm.issuperset, free)) else "no_stones"
    if card == "remove":
        if not layout.stones:
            return "empty_river"
        return "reserve_limit" if bridges.plank_on.keys() - layout.pawns else "all_in_use"
    nearby = actions.adjacent(bridges, layout.pawns[seat])
    if card == "jump":
        return "no_landing" if any(space in layout.pawns for space in nearby.keys() - river.villages) else "no_pawn"
    if actions.ways(layout, seat, "move1"):
        return "no_second_step"
    return "pawns_in_the_way" if nearby else "no_plank"


def _planning(actions: Actions, programme: tuple[Card, ...], seat: int, move: Move) -> tuple[str, str]:
    if move.verb != "card":
        return "plan_first", "delta/cards"
    if move.target in programme:
        return "card_laid", card_picture(move.target)
    held = DRAGONS & {DRAGON_OF[home] for home in actions.homes if home != actions.homes[seat]}
    return "one_dragon" if move.target in held else "no_such_dragon", "delta/dragon"


def _laying(actions: Actions, layout: Layout, seat: int, move: Move) -> tuple[str, str]:
    river, span = actions.river, move.target
    plank_on = bridges_of(river, layout.planks).plank_on
    if all(plank.size != move.size for plank in layout.reserves[seat]):
        return "not_in_reserve", "delta/plank1"
    if span not in river.ends:
        return "two_villages" if set(span.split("-")) <= set(river.villages) else "too_far", "delta/plank1"
    if any(end not in layout.stones and end not in river.villages for end in river.ends[span]):
        return "needs_stones", "delta/stone2"
    if span in plank_on:
        return "plank_there", "delta/plank1"
    if any(other in plank_on for other in river.crossing[span]):
        return "crossing", "delta/crossing"
    return "stone_full", "delta/full"


def _removing(actions: Actions, layout: Layout, seat: int, place: str) -> tuple[str, str]:
    plank = bridges_of(actions.river, layout.planks).plank_on.get(place)
    if place in layout.stones:
        return "stone_in_use", "delta/full"
    if plank is None:
        return "nothing_there", "delta/remove"
    if place in layout.pawns:
        return "pawn_on_it", "delta/pawn"
    return str(reserve_limit(layout.reserves[seat], plank)), "delta/plank2"


def _going(actions: Actions, layout: Layout, seat: int, card: Card, space: Space) -> tuple[str, str]:
    if space == layout.pawns[seat]:
        return "stay", card_picture(card)
    if space not in actions.river.villages:
        if space not in bridges_of(actions.river, layout.planks).plank_on:
            return "water", "delta/splash"
        if space in layout.pawns:
            return "one_pawn", "delta/pawn"
    return card, card_picture(card)
