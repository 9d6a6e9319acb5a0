"""Hand evaluation: how close a hand is to going out, for the hard bot."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ludotheque.games.rummy.rules.facts import Meld
from ludotheque.games.rummy.rules.melds import POWER_RUN, Mask, MeldBook


class Gap(NamedTuple):
    """Places that a hand could fill in one go: a new meld, or some more of a run on the table."""

    accepted: tuple[Mask, ...]
    jokers: Mask
    run: Mask
    """The run's own bit, above those of the cards, so that a plan uses each run once. 0 for a new meld."""


class Remainder(NamedTuple):
    """What the best way of laying a hand leaves: cards that go nowhere, and new melds, each of which takes a turn."""

    dead: int
    melds: int


def bits(mask: Mask) -> Iterator[Mask]:
    while mask:
        yield (lowest := mask & -mask)
        mask ^= lowest


def fillings(gap: Gap, hand: Mask) -> set[Mask]:
    """The sets of cards with which a hand fills a gap."""
    ways = {gap.run}
    for place in gap.accepted:
        cards = list(bits((place | gap.jokers) & hand))
        ways = {way | card for way in ways for card in cards if not way & (gap.jokers if card & gap.jokers else card)}
        if not ways:
            break
    return ways


@lru_cache(maxsize=256)
def gaps_by_card(book: MeldBook, melds: tuple[Meld, ...]) -> dict[Mask, list[Gap]]:
    """For each card, what is left of every gap in which it has a place."""
    gaps = [Gap(pattern.accepted, book.jokers, 0) for pattern in book.possible]
    if not melds:
        return _by_card(gaps)
    gaps = []
    for number, (kind, _, cards) in enumerate(melds):
        jokers, size = 0 if book.joker_in(cards) else book.jokers, len(cards)
        gaps += [
            Gap(accepted[:at] + accepted[at + size :], jokers, 1 << len(book.bit) + number)
            for other, _, accepted in book.possible
            if kind == other == POWER_RUN and len(accepted) > size
            for at in range(len(accepted) - size + 1)
            if book.fits(accepted[at:], cards)
        ]
    longer = _by_card(gaps)
    return {card: found + longer.get(card, []) for card, found in gaps_by_card(book, ()).items()}


def _by_card(gaps: list[Gap]) -> dict[Mask, list[Gap]]:
    found: dict[Mask, dict[Gap, None]] = {}
    for accepted, jokers, run in gaps:
        for at, place in enumerate(accepted):
            rest = accepted[:at] + accepted[at + 1 :]
            for cards, gap in ((place, Gap(rest, jokers, run)), (jokers, Gap(rest, 0, run))):
                for card in bits(cards):
                    found.setdefault(card, {})[gap] = None
    return {card: list(gaps) for card, gaps in found.items()}


class HandEvaluator:
    """One hand before one table. It finds the best way to lay the hand, or part of it, with or without a card more."""

    def __init__(self, book: MeldBook, hand: Mask, melds: tuple[Meld, ...]) -> None:
        self._gaps = gaps_by_card(book, tuple(meld._replace(owner=0) for meld in melds if meld.kind == POWER_RUN))
        self._cards = (1 << len(book.bit)) - 1
        self._runs = ((1 << len(melds)) - 1) << len(book.bit)
        self._hand = hand
        self._groups: dict[Mask, set[Mask]] = {}
        self._best: dict[Mask, Remainder] = {}

    def remainder(self, without: Mask = 0) -> Remainder:
        return self._laid(self._hand & ~without | self._runs)

    def after_drawing(self, card: Mask) -> Remainder:
        return self._placing(self._groups_with(card, self._hand), self._hand | self._runs)

    def group_of(self, drawn: Mask) -> Mask | None:
        """The other cards of the group in which `after_drawing` lays a card, if it does."""
        return self._best_group(self._groups_with(drawn, self._hand), self._hand | self._runs)

    def groups(self) -> Iterator[Mask]:
        """The groups in which `remainder` lays the hand."""
        left = self._hand | self._runs
        while left & self._cards:
            self._laid(left)
            card = left & -left
            group = self._best_group(self._groups[card], left ^ card)
            left ^= card | (group or 0)
            if group is not None:
                yield card | group

    def on_table(self, group: Mask) -> bool:
        """Whether a group lengthens a run on the table, rather than being a new meld."""
        return group > self._cards

    def _best_group(self, groups: set[Mask], others: Mask) -> Mask | None:
        best = self._placing(groups, others)
        if best == self._placing(set(), others):
            return None
        return next(group for group in sorted(groups) if self._placing({group}, others) == best)

    def _groups_with(self, card: Mask, hand: Mask) -> set[Mask]:
        """The other cards of each group in which this card can be laid."""
        size = hand.bit_count()
        return {
            way
            for gap in self._gaps.get(card, ())
            if len(gap.accepted) <= size and (hand & gap.jokers or all(map(hand.__and__, gap.accepted)))
            for way in fillings(gap, hand)
        }

    def _laid(self, left: Mask) -> Remainder:
        if not left & self._cards:
            return Remainder(0, 0)
        if left not in self._best:
            card = left & -left
            if card not in self._groups:
                self._groups[card] = self._groups_with(card, self._hand & -(card << 1))
            self._best[left] = self._placing(self._groups[card], left ^ card)
        return self._best[left]

    def _placing(self, groups: set[Mask], others: Mask) -> Remainder:
        """The best remainder when one card is either left dead or laid in one of its groups."""
        dead, melds = self._laid(others)
        best = (dead + 1, melds)
        for group in groups:
            if not group & ~others:
                dead, melds = self._laid(others ^ group)
                best = min(best, (dead, melds + (group <= self._cards)))
        return Remainder(*best)
