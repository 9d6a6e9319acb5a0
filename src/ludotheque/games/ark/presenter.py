"""Noah's Ark for people."""

from typing import Any, ClassVar

from ludotheque import Event, Outcome, View
from ludotheque.games.animals.presenting import deck_reference, name_of, picture_of
from ludotheque.games.ark.grid import PLACE_NAMES, Grid
from ludotheque.games.ark.links import PairLink, links
from ludotheque.games.ark.rules import Ark, say
from ludotheque.games.ark.solver import solver_of
from ludotheque.games.ark.terminal import draw_grid
from ludotheque.kit import Presenter, Text


class ArkPresenter(Presenter):
    age = 6
    minutes = 10
    aids: ClassVar = {"foes": True}
    pages = ("daily", "book")
    rules: Ark

    def reference(self) -> dict[str, Any]:
        return {
            "deck": deck_reference(self.rules.settings),
            "places": [PLACE_NAMES[place] for place in self.rules.layout.places],
            "columns": self.rules.layout.columns,
            "doubtful": solver_of(self.rules.neighbours).doubtful,
        }

    def scene(self, view: View) -> dict[str, Any]:
        grid = self.rules.grid_of(view.grid)
        shown = list(links(self.rules.neighbours, grid))
        truce = next(((link.first, link.second) for link in shown if link.kind == "truce"), ())
        index = self.rules.layout.places.index
        return {
            "grid": view.grid,
            "columns": self.rules.layout.columns,
            "swaps": view.swaps,
            "conflicts": len(view.conflicts),
            "links": [
                {
                    "kind": link.kind,
                    "first": index(link.first),
                    "second": index(link.second),
                    "note": self._note(grid, link, truce),
                }
                for link in shown
            ],
        }

    def _note(self, grid: Grid, link: PairLink, truce: tuple[int, ...]) -> dict[str, Any] | None:
        """The exception that is at work in a link, or why none is."""
        if link.kind in ("wins", "battle"):
            excuse = f"{link.excuse}.{self.rules.mode}" if link.excuse == "wrong_side" else link.excuse
            return say(f"excuse.{excuse}").to_json() if excuse else None
        places = {"first": link.first, "second": link.second}
        if link.kind == "calmed":
            places["partner"] = sum(truce) - link.first
        names = {part: name_of(self.rules.deck[grid[place]]) for part, place in places.items()}
        return say(f"link.{link.kind}", **names).to_json()

    def draw(self, view: View, language: str) -> str:
        conflicts, swaps = say("conflicts", count=len(view.conflicts)), say("swaps", count=view.swaps)
        lines = [say("terminal.status", conflicts=conflicts, swaps=swaps)]
        if view.conflicts and solver_of(self.rules.neighbours).doubtful:
            lines.append(say("deck.doubtful"))
        grid = draw_grid(self.rules, self.rules.grid_of(view.grid), language)
        return "\n".join([grid, *(line.render(language) for line in lines)])

    def narrate(self, event: Event) -> Text | None:
        first, second = map(self.rules.card_named, event.data["cards"])
        before, after = event.data["before"], event.data["after"]
        change = "peace" if not after else "fewer" if after < before else "more" if after > before else "same"
        conflicts = say("conflicts", count=after)
        line = say(f"log.{change}", first=name_of(first), second=name_of(second), conflicts=conflicts)
        return line.showing(picture_of(first), "ark/swap", picture_of(second))

    def why(self, outcome: Outcome) -> Text:
        assert outcome.scores
        return say(f"ending.{outcome.reason}", swaps=say("swaps", count=outcome.scores[0]))
