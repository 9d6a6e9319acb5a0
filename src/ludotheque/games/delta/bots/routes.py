"""Route finding: the spans to its goal, and roughly how many cards they will cost."""

from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias

from ludotheque.games.delta.rules.actions import MOST_PLANKS_ON_A_STONE, Actions, Layout, Reserve, bridges_of
from ludotheque.games.delta.rules.river import End, River, Space, Span

Legs: TypeAlias = tuple[tuple[Span, End], ...]

STEP = 1.0
PLANK = 0.8
STONE = 0.55
DETOUR = 0.9
"""For a plank on which somebody stands."""
REMOVAL = 1.9
"""For a plank that must first be taken off the river, to make way or to be used again."""
PER_SIZE = 0.03
"""Long planks are worth keeping."""
NO_SUCH_PLANK = 12.0


class Route(NamedTuple):
    cost: float
    start: Space
    legs: Legs
    """Each span ahead, and its far end."""


class SpanCosts:
    """What each span would cost one seat. A set of planks is a number whose bit `size` is set."""

    def __init__(self, river: River, layout: Layout, seat: int) -> None:
        self.river = river
        self.stones, self.pawns = layout.stones, layout.pawns
        self.plank_on, self.resting_on, self.closed = bridges_of(river, layout.planks)
        self.reserve = _sizes(layout.reserves[seat])

    def step_cost(self, span: Span, near: End, far: End, spare: int, just_built: bool) -> tuple[float, int]:
        """The cost of reaching `far`, and the planks left over. `just_built` means that `near` gains a plank."""
        village = far in self.river.opposite
        cost = STEP + STEP if village else STEP
        if span in self.plank_on:
            return cost + DETOUR if span in self.pawns else cost, spare
        cost += PLANK if village or far in self.stones else PLANK + STONE
        if span in self.closed or (just_built and len(self.resting_on.get(near, ())) + 1 == MOST_PLANKS_ON_A_STONE):
            cost += REMOVAL
        need = self.river.shortest[span]
        fitting = spare >> need << need
        if not fitting:
            exists = self.reserve >> need or any(size >= need for size, _ in self.plank_on.values())
            return cost + (REMOVAL if exists else NO_SUCH_PLANK), spare
        shortest = fitting & -fitting
        return cost + PER_SIZE * shortest.bit_length(), spare - shortest


@lru_cache(maxsize=512)
def _sizes(reserve: Reserve) -> int:
    return sum([1 << size for size, _ in reserve])


@lru_cache(maxsize=64)
def _least_cost(river: River, goal: End) -> dict[End, float]:
    return {end: STEP * hops + STEP * (hops > 0) for end, hops in river.hops_to(goal).items()}


@lru_cache(maxsize=8192)
def best_route(actions: Actions, layout: Layout, seat: int) -> Route:
    """A* over the ends, which spends the seat's planks as it goes."""
    river, start, goal = actions.river, layout.pawns[seat], actions.goals[seat]
    costs, least = SpanCosts(river, layout, seat), _least_cost(river, goal)
    best = {end: STEP if end in river.opposite and end != start else 0 for end in river.ends.get(start, (start,))}
    queue: list[tuple[float, float, End, int, Legs]] = sorted(
        (cost + least[end], cost, end, costs.reserve, ()) for end, cost in best.items() if end in least
    )
    done = set()
    while queue:
        _, cost, near, spare, legs = heappop(queue)
        if near == goal:
            return Route(cost, start, legs)
        if near in done:
            continue
        done.add(near)
        just_built = bool(legs) and legs[-1][0] not in costs.plank_on
        for span, far in river.spans_at[near].items():
            if far not in done:
                step_cost, left = costs.step_cost(span, near, far, spare, just_built)
                if cost + step_cost < best.get(far, cost + step_cost + 1):
                    best[far] = total = cost + step_cost
                    heappush(queue, (total + least[far], total, far, left, (*legs, (span, far))))
    # Only a written position can put a pawn on a part of the river that is cut off from its goal.
    return Route(NO_SUCH_PLANK * len(river.points), start, ())


def routes_at(actions: Actions, layout: Layout) -> list[Route]:
    return [best_route(actions, layout, seat) for seat in range(len(layout.pawns))]


def kept_up(actions: Actions, layout: Layout, seat: int, route: Route) -> Route:
    """A route after some moves. Pricing it again is much quicker than a search, which is made only if it got worse."""
    river, start, legs = actions.river, layout.pawns[seat], route.legs
    if start != route.start:
        passed = next((place for place, leg in enumerate(legs, 1) if start in leg), None)
        if passed is None:
            return best_route(actions, layout, seat)
        legs = legs[passed:]
    if not legs:
        return best_route(actions, layout, seat)
    costs, near = SpanCosts(river, layout, seat), river.spans_at[legs[0][1]][legs[0][0]]
    cost, spare, just_built = STEP if near in river.opposite and near != start else 0, costs.reserve, False
    for span, far in legs:
        step_cost, spare = costs.step_cost(span, near, far, spare, just_built)
        cost, near, just_built = cost + step_cost, far, span not in costs.plank_on
    return Route(cost, start, legs) if cost < route.cost + 0.2 else best_route(actions, layout, seat)
