"""The compiled engine against the plain rules, and what its search finds."""

import random
from collections import Counter

import numpy as np
import pytest

import ludotheque
from ludotheque.bots.budget import Budget
from ludotheque.games.jungle.bench import KNOWN_COUNTS
from ludotheque.games.jungle.endings.lookup import position_result
from ludotheque.games.jungle.engine import board
from ludotheque.games.jungle.engine.deepening import JungleEngine, best_lines, think
from ludotheque.games.jungle.engine.evaluation import VALUES, from_side
from ludotheque.games.jungle.engine.network import Network, shipped
from ludotheque.games.jungle.engine.network_format import rule_flags
from ludotheque.games.jungle.engine.ordering import NONE_LEFT, next_quiet_move, rank_quiet_moves
from ludotheque.games.jungle.engine.perft import perft
from ludotheque.games.jungle.engine.scores import INFINITE, WIN
from ludotheque.games.jungle.engine.search import quiesce
from ludotheque.games.jungle.engine.table import table_of_size
from ludotheque.games.jungle.engine.worker import WORKER, count_ply
from ludotheque.games.jungle.rules.terrain import ANIMALS, EMPTY
from ludotheque.runtime.compiled import njit
from tests.support.engines import in_a_new_process
from tests.support.games import play
from tests.support.jungle import RULE_SETS, at, crowded, plain_perft, quiet_for, rule_set_id

every_rule_set = pytest.mark.parametrize("options", RULE_SETS, ids=rule_set_id)


@njit
def expand(worker, mine, theirs):
    """Each move, the position that follows, and whether no animal left."""
    targets, legal, _, hunters = board.generate(mine, theirs, worker.rules)
    found = []
    for move in worker.moves[0, : board.list_moves(targets, legal, worker.moves[0])]:
        after = board.play(mine, theirs, move, hunters, worker.rules)
        count_ply(worker, 0, mine, theirs, after)
        found.append((move, after, worker.quiet[1]))
    return found


@njit
def quiet_order(worker, mine, theirs, but):
    targets, legal, enemy, _ = board.generate(mine, theirs, worker.rules)
    rank_quiet_moves(worker, 0, targets, legal & ~enemy, mine, but)
    return [next_quiet_move(worker, 0) for _ in range(board.MOST_MOVES + 1)]


def new_worker(state):
    """With a network that only counts what the animals are worth."""
    worker, places = np.zeros(1, WORKER)[0], np.outer(VALUES, np.arange(64) != board.OFF)
    Network(*map(np.zeros_like, shipped()))._replace(places=places).install(worker, rule_flags(state.game.rules))
    return worker


def decoded(mine, theirs, side):
    letters = [EMPTY] * board.OFF
    for owner, army in ((side, mine), (1 - side, theirs)):
        for rank, animal in enumerate(ANIMALS[owner]):
            if board.square_of(army, rank) != board.OFF:
                letters[from_side(owner, board.square_of(army, rank))] = animal
    return "".join(letters)


def armies(state):
    return board.encode(state.facts.board, state.facts.turn)


def score_of(state):
    return quiesce(new_worker(state), *armies(state), 0, -INFINITE, INFINITE)


def searched(state, work=20_000, *, endings=False, **options):
    return think(state.view(state.to_move[0]), Budget(work=work), random.Random(0), endings=endings, **options)


def positions(options, count):
    game, rng = ludotheque.load("jungle", **options), random.Random(rule_set_id(options))
    return [crowded(game, rng) for _ in range(count)]


