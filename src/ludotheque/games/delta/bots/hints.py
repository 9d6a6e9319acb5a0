"""The hard bot's programme or target, with a reason taken from the playouts and route costs that it compared."""

import random
from collections import Counter
from statistics import fmean
from typing import cast

from ludotheque import View
from ludotheque.core.events import silently
from ludotheque.games.delta.bots.levels import NO_MEMORY, hard
from ludotheque.games.delta.bots.plans import Cards
from ludotheque.games.delta.bots.programmes import hard_programme
from ludotheque.games.delta.bots.routes import Route, best_route, routes_at
from ludotheque.games.delta.bots.simulation import RoundNode, simulation_at
from ludotheque.games.delta.rules.actions import Layout, bridges_of
from ludotheque.games.delta.rules.facts import Programmes, Seen
from ludotheque.games.delta.rules.game import Delta
from ludotheque.games.delta.rules.pieces import (
    DRAGONS,
    PAWN_CARDS,
    PLANK_CARDS,
    STONE_CARDS,
    Move,
    card_name,
    card_picture,
    say,
)
from ludotheque.games.delta.rules.river import End, Span
from ludotheque.kit import Budget, Player, Text
from ludotheque.kit.hints import Advice, Hints

GUESSES = 40
"""How many guesses a reason rests on. They are drawn as the search drew its own."""
OFTEN = 0.25
"""The share of the playouts in which a crossing, by either side, is worth telling."""
LEAST_ODDS = 0.005
"""A card that adds less to the odds of winning gains nothing."""
LEAST_COST = 0.3
"""A smaller change in a route's cost is only a matter of which plank goes where."""


def advise(view: View, rng: random.Random, budget: Budget) -> Advice:
    rules, seen, seat = cast(Delta, view.game.rules), view.seen, view.seat
    assert seat is not None
    if seen.actor is not None:
        move = hard(view, rng, budget)
        return Advice([move], target_reason(rules, seen, seat, move))
    laid = len(seen.known(seat))
    # As in play, the bot chooses again after each card.
    for count in range(laid + 1, rules.slots + 1):
        answer = hard_programme(rules, seen, seat, rng, budget, NO_MEMORY)
        programmes = (*seen.programmes[:seat], answer.cards[:count], *seen.programmes[seat + 1 :])
        seen = seen._replace(programmes=programmes)
    reason = programme_reason(rules, seen, seat, answer.cards, [answer.guess() for _ in range(GUESSES)])
    return Advice([Move("card", card) for card in answer.cards[laid:]], reason)


class _Playouts:
    """How a programme fares on average against the search's guesses."""

    def __init__(self, rules: Delta, seen: Seen, seat: int, cards: Cards, guesses: list[Programmes]) -> None:
        simulation, actions, seats = simulation_at(rules, seen.layout, seen.oya), rules.actions, range(rules.players)
        ends: list[RoundNode] = [
            simulation.whole_round((*others[:seat], cards, *others[seat + 1 :])) for others in guesses
        ]
        self.odds = fmean(simulation.odds(end)[seat] for end in ends)
        self.crossings = [fmean(end.layout.pawns[it] == actions.goals[it] for end in ends) for it in seats]
        self.costs = [
            fmean(costs) for costs in zip(*(simulation.aiming.costs(end.layout) for end in ends), strict=True)
        ]


def programme_reason(rules: Delta, seen: Seen, seat: int, cards: Cards, guesses: list[Programmes]) -> Text:
    """A crossing, made or stopped, or else the card without which the playouts go worst."""
    goal = _goal(rules, seat)
    whole = _Playouts(rules, seen, seat, cards, guesses)
    if whole.crossings[seat] >= OFTEN:
        return say("hint.cross", goal=goal).showing("delta/pawn", "delta/crossing")
    # A dragon of one's own colour does nothing, and so stands for an empty slot.
    blank = rules.dragon_against[seat]
    without = [
        _Playouts(rules, seen, seat, (*cards[:it], blank, *cards[it + 1 :]), guesses) for it in range(rules.slots)
    ]
    slot = min(range(rules.slots), key=lambda it: without[it].odds)
    card, picture = cards[slot], card_picture(cards[slot])
    for dragon in DRAGONS.intersection(cards):
        rival, place = rules.dragon_against.index(dragon), cards.index(dragon)
        threat = without[place].crossings[rival]
        if threat >= OFTEN and threat > whole.crossings[rival]:
            reason = say("hint.stop", rival=Player(rival), slot=place + 1)
            return reason.showing("delta/dragon", "shell/no", "delta/crossing")
    if whole.odds - without[slot].odds < LEAST_ODDS:
        return say("hint.wait").showing("delta/cards")
    if card in DRAGONS:
        rival = rules.dragon_against.index(card)
        expected = Counter(guess[rival][slot] for guess in guesses if guess[rival][slot] not in DRAGONS)
        theirs = expected.most_common(1)[0][0]
        reason = say("hint.dragon", rival=Player(rival), slot=slot + 1, card=card_name(theirs))
        return reason.showing(picture, "shell/no", card_picture(theirs))
    gains = [cost - own for cost, own in zip(without[slot].costs, whole.costs, strict=True)]
    rival = _most_harmed(gains, seat)
    if -gains[rival] > gains[seat]:
        return say("hint.hinder", rival=Player(rival), slot=slot + 1).showing(picture, "shell/no", "delta/pawn")
    key, count = _use(rules, seen.layout, seat, card)
    return say(f"hint.{key}", slot=slot + 1, count=count, goal=goal).showing(picture, "delta/crossing")


