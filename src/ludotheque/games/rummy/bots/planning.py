"""The hard bot: it lists the ways to play a whole turn, and evaluates the best against every card it may draw."""

import math
from collections.abc import Hashable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from ludotheque.games.rummy.bots.evaluation import HandEvaluator, bits
from ludotheque.games.rummy.bots.outlook import DEAD_CARD, WAITING_MELD, Outlook, SquareOutlook, expected_cost, playable
from ludotheque.games.rummy.bots.squares import chance_to_complete
from ludotheque.games.rummy.rules.facts import DRAW, TAKE, Meld, Move, Seen, has_melded
from ludotheque.games.rummy.rules.game import Rummy
from ludotheque.games.rummy.rules.melds import Mask
from ludotheque.games.rummy.rules.notation import laying
from ludotheque.kit import Budget

# Costs are in points, as in `outlook`.
KEPT_JOKER = -0.6
GIFT = 0.2
"""For each card that a rival may be expected to lay on the table's melds, or to meld thanks to the discard."""
JOKER_GIFT = 1.5
SQUARE_GIFT = 1.0
"""For a discard that completes the square which the next player must lay first."""
HAZARD = {1: (0.0, 1.2), 2: (0.4, 0.1), 3: (0.6, 0.1), 4: (0.2, 0.8), 5: (0.1, 0.7), 6: (0.02, 0.4), 7: (0.0, 0.25)}
"""By a rival's number of cards, the chance that it goes out in its next turn, and how that grows with the share of the
hidden cards that the table accepts. Rounded from games between medium bots."""

MOST_PLANS = 1500
MOST_RANKED = 60


class MeldPlan(NamedTuple):
    """Some laying within one turn: its steps, which are whole melds and moves on the table, and what they lead to."""

    steps: tuple[Meld | Move, ...]
    hand: Mask
    melds: tuple[Meld, ...]
    may_meld: bool


class Turn(NamedTuple):
    """A plan and its discard."""

    plan: MeldPlan
    discard: Mask
    cost: float = 0
    """What it costs whatever the next draw."""
    gift: float = 0
    """The part of that which is the discard's use to the next player."""
    safety: float = 0
    """The chance that there is a next draw."""
    guess: float = 0
    """A quick estimate of the whole cost, to choose the turns to evaluate in full."""

    @property
    def hand(self) -> Mask:
        return self.plan.hand ^ self.discard


class FirstCard(NamedTuple):
    """The choice that starts a turn, with the cost of the hand after each move."""

    outlook: Outlook
    taking: float
    drawing: float

    @property
    def move(self) -> Move:
        return TAKE if self.taking < self.drawing - 1e-9 else DRAW