@every_rule_set
def test_moves_boards_and_endings_agree_with_the_plain_rules(options):
    met = Counter()
    cornering = at("Ca1 Rb1 da2 wb2", "b", **options)
    for state in [cornering, *positions(options, 500)]:
        squares, side = state.facts.board, state.facts.turn
        found = expand(new_worker(state), *armies(state))
        assert sorted(board.decode_move(squares, side, code) for code, _, _ in found) == sorted(state.moves())
        for code, position, quiet in found:
            after = state.play(board.decode_move(squares, side, code))
            assert decoded(*position, 1 - side) == after.facts.board and position == armies(after)
            assert quiet == len(after.facts.history) - 1
            met.update(event.kind for event in after.events)
            if after.outcome:
                met[after.outcome.reason] += 1
                assert not expand(new_worker(after), *position)
                assert score_of(after) == (-WIN if side in after.outcome.winners else WIN)
    assert {"capture", "den", "no_animal", "no_move"} <= met.keys()
    assert ("starve" in met) == (options["capture"] == "hungry")


@every_rule_set
def test_each_quiet_move_is_tried_once_from_the_best_down(options):
    history = np.random.default_rng(0).integers(-8192, 8192, WORKER["history"].shape)
    for state in positions(options, 40):
        squares, side, worker = state.facts.board, state.facts.turn, new_worker(state)
        quiet = [board.encode_move(squares, side, move) for move in state.moves() if squares[move.target] == EMPTY]
        if quiet:
            worker["history"] = history
            tried = [found for found in quiet_order(worker, *armies(state), quiet[0]) if found[0] != NONE_LEFT]
            assert sorted(move for move, _ in tried) == sorted(quiet[1:])
            assert [merit for _, merit in tried] == sorted((merit for _, merit in tried), reverse=True)


@every_rule_set
def test_perft_agrees_with_the_plain_rules(options):
    for state in positions(options, 25):
        assert [perft(state, depth) for depth in (1, 2, 3)] == [plain_perft(state, depth) for depth in (1, 2, 3)]


@pytest.mark.parametrize(("options", "counts"), KNOWN_COUNTS.values(), ids=KNOWN_COUNTS)
def test_the_known_counts_to_depth_six(options, counts):
    start = ludotheque.load("jungle", **options).start()
    assert [perft(start, depth) for depth in range(7)] == [1, *counts[:6]]


def test_perft_ignores_the_draw_rules():
    state = at("La1 cg9")
    assert perft(quiet_for(state, 199), 3) == perft(quiet_for(state, 200), 3) == plain_perft(state, 3)


def forces_a_win(state, side, plies):
    if state.outcome or plies == 0:
        return bool(state.outcome) and side in state.outcome.winners
    wins = (forces_a_win(state.play(move), side, plies - 1) for move in state.moves())
    return any(wins) if state.to_move == (side,) else all(wins)


@every_rule_set
def test_the_search_finds_short_wins_and_claims_no_false_one(options):
    proven = 0
    for state in positions(options, 40):
        if state.outcome:
            continue
        side, found = state.to_move[0], searched(state, 5_000)
        play(state, *found.line)
        plies = found.plies_to_win or INFINITE
        assert (0 < plies <= 3) == forces_a_win(state, side, 3), state.position()
        if abs(plies) <= 4:
            proven += 1
            winner = side if plies > 0 else 1 - side
            assert forces_a_win(state.play(found.line[0]), winner, abs(plies) - 1), state.position()
    assert proven


def test_quiescence_knows_what_declining_a_capture_costs():
    """The lion can take the cat, and would then be taken by the elephant."""
    position = "La2 Tg1 ca3 ea4 tg9"
    free, hungry, forced = (score_of(at(position, capture=capture)) for capture in ("free", "hungry", "forced"))
    assert free == VALUES[board.LION] - VALUES[board.CAT] - VALUES[board.ELEPHANT]
    assert hungry == forced == free + VALUES[board.CAT] - VALUES[board.LION]


def test_it_stops_an_intruder_before_it_takes_a_bigger_prey():
    assert str(searched(at("Cc2 rd2 La5 ta6 eg9", capture="free")).line[0]) == "c2d2"


