"""The coach's opinion of a decision: what it cost by the hard bot's figures, if that has a plain cause."""

from collections.abc import Sequence
from typing import cast

from ludotheque import View
from ludotheque.games.animals.presenting import sign
from ludotheque.games.rummy.bots.levels import hard_budget
from ludotheque.games.rummy.bots.outlook import GOING_OUT
from ludotheque.games.rummy.bots.planning import MeldPlanner, Turn
from ludotheque.games.rummy.hints.reasons import (
    CLEAR_GIFT,
    DISCARD,
    MELD,
    NO,
    TROPHY,
    Reason,
    drawn,
    first_card_reason,
    kept_for,
    named,
    turn_reason,
    use_to_rival,
)
from ludotheque.games.rummy.rules.facts import DRAW, Meld, Move
from ludotheque.games.rummy.rules.game import Rummy
from ludotheque.games.rummy.rules.wording import kind_text, pictures
from ludotheque.kit import Budget
from ludotheque.kit.hints import Mistake

LEAST_LOSS = 0.75
"""In expected points. A smaller loss is not worth telling."""
OUT_NOW = GOING_OUT - 2
"""The cost of going out in this turn: less than that of any hand that waits for the next."""


def judge(view: View, played: Sequence[Move]) -> Mistake | None:
    planner = MeldPlanner(cast(Rummy, view.game.rules), view.seen)
    return _judge_turn(planner, played) if view.seen.drawn else _judge_first_card(planner, played[0])


def _mistake(loss: float, better: Sequence[Move], worse: Reason, why: Reason) -> Mistake:
    return Mistake(loss, better, worse.text("moment.worse"), why.text("moment.better"))


def _judge_first_card(planner: MeldPlanner, played: Move) -> Mistake | None:
    choice, book = planner.draw_or_take(), planner.book
    loss, top = abs(choice.taking - choice.drawing), book.bit[planner.seen.discards[-1]]
    if played == choice.move or loss < LEAST_LOSS:
        return None
    shown = [*drawn(book, top), NO, sign("pile")] if played == DRAW else [*drawn(book, top), "shell/hand"]
    worse = Reason(played.verb, shown, {"card": named(book, top)})
    return _mistake(loss, [choice.move], worse, first_card_reason(planner, choice))


def _judge_turn(planner: MeldPlanner, played: Sequence[Move]) -> Mistake | None:
    best, actual = planner.best_turn(hard_budget(Budget())), _best_after(planner, played)
    better = planner.first_moves(best)
    if list(better) == list(played) or not actual.hand:
        return None
    loss = planner.whole_cost(actual) - (planner.whole_cost(best) if best.hand else OUT_NOW)
    worse = _cause(planner, actual, best) if loss >= LEAST_LOSS else None
    return _mistake(loss, better, worse, turn_reason(planner, best)) if worse else None


def _best_after(planner: MeldPlanner, played: Sequence[Move]) -> Turn:
    """The best turn that starts with these moves, so that a later slip is not blamed on them."""
    first, start = played[0], planner.start
    if first.verb == "discard":
        card = planner.book.mask(first.cards)
        return (
            next(it for it in planner.turns(start) if it.discard == card) if card != start.hand else Turn(start, card)
        )
    step: Meld | Move = first
    if first.verb not in ("add", "swap"):
        begun = planner.seen.draft or Meld(first.kind, planner.seat, ())
        step = begun._replace(cards=begun.cards + tuple(card for move in played for card in move.cards))
    return planner.best_turn(hard_budget(Budget()), planner.then(start, step))


def _cause(planner: MeldPlanner, actual: Turn, best: Turn) -> Reason | None:
    """What a turn did worse than the best one."""
    book = planner.book
    if not best.hand:
        return Reason("out", [NO, TROPHY])
    if not actual.plan.steps:
        return _discard_cause(planner, actual, best)
    shown = pictures(book, actual.plan.steps[0].cards)
    if actual.hand.bit_count() > best.hand.bit_count():
        return Reason("fewer", [*shown, "shell/hand"], {"count": actual.hand.bit_count() - best.hand.bit_count()})
    later, best_later = (planner.later_cost(turn.hand, turn.plan.melds) for turn in (actual, best))
    return Reason("spoiled", [*shown, NO]) if later - best_later >= LEAST_LOSS else None


def _discard_cause(planner: MeldPlanner, actual: Turn, best: Turn) -> Reason | None:
    book, card = planner.book, actual.discard
    shown, values = drawn(book, card), {"card": named(book, card)}
    if card & book.jokers:
        return Reason("joker_given", [*shown, DISCARD], values)
    if best.plan.steps:
        return Reason("unlaid", [NO, MELD], values)
    if best.discard & book.jokers:
        return Reason("joker_kept", [*drawn(book, best.discard), "shell/warning"], {"card": named(book, best.discard)})
    later, best_later = (planner.later_cost(turn.hand, turn.plan.melds) for turn in (actual, best))
    if actual.gift > best.gift + CLEAR_GIFT and actual.cost - best.cost > later - best_later:
        use = use_to_rival(planner, actual)
        return Reason(f"gift.{use.key}", [it for it in use.pictures if it != NO], use.values)
    if kept := kept_for(planner, planner.hand, holding=card):
        shown = [*drawn(book, kept.cards ^ card), *shown, DISCARD]
        return Reason("broke", shown, {**values, "kind": kind_text(kept.kind)})
    return None
