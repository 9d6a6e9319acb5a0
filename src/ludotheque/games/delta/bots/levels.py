"""Dragon Delta's bots. Each follows a route to its goal, and none tries a plank that it believes too short."""

import math
import random
from functools import partial
from typing import cast

from ludotheque import View
from ludotheque.core.events import silently
from ludotheque.games.delta.bots.opponents import RIVAL_WEIGHT, consistent, drawn, guessed, leader, spread_at
from ludotheque.games.delta.bots.plans import SUNK_PLANK, Prefix, after_card
from ludotheque.games.delta.bots.programmes import hard_programme
from ludotheque.games.delta.bots.routes import best_route
from ludotheque.games.delta.bots.search import best_target
from ludotheque.games.delta.bots.targets import ranked, winning
from ludotheque.games.delta.rules.facts import Seen
from ludotheque.games.delta.rules.game import Delta
from ludotheque.games.delta.rules.pieces import DOUBLE_CARDS, PLANK_CARDS, STONE_CARDS, Move
from ludotheque.kit import Bots, Budget
from ludotheque.kit.bots import Memory

WIDTH_ERROR = 0.05
"""The easy bot's usual error on the width of a gap."""
RANDOM_SHARE = 0.25
"""How often the easy bot lays a card without thinking ahead."""
TARGETS = 5
"""How many targets of a card are compared."""
WASTE = 0.35
NO_MEMORY = Memory()


def easy(view: View, rng: random.Random, budget: Budget) -> Move:
    """Looks one card ahead, watches nobody, and estimates widths with an error."""
    rules, seen, seat = _parts(view)
    if seen.actor is None:
        return Move("card", _easy_card(rules, seen, seat, rng))
    route = best_route(rules.actions, seen.layout, seat)
    move = ranked(rules.actions, seen.layout, view.moves(), route)[0]
    if move.verb != "plank":
        return move
    width, lengths = rules.river.width(move.target) * rng.gauss(1, WIDTH_ERROR), rules.river.board.planks
    sizes = [size for size, _ in seen.reserves[seat] if lengths[size - 1] >= width]
    return move._replace(size=min(sizes, default=move.size))


def _easy_card(rules: Delta, seen: Seen, seat: int, rng: random.Random) -> str:
    laid = seen.known(seat)
    prefix = Prefix(seen.layout, best_route(rules.actions, seen.layout, seat))
    for card in laid:
        prefix = after_card(rules, prefix, seat, card)
    hand = rules.next_cards(seat, laid)
    costs = {card: after_card(rules, prefix, seat, card).cost for card in rng.sample(hand, len(hand))}
    harmless = [card for card, cost in costs.items() if cost <= prefix.cost]
    return harmless[0] if harmless and rng.random() < RANDOM_SHARE else min(costs, key=costs.__getitem__)


def medium(view: View, rng: random.Random, budget: Budget) -> Move:
    """Plans a whole programme, sends its dragon at the leader, and aims each card with the next ones in mind."""
    rules, seen, seat = _parts(view)
    if seen.actor is None:
        laid = seen.known(seat)
        return Move("card", drawn(consistent(rules, seen.layout, seat, laid), rng, spread_at(seen))[len(laid)])
    return likely_targets(view)[0]


def hard(view: View, rng: random.Random, budget: Budget, memory: Memory = NO_MEMORY) -> Move:
    """Simulates programmes and targets against what the others may have laid."""
    rules, seen, seat = _parts(view)
    if seen.actor is not None:
        if win := winning(rules.actions, seat, view.moves()):
            return win
        return best_target(rules, seen, seat, likely_targets(view), partial(guessed, rules, seen, seat, rng), budget)
    return Move("card", hard_programme(rules, seen, seat, rng, budget, memory).cards[len(seen.known(seat))])


def likely_targets(view: View) -> list[Move]:
    """The likeliest targets, best first: by where the rest of the programme then leads, then by the leader's loss."""
    rules, seen, seat = _parts(view)
    actions, layout, cards = rules.actions, seen.layout, seen.known(seat)
    card, rival = cards[seen.slot - 1], leader(rules, layout, seat)
    route, theirs = best_route(actions, layout, seat), best_route(actions, layout, rival)

    def cost(move: Move) -> float:
        if move.verb == "go" and move.target == actions.goals[seat]:
            return -math.inf
        after = actions.carry_out(layout, seat, card, move, silently)
        prefix = Prefix(after, best_route(actions, after, seat))
        now, harm = prefix.cost, best_route(actions, after, rival).cost - theirs.cost
        if card in DOUBLE_CARDS and not seen.second_half:
            prefix = after_card(rules, prefix, seat, card, halves=1)
        for later in cards[seen.slot :]:
            prefix = after_card(rules, prefix, seat, later)
        return round((now + prefix.cost) / 2 - RIVAL_WEIGHT * min(harm, 3) / (rules.players - 1), 3)

    costs = {move: cost(move) for move in ranked(actions, layout, view.moves(), route, theirs)[:TARGETS]}
    # A win needs no comparison, and nor does a stone or a plank that would plainly be wasted.
    bar = min(costs.values()) + (WASTE if card in (*STONE_CARDS, *PLANK_CARDS) else SUNK_PLANK)
    return sorted((move for move in costs if costs[move] <= bar), key=costs.__getitem__)


def _parts(view: View) -> tuple[Delta, Seen, int]:
    assert view.seat is not None
    return cast(Delta, view.game.rules), view.seen, view.seat


def _decision(view: View) -> object:
    """The same for all the cards of a programme, and different for each target."""
    seen: Seen = view.seen
    return seen.round, seen.slot, seen.second_half, seen.pawns, seen.reserves


BLENDS = {"beginner": 0.85, "easy+1": 0.45, "easy+2": 0.8, "medium+1": 0.24, "medium+2": 0.52, "medium+3": 0.78}
BOTS = Bots(easy, medium, hard, blends=BLENDS, decision=_decision, remembering=hard)
