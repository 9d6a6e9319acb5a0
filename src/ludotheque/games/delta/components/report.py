"""How a board plays: the way across for each pair of villages, and what looks like a slip."""

import math
from statistics import fmean

from ludotheque import Game
from ludotheque.games.delta.rules.pieces import say
from ludotheque.games.delta.rules.river import River, river_of
from ludotheque.kit.components import Findings


def findings(game: Game) -> Findings:
    river = river_of(game.rules.settings["board"])
    routes = {
        (home, river.opposite[home]): river.hops_to(river.opposite[home]).get(home) for home in river.villages[:3]
    }
    lines = [
        say(
            "report.route" if planks else "report.no_route",
            home=say(f"village.{home}"),
            goal=say(f"village.{goal}"),
            count=planks or 0,
        )
        for (home, goal), planks in routes.items()
    ]
    if lonely := [islet for islet in river.islets if not river.spans_at[islet]]:
        lines.append(say("report.lonely", islets=lonely, count=len(lonely)))
    if not _in_order(river):
        lines.append(say("report.order"))
    return Findings(lines, {"routes": {"-".join(ends): planks for ends, planks in routes.items()}, "lonely": lonely})


def _in_order(river: River) -> bool:
    """Whether the villages go once round their middle, either way."""
    points = [river.points[village] for village in river.villages]
    middle_x, middle_y = map(fmean, zip(*points, strict=True))
    angles = [math.atan2(y - middle_y, x - middle_x) for x, y in points]
    falls = sum(angle < angles[place - 1] for place, angle in enumerate(angles))
    return falls in (1, len(angles) - 1)