class MeldPlanner:
    """One decision of the seat whose turn it is."""

    def __init__(self, rules: Rummy, seen: Seen) -> None:
        self.rules, self.book, self.seen, self.seat = rules, rules.book, seen, seen.turn
        self.hand = self.book.mask(seen.hand)
        self.start = MeldPlan((), self.hand, seen.melds, seen.may_meld)
        self.stock = self.book.mask(seen.unseen[-1].cards if seen.stock_size else seen.discards) & ~self.hand
        """The cards that the next draw may bring."""
        self.hidden = self.book.mask(card for unseen in seen.unseen for card in unseen.cards) & ~self.hand
        self.rivals = [(self.seat + step) % rules.players for step in range(1, rules.players)]
        self.known = [self.book.mask(cards) for cards in seen.known]
        known = self.known[self.rivals[0]]
        self.wanted = sum(card for card in bits(self.hand) if known and self.book.layable(known | card))
        """The cards in hand that make a meld with those that the next player is known to hold."""
        self.completing: dict[Mask, float] = {}
        """If that player must first lay a square, the chance that each card in hand completes one."""
        if rules.needs_square(seen.melds, self.rivals[0]):
            unknown = seen.hand_sizes[self.rivals[0]] - known.bit_count()
            self.completing = {
                card: chance_to_complete(rules.first_book, card, known, unknown, self.hidden)
                for card in bits(self.hand)
            }

    def outlook(self, hand: Mask, melds: tuple[Meld, ...]) -> Outlook:
        if self.rules.needs_square(melds, self.seat):
            return SquareOutlook(self.book, self.rules.first_book, hand, melds, self.stock)
        return Outlook(self.book, hand, melds, self.stock)

    def draw_or_take(self) -> FirstCard:
        outlook = self.outlook(self.hand, self.seen.melds)
        drawing = outlook.mean_cost() if self.seen.stock_size else math.inf
        return FirstCard(outlook, outlook.cost_with(self.book.bit[self.seen.discards[-1]]), drawing)

    def best_turn(self, budget: Budget, after: MeldPlan | None = None) -> Turn:
        """One that goes out, or else the cheapest. A unit of work evaluates one turn against every draw."""
        plans = []
        for plan in self._plans(after):
            if plan.hand.bit_count() <= 1:
                return Turn(plan, plan.hand)
            plans.append(plan)
        plans.sort(key=lambda plan: plan.hand.bit_count())
        turns = sorted((turn for plan in plans[:MOST_RANKED] for turn in self.turns(plan)), key=lambda turn: turn.guess)
        return min((turn for turn, _ in zip(turns, budget.rounds(), strict=False)), key=self.whole_cost)

    def whole_cost(self, turn: Turn) -> float:
        return turn.cost + turn.safety * self.later_cost(turn.hand, turn.plan.melds)

    def later_cost(self, hand: Mask, melds: tuple[Meld, ...]) -> float:
        """What a hand is expected to cost if the deal lasts until its next draw."""
        if self.rules.needs_square(melds, self.seat):
            return SquareOutlook(self.book, self.rules.first_book, hand, melds, self.stock).cost()
        return expected_cost(self.book, hand, melds, self.stock)

    def first_moves(self, turn: Turn) -> Sequence[Move]:
        """The first decision of a turn: all that is left of a meld, or one move."""
        step = turn.plan.steps[0] if turn.plan.steps else Move("discard", self.book.cards(turn.discard))
        if isinstance(step, Move):
            return [step]
        return laying(step.kind, step.cards)[1 + len(self.seen.draft.cards) if self.seen.draft else 0 :]

    def turns(self, plan: MeldPlan) -> Iterator[Turn]:
        """A plan followed by each discard."""
        book, evaluator = self.book, HandEvaluator(self.book, plan.hand, plan.melds)
        extending, swapping = playable(book, plan.melds)
        share = ((extending | swapping) & self.hidden).bit_count() / max(self.hidden.bit_count(), 1)
        gifts = fmean(self._laid_off(rival, plan.melds) for rival in self.rivals)
        usable, winning = self.usable(plan.melds)
        for discard in book.cards(plan.hand):
            if discard == self.seen.taken:
                continue
            card = book.bit[discard]
            hand, helps = plan.hand ^ card, bool(card & usable)
            safety = math.prod(
                1 - self._hazard(rival, share, helps and rival == self.rivals[0]) for rival in self.rivals
            )
            gift = JOKER_GIFT * bool(card & winning) + SQUARE_GIFT * self.completing.get(card, 0)
            cost = (1 - safety) * self.rules.points(book.cards(hand)) + safety * KEPT_JOKER * bool(hand & book.jokers)
            cost += GIFT * (gifts + helps) + gift
            if self.rules.needs_square(plan.melds, self.seat):
                later = self.later_cost(hand, plan.melds)
            else:
                dead, melds = evaluator.remainder(card)
                later = DEAD_CARD * dead + WAITING_MELD * max(melds - 1, 0)
            yield Turn(plan, card, cost, gift + GIFT * helps, safety, cost + safety * later)

    def usable(self, melds: tuple[Meld, ...]) -> tuple[Mask, Mask]:
        """The discards that the next player is known to have a use for, and those of them that are or win a joker."""
        if self.completing:
            return self.book.jokers, self.book.jokers
        extending, swapping = playable(self.book, melds)
        return extending | swapping | self.book.jokers | self.wanted, swapping | self.book.jokers

    def then(self, plan: MeldPlan, step: Meld | Move) -> MeldPlan:
        steps, cards = (*plan.steps, step), self.book.mask(step.cards)
        if isinstance(step, Meld):
            return MeldPlan(steps, plan.hand & ~cards, (*plan.melds, step), self.rules.any_melds)
        return MeldPlan(steps, plan.hand ^ cards, self.rules.table_after(plan.melds, step), plan.may_meld)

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

    def _plans(self, after: MeldPlan | None) -> Iterator[MeldPlan]:
        """Everything that can be laid in what is left of this turn, but for plans that end alike."""
        book, waiting = self.book, [after or self.start]
        if not after and (draft := self.seen.draft):
            ways = self.rules.book_for(self.seen.melds, self.seat).completions(draft.kind, draft.cards, self.hand)
            waiting = [self.then(self.start, draft._replace(cards=cards)) for cards in ways]
        met: set[Hashable] = set()
        while waiting and len(met) < MOST_PLANS:
            plan = waiting.pop()
            ending = plan.hand, plan.may_meld, tuple(book.openings(kind, cards) for kind, _, cards in plan.melds)
            if ending not in met:
                met.add(ending)
                yield plan
                waiting += [self.then(plan, step) for step in self._steps(plan)]

    def _steps(self, plan: MeldPlan) -> Iterator[Meld | Move]:
        if has_melded(plan.melds, self.seat):
            yield from self.rules.table_moves(plan.melds, plan.hand)
        if plan.may_meld:
            # The longest comes last and is met first, so that a run is laid whole rather than short and then extended.
            layable = self.rules.book_for(plan.melds, self.seat).layable(plan.hand)
            for kind, cards in sorted(layable, key=lambda meld: len(meld[1])):
                yield Meld(kind, self.seat, cards)