def test_it_repeats_when_lost_and_not_when_winning():
    there_and_back = ("a1b1", "g5g4", "b1a1", "g4g5")
    lost = play(at("Ca1 lg5 eg9"), *there_and_back, *there_and_back[:2])
    winning = lost.play("b1a1")
    assert not winning.play(searched(winning).line[0]).outcome and searched(winning).score > 1000
    there_and_back = ("g5g4", "a1b1", "g4g5", "b1a1")
    lost = play(at("Ca1 lg5 eg9", "b"), *there_and_back, *there_and_back[:3])
    assert lost.play(searched(lost).line[0]).outcome.reason == "repetition"


def test_it_counts_the_quiet_plies():
    race = at("Ld6 ca1")
    assert searched(quiet_for(race, 195)).plies_to_win == 5
    assert abs(searched(quiet_for(race, 196)).score) < 100
    assert abs(searched(quiet_for(at("Ca9 ld2"), 199)).score) < 100


def test_a_lead_fades_while_no_animal_leaves():
    ahead = at("Ea3 Lg1 Ta1 Cb2 Df2 eg7 cf8 db8")
    assert 0 < searched(quiet_for(ahead, 150), 1).score < searched(ahead, 1).score / 2


def test_a_short_search_keeps_to_the_start_of_a_large_table_and_a_longer_one_spreads():
    start, table = ludotheque.load("jungle").start(), table_of_size(4)
    engine, reached = JungleEngine(start.game.rules, table), []
    for work in (2_000, 200_000):
        engine.think(start.view(0), Budget(work=work), random.Random(0))
        reached.append(np.flatnonzero(table)[-1] / len(table))
    assert reached[0] < 0.01 and reached[1] > 0.99


def test_the_endgame_tables_decide_an_ending_at_once():
    game, rng, decided = ludotheque.load("jungle"), random.Random(0), 0
    for state in (crowded(game, rng) for _ in range(600)):
        if state.outcome is None and state.facts.board.count(".") >= 60:
            known, found = position_result(state.view(None)), searched(state, 1, endings=True)
            sign = 1 if known.winner == state.to_move[0] else -1
            assert found.plies_to_win == (known.plies and sign * known.plies), state.position()
            decided += (known.plies or 0) > 8
    assert decided


def test_the_tables_promise_no_win_that_the_200_plies_would_cut_short():
    race = at("Ld6 ca1")
    assert searched(quiet_for(race, 195), 1, endings=True).plies_to_win == 5
    assert searched(quiet_for(race, 196), endings=True).plies_to_win is None


def test_the_best_lines_start_differently_and_have_their_own_scores():
    state = at("Cc2 rd2 La5 ta6 eg9", capture="free")
    found = best_lines(state.view(0), Budget(work=5_000), 32, endings=False)
    assert sorted(one.line[0] for one in found) == sorted(state.moves())
    assert str(found[0].line[0]) == "c2d2" and {one.plies_to_win for one in found[1:]} == {-2}
    assert len(best_lines(state.view(0), Budget(work=1), 2, endings=False)) == 2


def test_work_counts_nodes_and_gives_the_same_result_every_time():
    start = ludotheque.load("jungle").start()
    small, large = searched(start, 2_000), searched(start, 50_000)
    assert large == searched(start, 50_000) and large.depth > small.depth
    assert 50_000 <= large.nodes < 50_500
    assert searched(start, 1).depth == 1


def test_the_clock_stops_every_thread():
    start = ludotheque.load("jungle").start()
    for seconds in (1e-9, 0.05):
        assert think(start.view(0), Budget(seconds), random.Random(0), threads=3).line[0] in start.moves()


def test_every_thread_searches():
    assert searched(ludotheque.load("jungle").start(), 1_000_000, threads=2).nodes > 1_010_000


def test_a_second_process_starts_from_the_cache():
    script = """
import ludotheque
from ludotheque.games.jungle.engine.perft import perft
start = ludotheque.load("jungle").start()
answer = [perft(start, 4), str(ludotheque.bot("hard", 0, work=20_000).choose(start.view(0)))]
"""
    # This process, which imported the engine, was the first.
    move = ludotheque.bot("hard", 0, work=20_000).choose(ludotheque.load("jungle").start().view(0))
    assert in_a_new_process(script) == ([260_100, str(move)], False)
