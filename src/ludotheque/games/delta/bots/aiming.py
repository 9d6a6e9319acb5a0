"""Where the cards of a simulated round go, and what each route then costs.

A route is planned with the stones and the other pawns of the simulation's first layout, so that many layouts share it.
"""

from collections.abc import Hashable
from typing import TypeVar

from ludotheque.games.delta.bots.routes import DETOUR, STONE, Route, kept_up, routes_at
from ludotheque.games.delta.bots.targets import ranked, winning
from ludotheque.games.delta.rules.actions import Actions, Laid, Layout, Reserve, bridges_of
from ludotheque.games.delta.rules.pieces import PAWN_CARDS, PLANK_CARDS, STONE_CARDS, Card, Move
from ludotheque.games.delta.rules.river import River, Space

T = TypeVar("T")


class PlannedRoute:
    """A route, with the spans that are built or may be, and the islets that need a stone."""

    __slots__ = ("_built", "_least", "gaps", "islets", "route")

    def __init__(self, river: River, layout: Layout, route: Route) -> None:
        plank_on, _, closed = bridges_of(river, layout.planks)
        self.route = route
        self.gaps = [span for span, _ in route.legs if span not in closed]
        self.islets = [end for span, end in route.legs if span not in plank_on and end not in river.opposite]
        self._built = frozenset([span for span, _ in route.legs if span in plank_on])
        self._least = route.cost - self._for_stones_and_pawns(layout)

    def cost(self, layout: Layout) -> float:
        """On a layout with the same planks."""
        return self._least + self._for_stones_and_pawns(layout)

    def _for_stones_and_pawns(self, layout: Layout) -> float:
        bare = len(self.islets) - len(layout.stones.intersection(self.islets))
        return STONE * bare + DETOUR * len(self._built.intersection(layout.pawns))


class Aiming:
    """Its answers depend on the layout given and on the first one, never on what was asked before."""

    def __init__(self, actions: Actions, first: Layout) -> None:
        self._actions, self._river, self._first = actions, actions.river, first
        self._first_routes = routes = routes_at(actions, first)
        seats = range(len(routes))
        self._rivals = [min((it for it in seats if it != seat), key=lambda it: routes[it].cost) for seat in seats]
        self._from_space: dict[tuple[int, Space], Route] = {}
        self._planned: dict[tuple[int, Space, Laid, Reserve], PlannedRoute] = {}
        self._moves: dict[Hashable, Move | None] = {}

    def costs(self, layout: Layout) -> list[float]:
        return [self._route(layout, seat).cost(layout) for seat in range(len(layout.pawns))]

    def move(self, layout: Layout, seat: int, card: Card) -> Move | None:
        """For a card or half a double card. `None` if it is impossible.

        A stone or a plank that serves the route is found at once. Any other choice is kept, under all that it rests on.
        """
        planned, (stones, _, pawns, reserves) = self._route(layout, seat), layout
        key: Hashable
        if card in PAWN_CARDS:
            key = card, planned, pawns
        elif card in STONE_CARDS:
            for islet in planned.islets:
                if islet not in stones:
                    return Move("stone", islet)
            key = "stone", seat, planned.route.legs, stones
        elif card in PLANK_CARDS:
            for span in planned.gaps:
                one, other = self._river.ends[span]
                if other in stones and (one in stones or one in self._river.opposite):
                    for size, _colour in reserves[seat]:
                        if size >= self._river.shortest[span]:
                            return Move("plank", span, size)
            key = "plank", planned, stones
        else:
            key = card, planned, stones, pawns
        if key not in self._moves:
            self._moves[key] = self._best_choice(layout, seat, card, planned.route)
        return self._moves[key]

    def _best_choice(self, layout: Layout, seat: int, card: Card, route: Route) -> Move | None:
        moves, rival = self._actions.choices(layout, seat, card), self._rivals[seat]
        if len(moves) < 2:
            return moves[0] if moves else None
        if card in PAWN_CARDS and (win := winning(self._actions, seat, moves)):
            return win
        theirs = self._route_from(rival, layout.pawns[rival]) if card == "remove" else self._first_routes[rival]
        return ranked(self._actions, layout, moves, route, theirs)[0]

    def _route(self, layout: Layout, seat: int) -> PlannedRoute:
        _, pawn, planks, reserve = key = seat, layout.pawns[seat], layout.planks, layout.reserves[seat]
        planned = self._planned.get(key)
        if planned is None:
            stones, _planks, pawns, reserves = self._first
            shared = Layout(stones, planks, _with(pawns, seat, pawn), _with(reserves, seat, reserve))
            route = kept_up(self._actions, shared, seat, self._route_from(seat, pawn))
            planned = self._planned[key] = PlannedRoute(self._river, shared, route)
        return planned

    def _route_from(self, seat: int, space: Space) -> Route:
        """On the first layout, had the pawn stood there."""
        if (seat, space) not in self._from_space:
            moved = self._first._replace(pawns=_with(self._first.pawns, seat, space))
            self._from_space[seat, space] = kept_up(self._actions, moved, seat, self._first_routes[seat])
        return self._from_space[seat, space]


def _with(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])
