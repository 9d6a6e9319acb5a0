"""Where the cards of a simulated round go, and what each route then costs.

A route is planned with the stones and the other pawns as the simulation found them, so most layouts share one.
"""

from ludotheque.games.delta.bots.routes import DETOUR, STONE, Route, kept_up, routes_at
from ludotheque.games.delta.bots.targets import ranked
from ludotheque.games.delta.rules.actions import Actions, Laid, Layout, Reserve, bridges_of
from ludotheque.games.delta.rules.pieces import PAWN_CARDS, PLANK_CARDS, STONE_CARDS, Card, Move
from ludotheque.games.delta.rules.river import River, Space


class PlannedRoute:
    """A route, with what it still needs."""

    __slots__ = ("built", "gaps", "islets", "least", "route")

    def __init__(self, river: River, layout: Layout, route: Route) -> None:
        plank_on, _, closed = bridges_of(river, layout.planks)
        self.route = route
        self.built = frozenset([span for span, _ in route.legs if span in plank_on])
        self.gaps = [span for span, _ in route.legs if span not in closed]
        self.islets = [end for span, end in route.legs if span not in plank_on and end not in river.opposite]
        self.least = 0.0
        self.least = route.cost - self.cost(layout)
        """Its cost with every stone laid and nobody in the way."""

    def cost(self, layout: Layout) -> float:
        bare = len(self.islets) - len(layout.stones.intersection(self.islets))
        return self.least + STONE * bare + DETOUR * len(self.built.intersection(layout.pawns))


class Aiming:
    """Its answers depend on the layouts given and on the first one, never on what was asked before."""

    def __init__(self, actions: Actions, first: Layout) -> None:
        self._actions, self._river, self._first = actions, actions.river, first
        self._first_routes = routes = routes_at(actions, first)
        seats = range(len(routes))
        self._rivals = [min((it for it in seats if it != seat), key=lambda it: routes[it].cost) for seat in seats]
        self._from_space: dict[tuple[int, Space], Route] = {}
        self._planned: dict[tuple[int, Space, Laid, Reserve], PlannedRoute] = {}
        self._moves: dict[object, Move | None] = {}

    def costs(self, layout: Layout) -> list[float]:
        return [self._route(layout, seat).cost(layout) for seat in range(len(layout.pawns))]

    def move(self, layout: Layout, seat: int, card: Card) -> Move | None:
        """For a card or half a double card. `None` if it is impossible."""
        planned, (stones, planks, pawns, reserves) = self._route(layout, seat), layout
        key: object
        if card in PAWN_CARDS:
            key = planned, card, pawns
        elif card in STONE_CARDS:
            for islet in planned.islets:
                if islet not in stones:
                    return Move("stone", islet)
            key = seat, pawns[seat], stones, planned.route.legs
        elif card in PLANK_CARDS:
            villages = self._river.opposite
            for span in planned.gaps:
                one, other = self._river.ends[span]
                if other in stones and (one in stones or one in villages):
                    for size, _ in reserves[seat]:
                        if size >= self._river.shortest[span]:
                            return Move("plank", span, size)
            key = planned, stones
        else:
            key = planned, stones, pawns, card
        if key not in self._moves:
            self._moves[key] = self._best_choice(layout, seat, card, planned.route)
        return self._moves[key]

    def _best_choice(self, layout: Layout, seat: int, card: Card, route: Route) -> Move | None:
        moves, rival = self._actions.choices(layout, seat, card), self._rivals[seat]
        if len(moves) < 2:
            return moves[0] if moves else None
        # A route from the last plank has no leg left, so `ranked` does not know its goal.
        if card in PAWN_CARDS and (win := Move("go", self._actions.goals[seat])) in moves:
            return win
        theirs = self._route_from(rival, layout.pawns[rival]) if card == "remove" else self._first_routes[rival]
        return ranked(self._actions, layout, moves, route, theirs)[0]

    def _route(self, layout: Layout, seat: int) -> PlannedRoute:
        key = seat, layout.pawns[seat], layout.planks, layout.reserves[seat]
        planned = self._planned.get(key)
        if planned is None:
            plain = Layout(self._first.stones, layout.planks, self._pawns_with(seat, key[1]), self._with(seat, key[3]))
            route = kept_up(self._actions, plain, seat, self._route_from(seat, key[1]))
            planned = self._planned[key] = PlannedRoute(self._river, plain, route)
        return planned

    def _route_from(self, seat: int, space: Space) -> Route:
        """On the first layout, had the pawn stood there."""
        if (seat, space) not in self._from_space:
            moved = self._first._replace(pawns=self._pawns_with(seat, space))
            self._from_space[seat, space] = kept_up(self._actions, moved, seat, self._first_routes[seat])
        return self._from_space[seat, space]

    def _pawns_with(self, seat: int, space: Space) -> tuple[Space, ...]:
        return (*self._first.pawns[:seat], space, *self._first.pawns[seat + 1 :])

    def _with(self, seat: int, reserve: Reserve) -> tuple[Reserve, ...]:
        return (*self._first.reserves[:seat], reserve, *self._first.reserves[seat + 1 :])
