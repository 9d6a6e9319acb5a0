"""What `ludotheque engine jungle` answers."""

import queue
import subprocess
import sys
import threading

import pytest

import ludotheque
from ludotheque.games.jungle.engine.network import shipped
from ludotheque.games.jungle.engine.uci import Session, allot
from tests.support.engines import command
from tests.support.games import play
from tests.support.jungle import at

START = ludotheque.load("jungle").start()


def session(write):
    return Session(START.game, shipped(), write)


def answers(*lines):
    heard = []
    session(heard.append).run(["setoption name Hash value 1", *lines])
    return heard


@pytest.mark.parametrize("greeting", ["uci", "jcei"])
def test_either_greeting_lists_the_options(greeting):
    heard = answers(greeting, "", "isready")
    assert heard[-2:] == [f"{greeting}ok", "readyok"]
    assert heard[:2] == ["id name Ludotheque", "id author The Ludotheque contributors"]
    assert "option name capture type combo default hungry var hungry var forced var free" in heard
    assert "option name Threads type spin default 1 min 1 max 64" in heard


@pytest.mark.parametrize(
    "limit", ["depth 3", "nodes 500", "movetime 5", "wtime 200 btime 200 winc 1 binc 1", "btime -4", "mate 1"]
)
def test_every_limit_gives_a_legal_move_and_line(limit):
    *_, info, best = answers("position startpos moves a3a4", f"go {limit}")
    line = info.partition(" pv ")[2].split()
    assert best == f"bestmove {line[0]}" and play(START, "a3a4", *line)


def test_a_position_may_continue_the_last_one_or_not():
    def last(*positions):
        return answers(*(f"position startpos moves {moves}" for moves in positions), "go nodes 2000")[-1]

    assert last("a3a4", "a3a4 a7a6 a4a5") == last("g3g4 g7g6", "a3a4 a7a6 a4a5") == last("a3a4 a7a6 a4a5")
    assert last("a3a4 a7a6 a4a5") == "bestmove a6a5"


def test_wins_and_losses_are_counted_in_moves():
    fen = f"position fen {at('Td5 cg9').position()} 0 1"
    assert " score mate 4 " in answers(fen, "go depth 9")[-2]
    assert " score mate -3 " in answers(f"{fen} moves d5d6", "go depth 9")[-2]


def test_options_change_the_rules():
    position = f"position fen {at('Ea1 rb1 la9 Tg1 Lg2 tg9 eb9 Cg3').position()} moves a1b1"
    assert answers(position) == []
    for option in ("elephant_takes_rat value false", "preset value classic"):
        assert "elephant" in answers(f"setoption name {option}", position)[0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "no command “dance”"),
        ("setoption Hash", "setoption name NAME"),
        ("setoption name Threads value 0", "Threads"),
        ("setoption name capture value never", "hungry, forced, free"),
        ("position", "startpos"),
        ("position fen 7/7 w", "9 ranks"),
        ("position startpos moves a3a5", "one"),
        ("go depth deep", "“depth deep” is no limit"),
        ("go depth", "“depth” is no limit"),
    ],
)
def test_bad_input_gets_its_cause_and_the_session_goes_on(line, cause):
    heard = answers(line, "position startpos", "go depth 1")
    assert heard[0].startswith("info string ") and cause in heard[0]
    assert START.play(heard[-1].removeprefix("bestmove "))


@pytest.mark.parametrize("position", ["startpos moves a3a5", "fen 7/7/7/7/7/7/7/d6/Cw5 w"])
def test_no_move_is_given_for_a_refused_or_finished_position(position):
    assert answers(f"position {position}", "go depth 1")[-1] == "bestmove (none)"


def test_an_infinite_search_answers_only_when_stopped():
    said, heard = queue.SimpleQueue(), queue.SimpleQueue()
    thread = threading.Thread(target=session(heard.put).run, args=(iter(said.get, None),), daemon=True)
    thread.start()
    for line in (f"position fen {at('Td8 cg9').position()}", "go infinite"):
        said.put(line)
    while " mate 1 " not in heard.get(timeout=120):
        pass
    said.put("isready")
    while (line := heard.get(timeout=120)) != "readyok":
        assert line.startswith("info")
    for line in ("stop", "setoption name Threads value 2", "position startpos", "go", "quit"):
        said.put(line)
    thread.join(120)
    moves = [line for _ in range(heard.qsize()) if (line := heard.get()).startswith("bestmove")]
    assert not thread.is_alive() and moves[0] == "bestmove d8d9" and len(moves) == 2


def test_searchmoves_keeps_to_the_legal_moves_named():
    fen = f"position fen {at('Td8 cg9').position()}"
    for words in ("searchmoves d8c8 d8d7 depth 1", "depth 4 searchmoves d8c8 d8d7"):
        assert answers(fen, f"go {words}")[-1] in ("bestmove d8c8", "bestmove d8d7")
    heard = answers(fen, "go searchmoves a1a2 d8d7 nodes 100")
    assert heard[0].startswith("info string a1a2: ") and heard[-1] == "bestmove d8d7"
    assert answers(fen, "go searchmoves nonsense depth 2")[-1] == "bestmove d8d9"


def test_go_mate_finds_a_win_of_that_length():
    *_, info, best = answers(f"position fen {at('Td5 cg9').position()}", "go mate 4")
    assert " score mate 4 " in info and best == "bestmove d5d6"


@pytest.mark.parametrize(
    ("limit", "last"), [("movetime 1", "ponderhit"), ("wtime 60", "ponderhit"), ("depth 2", "ponderhit"), ("", "stop")]
)
def test_pondering_answers_only_after_a_hit_or_a_stop(limit, last):
    heard, answered = [], threading.Event()

    def write(line):
        heard.append(line)
        if line.startswith("bestmove"):
            answered.set()

    def lines():
        yield from ("setoption name Hash value 1", "setoption name Ponder value true", f"go ponder {limit}")
        assert not answered.wait(0.2)
        yield last
        assert answered.wait(120)
        yield from ("ponderhit", "quit")

    session(write).run(lines())
    (best,) = [line.split() for line in heard if line.startswith("bestmove")]
    assert play(START, *best[1::2]) and (limit != "depth 2" or best[2] == "ponder")


def test_a_move_never_takes_the_whole_clock():
    assert allot({"movetime": 100}, 0) == (0.1, None) and allot({"wtime": 1000}, 1) == (None, None)
    for limits in ({"btime": 60_000}, {"btime": 100, "binc": 5000}, {"btime": 1000, "movestogo": 1}):
        most, enough = allot({"wtime": 10**9, **limits}, 1)
        assert limits["btime"] / 100 < 1000 * enough <= 1000 * most < limits["btime"]


def test_the_command_speaks_on_its_standard_streams():
    words = [sys.executable, "-m", "ludotheque", "engine", "jungle", "--set", "preset=classic"]
    run = subprocess.run(words, input=b"uci\r\n\xff\ngo depth 2\n", capture_output=True, check=True, timeout=300)
    assert b"default free" in run.stdout and START.play(run.stdout.split()[-1].decode())


def test_a_file_that_is_no_network_is_refused(tmp_path):
    with pytest.raises(ludotheque.Error, match="cannot be read"):
        command("engine", "jungle", "--network", tmp_path / "missing")
    (tmp_path / "short").write_bytes(b"1234")
    with pytest.raises(ludotheque.Error, match="no network"):
        command("engine", "jungle", "--network", tmp_path / "short")
