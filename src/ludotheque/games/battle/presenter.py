"""The Great Battle for people."""

from collections.abc import Mapping
from typing import Any, ClassVar, Literal

from ludotheque import Event, Outcome, View
from ludotheque.core.sentences import Value
from ludotheque.games.animals.cards import Card
from ludotheque.games.animals.presenting import card_line, deck_reference, name_of, picture_of, places, sign
from ludotheque.games.battle.facts import Seen
from ludotheque.games.battle.rules import GreatBattle, say
from ludotheque.kit import Player, Presenter, Text

_PICTURES = {
    "face_down": (sign("back"), sign("battle")),
    "again": (sign("battle"), "battle/again"),
    "short": (sign("battle"), "battle/empty"),
    "second_battle": (sign("battle"),),
    "final_battle": (sign("battle"), "battle/pot"),
    "pot_won": ("battle/pot", sign("wins"), sign("pile")),
    "pot_gone": ("battle/pot", "battle/gone"),
    "stalled": (sign("pile"), sign("apart"), sign("pile")),
    "shuffle": (sign("pile"), "battle/again"),
    "out": ("battle/empty",),
}


class BattlePresenter(Presenter):
    age = 6
    minutes = 15
    choices = False
    aids: ClassVar[Mapping[str, bool | Literal["phone"]]] = {"automatic": False}
    pages = ("book",)
    rules: GreatBattle

    def reference(self) -> dict[str, Any]:
        settings = self.rules.settings
        return {"deck": deck_reference(settings), "reveals": settings["reveals"]}

    def scene(self, view: View) -> dict[str, Any]:
        seen: Seen = view.seen
        return {
            "piles": list(seen.pile_sizes),
            "face_up": list(seen.face_up),
            "battles": [
                {"fighters": list(fighters), "face_up": list(pot.face_up), "face_down": pot.face_down}
                for fighters, pot, _ in seen.battles
            ],
            "gone": seen.gone.size,
            "reveals": seen.reveals,
        }

    def draw(self, view: View, language: str) -> str:
        seen: Seen = view.seen
        lines = [say("terminal.reveals", done=seen.reveals, most=self.rules.settings["reveals"], gone=seen.gone.size)]
        for seat, (size, card) in enumerate(zip(seen.pile_sizes, seen.face_up, strict=True)):
            line = say("terminal.pile", player=Player(seat), count=size)
            lines.append(say("terminal.shows", pile=line, card=card_line(self._card(card), language)) if card else line)
        for place, (fighters, pot, _) in enumerate(seen.battles):
            key = "terminal.battle" if place == 0 else "terminal.waiting" if fighters else "terminal.pot"
            lines.append(say(key, players=[Player(seat) for seat in fighters], cards=pot.size))
        return "\n".join(line.render(language) for line in lines)

    def narrate(self, event: Event) -> Text | None:
        kind, data = event.kind, event.data
        if kind == "reveal":
            return None
        values: dict[str, Value] = {"players": [Player(seat) for seat in data.get("seats", ())]}
        if "seat" in data:
            values["player"] = Player(data["seat"])
        if kind in _PICTURES:
            key = "stalled_battle" if kind == "stalled" and data["in_battle"] else kind
            return say(f"log.{key}", count=data.get("count", 0), **values).showing(*_PICTURES[kind])
        cards = [self._card(card) for card in data.get("cards") or [data["card"]]]
        values |= {
            "animals": [name_of(card) for card in cards],
            "places": _scene_of(cards, data.get("territories", [])),
        }
        pictures = [picture_of(card) for card in cards]
        if kind == "take":
            return self._take(cards, data, values)
        if kind == "two_battles":
            first, second = [name_of(card) for card in cards[:2]], [name_of(card) for card in cards[2:]]
            return say("log.two_battles", first=first, second=second).showing(sign("battle"), sign("battle"))
        if kind == "flip":
            return say("log.flip", **values).showing(*pictures)
        symbol = sign("pile" if kind == "spared" else kind)
        pictures.insert(len(cards) if kind == "spared" else 1, symbol)
        key = "new_battle" if data.get("in_battle") else kind
        return say(f"log.{key}", count=len(cards), **values).showing(*pictures)

    def why(self, outcome: Outcome) -> Text:
        winners = [Player(seat) for seat in outcome.winners]
        cards = say("cards", count=int(max(outcome.scores or (0,))))
        return say(f"ending.{outcome.reason}", winners=winners, count=len(winners), cards=cards)

    def _take(self, cards: list[Card], data: Mapping[str, Any], values: dict[str, Value]) -> Text:
        shown = dict(zip(data["seats"], cards, strict=True))
        winner = shown.pop(data["seat"])
        prey = [name_of(card) for seat, card in shown.items() if seat in data["prey"]]
        others = [name_of(card) for seat, card in shown.items() if seat not in data["prey"]]
        if prey and others and not data["prevents_battle"]:
            line = say("log.take_all", animal=name_of(winner), taken=prey, others=others, **values)
        else:
            key = "log.prevent" if data["prevents_battle"] else "log.take"
            line = say(key, animal=name_of(winner), taken=prey + others, **values)
        return line.showing(picture_of(winner), sign("wins"), *map(picture_of, shown.values()))

    def _card(self, card_id: str) -> Card:
        return self.rules.deck[self.rules.places[card_id]]


def _scene_of(cards: list[Card], territories: list[str]) -> list[Text]:
    """Where a sentence says that animals meet: one territory is enough if they all live there."""
    everyones = [territory for territory in territories if all(territory in card.territories for card in cards)]
    return places(everyones[:1] or territories)
