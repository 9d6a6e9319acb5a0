"""Where a bot would carry out a card: the choices that serve its route, best first."""

from collections.abc import Sequence
from functools import lru_cache

from ludotheque.games.delta.bots.routes import Legs, Route, kept_up
from ludotheque.games.delta.rules.actions import Actions, Layout, bridges_of
from ludotheque.games.delta.rules.pieces import Move
from ludotheque.games.delta.rules.river import River


def ranked(
    actions: Actions, layout: Layout, moves: Sequence[Move], route: Route, rival: Route | None = None
) -> list[Move]:
    """Legal moves of one card by their use to a route, then by their harm to a rival's.

    A plank that is too short is left out, unless all are; so is one that is longer than its span needs.
    """
    river, verb = actions.river, moves[0].verb
    ahead, theirs = _ahead(route.legs), _ahead(rival.legs if rival else ())
    if verb == "stone":
        # A stone to spare goes beside the route, where it may open a way round.
        beside = {islet for _, end in route.legs for islet in river.spans_at[end].values()}
        return sorted(
            moves,
            key=lambda move: ahead.get(move.target) or 1000 + 2 * (move.target in theirs) - (move.target in beside),
        )
    if verb == "go":
        goal = route.legs[-1][1] if route.legs else None
        return sorted(moves, key=lambda move: -ahead.get(move.target, 0) - (move.target == goal))
    if verb == "plank":
        return _planks(river, layout, moves, ahead, theirs)
    return _removals(river, layout, moves, route, ahead, theirs)


def winning(actions: Actions, seat: int, moves: Sequence[Move]) -> Move | None:
    """The step into the goal, if there is one. `ranked` misses it from the last plank, where no leg is left."""
    move = Move("go", actions.goals[seat])
    return move if move in moves else None


def aimed(actions: Actions, layout: Layout, moves: Sequence[Move], seat: int, routes: list[Route]) -> list[Move]:
    """A seat's choices, best first, against the cheapest of the other routes. Its own is brought up to date."""
    route = routes[seat] = kept_up(actions, layout, seat, routes[seat])
    rival = min((other for other in routes if other is not route), key=lambda other: other.cost)
    return ranked(actions, layout, moves, route, rival)


@lru_cache(maxsize=512)
def _ahead(legs: Legs) -> dict[str, int]:
    """The spans and ends of a route, numbered from 1."""
    return {place: 2 * number + half for number, leg in enumerate(legs) for half, place in enumerate(leg, 1)}


def _planks(
    river: River, layout: Layout, moves: Sequence[Move], ahead: dict[str, int], theirs: dict[str, int]
) -> list[Move]:
    fitting = {move.target: move for move in reversed(moves) if move.size >= river.shortest[move.target]}
    if not fitting:
        return list(moves[:1])

    def waste(move: Move) -> float:
        span = move.target
        if span in ahead:
            return ahead[span] - 1000
        in_the_way = any(other in ahead for other in river.crossing[span])
        crowding = sum(end in ahead for end in river.ends[span])
        return 10 * in_the_way + move.size + crowding + 2 * (span in theirs)

    return sorted(fitting.values(), key=waste)


def _removals(
    river: River, layout: Layout, moves: Sequence[Move], route: Route, ahead: dict[str, int], theirs: dict[str, int]
) -> list[Move]:
    plank_on, resting_on, closed = bridges_of(river, layout.planks)
    unbuilt = [span for span, _ in route.legs if span not in plank_on]
    obstacles = {
        other
        for span in unbuilt
        if span in closed
        for other in (*river.crossing[span], *(other for end in river.ends[span] for other in resting_on.get(end, ())))
    }
    needs = [river.shortest[span] for span in unbuilt]

    def use(move: Move) -> float:
        place = move.target
        if place in ahead:
            return ahead[place] - 1000
        harm = 3 - theirs[place] / 10 if place in theirs else 0
        if place not in plank_on:
            return harm / 2
        serves = sum(plank_on[place].size >= need for need in needs)
        return 5 * (place in obstacles) + serves + harm

    return sorted(moves, key=use, reverse=True)
