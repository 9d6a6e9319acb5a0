"""The heroes on the road: whom a card or a spell may touch, and what it does to them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from ludotheque.games.drakonia.components.contents import EYE, Card, Target

TOWN = 0
TROOP_LIMITS = {2: 6, 3: 5, 4: 5, 5: 4, 6: 4}
"""How many heroes each player may have on the road, by the number of players."""

Place: TypeAlias = int
"""An index into the road, which a hero keeps as long as it is on it. Each seat has as many as its troop limit."""


class Hero(NamedTuple):
    klass: str
    space: int = TOWN
    wounded: bool = False
    hidden_by: Place | None = None


Road: TypeAlias = tuple[Hero | None, ...]


def hero_at(road: Sequence[Hero | None], place: Place) -> Hero:
    hero = road[place]
    assert hero is not None
    return hero


def score(troop: Road, points: Sequence[int]) -> float:
    """Each hero scores its space's points, halved if it is wounded."""
    return sum((points[hero.space] / (1 + hero.wounded) for hero in troop if hero), 0.0)


def able(road: Road, troop: range, klass: str) -> list[Place]:
    """The heroes of a class who may act: neither wounded nor hidden."""
    return [
        place
        for place in troop
        if (hero := road[place]) and hero.klass == klass and not hero.wounded and hero.hidden_by is None
    ]


def reach(road: Road, effect: str, space: int, chosen: Sequence[Place]) -> tuple[int, ...]:
    """The spaces on which a card played from `space` finds its next target.

    A mage swaps across two of three spaces: the previous, its own and the next. Other cards stay on their hero's.
    """
    if effect == "forward":
        return space - 1, space
    if effect == "back":
        return tuple(range(hero_at(road, chosen[0]).space + 1, space + 2))
    return (space,)


def fit(hero: Hero, effect: str) -> bool:
    """A wounded hero cannot be advanced or wounded again, and only a wounded one is healed."""
    if effect in ("advance", "wound"):
        return not hero.wounded
    return hero.wounded or effect != "heal"


def candidates(road: Road, target: Target, space: int, chosen: Sequence[Place]) -> list[Place]:
    """The heroes that suit one line of a card, whoever owns them. A card's targets are all different."""
    effect, klass = target
    spaces = reach(road, effect, space, chosen)
    return [
        place
        for place, hero in enumerate(road)
        if hero
        and hero.space in spaces
        and klass in (EYE, hero.klass)
        and hero.hidden_by is None
        and place not in chosen
        and fit(hero, effect)
    ]


def next_target(road: Road, targets: Sequence[Target], space: int, chosen: Sequence[Place]) -> Target | None:
    """The line that is still to be given a hero. Every effect must be applied, but a priest heals only if it can."""
    if len(chosen) == len(targets):
        return None
    target = targets[len(chosen)]
    return None if target.effect == "heal" and not candidates(road, target, space, chosen) else target


def completions(
    road: Road, targets: Sequence[Target], space: int, chosen: tuple[Place, ...] = ()
) -> Iterator[tuple[Place, ...]]:
    """Every way to give the remaining lines their heroes."""
    target = next_target(road, targets, space, chosen)
    if target is None:
        yield chosen
        return
    for place in candidates(road, target, space, chosen):
        yield from completions(road, targets, space, (*chosen, place))


def choices(road: Road, card: Card, space: int, chosen: tuple[Place, ...]) -> list[Place]:
    """The next targets that leave the rest of the card possible."""
    return [
        place
        for place in candidates(road, card.targets[len(chosen)], space, chosen)
        if any(completions(road, card.targets, space, (*chosen, place)))
    ]


def actors(road: Road, troop: range, card: Card) -> Iterator[Place]:
    """The heroes of a troop who can play a card to its end."""
    for place in able(road, troop, card.klass):
        if any(completions(road, card.targets, hero_at(road, place).space)):
            yield place


def resolved(road: Road, card: Card, chosen: Sequence[Place]) -> Road:
    """The road after a card. A mage that is wounded or moved loses its spell."""
    after = list(road)
    for (effect, _), place in zip(card.targets, chosen, strict=False):
        klass, space, wounded, _ = hero_at(road, place)
        if effect == "advance":
            space += 1
        elif effect == "push":
            space -= 1
        elif effect in ("wound", "heal"):
            wounded = effect == "wound"
        else:
            space = hero_at(road, chosen[effect == "forward"]).space
        after[place] = Hero(klass, space, wounded) if space >= TOWN else None
        if klass == "mage":
            _end_spell(after, place)
    return tuple(after)


def retreated(road: Road, place: Place) -> Road:
    """One space back, or from the town to the reserve. A spell ends when either of its heroes retreats."""
    klass, space, wounded, _ = hero_at(road, place)
    return replaced(road, place, Hero(klass, space - 1, wounded) if space > TOWN else None)


def replaced(road: Road, place: Place, hero: Hero | None) -> Road:
    """The road with another hero, or none, in a place, and without the spell that was cast from there."""
    after = list(road)
    after[place] = hero
    _end_spell(after, place)
    return tuple(after)


def ward_of(road: Sequence[Hero | None], mage: Place) -> Place | None:
    """The hero that a mage is hiding."""
    for place, hero in enumerate(road):
        if hero and hero.hidden_by == mage:
            return place
    return None


def hideable(road: Road, troop: range, mage: Place) -> list[Place]:
    """The other heroes of its troop on a mage's space, but for those that are hidden or are hiding one."""
    space = hero_at(road, mage).space
    return [
        place
        for place in troop
        if (hero := road[place])
        and hero.space == space
        and place != mage
        and hero.hidden_by is None
        and (hero.klass != "mage" or ward_of(road, place) is None)
    ]


def with_spell(road: Road, mage: Place, ward: Place | None) -> Road:
    """The road once a mage hides `ward`, or nobody, in place of whoever it hid."""
    after = list(road)
    _end_spell(after, mage)
    if ward is not None:
        after[ward] = hero_at(road, ward)._replace(hidden_by=mage)
    return tuple(after)


def _end_spell(road: list[Hero | None], mage: Place) -> None:
    ward = ward_of(road, mage)
    if ward is not None:
        road[ward] = hero_at(road, ward)._replace(hidden_by=None)
