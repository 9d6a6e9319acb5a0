"""Dragon Delta's bots. Each follows a route to its goal, and none tries a plank that it believes too short."""

import math
import random
from typing import cast

from ludotheque.bots.budget import Budget
from ludotheque.core.events import silently
from ludotheque.core.state import View
from ludotheque.games.delta.aims import ranked
from ludotheque.games.delta.guesses import SABOTAGE, SPREAD, Candidate, consistent, drawn, leader, several_drawn
from ludotheque.games.delta.pieces import DOUBLE_CARDS, PLANK_CARDS, STONE_CARDS, Move
from ludotheque.games.delta.plans import DROWNING, Line, after_card
from ludotheque.games.delta.rehearsal import best_of, chances, guessed
from ludotheque.games.delta.rounds import Programmes, Seen
from ludotheque.games.delta.routes import best_route
from ludotheque.games.delta.rules import Delta

EYE = 0.05
"""The easy bot's usual error on the width of a gap."""
WHIM = 0.25
"""How often the easy bot lays a card without thinking ahead."""
PATIENCE = 3
"""After so many rounds a bot varies its programmes more, to get out of a deadlock."""
TARGETS = 5
"""How many targets of a card are compared."""
WASTE = 0.35
PLAYOUTS = 360
"""Divided by the number of players: the rounds that the hard bot rehearses for a card, unless `work` says otherwise."""
HARD_WIDTH = 8


def easy(view: View, rng: random.Random, budget: Budget) -> Move:
    """Looks one card ahead, watches nobody, and judges planks by eye."""
    rules, seen, seat = _parts(view)
    if seen.actor is None:
        return Move("card", _easy_card(rules, seen, seat, rng))
    route = best_route(rules.actions, seen.layout, seat)
    move = ranked(rules.actions, seen.layout, view.moves(), route)[0]
    if move.verb != "plank":
        return move
    width, lengths = rules.river.width(move.target) * rng.gauss(1, EYE), rules.river.chart.planks
    sizes = [size for size, _ in seen.reserves[seat] if lengths[size - 1] >= width]
    return move._replace(size=min(sizes, default=move.size))


def _easy_card(rules: Delta, seen: Seen, seat: int, rng: random.Random) -> str:
    laid = seen.known(seat)
    line = Line(seen.layout, best_route(rules.actions, seen.layout, seat))
    for card in laid:
        line = after_card(rules, line, seat, card)
    hand = rules.next_cards(seat, laid)
    costs = {card: after_card(rules, line, seat, card).cost for card in rng.sample(hand, len(hand))}
    harmless = [card for card, cost in costs.items() if cost <= line.cost]
    return harmless[0] if harmless and rng.random() < WHIM else min(costs, key=costs.__getitem__)


def medium(view: View, rng: random.Random, budget: Budget) -> Move:
    """Plans a whole programme, sends its dragon at the leader, and aims each card with the next ones in mind."""
    rules, seen, seat = _parts(view)
    if seen.actor is None:
        laid = seen.known(seat)
        return Move("card", drawn(consistent(rules, seen.layout, seat, laid), rng, spread_at(seen))[len(laid)])
    return likely_targets(view)[0]


def hard(view: View, rng: random.Random, budget: Budget) -> Move:
    """Rehearses its best programmes and targets against what the others are likely to have laid."""
    rules, seen, seat = _parts(view)
    work = budget.work or PLAYOUTS // rules.players
    breadth = max(2, work // 7)

    def guess() -> Programmes:
        return guessed(rules, seen, seat, rng)

    def with_programme(choice: Candidate, programmes: Programmes) -> float:
        programmes = (*programmes[:seat], choice.cards, *programmes[seat + 1 :])
        return chances(rules, rules.turn_up_first(seen.layout, seen.round, programmes, silently), seat, seen)

    def with_target(move: Move, programmes: Programmes) -> float:
        return chances(rules, rules.apply(rules.supposing(seen, programmes), seat, move, silently), seat, seen)

    if seen.actor is not None:
        targets = likely_targets(view)[:breadth]
        budget = Budget(budget.seconds, min(work, 12 * len(targets)))
        return targets[0] if len(targets) == 1 else best_of(targets, guess, with_target, budget)
    laid = seen.known(seat)
    choices = consistent(rules, seen.layout, seat, laid, HARD_WIDTH)
    choices = several_drawn(choices, rng, spread_at(seen))[:breadth]
    if len({choice.cards[len(laid)] for choice in choices}) > 1:
        choices = [best_of(choices, guess, with_programme, Budget(budget.seconds, work))]
    return Move("card", choices[0].cards[len(laid)])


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
        line = Line(after, best_route(actions, after, seat))
        now, harm = line.cost, best_route(actions, after, rival).cost - theirs.cost
        if card in DOUBLE_CARDS and not seen.second_half:
            line = after_card(rules, line, seat, card, halves=1)
        for later in cards[seen.slot :]:
            line = after_card(rules, line, seat, later)
        return round((now + line.cost) / 2 - SABOTAGE * min(harm, 3) / (rules.players - 1), 3)

    costs = {move: cost(move) for move in ranked(actions, layout, view.moves(), route, theirs)[:TARGETS]}
    # A win needs no second thought, and nor does a stone or a plank that would plainly be wasted.
    bar = min(costs.values()) + (WASTE if card in (*STONE_CARDS, *PLANK_CARDS) else DROWNING)
    return sorted((move for move in costs if costs[move] <= bar), key=costs.__getitem__)


def spread_at(seen: Seen) -> float:
    return SPREAD * min(3, max(1, seen.round / PATIENCE))


def _parts(view: View) -> tuple[Delta, Seen, int]:
    assert view.seat is not None
    return cast(Delta, view.game.rules), view.seen, view.seat
