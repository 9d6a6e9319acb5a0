"""Jungle for people."""

from functools import cache
from typing import Any, cast

from ludotheque import Event, View
from ludotheque.games.jungle.rules.game import HANDICAPS, Jungle, Seen
from ludotheque.games.jungle.rules.notation import name_of, picture_of, say
from ludotheque.games.jungle.rules.terrain import (
    DENS,
    EMPTY,
    FILES,
    RANKS,
    SQUARE_NAMES,
    SQUARES,
    TRAPS,
    WATER,
    Square,
    rank_of,
    side_of,
    species_of,
    steps,
)
from ludotheque.kit import Player, Presenter, Text

_GROUND_SIGNS = {"land": ".", "water": "~", "trap": "#", "den": "@"}


class JunglePresenter(Presenter):
    age = 6
    minutes = 20

    def handicapped(self) -> bool:
        return bool(HANDICAPS[self.game.rules.settings["handicap"]])

    def reference(self) -> dict[str, Any]:
        return {"ground": {name: _ground(square) for name, square in SQUARES.items()}}

    def scene(self, view: View) -> dict[str, Any]:
        seen: Seen = view.seen
        hungry = self._hungry(view)
        standing = enumerate(seen.board)
        return {"animals": [_piece(animal, square, square in hungry) for square, animal in standing if animal != EMPTY]}

    def draw(self, view: View, language: str) -> str:
        seen: Seen = view.seen
        hungry = self._hungry(view)
        signs = [
            (_GROUND_SIGNS[_ground(square)] if animal == EMPTY else animal) + ("!" if square in hungry else " ")
            for square, animal in enumerate(seen.board)
        ]
        rows = [f"{rank + 1}  {' '.join(signs[rank * FILES : (rank + 1) * FILES])}".rstrip() for rank in range(RANKS)]
        return "\n".join([*reversed(rows), "   " + "  ".join("abcdefg"), say("terminal.key").render(language)])

    def narrate(self, event: Event) -> Text | None:
        data = event.data
        player, animal, picture = Player(data["seat"]), name_of(data["animal"]), picture_of(data["animal"])
        if event.kind == "starve":
            return say("log.starve", player=player, animal=animal).showing(picture, "jungle/meat", "jungle/gone")
        if event.kind == "capture":
            line = say("log.capture", player=player, animal=animal, prey=name_of(data["prey"]), square=data["target"])
            return line.showing(picture, "jungle/bite", picture_of(data["prey"]))
        origin, target = SQUARES[data["origin"]], SQUARES[data["target"]]
        way, sign = _ground(target), _ground(target)
        if target not in steps(origin):
            way, sign = "jump", "water"
        elif way == "land" or target in TRAPS[data["seat"]]:
            way, sign = "land", "paws"
        return say(f"log.{way}", player=player, animal=animal, square=data["target"]).showing(picture, f"jungle/{sign}")

    def _hungry(self, view: View) -> list[Square]:
        rules, seen = cast(Jungle, self.game.rules), view.seen
        return [] if view.outcome else rules.hungry_animals(seen.board, rules.legal_moves(seen.board, seen.turn))


@cache
def _piece(animal: str, square: Square, hungry: bool) -> dict[str, Any]:
    return {
        "id": animal,
        "species": species_of(animal),
        "rank": rank_of(animal) + 1,
        "side": side_of(animal),
        "square": SQUARE_NAMES[square],
        "hungry": hungry,
        "trapped": square in TRAPS[1 - side_of(animal)],
    }


def _ground(square: Square) -> str:
    if square in WATER:
        return "water"
    if square in DENS:
        return "den"
    return "trap" if any(square in traps for traps in TRAPS) else "land"
