"""The hard bot: it lists the ways to play a whole turn, and evaluates the best against every card it may draw."""

import math
from collections.abc import Hashable, Iterator
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from ludotheque.games.rummy.bots.evaluation import HandEvaluator, Remainder, bits
from ludotheque.games.rummy.rules.facts import DRAW, TAKE, Meld, Move, Seen, has_melded
from ludotheque.games.rummy.rules.game import Rummy
from ludotheque.games.rummy.rules.melds import Cards, Mask, MeldBook
from ludotheque.games.rummy.rules.notation import laying
from ludotheque.kit import Budget

# Costs are in points: those that the bot expects to score in this deal, less those of a rival.
GOING_OUT = -2.5
DEAD_CARD = 0.5
WAITING_MELD = 0.8
KEPT_JOKER = -0.6
GIFT = 0.2
"""For each card that a rival may be expected to lay on the table's melds, or to meld thanks to the discard."""
JOKER_GIFT = 1.5
HAZARD = {1: (0.0, 1.2), 2: (0.4, 0.1), 3: (0.6, 0.1), 4: (0.2, 0.8), 5: (0.1, 0.7), 6: (0.02, 0.4), 7: (0.0, 0.25)}
"""By a rival's number of cards, the chance that it goes out in its next turn, and how that grows with the share of the
hidden cards that the table accepts. Rounded from games between medium bots."""

MOST_PLANS = 1500
MOST_RANKED = 60


class MeldPlan(NamedTuple):
    """Some laying within one turn: the first move to make, and what it all leads to."""

    first: Move | None
    hand: Mask
    melds: tuple[Meld, ...]
    may_meld: bool


class Turn(NamedTuple):
    """A plan and its discard."""

    first: Move
    hand: Mask
    melds: tuple[Meld, ...]
    cost: float
    """What it costs whatever the next draw."""
    safety: float
    """The chance that there is a next draw."""
    guess: float
    """A quick estimate of the whole cost, to choose the turns to evaluate in full."""


def cost_of(remainder: Remainder) -> float:
    """How far from going out a hand is that has just drawn: one dead card can be discarded, and one meld laid."""
    dead, waiting = max(remainder.dead - 1, 0), max(remainder.melds - 1, 0)
    return DEAD_CARD * dead + WAITING_MELD * waiting if dead or waiting else GOING_OUT


def playable(book: MeldBook, melds: tuple[Meld, ...]) -> tuple[Mask, Mask]:
    """The cards that extend some run, and those that win some joker."""
    extending = swapping = 0
    for kind, _, cards in melds:
        low, high, swap = book.openings(kind, cards)
        extending, swapping = extending | low | high, swapping | swap
    return extending, swapping


def cost_with(book: MeldBook, evaluator: HandEvaluator, melds: tuple[Meld, ...], card: Mask, swapping: Mask) -> float:
    """The cost of a hand that has drawn this card. One that wins a joker is at least as good as the joker."""
    cards = [
        card,
        *([book.mask(card for meld in melds for card in meld.cards) & book.jokers] if card & swapping else []),
    ]
    return min(cost_of(evaluator.after_drawing(card & -card)) for card in cards)


@lru_cache(maxsize=256)
def expected_cost(book: MeldBook, hand: Mask, melds: tuple[Meld, ...], stock: Mask) -> float:
    """The mean cost of a hand after its next draw. The short moves of one turn ask the same questions again."""
    evaluator, swapping = HandEvaluator(book, hand, melds), playable(book, melds)[1]
    return fmean(cost_with(book, evaluator, melds, card, swapping) for card in bits(stock))


