"""Babylon for people."""

from typing import Any

from ludotheque import Event, View
from ludotheque.core.options import Counts
from ludotheque.games.babylon.rules import COLOURS, Seen, say
from ludotheque.games.babylon.solver.starts import MOST_COLOURS, MOST_TILES, winning_seat
from ludotheque.kit import Player, Presenter, Text

PAINTED = COLOURS[:MOST_COLOURS]
"""The colours that have a name and a picture. The others are known by their letter."""


class BabylonPresenter(Presenter):
    age = 6
    minutes = 3
    table_options = (Counts("tiles", (3, 3, 3, 3), most_kinds=len(PAINTED), most_in_all=MOST_TILES),)

    def winning_seat(self) -> int | None:
        return winning_seat(self.game.rules.settings["tiles"])

    def scene(self, view: View) -> dict[str, Any]:
        seen: Seen = view.seen
        return {"stacks": [stack.tiles if stack else "" for stack in seen.stacks]}

    def draw(self, view: View, language: str) -> str:
        seen: Seen = view.seen
        return "\n".join(
            f"{place:>2}  {'▮' * stack.height} {stack_name(stack.tiles).render(language)}"
            for place, stack in enumerate(seen.stacks, 1)
            if stack
        )

    def narrate(self, event: Event) -> Text | None:
        moved, below = event.data["moved"], event.data["below"]
        line = say("log.stack", player=Player(event.data["seat"]), moved=stack_name(moved), below=stack_name(below))
        return line.showing(f"babylon/tile-{moved[-1]}", "shell/arrow", f"babylon/tile-{below[-1]}")


def stack_name(tiles: str, key: str = "stack") -> Text:
    top = tiles[-1]
    return say(key, count=len(tiles), colour=say(f"colour.{top}") if top in PAINTED else top.upper())
