"""The Road to Drakonia for people."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, ClassVar

from ludotheque import Event, Outcome, View
from ludotheque.core.sentences import Value
from ludotheque.games.drakonia.components.contents import CLASSES, card_json, people_name, say
from ludotheque.games.drakonia.rules.facts import SEAT_LETTERS, Move, Play, Seen
from ludotheque.games.drakonia.rules.game import Drakonia
from ludotheque.games.drakonia.rules.refusals import nearest_miss, wanted
from ludotheque.games.drakonia.rules.road import TOWN, Hero, Road, completions, hero_at, next_target, resolved
from ludotheque.kit import Player, Presenter, Text

_SIGNS = {"arrive": "castle", "push_out": "push", "retreat_out": "retreat", "unhide": "any"}


class DrakoniaPresenter(Presenter):
    age = 8
    minutes = 40
    open_hands = True
    table_presets: ClassVar = {2: "short"}
    rules: Drakonia

    def reference(self) -> dict[str, Any]:
        rules = self.rules
        return {
            "points": rules.points,
            "peoples": rules.peoples,
            "limit": rules.limit,
            "rounds": rules.rounds,
            "cards": {card.id: card_json(card) for card in rules.cards.values()},
        }

    def private(self, view: View) -> bool:
        return bool(view.hand)

    def scene(self, view: View) -> dict[str, Any]:
        seen: Seen = view.seen
        return {
            "heroes": _heroes(self.rules, seen.road),
            "scores": seen.scores,
            "reserves": [dict(zip(CLASSES, reserve, strict=True)) for reserve in seen.reserves],
            "hand": [] if view.seat is None else _hand(self.rules, seen.road, view.seat, seen.hand),
            "backs": [[back.klass for back in hand] for hand in seen.backs],
            "piles": dict(zip(CLASSES, seen.pile_sizes, strict=True)),
            "discards": dict(zip(CLASSES, seen.discards, strict=True)),
            "turn": seen.turn,
            "round": min(seen.round, self.rules.rounds),
            "step": seen.step,
            "owed": seen.owed,
            "play": seen.play and self._play(seen.road, seen.turn, seen.play),
            "obvious": self._obvious(view),
        }

    def _play(self, road: Road, seat: int, play: Play) -> dict[str, Any]:
        """A card being played. Once its targets are all chosen, `result` is what confirming it would do."""
        card, names, result = self.rules.cards[play.card], self.rules.names, None
        if play.actor is not None and not next_target(road, card.targets, hero_at(road, play.actor).space, play.chosen):
            after = resolved(road, card, play.chosen)
            ending = self.rules.scored(after, "arrival") if self.rules.arrived(after) else None
            result = {
                "heroes": _heroes(self.rules, after),
                "scores": self.rules.scores(after),
                "winners": ending and ending.winners,
                "verdict": ending and _verdict(ending, seat),
            }
        actor = None if play.actor is None else names[play.actor]
        return {"card": card.id, "actor": actor, "chosen": [names[place] for place in play.chosen], "result": result}

    def _obvious(self, view: View) -> str | None:
        """The move that a board makes without a tap, because no other leads anywhere else."""
        seen: Seen = view.seen
        moves: tuple[Move, ...] = view.moves()
        if view.seat not in view.to_move or moves[0].verb == "confirm":
            return None
        if seen.play and len(moves) > 1:
            return str(moves[0]) if self._alike(seen.road, seen.play, moves) else None
        return str(moves[0]) if len(moves) == 1 else None

    def _alike(self, road: Road, play: Play, moves: tuple[Move, ...]) -> bool:
        """Heroes on one space play a card alike, and the order of two heroes who both advance does not matter."""
        places, card = [self.rules.places[move.what] for move in moves], self.rules.cards[play.card]
        if play.actor is None:
            return len({hero_at(road, place).space for place in places}) == 1
        if len(places) > 2:
            return False
        space = hero_at(road, play.actor).space
        first, second = (
            {resolved(road, card, chosen) for chosen in completions(road, card.targets, space, (*play.chosen, place))}
            for place in places
        )
        return first == second

    def draw(self, view: View, language: str) -> str:
        seen: Seen = view.seen
        rules = self.rules
        lines: list[Text | str] = [say("terminal.round", round=min(seen.round, rules.rounds), rounds=rules.rounds)]
        for space in reversed(range(len(rules.points))):
            here = (self._sign(place, hero) for place, hero in enumerate(seen.road) if hero and hero.space == space)
            name = {TOWN: say("town"), rules.drakonia: say("drakonia")}.get(space)
            lines.append(f"{name.render(language) if name else '':>8} {rules.points[space]:>2} | {'  '.join(here)}")
        lines += [
            say(
                "terminal.seat",
                letter=SEAT_LETTERS[seat],
                people=self._people(seat),
                score=seen.scores[seat],
                reserve=_by_class(seen.reserves[seat]),
                backs="".join(back.klass[0].upper() for back in seen.backs[seat]) or "-",
            )
            for seat in range(rules.players)
        ]
        sizes = (f"{size}+{len(discards)}" for size, discards in zip(seen.pile_sizes, seen.discards, strict=True))
        lines.append(say("terminal.piles", piles=_by_class(sizes)))
        if seen.hand:
            lines.append(say("terminal.hand"))
        for card in map(rules.cards.__getitem__, seen.hand):
            effects = ", ".join(wanted(target).render(language) for target in card.targets)
            lines.append(f"  {card.id} ({say(f'class.{card.klass}').render(language)}) {effects}")
        if seen.play:
            heroes = (rules.names[place] for place in (seen.play.actor, *seen.play.chosen) if place is not None)
            lines.append(say("terminal.playing", card=seen.play.card, heroes=" ".join(heroes)))
        lines.append(say("terminal.key"))
        return "\n".join((line if isinstance(line, str) else line.render(language)).rstrip() for line in lines)

    def _sign(self, place: int, hero: Hero) -> str:
        spell = "" if hero.hidden_by is None else f"({self.rules.names[hero.hidden_by]})"
        return f"{self.rules.names[place]}{hero.klass[0].upper()}{'!' * hero.wounded}{spell}"

    def narrate(self, event: Event) -> Text:
        kind, data = event.kind, event.data
        values: dict[str, Value] = {role: self._name(data[role]) for role in ("hero", "other") if role in data}
        pictures = [data[role]["class"] for role in ("hero", "other") if role in data]
        if "seat" in data:
            values["player"] = Player(data["seat"])
        if "pile" in data:
            values["klass"] = say(f"class.{data['pile']}")
            pictures.append(data["pile"])
        if kind == "exchange":
            values["count"] = len(data["cards"])
        elif kind == "advance" and data["hero"]["space"] + 1 == self.rules.drakonia:
            kind = "arrive"
        elif kind in ("push", "retreat") and data["hero"]["space"] == TOWN:
            kind += "_out"
        if kind == "pass":
            return say("log.pass", **values).showing("shell/wait")
        pictures.insert(1, _SIGNS.get(kind, "exchange" if kind == "shuffle" else kind))
        return say(f"log.{kind}", **values).showing(*(f"drakonia/{picture}" for picture in pictures))

    def why(self, outcome: Outcome) -> Text:
        best = max(outcome.scores or ())
        return say(f"ending.{outcome.reason}", points=say("points", count=best))

    def _name(self, hero: Mapping[str, Any]) -> Text:
        return say("hero", klass=say(f"class.{hero['class']}"), people=self._people(hero["seat"]))

    def _people(self, seat: int) -> Value:
        return people_name(self.rules.peoples[seat])


def _verdict(ending: Outcome, seat: int) -> str:
    if seat not in ending.winners:
        return "lose"
    return "win" if len(ending.winners) == 1 else "tie"


# Most moves are a step of a longer decision, and change neither the road nor the hands.
@lru_cache(maxsize=256)
def _heroes(rules: Drakonia, road: Road) -> list[dict[str, Any]]:
    return [
        rules.describe(road, place)
        | {"wounded": hero.wounded, "mage": None if hero.hidden_by is None else rules.names[hero.hidden_by]}
        for place, hero in enumerate(road)
        if hero
    ]


@lru_cache(maxsize=512)
def _hand(rules: Drakonia, road: Road, seat: int, cards: tuple[str, ...]) -> list[dict[str, Any]]:
    """Each card with what it `lacks`: its hero, the number of one of its lines, or nothing."""
    hand = []
    for face in map(rules.cards.__getitem__, cards):
        line = nearest_miss(road, rules.troops[seat], face)
        hand.append({"card": face.id, "lacks": "hero" if line is None else line if line < len(face.targets) else None})
    return hand


def _by_class(counts: Iterable[object]) -> str:
    return " ".join(f"{klass[0].upper()}{count}" for klass, count in zip(CLASSES, counts, strict=True))
