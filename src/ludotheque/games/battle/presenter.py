"""The Great Battle for people."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal, cast

from ludotheque import Event, Outcome, View
from ludotheque.core.sentences import Value
from ludotheque.games.animals.cards import POWERS, TERRITORIES, Card, hunts_scorpion, in_order
from ludotheque.games.animals.cards import say as say_animals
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
        meeting = kind in ("battle", "peace")
        values |= {"animals": [name_of(card) for card in cards], "places": _common_place(cards) if meeting else []}
        pictures = [picture_of(card) for card in cards]
        if kind == "take":
            return _take(dict(zip(data["seats"], cards, strict=True)), data, values)
        if kind == "two_battles":
            line = say("log.two_battles", first=_rivals(cards[:2]), second=_rivals(cards[2:]))
            return line.showing(sign("battle"), sign("battle"))
        if kind == "flip":
            return say("log.flip", **values).showing(*pictures)
        symbol = sign("pile" if kind == "spared" else kind)
        pictures.insert(len(cards) if kind == "spared" else 1, symbol)
        key = kind
        if meeting:
            values["rivals"] = _rivals(cards)
            key = "new_battle" if data.get("in_battle") else kind if values["places"] else f"{kind}_scattered"
        return say(f"log.{key}", count=len(cards), **values).showing(*pictures)

    def why(self, outcome: Outcome) -> Text:
        winners = [Player(seat) for seat in outcome.winners]
        cards = say("cards", count=int(max(outcome.scores or (0,))))
        return say(f"ending.{outcome.reason}", winners=winners, count=len(winners), cards=cards)

    def _card(self, card_id: str) -> Card:
        return self.rules.deck[self.rules.places[card_id]]


def _take(shown: dict[int, Card], data: Mapping[str, Any], values: dict[str, Value]) -> Text:
    """The verdict names the winner's territory that holds most of its prey, and only the prey that live there."""
    winner = shown.pop(data["seat"])
    if data["prevents_battle"]:
        key, home, taken = "prevent", None, list(shown.values())
        strengths, winning = [_power(card) for card in taken], [_power(winner)]
    else:
        prey = [shown[seat] for seat in data["prey"]]
        homes = in_order(TERRITORIES, winner.territories)
        home = max(homes, key=lambda territory: sum(territory in card.territories for card in prey))
        taken = [card for card in prey if home in card.territories]
        key = "take" if len(taken) == len(shown) else "take_all"
        by_role = [hunts_scorpion(winner, card) for card in taken]
        strengths = [_role(card) if role else _power(card) for card, role in zip(taken, by_role, strict=True)]
        winning = [_role(winner) if role else _power(winner) for role in sorted(set(by_role))]
    values = values | {
        "animal": name_of(winner),
        "taken": [name_of(card) for card in taken],
        "others": [name_of(card) for card in shown.values() if card not in taken],
        "places": places([home] if home else []),
        "winner": _with(winner, winning),
        "prey": _rivals(taken, strengths),
    }
    return say(f"log.{key}", **values).showing(picture_of(winner), sign("wins"), *map(picture_of, shown.values()))


def _common_place(cards: list[Card]) -> list[Text]:
    """One territory where all the cards live, or none if they are linked only through other cards."""
    return places(frozenset.intersection(*(card.territories for card in cards)))[:1]


def _rivals(cards: list[Card], strengths: Sequence[Text] = ()) -> Value:
    """Animals with their powers, or other strengths. More than two are counted, or the sentence would not fit."""
    strengths = strengths or [_power(card) for card in cards]
    if len(cards) > 2:
        return say("animals", count=len(cards), strengths=strengths)
    return [_with(card, [strength]) for card, strength in zip(cards, strengths, strict=True)]


def _with(card: Card, strengths: list[Text]) -> Text:
    """Where symbols are drawn, they need no brackets."""
    symbols = [symbol for strength in strengths for symbol in cast(list[str], strength.values["symbols"])]
    return say("animal_with", animal=name_of(card), aside=say("aside", strengths=strengths, symbols=symbols))


def _power(card: Card) -> Text:
    """In words, and as the row of stars or crowns that the card shows."""
    count, _, symbol = POWERS[card.power].removesuffix("s").partition(" ")
    return say_animals(f"power.{card.power}", symbols=[sign(symbol.replace(" ", "-"))] * int(count))


def _role(card: Card) -> Text:
    return say_animals(f"role.{card.role}", symbols=[sign(card.role)])
