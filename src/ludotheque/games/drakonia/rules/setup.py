"""Set-up and scoring: the road, troops and cards that the options settle for a whole game."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from ludotheque import Outcome
from ludotheque.games.drakonia.components.contents import CLASSES, Equipment
from ludotheque.games.drakonia.rules.facts import SEAT_LETTERS, Facts, Move, Seen
from ludotheque.games.drakonia.rules.road import TROOP_LIMITS, Road, actors, score
from ludotheque.kit import Chance, Rules, Settings

SHORT_ROAD = 5
T = TypeVar("T")


class Setup(Rules[Facts, Seen, Move]):
    """The part of the rules that knows no turn. `Drakonia` adds the rest."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        equipment: Equipment = settings["components"]
        self.peoples: tuple[str, ...] = settings["peoples"]
        self.rounds: int = settings["rounds"]
        self.points = equipment.spaces[:SHORT_ROAD] if settings["road"] == "short" else equipment.spaces
        self.drakonia = len(self.points) - 1
        self.heroes = tuple(dict(equipment.peoples)[people] for people in self.peoples)
        self.cards = {card.id: card for card in equipment.cards}
        self.limit = TROOP_LIMITS[self.players]
        self.troops = [range(seat * self.limit, (seat + 1) * self.limit) for seat in range(self.players)]
        self.names = [f"{letter}{n + 1}" for letter in SEAT_LETTERS[: self.players] for n in range(self.limit)]
        self.places = {name: place for place, name in enumerate(self.names)}
        # Most moves leave the road as it was.
        self.playable = lru_cache(maxsize=1024)(self._playable)
        self.scores = lru_cache(maxsize=256)(self._scores)

    def setup(self, chance: Chance) -> Facts:
        """Every hero is in reserve, every hand is empty, and the cards form a shuffled pile for each class."""
        piles = []
        for klass in CLASSES:
            cards = (card.id for card in self.cards.values() if card.klass == klass for _ in range(card.copies))
            pile, chance = chance.shuffled(cards)
            piles.append(pile)
        nobody = (None,) * len(self.names)
        return Facts(nobody, self.heroes, ((),) * self.players, tuple(piles), ((),) * 4, (0,) * 4, chance)

    def _playable(self, road: Road, seat: int, card: str) -> bool:
        return next(actors(road, self.troops[seat], self.cards[card]), None) is not None

    def troop(self, road: Road, seat: int) -> Road:
        return road[seat * self.limit : (seat + 1) * self.limit]

    def discarded(self, discards: tuple[tuple[str, ...], ...], cards: Iterable[str]) -> tuple[tuple[str, ...], ...]:
        for card in cards:
            pile = CLASSES.index(self.cards[card].klass)
            discards = put(discards, pile, tuple(sorted((*discards[pile], card))))
        return discards

    def ending(self, road: Road, round_number: int) -> Outcome | None:
        """The game stops when a hero reaches Drakonia, or else after its last round."""
        if self.arrived(road):
            return self.scored(road, "arrival")
        return self.scored(road, "rounds") if round_number > self.rounds else None

    def arrived(self, road: Road) -> bool:
        return any(hero and hero.space == self.drakonia for hero in road)

    def _scores(self, road: Road) -> tuple[float, ...]:
        return tuple(score(self.troop(road, seat), self.points) for seat in range(self.players))

    def scored(self, road: Road, reason: str) -> Outcome:
        """The highest total wins, whoever arrived. Ties are shared."""
        scores = self.scores(road)
        winners = tuple(seat for seat, total in enumerate(scores) if total == max(scores))
        return Outcome(winners, reason, scores, truncated=reason == "rounds")


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
