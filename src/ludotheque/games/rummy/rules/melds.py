"""The four melds.

Each way to make a meld is a *pattern*: a row of places, each of which accepts some cards. Cards make a meld when they
fill a pattern, a joker standing in at most one place. Sets of cards are bit masks, by place in the deck.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import combinations, permutations, product
from operator import or_
from typing import NamedTuple, TypeAlias

from ludotheque.games.animals.cards import CROCODILE, DIETS, POWERS, SCORPION, SCORPION_EATER, TERRITORIES, Card, Deck

DIET_RUN, POWER_RUN, SQUARE, SCORPION_SQUARE = KINDS = ("diet", "power", "square", "scorpion")
RUNS, SQUARES = (DIET_RUN, POWER_RUN), (SQUARE, SCORPION_SQUARE)
SIZES = {DIET_RUN: 3, POWER_RUN: 3, SQUARE: 4, SCORPION_SQUARE: 4}
"""How many cards each meld takes. Only a power run may hold more."""
JOKER_ROLES = (CROCODILE, SCORPION)

Cards: TypeAlias = tuple[str, ...]
Mask: TypeAlias = int


class Place(NamedTuple):
    """What one place of a meld asks of a card. An empty field asks nothing."""

    power: int | None = None
    diets: tuple[str, ...] = ()
    """These diets and no other."""
    diet: str = ""
    """This diet among others."""
    territory: str = ""
    role: str = ""

    def accepts(self, card: Card) -> bool:
        return (
            card.role not in JOKER_ROLES
            and self.power in (None, card.power)
            and (not self.diets or card.diets == set(self.diets))
            and self.diet in ("", *card.diets)
            and self.territory in ("", *card.territories)
            and self.role in ("", card.role)
        )


def diet_runs(territory: str) -> Iterator[tuple[Place, ...]]:
    """One, two and three diets, each including the one before."""
    for order in permutations(DIETS):
        yield tuple(
            Place(diets=tuple(sorted(order[:size], key=DIETS.index)), territory=territory) for size in (1, 2, 3)
        )


def power_runs(territory: str) -> Iterator[tuple[Place, ...]]:
    """Three or more consecutive powers, without wrapping round."""
    for low in range(len(POWERS)):
        for high in range(low + 2, len(POWERS)):
            yield tuple(Place(power, territory=territory) for power in range(low, high + 1))


def squares() -> Iterator[tuple[Place, ...]]:
    """Four of one power, with one territory and one diet common to all."""
    for power, territory, diet in product(range(len(POWERS)), TERRITORIES, DIETS):
        yield (Place(power, diet=diet, territory=territory),) * 4


def scorpion_squares() -> Iterator[tuple[Place, ...]]:
    """Four scorpion-eaters."""
    yield (Place(role=SCORPION_EATER),) * 4


class Pattern(NamedTuple):
    kind: str
    places: tuple[Place, ...]
    accepted: tuple[Mask, ...]
    """The cards that each place accepts. Two places accept either the same cards or none in common."""


class Openings(NamedTuple):
    """The cards that a meld on the table can take: at its low end, at its high end, and in place of its joker."""

    low: Mask
    high: Mask
    swap: Mask


def shortfall(accepted: Iterable[Mask], cards: Mask) -> int:
    """How many places these cards leave empty."""
    empty = 0
    for place in accepted:
        if found := place & cards:
            cards ^= found & -found
        else:
            empty += 1
    return empty


class MeldBook:
    """The melds of one deck, of some `kinds`.

    With `by_territory`, the cards of a run must also share a territory. Without `jokers`, those cards fit nowhere.
    """

    def __init__(self, deck: Deck, *, by_territory: bool, kinds: Sequence[str] = KINDS, jokers: bool = True) -> None:
        self.card = {card.id: card for card in deck}
        self.bit = {card.id: 1 << place for place, card in enumerate(deck)}
        self.jokers = self.mask(card.id for card in deck if jokers and card.role in JOKER_ROLES)
        self._ids = tuple(self.card)
        territories = TERRITORIES if by_territory else ("",)
        shapes = {
            DIET_RUN: [places for territory in territories for places in diet_runs(territory)],
            POWER_RUN: [places for territory in territories for places in power_runs(territory)],
            SQUARE: list(squares()),
            SCORPION_SQUARE: list(scorpion_squares()),
        }
        self.patterns = [
            Pattern(kind, places, tuple(self.mask(card.id for card in deck if place.accepts(card)) for place in places))
            for kind in kinds
            for places in shapes[kind]
        ]
        self.possible = [it for it in self.patterns if shortfall(it.accepted, self.mask(self._ids)) <= int(jokers)]
        """The patterns that this deck can fill."""
        self._sized: dict[tuple[str, int], list[Pattern]] = {}
        for pattern in self.possible:
            self._sized.setdefault((pattern.kind, len(pattern.places)), []).append(pattern)
        self._useful = [reduce(or_, pattern.accepted) for pattern in self.possible]
        self._shortest = {
            kind: [(reduce(or_, it.accepted), it.accepted) for it in self._sized.get((kind, size), ())]
            for kind, size in SIZES.items()
        }
        """The places of each kind's shortest patterns, after all the cards that any of them accepts."""
        self.begun = lru_cache(maxsize=4096)(self._begun)
        self.layable = lru_cache(maxsize=256)(self._layable)
        self.openings = lru_cache(maxsize=4096)(self._openings)

    def mask(self, cards: Iterable[str]) -> Mask:
        return sum(map(self.bit.__getitem__, cards))

    def cards(self, mask: Mask) -> Cards:
        """The cards of a mask, in the deck's order."""
        found = []
        while mask:
            lowest = mask & -mask
            found.append(self._ids[lowest.bit_length() - 1])
            mask ^= lowest
        return tuple(found)

    def in_order(self, cards: Iterable[str]) -> Cards:
        return tuple(sorted(cards, key=self.bit.__getitem__))

    def sorted_set(self, cards: frozenset[str]) -> Cards:
        """For a large set, this is quicker than `in_order`."""
        return tuple(filter(cards.__contains__, self._ids))

    def is_joker(self, card: str) -> bool:
        return bool(self.bit[card] & self.jokers)

    def joker_in(self, cards: Iterable[str]) -> str | None:
        return next(filter(self.is_joker, cards), None)

    def arranged(self, kind: str, cards: Cards) -> Cards:
        """A meld as it lies on the table. Order means nothing in a square, so each has one order, the joker last."""
        return cards if kind in RUNS else tuple(sorted(self.in_order(cards), key=self.is_joker))

    def fits(self, accepted: Sequence[Mask], cards: Cards) -> bool:
        """Whether the cards fill the first of these places. A joker stands for any card."""
        return all(self.bit[card] & (place | self.jokers) for card, place in zip(cards, accepted, strict=False))

    def _begun(self, kind: str, cards: Cards, size: int) -> list[Pattern]:
        """The patterns of a kind and size that start with these cards. A meld holds at most one joker."""
        if (self.mask(cards) & self.jokers).bit_count() > 1:
            return []
        patterns = self._sized.get((kind, size), [])
        return [pattern for pattern in patterns if self.fits(pattern.accepted, cards)] if cards else patterns

    def valid(self, kind: str, cards: Cards) -> bool:
        """Whether the cards, in this order, are a meld of this kind."""
        return bool(self.begun(kind, cards, len(cards)))

    def stands_for(self, kind: str, cards: Cards) -> list[Place]:
        """The place of a meld's joker, in each pattern that the meld fills."""
        at = [at for at, card in enumerate(cards) if self.is_joker(card)]
        return [pattern.places[at[0]] for pattern in self.begun(kind, cards, len(cards))] if at else []

    def can_lay(self, kind: str, hand: Mask) -> bool:
        spare = 1 if hand & self.jokers else 0
        least = SIZES[kind] - spare
        for useful, accepted in self._shortest[kind]:
            if (useful & hand).bit_count() >= least and shortfall(accepted, hand) <= spare:
                return True
        return False

    def next_cards(self, kind: str, laid: Cards, hand: Mask) -> Mask:
        """The cards that can follow those already laid, such that the rest of the hand can complete the meld."""
        jokers = 0 if self.mask(laid) & self.jokers else hand & self.jokers
        found = 0
        for pattern in self.begun(kind, laid, max(SIZES[kind], len(laid) + 1)):
            rest = pattern.accepted[len(laid) :]
            if shortfall(rest, hand) <= bool(jokers):
                found |= rest[0] & hand
                if jokers and not shortfall(rest[1:], hand):
                    found |= jokers
        return found

    def _layable(self, hand: Mask) -> tuple[tuple[str, Cards], ...]:
        """Every whole meld in a hand, as its kind and its cards."""
        jokers = self.cards(hand & self.jokers)
        found: dict[tuple[str, Cards], None] = {}
        spare = bool(jokers)
        for (kind, _, accepted), useful in zip(self.possible, self._useful, strict=True):
            if (useful & hand).bit_count() + spare < len(accepted) or shortfall(accepted, hand) > spare:
                continue
            choices = [self.cards(place & hand) for place in accepted]
            ways: list[Iterable[Cards]]
            if kind in RUNS:
                ways = [product(*choices)]
                ways += [product(*choices[:at], jokers, *choices[at + 1 :]) for at in range(len(choices)) if jokers]
            else:
                with_joker = ((*three, joker) for three in combinations(choices[0], 3) for joker in jokers)
                ways = [combinations(choices[0], 4), with_joker]
            found.update(((kind, cards), None) for way in ways for cards in way)
        return tuple(found)

    def completions(self, kind: str, laid: Cards, hand: Mask) -> list[Cards]:
        """Every whole meld of a kind that starts with the cards already laid, the shortest first."""
        melds = [cards for other, cards in self.layable(hand | self.mask(laid)) if other == kind]
        if kind not in RUNS:
            melds = [(*laid, *(card for card in cards if card not in laid)) for cards in melds if {*laid} <= {*cards}]
        return sorted((cards for cards in melds if cards[: len(laid)] == laid), key=len)

    def _openings(self, kind: str, cards: Cards) -> Openings:
        """Only a power run is extended. A joker is taken with a card that keeps the meld valid, never with a joker."""
        joker = self.joker_in(cards)
        spare = 0 if joker else self.jokers
        low = high = swap = 0
        for pattern in self._sized.get((kind, len(cards) + 1), ()):
            if self.fits(pattern.accepted[1:], cards):
                low |= pattern.accepted[0] | spare
            if self.fits(pattern.accepted, cards):
                high |= pattern.accepted[-1] | spare
        if joker:
            for pattern in self.begun(kind, cards, len(cards)):
                swap |= pattern.accepted[cards.index(joker)]
        return Openings(low, high, swap & ~self.mask(cards))
