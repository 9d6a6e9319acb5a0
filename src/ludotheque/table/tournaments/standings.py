"""Points, tie-breaks and ranks, worked out from the results each time. docs/tournaments.md states them."""

from typing import Literal, NamedTuple, TypeAlias

from ludotheque.table.tournaments.tournament import System, Tournament

TieBreak: TypeAlias = Literal["buchholz", "sonneborn_berger", "wins"]
TIE_BREAKS: dict[System, tuple[TieBreak, ...]] = {
    "swiss": ("buchholz", "sonneborn_berger", "wins"),
    "round_robin": ("sonneborn_berger", "wins"),
}


class Score(NamedTuple):
    """What one entrant did in one round. A bye has no `opponent`."""

    points: float
    opponent: int | None = None
    contested: bool = False


class Standing(NamedTuple):
    rank: int
    person: int
    points: float
    tie_breaks: tuple[float, ...]
    scores: list[Score | None]
    """By round, with `None` where they had no game or have yet to finish it."""


def standings(tournament: Tournament) -> list[Standing]:
    """From the first down. Those whom nothing separates share a rank."""
    scores = _scores(tournament)
    points = {person: sum(score.points for score in own if score) for person, own in scores.items()}
    keys = {}
    for person, own in scores.items():
        values = _tie_breaks(person, [score for score in own if score], points)
        keys[person] = (points[person], tuple(values[name] for name in TIE_BREAKS[tournament.system]))
    ordered = sorted(keys.values(), reverse=True)
    rows = [Standing(ordered.index(key) + 1, person, *key, scores[person]) for person, key in keys.items()]
    return sorted(rows, key=lambda row: row.rank)


def _scores(tournament: Tournament) -> dict[int, list[Score | None]]:
    scores: dict[int, list[Score | None]] = {it.person: [None] * len(tournament.rounds) for it in tournament.entrants}
    for number, one in enumerate(tournament.rounds):
        if one.bye is not None:
            scores[one.bye][number] = Score(1.0)
        for pairing in one.pairings:
            for seat, person in enumerate(pairing.people) if pairing.result else ():
                scores[person][number] = Score(pairing.points(seat), pairing.people[1 - seat], pairing.contested)
    return scores


def _tie_breaks(person: int, scores: list[Score], points: dict[int, float]) -> dict[TieBreak, float]:
    """A point won without a game counts as a win against someone with one's own points."""
    met = [
        (score.points, points[score.opponent if score.contested and score.opponent is not None else person])
        for score in scores
        if score.contested or score.points
    ]
    return {
        "buchholz": sum(theirs for _, theirs in met),
        "sonneborn_berger": sum(won * theirs for won, theirs in met),
        "wins": sum(score.contested and score.points == 1 for score in scores),
    }
