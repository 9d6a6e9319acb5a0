"""Dragon Delta for people. Only the measuring tape's part of `reference` says whether a plank would fit."""

from typing import Any, ClassVar

from ludotheque import Event, View
from ludotheque.games.delta.rules.facts import Seen
from ludotheque.games.delta.rules.game import Delta
from ludotheque.games.delta.rules.pieces import card_name, card_picture, say
from ludotheque.games.delta.views.terminal import draw_view, rough_width
from ludotheque.kit import Choice, Player, Presenter, Text


class DeltaPresenter(Presenter):
    age = 8
    minutes = 30
    aids: ClassVar = {"tape": "phone"}
    table_options = (Choice("scale", "full", ("full",)),)
    rules: Delta

    def reference(self) -> dict[str, Any]:
        rules, river = self.rules, self.rules.river
        return {
            "lengths": river.board.planks,
            "points": river.points,
            "villages": river.villages,
            "islets": river.islets,
            "spans": {span: rough_width(river, span) for span in river.ends},
            "homes": rules.actions.homes,
            "goals": rules.actions.goals,
            "hands": rules.hands,
            "slots": rules.slots,
            "rounds": rules.rounds,
            "tape": river.shortest,
        }

    def scene(self, view: View) -> dict[str, Any]:
        seen: Seen = view.seen
        return {
            "stones": sorted(seen.stones, key=int),
            "planks": {span: plank._asdict() for span, plank in sorted(seen.planks)},
            "pawns": seen.pawns,
            "reserves": [[plank._asdict() for plank in reserve] for reserve in seen.reserves],
            "round": min(seen.round, self.rules.rounds),
            "oya": seen.oya,
            "programmes": seen.programmes,
            "slot": seen.slot,
            "actor": seen.actor,
            "second_half": seen.second_half,
            "cancelled": self._cancelled(seen),
        }

    def _cancelled(self, seen: Seen) -> list[list[bool]]:
        """For each seat, which of its face-up cards a dragon cancels."""
        slots = [[str(programme[slot]) for programme in seen.programmes] for slot in range(seen.slot)]
        return [[self.rules.cancelled(cards, seat) for cards in slots] for seat in range(self.game.players)]

    def private(self, view: View) -> bool:
        """Only planning needs a curtain: while cards are played out, a shared screen keeps the later ones face down."""
        return not view.seen.slot

    def draw(self, view: View, language: str) -> str:
        return draw_view(self.rules, view, language)

    def narrate(self, event: Event) -> Text | None:
        data, key = event.data, f"log.{event.kind}"
        if event.kind == "turn_up":
            return say(key, slot=data["slot"]).showing("delta/cards")
        if event.kind == "round":
            return say(key, round=data["round"], player=Player(data["oya"])).showing("delta/oya")
        player = Player(data["seat"])
        match event.kind:
            case "lay":
                key = "tiny.lay" if self.rules.tiny else key
                return say(key, player=player).showing("delta/cards") if data["slot"] == self.rules.slots else None
            case "cancel":
                by = [Player(seat) for seat in data["by"]]
                line = say(key, player=player, card=card_name(data["card"]), by=by, count=len(by))
                return line.showing("delta/dragon", "shell/no", card_picture(data["card"]))
            case "stand_off":
                return say(key, player=player, victim=Player(data["victim"])).showing("delta/dragon", "delta/dragon")
            case "fall" | "pass":
                why = say(f"impossible.{data['card'].rstrip('12')}", card=card_name(data["card"]))
                line = say(key, player=player, why=why, cause=say(f"cause.{data['cause']}"))
                return line.showing(card_picture(data["card"]), "delta/splash" if event.kind == "fall" else "shell/no")
            case "stone" | "remove_stone":
                return say(key, player=player, islet=data["islet"]).showing(*_PICTURES[event.kind])
            case "plank" | "sink" | "remove_plank":
                line = say(key, player=player, size=data["size"], span=self._between(data["span"]))
                return line.showing(*_PICTURES[event.kind])
        target = data["target"]
        card = "jump" if event.kind == "jump" else "move2" if data["over"] else "move1"
        if target in self.rules.river.villages:
            place = say("place.into", village=say(f"village.{target}"))
        else:
            place = say("place.onto", span=self._between(target))
        return say(f"log.{card}", player=player, place=place).showing(card_picture(card))

    def _between(self, span: str) -> Text:
        river = self.rules.river
        one, other = river.ends[span]
        if one in river.villages:
            return say("place.from_village", village=say(f"village.{one}"), islet=other)
        return say("place.between", one=one, other=other)


_PICTURES = {
    "stone": ("delta/stone1",),
    "remove_stone": ("delta/remove", "delta/stone1"),
    "plank": ("delta/plank1",),
    "sink": ("delta/plank1", "delta/splash"),
    "remove_plank": ("delta/remove", "delta/plank1"),
}