class MeldPlanner:
    """One decision of one seat."""

    def __init__(self, rules: Rummy, seen: Seen, seat: int) -> None:
        self.rules, self.book, self.seen, self.seat = rules, rules.book, seen, seat
        self.hand = self.book.mask(seen.hand)
        self.stock = self.book.mask(seen.unseen[-1].cards if seen.stock_size else seen.discards) & ~self.hand
        """The cards that the next draw may bring."""
        self.hidden = self.book.mask(card for unseen in seen.unseen for card in unseen.cards) & ~self.hand
        self.rivals = [(seat + step) % rules.players for step in range(1, rules.players)]
        self.known = [self.book.mask(cards) for cards in seen.known]
        known = self.known[self.rivals[0]]
        self.wanted = sum(card for card in bits(self.hand) if known and self.book.layable(known | card))
        """The cards in hand that make a meld with those that the next player is known to hold."""

    def draw_or_take(self) -> Move:
        book, melds = self.book, self.seen.melds
        top, evaluator = book.bit[self.seen.discards[-1]], HandEvaluator(book, self.hand, melds)
        taking = cost_with(book, evaluator, melds, top, playable(book, melds)[1])
        return TAKE if taking < expected_cost(book, self.hand, melds, self.stock) - 1e-9 else DRAW

    def next_move(self, budget: Budget) -> Move:
        """The first move of the best turn. A unit of work evaluates one turn against every draw."""
        plans = []
        for plan in self._plans():
            if plan.hand.bit_count() <= 1:
                return plan.first or Move("discard", self.book.cards(plan.hand))
            plans.append(plan)
        plans.sort(key=lambda plan: plan.hand.bit_count())
        turns = sorted(
            (turn for plan in plans[:MOST_RANKED] for turn in self._turns(plan)), key=lambda turn: turn.guess
        )

        def cost(turn: Turn) -> float:
            return turn.cost + turn.safety * expected_cost(self.book, turn.hand, turn.melds, self.stock)

        return min((turn for turn, _ in zip(turns, budget.rounds(), strict=False)), key=cost).first

    def _turns(self, plan: MeldPlan) -> Iterator[Turn]:
        """A plan followed by each discard."""
        book, evaluator = self.book, HandEvaluator(self.book, plan.hand, plan.melds)
        extending, swapping = playable(book, plan.melds)
        share = ((extending | swapping) & self.hidden).bit_count() / max(self.hidden.bit_count(), 1)
        gifts = fmean(self._laid_off(rival, plan.melds) for rival in self.rivals)
        for discard in book.cards(plan.hand):
            if discard == self.seen.taken:
                continue
            card = book.bit[discard]
            hand = plan.hand ^ card
            helps = bool(card & (extending | swapping | book.jokers | self.wanted))
            safety = math.prod(
                1 - self._hazard(rival, share, helps and rival == self.rivals[0]) for rival in self.rivals
            )
            cost = (1 - safety) * self.rules.points(book.cards(hand)) + safety * KEPT_JOKER * bool(hand & book.jokers)
            cost += GIFT * (gifts + helps) + JOKER_GIFT * bool(card & (book.jokers | swapping))
            dead, melds = evaluator.remainder(card)
            guess = cost + safety * (DEAD_CARD * dead + WAITING_MELD * max(melds - 1, 0))
            yield Turn(plan.first or Move("discard", (discard,)), hand, plan.melds, cost, safety, guess)

    def _hazard(self, rival: int, share: float, helped: bool) -> float:
        """The chance that a rival goes out before the bot plays again."""
        base, slope = HAZARD.get(self.seen.hand_sizes[rival], (0, 0))
        return min(base + slope * (share + helped * (1 - share) * 0.8), 1)

    def _laid_off(self, rival: int, melds: tuple[Meld, ...]) -> float:
        """How many openings of these melds a rival can be expected to fill."""
        known, hidden = self.known[rival], max(self.hidden.bit_count(), 1)
        unknown = self.seen.hand_sizes[rival] - known.bit_count()
        return sum(
            1 if cards & known else 1 - (1 - (cards & self.hidden).bit_count() / hidden) ** unknown
            for meld in melds
            for cards in self.book.openings(meld.kind, meld.cards)
            if cards
        )

    def _plans(self) -> Iterator[MeldPlan]:
        """Everything that can be laid in what is left of this turn, but for plans that end alike."""
        book, seen = self.book, self.seen
        start = MeldPlan(None, self.hand, seen.melds, seen.may_meld)
        waiting = list(self._completions(start, seen.draft)) if seen.draft else [start]
        met: set[Hashable] = set()
        while waiting and len(met) < MOST_PLANS:
            plan = waiting.pop()
            ending = plan.hand, plan.may_meld, tuple(book.openings(kind, cards) for kind, _, cards in plan.melds)
            if ending not in met:
                met.add(ending)
                yield plan
                waiting += self._steps(plan)

    def _completions(self, plan: MeldPlan, draft: Meld) -> Iterator[MeldPlan]:
        kind, _, laid = draft
        for cards in self.book.completions(kind, laid, plan.hand):
            yield self._melded(plan, laying(kind, cards)[1 + len(laid)], kind, cards)

    def _melded(self, plan: MeldPlan, move: Move, kind: str, cards: Cards) -> MeldPlan:
        melds = (*plan.melds, Meld(kind, self.seat, cards))
        return MeldPlan(plan.first or move, plan.hand & ~self.book.mask(cards), melds, self.rules.any_melds)

    def _steps(self, plan: MeldPlan) -> Iterator[MeldPlan]:
        book = self.book
        if has_melded(plan.melds, self.seat):
            for move in self.rules.table_moves(plan.melds, plan.hand):
                hand = plan.hand ^ book.mask(move.cards)
                yield MeldPlan(plan.first or move, hand, self.rules.table_after(plan.melds, move), plan.may_meld)
        if plan.may_meld:
            # The longest comes last and is met first, so that a run is laid whole rather than short and then extended.
            for kind, cards in sorted(book.layable(plan.hand), key=lambda meld: len(meld[1])):
                yield self._melded(plan, Move("meld", kind=kind), kind, cards)
