"""The three levels of Safari Rummy. Each short move is chosen afresh, from the view alone."""

import math
import random
from typing import cast

from ludotheque import View
from ludotheque.games.rummy.bots.outlook import playable
from ludotheque.games.rummy.bots.planning import MeldPlanner
from ludotheque.games.rummy.rules.facts import DONE, DRAW, TAKE, Move, Seen, has_melded
from ludotheque.games.rummy.rules.game import Rummy
from ludotheque.games.rummy.rules.melds import Mask, MeldBook, shortfall
from ludotheque.games.rummy.rules.notation import laying
from ludotheque.kit import Bots, Budget

NOTICES_A_DISCARD = 0.4
NOTICES_A_MELD = 0.7
NOTICES_THE_TABLE = 0.55
THINKS_BEFORE_DISCARDING = 0.4
FIRST_SQUARE = {0: 10_000, 1: 1000, 2: 100}
"""By the cards that it lacks, how much more than other melds a square counts when it must be laid first."""
HARD_WORK = 12


def easy(view: View, rng: random.Random, budget: Budget) -> Move:
    """A young player: lays the first meld that it sees, overlooks many chances, and often gives up a useful card."""
    book, moves = _book(view), _by_verb(view)
    if DRAW in view.moves():
        return TAKE if rng.random() < NOTICES_A_DISCARD and _should_take(view) else DRAW
    if view.draft:
        return DONE if DONE in view.moves() and rng.random() >= NOTICES_THE_TABLE else rng.choice(moves["lay"])
    if moves["meld"] and rng.random() < NOTICES_A_MELD:
        return rng.choice(moves["meld"])
    if (table := moves["add"] + moves["swap"]) and rng.random() < NOTICES_THE_TABLE:
        return rng.choice(table)
    if rng.random() < THINKS_BEFORE_DISCARDING:
        return least_useful(view, rng)[0]
    return rng.choice([move for move in moves["discard"] if not book.is_joker(move.cards[0])] or moves["discard"])


def medium(view: View, rng: random.Random, budget: Budget) -> Move:
    """Lays all that it can at once, its longest meld first, and keeps the cards that are nearest to another."""
    book, moves, seen = _allowed(view), _by_verb(view), cast(Seen, view.seen)
    if DRAW in view.moves():
        return TAKE if _should_take(view) else DRAW
    if seen.draft:
        kind, _, laid = seen.draft
        return laying(kind, book.completions(kind, laid, book.mask(seen.hand))[-1])[1 + len(laid)]
    if moves["swap"]:
        return moves["swap"][0]
    if moves["meld"]:
        return Move("meld", kind=max(book.layable(book.mask(seen.hand)), key=lambda meld: len(meld[1]))[0])
    if moves["add"]:
        return min(moves["add"], key=lambda move: book.is_joker(move.cards[0]))
    return least_useful(view, rng)[0]


def hard(view: View, rng: random.Random, budget: Budget) -> Move:
    """Plans the whole turn, counting the cards that it may still draw and what its rivals are known to hold."""
    planner = MeldPlanner(cast(Rummy, view.game.rules), view.seen)
    if DRAW in view.moves():
        return planner.draw_or_take().move
    return planner.first_moves(planner.best_turn(hard_budget(budget)))[0]


def hard_budget(budget: Budget) -> Budget:
    return Budget(budget.seconds, budget.work or HARD_WORK)


def _book(view: View) -> MeldBook:
    return cast(Rummy, view.game.rules).book


def _allowed(view: View) -> MeldBook:
    return cast(Rummy, view.game.rules).book_for(view.seen.melds, view.seen.turn)


def _by_verb(view: View) -> dict[str, list[Move]]:
    verbs = ("meld", "lay", "add", "swap", "discard")
    return {verb: [move for move in view.moves() if move.verb == verb] for verb in verbs}


def _should_take(view: View) -> bool:
    """Whether the top discard is a joker, can go on the table, or makes a longer meld than the hand has.

    Until a square that must come first is laid: whether it brings one nearer.
    """
    book, allowed, seen = _book(view), _allowed(view), cast(Seen, view.seen)
    hand, top = book.mask(seen.hand), book.bit[seen.discards[-1]]
    if allowed is not book:
        before, after = (min(shortfall(it.accepted, cards) for it in allowed.possible) for cards in (hand, hand | top))
        return after < before
    extending, swapping = playable(book, seen.melds) if has_melded(seen.melds, seen.turn) else (0, 0)

    def longest(cards: Mask) -> int:
        return max((len(meld) for _, meld in book.layable(cards)), default=0)

    return bool(top & (book.jokers | extending | swapping)) or longest(hand | top) > longest(hand)


def least_useful(view: View, rng: random.Random) -> list[Move]:
    """The discards, from the card in the fewest melds and near-melds. A joker is last, unless a rival has one card."""
    book, seen = _book(view), cast(Seen, view.seen)
    hand = book.mask(seen.hand)
    pressed = min(size for seat, size in enumerate(seen.hand_sizes) if seat != seen.turn) == 1
    near = [
        (sum(set(pattern.accepted)), 1 if missing else 10)
        for pattern in book.possible
        if (missing := shortfall(pattern.accepted, hand)) <= 1
    ]
    if (allowed := _allowed(view)) is not book:
        near += [(it.accepted[0], FIRST_SQUARE.get(shortfall(it.accepted, hand), 0)) for it in allowed.possible]

    def use(move: Move) -> float:
        card = book.bit[move.cards[0]]
        if card & book.jokers:
            return -1 if pressed else math.inf
        return sum(weight for cards, weight in near if cards & card) + rng.random()

    return sorted(_by_verb(view)["discard"], key=use)


BLENDS = {"beginner": 0.7, "easy+1": 0.22, "easy+2": 0.44, "easy+3": 0.64, "easy+4": 0.83}
BOTS = Bots(easy, medium, hard, blends=BLENDS)