def _use(rules: Delta, layout: Layout, seat: int, card: str) -> tuple[str, int]:
    """What a card does for the seat's route, and how many stones or planks that route lacks."""
    route = best_route(rules.actions, layout, seat)
    stones, gaps = _bare_islets(rules, layout, route), _gaps(layout, route)
    if card in STONE_CARDS and stones:
        return "stones", len(stones)
    if card in PLANK_CARDS and gaps:
        return "planks", len(gaps)
    if card in PAWN_CARDS:
        return "jump" if card == "jump" else "steps", 0
    return "repair" if card == "remove" and gaps else "prepare", 0


def target_reason(rules: Delta, seen: Seen, seat: int, move: Move) -> Text:
    """What a target does to the seat's route, or else to a rival's."""
    actions, before, card, goal = rules.actions, seen.layout, seen.card_in_play(), _goal(rules, seat)
    assert card is not None
    picture, after = card_picture(card), actions.carry_out(before, seat, card, move, silently)
    if after.pawns[seat] == actions.goals[seat]:
        return say("hint.arrive", goal=goal).showing(picture, "delta/crossing")
    if move.verb == "plank" and after.planks == before.planks:
        return say("hint.sink").showing("delta/plank1", "delta/splash")
    old, new = routes_at(actions, before), routes_at(actions, after)
    gains = [was.cost - now.cost for was, now in zip(old, new, strict=True)]
    rival, route = _most_harmed(gains, seat), new[seat]
    harm, ahead = -gains[rival], {place for leg in route.legs for place in leg}
    if move.verb == "stone" and move.target in ahead:
        return say("hint.stone", goal=goal, islet=move.target).showing("delta/stone1", "delta/crossing")
    if move.verb == "plank" and move.target in ahead:
        left = len(_gaps(after, route))
        reason = say("hint.gap", count=left) if left else say("hint.last_gap", goal=goal)
        return reason.showing("delta/plank1", "delta/crossing")
    if move.verb == "go" and gains[seat] > LEAST_COST:
        return say("hint.nearer", goal=goal).showing(picture, "delta/crossing")
    if move.verb == "remove" and gains[seat] > max(LEAST_COST, harm):
        freed = bridges_of(rules.river, before.planks).closed - bridges_of(rules.river, after.planks).closed
        key = "hint.reuse" if freed.isdisjoint(ahead) else "hint.clear"
        return say(key, goal=goal).showing(picture, "delta/plank1", "delta/crossing")
    if harm > LEAST_COST:
        if move.verb != "remove":
            return say("hint.block", rival=Player(rival)).showing(picture, "shell/no", "delta/pawn")
        piece = "stone" if move.target in before.stones else "plank"
        return say(f"hint.their_{piece}", rival=Player(rival)).showing(picture, f"delta/{piece}1", "delta/pawn")
    if move.verb == "stone" and not _bare_islets(rules, before, old[seat]):
        return say("hint.spare_stone", islet=move.target).showing("delta/stone1")
    return say("hint.least_harm").showing(picture)


def _most_harmed(gains: list[float], seat: int) -> int:
    return min((rival for rival in range(len(gains)) if rival != seat), key=gains.__getitem__)


def _bare_islets(rules: Delta, layout: Layout, route: Route) -> list[End]:
    return [end for _, end in route.legs if end in rules.river.islets and end not in layout.stones]


def _gaps(layout: Layout, route: Route) -> list[Span]:
    laid = dict(layout.planks)
    return [span for span, _ in route.legs if span not in laid]


def _goal(rules: Delta, seat: int) -> Text:
    return say(f"village.{rules.actions.goals[seat]}")


HINTS = Hints(advise)
