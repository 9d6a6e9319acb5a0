"""The stored winner of each start."""

import pytest

import ludotheque
from ludotheque.games.babylon.solver.plain import PlainSolver
from ludotheque.games.babylon.solver.starts import FILE, solved, splits, winning_seat
from ludotheque.kit import Budget


def test_the_file_holds_what_the_solver_finds():
    assert FILE.read_text(encoding="ascii") == solved()


@pytest.mark.parametrize("tiles", range(1, 9))
def test_the_plain_solver_agrees_whatever_the_order_of_the_colours(tiles):
    for split in splits(tiles):
        game = ludotheque.load("babylon", tiles=split[::-1])
        first_wins = PlainSolver(game.rules, Budget()).wins(game.start().facts.stacks)
        assert winning_seat(split[::-1]) == (0 if first_wins else 1)


def test_nothing_is_known_beyond_the_tables_bounds():
    assert winning_seat((5,) * 5) is None and winning_seat((1,) * 9) is None
