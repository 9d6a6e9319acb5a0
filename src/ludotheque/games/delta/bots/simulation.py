"""A round played out in a bot's head, with every card aimed along its owner's route.

Most rehearsals of one round differ by a card or two, so each card is carried out once from each moment and remembered.
What a card does comes from the rules. Only the order of play is repeated here, under a differential test.
"""

from functools import lru_cache

from ludotheque.core.events import silently
from ludotheque.games.delta.bots.opponents import standings
from ludotheque.games.delta.bots.routes import Route, routes_at
from ludotheque.games.delta.bots.targets import aimed
from ludotheque.games.delta.rules.actions import Layout
from ludotheque.games.delta.rules.facts import Programmes, Seen
from ludotheque.games.delta.rules.game import Delta
from ludotheque.games.delta.rules.pieces import DOUBLE_CARDS, DRAGONS, Card, Move

MOST_MOMENTS = 20_000
"""A stage that remembers more starts afresh."""


class Moment:
    """The river between two cards, with the route that each seat has in mind."""

    __slots__ = ("after", "layout", "odds", "routes")

    def __init__(self, layout: Layout, routes: tuple[Route, ...]) -> None:
        self.layout, self.routes = layout, routes
        self.after: dict[tuple[int, Card], Moment] = {}
        self.odds: list[float] | None = None


class Stage:
    """All the rehearsals that start from one layout."""

    def __init__(self, rules: Delta, layout: Layout) -> None:
        self._rules, self._actions = rules, rules.actions
        self._opening = Moment(layout, tuple(routes_at(rules.actions, layout)))
        self._moments: dict[tuple[Layout, tuple[Route, ...]], Moment] = {}

    def whole_round(self, programmes: Programmes, oya: int) -> Moment:
        return self._play_on(self._opening, programmes, oya, 0)

    def rest_of_round(self, programmes: Programmes, seen: Seen, move: Move) -> Moment:
        """From the card in play, which takes this move."""
        seat, card, players = seen.actor, seen.card_in_play(), self._rules.players
        assert seat is not None and card is not None
        layout = self._actions.carry_out(self._opening.layout, seat, card, move, silently)
        halves = int(card in DOUBLE_CARDS and not seen.second_half)
        moment = self._carried_out(layout, self._opening.routes, seat, card, halves)
        return self._play_on(moment, programmes, seen.oya, (seen.slot - 1) * players + (seat - seen.oya) % players + 1)

    def odds(self, moment: Moment) -> list[float]:
        if moment.odds is None:
            moment.odds = standings(self._rules, moment.layout, moment.routes)
        return moment.odds

    def _play_on(self, moment: Moment, programmes: Programmes, oya: int, played: int) -> Moment:
        players, goals, cancelled = self._rules.players, self._actions.goals, self._rules.cancelled
        slots = list(zip(*programmes, strict=True))
        last = (oya + played - 1) % players
        for turn in range(played, len(slots) * players):
            if moment.layout.pawns[last] == goals[last]:
                break
            seat, cards = (oya + turn) % players, slots[turn // players]
            card = cards[seat]
            if card in DRAGONS or cancelled(cards, seat):
                continue
            if (seat, card) not in moment.after:
                halves = 1 + (card in DOUBLE_CARDS)
                moment.after[seat, card] = self._carried_out(moment.layout, moment.routes, seat, card, halves)
            moment, last = moment.after[seat, card], seat
        return moment

    def _carried_out(self, layout: Layout, routes: tuple[Route, ...], seat: int, card: Card, halves: int) -> Moment:
        actions, kept = self._actions, list(routes)
        for _ in range(halves):
            moves = actions.choices(layout, seat, card)
            if not moves:
                layout = self._rules.fail(layout, seat, card, silently)
                break
            move = moves[0] if len(moves) == 1 else aimed(actions, layout, moves, seat, kept)[0]
            layout = actions.carry_out(layout, seat, card, move, silently)
        if len(self._moments) == MOST_MOMENTS:
            self._moments.clear()
            self._opening.after.clear()
        key = layout, tuple(kept)
        return self._moments.get(key) or self._moments.setdefault(key, Moment(*key))


@lru_cache(maxsize=2)
def stage_at(rules: Delta, layout: Layout) -> Stage:
    """The five cards of a programme are chosen on one stage."""
    return Stage(rules, layout)
