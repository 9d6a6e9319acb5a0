"""The rules of the Road to Drakonia: the five steps of a turn. Set-up and scoring are in `setup`."""

import random
from collections.abc import Iterable, Iterator
from typing import Any, ClassVar

from ludotheque import Error, Outcome
from ludotheque.core.events import silently
from ludotheque.core.options import PerSeat
from ludotheque.games.drakonia.components.contents import CLASSES, COMPONENTS, say
from ludotheque.games.drakonia.rules import knowledge, positions, refusals
from ludotheque.games.drakonia.rules.facts import (
    CONFIRM,
    END,
    EXCHANGE,
    HAND_LIMIT,
    Back,
    Facts,
    Held,
    Move,
    Play,
    Seen,
)
from ludotheque.games.drakonia.rules.road import (
    Hero,
    Place,
    Road,
    able,
    actors,
    choices,
    hero_at,
    hideable,
    next_target,
    replaced,
    resolved,
    retreated,
    ward_of,
    with_spell,
)
from ludotheque.games.drakonia.rules.setup import Setup, put
from ludotheque.kit import Chance, Choice, Number, Settings, Tell, Text

HERO_VERBS = ("with", "advance", "wound", "push", "heal", "forward", "back", "retreat", "unhide", "retire")


def _peoples(settings: Settings) -> tuple[str, ...]:
    names = tuple(name for name, _ in settings["components"].peoples)
    if len(names) < settings["players"]:
        raise Error(say("components.few_peoples", found=len(names), players=settings["players"]))
    return names


