"""Which rule an illegal move breaks. None of them depends on whether a plank is long enough."""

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
