"""Comparing the cards of a reveal: who meets whom, and who is the strongest. No card moves here."""

from collections.abc import Iterable, Mapping
from itertools import combinations, product
from typing import TypeAlias

from ludotheque.games.animals.cards import POWERS, Deck, Encounters, Meeting, meetings
from ludotheque.games.battle.facts import Cards, Seats

Shown: TypeAlias = Mapping[int, int]
"""The card that each seat turned up, by rising seat."""

_THREE_RED_CROWNS = POWERS.index("3 red crowns")


class Matchups:
    def __init__(self, deck: Deck, encounters: Encounters) -> None:
        self.deck = deck
        self._meetings = meetings(deck, encounters)

    def meeting(self, card: int, other: int) -> Meeting:
        return self._meetings[card][other]

    def pairs(self, shown: Shown, *kinds: Meeting) -> list[Seats]:
        """The pairs of seats whose meeting is of one of these kinds."""
        return [
            (seat, other) for seat, other in combinations(shown, 2) if self.meeting(shown[seat], shown[other]) in kinds
        ]

    def two_battles(self, shown: Shown) -> list[Seats]:
        """Exactly two battling pairs that share no card, the lowest seat's first; or else none."""
        pairs = self.pairs(shown, "battle")
        return pairs if len(pairs) == 2 and len({*pairs[0], *pairs[1]}) == 4 else []

    def encounters(self, shown: Shown) -> list[Seats]:
        """The groups of cards linked by common territories, directly or through another card."""
        groups: list[set[int]] = []
        for pair in self.pairs(shown, "peace", "wins", "loses", "battle"):
            linked = set(pair).union(*(group for group in groups if group.intersection(pair)))
            groups = [group for group in groups if not group & linked] + [linked]
        return sorted(tuple(sorted(group)) for group in groups)

    def contenders(self, shown: Shown, encounter: Seats) -> Seats:
        """Nobody if the encounter is peaceful, the one who takes its cards, or the several who fight a battle."""
        does = {
            seat: {self.meeting(shown[seat], shown[other]) for other in encounter if other != seat}
            for seat in encounter
        }
        attackers = [seat for seat in encounter if does[seat] & {"wins", "battle"}]
        unbeaten = [seat for seat in attackers if "loses" not in does[seat]] or attackers
        power = {seat: min(self.deck[shown[seat]].power, _THREE_RED_CROWNS) for seat in unbeaten}
        return tuple(seat for seat in unbeaten if power[seat] == max(power.values()))

    def can_meet(self, piles: Iterable[Cards]) -> bool:
        """Whether any card of one pile can meet a card of another."""
        return any(
            self.meeting(card, other) != "apart"
            for pile, other_pile in combinations(piles, 2)
            for card, other in product(pile, other_pile)
        )
