"""Whole tournaments with seeded results, arrivals, withdrawals and corrections, checked against a plain log."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from ludotheque.table.tournaments.pairing import expected_rounds, next_round
from ludotheque.table.tournaments.standings import standings
from ludotheque.table.tournaments.tournament import Entrant, Pairing, Round, Tournament

POINTS = {
    "first": (1, 0),
    "second": (0, 1),
    "draw": (0.5, 0.5),
    "first_by_forfeit": (1, 0),
    "second_by_forfeit": (0, 1),
    "none": (0, 0),
}
PLAYED = ["first", "second"] * 3 + ["draw"]


def entered(system, count):
    return Tournament(system, entrants=tuple(map(Entrant, range(count))))


def with_round(tournament, rng, results=PLAYED):
    new = next_round(tournament, rng)
    pairings = tuple(replace(pairing, played=rng.choice(results)) for pairing in new.pairings)
    return replace(tournament, rounds=(*tournament.rounds, replace(new, pairings=pairings)))


def disturbed(tournament, rng):
    entrants = list(tournament.entrants)
    if rng.random() < 0.25:
        entrants.append(Entrant(len(entrants), late=True))
    if rng.random() < 0.35:
        changed = rng.choice(entrants)
        if changed.withdrawn or len(tournament.active) > 2:
            entrants[changed.person] = replace(changed, withdrawn=not changed.withdrawn)
    number, board, pairing = rng.choice(list(tournament.all_pairings()))
    corrected = tournament.with_pairing(number, board, replace(pairing, decided=rng.choice(list(POINTS))))
    return replace(corrected, entrants=tuple(entrants))


def meetings(tournament):
    return Counter(frozenset(pairing.people) for _, _, pairing in tournament.all_pairings())


def can_pair_afresh(people, met, may_sit_out):
    """The oracle: it tries every way, and shares nothing with the matching."""

    @cache
    def pairs_up(left):
        return not left or any(
            frozenset((left[0], other)) not in met and pairs_up(tuple(it for it in left[1:] if it != other))
            for other in left[1:]
        )

    if len(people) % 2 == 0:
        return pairs_up(tuple(people))
    return any(pairs_up(tuple(it for it in people if it != out)) for out in may_sit_out)


def check_standings(tournament):
    points = Counter(one.bye for one in tournament.rounds)
    games = [
        (one, other, won, "forfeit" not in result and result != "none")
        for _, _, pairing in tournament.all_pairings()
        for result in [pairing.decided or pairing.played]
        for one, other, won in zip(pairing.people, pairing.people[::-1], POINTS[result], strict=True)
    ]
    free = points.copy()
    for one, _, won, played in games:
        points[one] += won
        free[one] += 0 if played else won
    merits = {}
    for entrant in tournament.entrants:
        me = entrant.person
        own = [(other, won) for one, other, won, played in games if one == me and played]
        buchholz = sum(points[other] for other, _ in own) + free[me] * points[me]
        berger = sum(won * points[other] for other, won in own) + free[me] * points[me]
        rest = (berger, sum(won == 1 for _, won in own))
        merits[me] = (points[me], (buchholz, *rest) if tournament.system == "swiss" else rest)
    rows = standings(tournament)
    assert {row.person: (row.points, row.tie_breaks) for row in rows} == merits
    assert [row.rank for row in rows] == sorted(row.rank for row in rows)
    assert all(row.rank == 1 + sum(merit > merits[row.person] for merit in merits.values()) for row in rows)


@pytest.mark.parametrize("count", range(2, 65))
def test_swiss_repeats_no_pair_while_it_can_and_gives_one_bye_each(count):
    rng, tournament = random.Random(count), entered("swiss", count)
    # Small fields go on until repeats are forced.
    for _ in range(count + 2 if count <= 14 else 7):
        met, active, byes = meetings(tournament), tournament.active, {one.bye for one in tournament.rounds}
        tournament = with_round(tournament, rng, [*PLAYED * 3, *POINTS])
        seated = [person for pairing in tournament.pairings for person in pairing.people]
        assert len(set(seated)) == len(seated) == len(active) // 2 * 2 and set(seated) <= set(active)
        without_bye, out = set(active) - byes, set(active) - set(seated)
        assert tournament.rounds[-1].bye == (out.pop() if out and without_bye else None)
        assert tournament.rounds[-1].bye in {None, *without_bye}
        if any(frozenset(pairing.people) in met for pairing in tournament.pairings):
            assert not can_pair_afresh(active, met, without_bye or active)
        tournament = disturbed(tournament, rng)
    check_standings(tournament)


@pytest.mark.parametrize("count", range(2, 65))
def test_swiss_balances_first_seats(count):
    rng, tournament = random.Random(count), entered("swiss", count)
    for _ in range(expected_rounds(tournament)):
        tournament = with_round(tournament, rng)
    first, second = (Counter(it.people[seat] for _, _, it in tournament.all_pairings()) for seat in (0, 1))
    assert all(abs(first[person] - second[person]) <= 2 for person in range(count))


def test_swiss_pairs_winners_with_winners_and_gives_the_bye_to_a_loser():
    rng = random.Random(0)
    tournament = with_round(entered("swiss", 15), rng, ["first"])
    winners = {pairing.people[0] for pairing in tournament.pairings} | {tournament.rounds[0].bye}
    second = next_round(tournament, rng)
    assert [len(winners & set(pairing.people)) for pairing in second.pairings] == [2, 2, 2, 2, 0, 0, 0]
    assert second.bye not in winners


@pytest.mark.parametrize("seed", range(5))
def test_a_late_arrival_gets_a_game_and_not_the_bye(seed):
    rng = random.Random(seed)
    tournament = with_round(entered("swiss", 6), rng, ["draw"])
    tournament = replace(tournament, entrants=(*tournament.entrants, Entrant(6, late=True)))
    assert next_round(tournament, rng).bye in range(6)


@pytest.mark.parametrize("count", [*range(2, 21), 33, 64])
def test_a_round_robin_has_each_pair_once_in_the_fewest_rounds(count):
    rng, tournament = random.Random(count), entered("round_robin", count)
    rounds = count - 1 + count % 2
    assert expected_rounds(tournament) == rounds
    for _ in range(rounds):
        tournament = with_round(tournament, rng)
        assert len(tournament.pairings) == count // 2
    assert meetings(tournament) == Counter(map(frozenset, combinations(range(count), 2)))
    assert next_round(tournament, rng) == Round(())
    first = Counter(pairing.people[0] for _, _, pairing in tournament.all_pairings())
    assert all(abs(2 * first[person] - (count - 1)) <= 1 for person in range(count))
    check_standings(tournament)


@pytest.mark.parametrize("count", range(2, 17))
def test_a_round_robin_is_completed_after_arrivals_and_withdrawals(count):
    rng, tournament = random.Random(count), entered("round_robin", count)
    while next_round(tournament, rng).pairings:
        tournament = with_round(tournament, rng)
        if len(tournament.rounds) < 5:
            tournament = disturbed(tournament, rng)
    met = meetings(tournament)
    assert set(met.values()) == {1} and set(map(frozenset, combinations(tournament.active, 2))) <= set(met)
    assert len(tournament.rounds) == expected_rounds(tournament) <= len(tournament.entrants) + 5
    check_standings(tournament)


def test_tie_breaks_in_a_worked_example():
    rounds = (
        Round((Pairing((0, 1), played="first"), Pairing((2, 3), played="draw")), bye=4),
        Round((Pairing((4, 0), decided="second_by_forfeit"), Pairing((1, 2), played="first", decided="second")), bye=3),
    )
    rows = standings(replace(entered("swiss", 5), rounds=rounds))
    assert [row[:4] for row in rows] == [
        (1, 0, 2, (2, 2, 1)),
        (2, 3, 1.5, (3, 2.25, 0)),
        (3, 2, 1.5, (1.5, 0.75, 1)),
        (4, 4, 1, (1, 1, 0)),
        (5, 1, 0, (3.5, 0, 0)),
    ]
