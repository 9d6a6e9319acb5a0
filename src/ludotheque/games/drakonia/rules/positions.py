"""Written positions: the start of a turn, as clauses such as `a1 mage 2 hides a2; a2 thief 2 wounded; hand a w1`."""

import re

from ludotheque import Error
from ludotheque.core.options import whole_number
from ludotheque.core.sentences import Value, quoted
from ludotheque.games.drakonia.components.contents import CLASSES, say
from ludotheque.games.drakonia.rules.facts import HAND_LIMIT, SEAT_LETTERS, Back, Facts, Held
from ludotheque.games.drakonia.rules.road import Hero, Place, able, hideable, replaced, ward_of, with_spell
from ludotheque.games.drakonia.rules.setup import Setup
from ludotheque.kit import Chance


class _Reader:
    """Takes heroes from the reserves and cards from the piles of a new game, clause by clause."""

    def __init__(self, rules: Setup, chance: Chance) -> None:
        self.rules = rules
        self.facts = rules.setup(chance)
        self.reserves = [list(reserve) for reserve in self.facts.reserves]
        self.piles = [list(pile) for pile in self.facts.piles]
        self.hands: list[list[Held]] = [[] for _ in range(rules.players)]
        self.spells: list[tuple[str, Place, Place]] = []
        self.clause = ""

    def take(self, clause: str) -> None:
        self.clause, rules = clause, self.rules
        match clause.lower().split():
            case []:
                pass
            case ["turn", letter]:
                self.facts = self.facts._replace(turn=self._seat(letter))
            case ["round", number]:
                self.facts = self.facts._replace(round=self._number(number, 1, rules.rounds))
            case ["hand", letter, *cards]:
                hand = self.hands[self._seat(letter)]
                hand += map(self._card, cards)
                if len(hand) > HAND_LIMIT:
                    raise self._fault("hand", most=HAND_LIMIT)
            case ["discard", *cards]:
                discards = rules.discarded(self.facts.discards, [self._card(card).card for card in cards])
                self.facts = self.facts._replace(discards=discards)
            case ["retired", letter, *classes]:
                for klass in classes:
                    self._recruit(self._seat(letter), klass)
            case [name, klass, space]:
                self._hero(name, klass, space, wounded=False)
            case [name, klass, space, "wounded"]:
                self._hero(name, klass, space, wounded=True)
            case [name, klass, space, "hides", ward]:
                self._hero(name, klass, space, wounded=False)
                self.spells.append((clause, self._place(name), self._place(ward)))
            case _:
                raise self._fault("clause")

    def finish(self) -> Facts:
        road = self.facts.road
        for clause, mage, ward in self.spells:
            self.clause = clause
            troop = self.rules.troops[mage // self.rules.limit]
            if mage not in able(road, troop, "mage") or ward not in hideable(road, troop, mage):
                raise self._fault("spell")
            road = with_spell(road, mage, ward)
        return self.facts._replace(
            road=road,
            reserves=tuple(map(tuple, self.reserves)),
            hands=tuple(tuple(sorted(hand)) for hand in self.hands),
            piles=tuple(map(tuple, self.piles)),
        )

    def _hero(self, name: str, klass: str, space: str, *, wounded: bool) -> None:
        place, road = self._place(name), self.facts.road
        if road[place]:
            raise self._fault("twice")
        self._recruit(place // self.rules.limit, klass)
        hero = Hero(klass, self._number(space, 0, self.rules.drakonia - 1), wounded)
        self.facts = self.facts._replace(road=replaced(road, place, hero))

    def _recruit(self, seat: int, klass: str) -> None:
        if klass not in CLASSES:
            raise self._fault("word", value=quoted(klass), words=", ".join(CLASSES))
        if not self.reserves[seat][CLASSES.index(klass)]:
            raise self._fault("heroes")
        self.reserves[seat][CLASSES.index(klass)] -= 1

    def _card(self, card: str) -> Held:
        if card not in self.rules.cards:
            raise self._fault("word", value=quoted(card), words=", ".join(self.rules.cards))
        klass = self.rules.cards[card].klass
        pile = self.piles[CLASSES.index(klass)]
        if card not in pile:
            raise self._fault("copies", value=card)
        pile.remove(card)
        return Held(Back(klass, 0), card)

    def _place(self, name: str) -> Place:
        if name not in self.rules.places:
            raise self._fault("word", value=quoted(name), words=", ".join(self.rules.names))
        return self.rules.places[name]

    def _seat(self, letter: str) -> int:
        letters = list(SEAT_LETTERS[: self.rules.players])
        if letter not in letters:
            raise self._fault("word", value=quoted(letter), words=", ".join(letters))
        return letters.index(letter)

    def _number(self, word: str, least: int, most: int) -> int:
        number = whole_number(word)
        if number is None or not least <= number <= most:
            raise self._fault("number", least=least, most=most)
        return number

    def _fault(self, rule: str, **values: Value) -> Error:
        return Error(say("position.fault", clause=quoted(self.clause.strip()), cause=say(f"position.{rule}", **values)))


def read(rules: Setup, text: str, chance: Chance) -> Facts:
    reader = _Reader(rules, chance)
    for clause in re.split(r"[;\n]", text):
        reader.take(clause)
    return reader.finish()


def write(rules: Setup, facts: Facts) -> str:
    if facts.step != "start" or facts.outcome:
        raise Error(say("position.mid_turn"))
    clauses = []
    for place, hero in enumerate(facts.road):
        if hero:
            ward = ward_of(facts.road, place)
            state = " wounded" * hero.wounded if ward is None else f" hides {rules.names[ward]}"
            clauses.append(f"{rules.names[place]} {hero.klass} {hero.space}{state}")
    lists = {"discard": [card for pile in facts.discards for card in pile]}
    for seat, letter in enumerate(SEAT_LETTERS[: rules.players]):
        out = [hero.klass for hero in rules.troop(facts.road, seat) if hero]
        counts = zip(CLASSES, rules.heroes[seat], facts.reserves[seat], strict=True)
        lists[f"retired {letter}"] = [k for k, at_first, left in counts for _ in range(at_first - left - out.count(k))]
        lists[f"hand {letter}"] = sorted(held.card for held in facts.hands[seat])
    clauses += [" ".join([start, *words]) for start, words in lists.items() if words]
    return "; ".join([*clauses, f"turn {SEAT_LETTERS[facts.turn]}", f"round {facts.round}"])