class Drakonia(Setup):
    id = "drakonia"
    say = say
    shelf = 40
    player_counts = range(2, 7)
    secrets = True
    options = (
        COMPONENTS,
        PerSeat("peoples", lambda settings: _peoples(settings)[: settings["players"]], _peoples, required=True),
        Choice("road", "full", ("full", "short"), required=True),
        Number("rounds", 100, 1, 1000, required=True),
    )
    presets: ClassVar = {"short": {"road": "short"}}

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._on_hero = {verb: [Move(verb, name) for name in self.names] for verb in HERO_VERBS}
        self._on_class = {verb: [Move(verb, klass) for klass in CLASSES] for verb in ("enter", "draw")}

    # What may be done

    def all_moves(self) -> Iterable[Move]:
        for moves in (*self._on_class.values(), *self._on_hero.values()):
            yield from moves
        yield from (Move("play", card) for card in self.cards)
        for troop in self.troops:
            yield from (self._hide(ward, mage) for mage in troop for ward in troop if ward != mage)
        yield from (CONFIRM, EXCHANGE, END)

    def to_move(self, facts: Facts) -> tuple[int, ...]:
        return (facts.turn,)

    def moves(self, facts: Facts, seat: int) -> tuple[Move, ...]:
        if facts.play:
            return self._card_moves(facts.road, seat, facts.play) if seat == facts.turn else ()
        road, retire = facts.road, self._on_hero["retire"]
        retirements = [retire[place] for place in self.troops[seat] if (hero := road[place]) and hero.wounded]
        return (*self._turn_moves(facts, seat), *retirements) if seat == facts.turn else tuple(retirements)

    def _turn_moves(self, facts: Facts, seat: int) -> list[Move]:
        road, step, troop, hand = facts.road, facts.step, self.troops[seat], facts.hands[seat]
        if step == "exchange":
            return self._draws(facts)
        moves: list[Move] = []
        if step == "start" and None in self.troop(road, seat):
            moves += [move for move, left in zip(self._on_class["enter"], facts.reserves[seat], strict=True) if left]
        if step in ("start", "cards"):
            moves += [Move("play", card) for card in {held.card: 0 for held in hand} if self.playable(road, seat, card)]
        if step in ("start", "retreat"):
            retreat = self._on_hero["retreat"]
            retreats = [retreat[place] for place in troop if (hero := road[place]) and not hero.wounded]
            moves += retreats
            if step == "start" and hand:
                moves.append(EXCHANGE)
            if step == "start" and retreats:
                return moves
        moves += self._spells(facts, seat)
        return moves + ((step != "exchanged" and len(hand) < HAND_LIMIT and self._draws(facts)) or [END])

    def _card_moves(self, road: Road, seat: int, play: Play) -> tuple[Move, ...]:
        card = self.cards[play.card]
        if play.actor is None:
            return tuple(self._on_hero["with"][place] for place in actors(road, self.troops[seat], card))
        space = hero_at(road, play.actor).space
        target = next_target(road, card.targets, space, play.chosen)
        if target is None:
            return (CONFIRM,)
        return tuple(self._on_hero[target.effect][place] for place in choices(road, card, space, play.chosen))

    def _spells(self, facts: Facts, seat: int) -> Iterator[Move]:
        """Each mage changes at most once: it starts a spell, ends one, or moves it to another hero."""
        road, troop = facts.road, self.troops[seat]
        for mage in able(road, troop, "mage"):
            if mage not in facts.changed:
                yield from (self._hide(ward, mage) for ward in hideable(road, troop, mage))
                if (ward := ward_of(road, mage)) is not None:
                    yield self._on_hero["unhide"][ward]

    def _draws(self, facts: Facts) -> list[Move]:
        supplies = zip(self._on_class["draw"], facts.piles, facts.discards, strict=True)
        return [move for move, pile, discards in supplies if pile or discards]

    def _hide(self, ward: Place, mage: Place) -> Move:
        return Move("hide", self.names[ward], self.names[mage])

    def unfinished(self, facts: Facts, seat: int) -> bool:
        return seat == facts.turn and facts.play is not None

    # What each move does

    def apply(self, facts: Facts, seat: int, move: Move, tell: Tell) -> Facts:
        verb, what, _ = move
        if facts.play:
            card, actor, chosen = facts.play
            if verb == "confirm":
                return self._play_card(facts, seat, facts.play, tell)
            place = self.places[what]
            return facts._replace(play=Play(card, place) if verb == "with" else Play(card, actor, (*chosen, place)))
        match verb:
            case "draw":
                return self._draw(facts, seat, what, tell)
            case "enter":
                return self._enter(facts, seat, what, tell)
            case "retreat":
                return self._retreat(facts, seat, self.places[what], tell)
            case "exchange":
                return self._exchange(facts, seat, tell)
            case "play":
                return facts._replace(step="targets", play=Play(what))
            case "hide" | "unhide":
                return self._cast(facts, seat, move, tell)
            case "retire":
                return self._retire(facts, seat, self.places[what], tell)
        if facts.step == "start":
            tell("pass", seat=seat)
        return self._end_turn(facts)

    def _enter(self, facts: Facts, seat: int, klass: str, tell: Tell) -> Facts:
        place = facts.road.index(None, self.troops[seat].start)
        road = put(facts.road, place, Hero(klass))
        tell("enter", seat=seat, hero=self.describe(road, place))
        return facts._replace(road=road, reserves=_added(facts.reserves, seat, klass, -1), step="cards")

    def _play_card(self, facts: Facts, seat: int, play: Play, tell: Tell) -> Facts:
        assert play.actor is not None
        card, before, hand = self.cards[play.card], facts.road, list(facts.hands[seat])
        hand.remove(next(held for held in hand if held.card == card.id))
        road, reserves = resolved(before, card, play.chosen), facts.reserves
        tell("card", reveals=True, seat=seat, card=card.id, hero=self.describe(before, play.actor))
        heroes = [self.describe(before, place) for place in play.chosen]
        if card.klass == "mage":
            tell("swap", seat=seat, hero=heroes[0], other=heroes[1])
        else:
            for (effect, _), place, hero in zip(card.targets, play.chosen, heroes, strict=False):
                tell(effect, seat=seat, hero=hero)
                if road[place] is None:
                    reserves = _added(reserves, hero["seat"], hero["class"], 1)
        self._tell_broken_spells(before, road, tell)
        return facts._replace(
            road=road,
            reserves=reserves,
            hands=put(facts.hands, seat, tuple(hand)),
            discards=self.discarded(facts.discards, [card.id]),
            step="cards",
            play=None,
            outcome=self.ending(road, facts.round),
        )

    def _retreat(self, facts: Facts, seat: int, place: Place, tell: Tell) -> Facts:
        road, reserves, hero = retreated(facts.road, place), facts.reserves, self.describe(facts.road, place)
        tell("retreat", seat=seat, hero=hero)
        self._tell_broken_spells(facts.road, road, tell)
        if road[place] is None:
            reserves = _added(reserves, seat, hero["class"], 1)
        return facts._replace(road=road, reserves=reserves, step="retreat")

    def spell(self, road: Road, move: Move) -> tuple[Place, Road]:
        """The mage whose spell a `hide` or an `unhide` changes, and the road that follows."""
        ward = self.places[move.what]
        mage = self.places[move.mage] if move.mage else hero_at(road, ward).hidden_by
        assert mage is not None
        return mage, with_spell(road, mage, ward if move.mage else None)

    def _cast(self, facts: Facts, seat: int, move: Move, tell: Tell) -> Facts:
        mage, road = self.spell(facts.road, move)
        self._tell_broken_spells(facts.road, road, tell)
        if move.mage:
            tell("hide", seat=seat, hero=self.describe(road, self.places[move.what]), other=self.describe(road, mage))
        step = facts.step if facts.step == "exchanged" else "spells"
        return facts._replace(road=road, step=step, changed=facts.changed | {mage})

    def _retire(self, facts: Facts, seat: int, place: Place, tell: Tell) -> Facts:
        tell("retire", seat=seat, hero=self.describe(facts.road, place))
        return facts._replace(road=replaced(facts.road, place, None))

    def _exchange(self, facts: Facts, seat: int, tell: Tell) -> Facts:
        cards = [held.card for held in facts.hands[seat]]
        tell("exchange", reveals=True, seat=seat, cards=cards)
        hands, discards = put(facts.hands, seat, ()), self.discarded(facts.discards, cards)
        return facts._replace(hands=hands, discards=discards, step="exchange", owed=len(cards))

    def _draw(self, facts: Facts, seat: int, klass: str, tell: Tell) -> Facts:
        pile = CLASSES.index(klass)
        if not facts.piles[pile]:
            facts = self._remake(facts, pile, tell)
        card = facts.piles[pile][0]
        tell("draw", reveals=True, secret={"card": card}, audience=(seat,), seat=seat, pile=klass)
        hand = tuple(sorted((*facts.hands[seat], Held(Back(klass, facts.shuffles[pile]), card))))
        facts = facts._replace(hands=put(facts.hands, seat, hand), piles=put(facts.piles, pile, facts.piles[pile][1:]))
        if facts.owed > 1:
            return facts._replace(owed=facts.owed - 1)
        if facts.owed and any(self._spells(facts, seat)):
            return facts._replace(owed=0, step="exchanged")
        return self._end_turn(facts)

    def _remake(self, facts: Facts, pile: int, tell: Tell) -> Facts:
        """An empty pile is remade by shuffling its class's discards."""
        tell("shuffle", reveals=True, pile=CLASSES[pile])
        cards, chance = facts.chance.shuffled(facts.discards[pile])
        return facts._replace(
            piles=put(facts.piles, pile, cards),
            discards=put(facts.discards, pile, ()),
            shuffles=put(facts.shuffles, pile, facts.shuffles[pile] + 1),
            chance=chance,
        )

    def _tell_broken_spells(self, before: Road, after: Road, tell: Tell) -> None:
        if tell is not silently:
            for place, (was, hero) in enumerate(zip(before, after, strict=True)):
                if was and hero and was.hidden_by is not None and hero.hidden_by is None:
                    tell("unhide", seat=place // self.limit, hero=self.describe(after, place))

    def describe(self, road: Road, place: Place) -> dict[str, Any]:
        """A hero as events give it."""
        hero = hero_at(road, place)
        return {"id": self.names[place], "seat": place // self.limit, "class": hero.klass, "space": hero.space}

    def _end_turn(self, facts: Facts) -> Facts:
        turn = (facts.turn + 1) % self.players
        number = facts.round + (turn == 0)
        outcome = self.ending(facts.road, number) if turn == 0 else None
        return facts._replace(turn=turn, round=number, step="start", owed=0, changed=frozenset(), outcome=outcome)

    def outcome(self, facts: Facts) -> Outcome | None:
        return facts.outcome

    # What a seat knows and is told

    def observe(self, facts: Facts, seat: int | None) -> Seen:
        return knowledge.observe(self, facts, seat)

    def sample(self, seen: Seen, seat: int | None, rng: random.Random) -> Facts:
        return knowledge.sample(self, seen, seat, rng)

    def refusal(self, seen: Seen, seat: int, move: Move) -> Text:
        return refusals.refusal(self, seen, seat, move)

    def idle_refusal(self, seen: Seen, seat: int, move: Move) -> Text:
        return self.refusal(seen, seat, move) if move.verb == "retire" else super().idle_refusal(seen, seat, move)

    def read(self, text: str, chance: Chance) -> Facts:
        return positions.read(self, text, chance)

    def write(self, facts: Facts) -> str:
        return positions.write(self, facts)


def _added(reserves: tuple[tuple[int, ...], ...], seat: int, klass: str, heroes: int) -> tuple[tuple[int, ...], ...]:
    index = CLASSES.index(klass)
    return put(reserves, seat, put(reserves[seat], index, reserves[seat][index] + heroes))
