"""Who meets whom in the next round, and who takes the first seat."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import combinations
from typing import TypeAlias

from ludotheque.table.tournaments.standings import standings
from ludotheque.table.tournaments.tournament import Pairing, Round, Tournament

Pair: TypeAlias = tuple[int, int]
_BYE = -1
_COST_BASE = 2**20
"""More than any one of a pair's costs can add up to over a round."""


class _Past:
    """What the rounds so far mean for the next."""

    def __init__(self, tournament: Tournament) -> None:
        self.points = {row.person: row.points for row in standings(tournament)}
        self.byes = {one.bye for one in tournament.rounds}
        self.meetings = Counter[frozenset[int]]()
        self.free_points = Counter[int]()
        self.seats = defaultdict[int, list[int]](list)
        for _, _, pairing in tournament.all_pairings():
            self.meetings[frozenset(pairing.people)] += 1
            for seat, person in enumerate(pairing.people):
                if pairing.contested:
                    self.seats[person].append(seat)
                else:
                    self.free_points[person] += int(pairing.points(seat))

    def met(self, pair: Pair) -> int:
        return self.meetings[frozenset(pair)]

    def claim(self, person: int) -> int:
        """To the first seat, or to the second if negative: by the balance of their games, then by the last."""
        seats = self.seats[person]
        return 2 * (seats.count(1) - seats.count(0)) + (2 * seats[-1] - 1 if seats else 0)

    def clash(self, pair: Pair) -> int:
        """The claim that must be refused if both want the same seat."""
        one, other = map(self.claim, pair)
        return min(abs(one), abs(other)) if one * other > 0 else 0

    def by_seat(self, pair: Pair) -> Pair:
        return pair if self.claim(pair[0]) >= self.claim(pair[1]) else (pair[1], pair[0])


def next_round(tournament: Tournament, rng: random.Random) -> Round:
    """It has no pairings if none is left to play."""
    past = _Past(tournament)
    if tournament.system == "round_robin":
        return Round(tuple(map(Pairing, _round_robin(tournament, past))))
    pairs = _swiss(rng.sample(tournament.active, len(tournament.active)), past)
    games = sorted(
        (pair for pair in pairs if _BYE not in pair), key=lambda pair: -sum(map(past.points.__getitem__, pair))
    )
    bye = next((max(pair) for pair in pairs if _BYE in pair), None)
    return Round(tuple(Pairing(past.by_seat(pair)) for pair in games), None if bye in past.byes else bye)


def expected_rounds(tournament: Tournament) -> int:
    """How many rounds it should have in all. Late arrivals and withdrawals may change that of a round robin."""
    played, count = len(tournament.rounds), len(tournament.active)
    if tournament.finished:
        return played
    if tournament.system == "swiss":
        count = max(2, sum(not entrant.late for entrant in tournament.entrants))
        usual = min(max(3, math.ceil(math.log2(count))), count - 1 + count % 2)
        return max(played, tournament.planned_rounds or usual)
    met = {frozenset(pairing.people) for _, _, pairing in tournament.all_pairings()}
    left = [pair for pair in combinations(tournament.active, 2) if frozenset(pair) not in met]
    most = max(Counter(person for pair in left for person in pair).values(), default=0)
    return played + max(most, math.ceil(len(left) / max(1, count // 2)))


def _swiss(people: list[int], past: _Past) -> list[Pair]:
    """Each cost outweighs all that follow it: second byes, repeats, lopsided seats, gaps in points, refused seats."""
    lowest = min((past.points[person] for person in people), default=0)
    costs = {}
    for pair in combinations(people, 2):
        gap, clash = int(2 * (past.points[pair[0]] - past.points[pair[1]])), past.clash(pair)
        costs[pair] = (0, past.met(pair) ** 2, int(clash >= 5), gap**2, clash)
    for person in people if len(people) % 2 else ():
        gap = int(2 * (past.points[person] - lowest)) + 2
        yet_to_play = bool(past.meetings) and not past.seats[person]
        costs[person, _BYE] = (int(person in past.byes), 0, int(yet_to_play), gap**2, past.free_points[person])
    weights = {
        pair: _COST_BASE ** len(own) - sum(cost * _COST_BASE**place for place, cost in enumerate(reversed(own)))
        for pair, own in costs.items()
    }
    return _matching(weights)


def _round_robin(tournament: Tournament, past: _Past) -> list[Pair]:
    """The Berger tables, as far as they still apply. Of the others, those with the most games left play first."""
    active, pairs = tournament.active, []
    if not any(entrant.late for entrant in tournament.entrants):
        listed = _berger([entrant.person for entrant in tournament.entrants], len(tournament.rounds))
        pairs = [pair for pair in listed if set(pair) <= set(active) and not past.met(pair)]
    unmet = [pair for pair in combinations(active, 2) if not past.met(pair)]
    left = Counter(person for pair in unmet for person in pair)
    busy = {person for pair in pairs for person in pair}
    weights = {
        pair: (left[pair[0]] + left[pair[1]]) * _COST_BASE - past.clash(pair) for pair in unmet if busy.isdisjoint(pair)
    }
    return pairs + [past.by_seat(pair) for pair in _matching(weights)]


def _berger(people: list[int], number: int) -> list[Pair]:
    """All but one stand in a circle, and meet the one opposite. Whoever faces nobody meets the one outside."""
    *circle, outside = [*people, _BYE] if len(people) % 2 else people
    size = len(circle)
    start = number * (size + 1) // 2
    alone = circle[start % size]
    facing = [(circle[(start + step) % size], circle[(start - step) % size]) for step in range(1, size // 2 + 1)]
    return [(outside, alone) if number % 2 else (alone, outside), *facing]


def _matching(weights: Mapping[Pair, int]) -> list[Pair]:
    """As many of these pairs as can play at once, and of those the heaviest."""
    import rustworkx

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    nodes = {person: graph.add_node(person) for person in dict.fromkeys(person for pair in weights for person in pair)}
    graph.add_edges_from([(nodes[one], nodes[other], weight) for (one, other), weight in weights.items()])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(graph[one], graph[other]) for one, other in sorted(map(sorted, matched))]
