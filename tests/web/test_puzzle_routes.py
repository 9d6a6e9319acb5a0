"""The routes of the puzzles."""

import pytest

from ludotheque.kit.puzzles import games_with_puzzles, puzzles_of
from tests.support.pdfs import pages_of
from tests.support.puzzles import idle_move, with_a_reply, wrong_move
from tests.support.visitor import refused

WOLF = {"options": {"preset": "classic"}, "position": "7/7/3W3/7/1r1l3/7/7/7/R6 w", "move": "d7d6", "better": "d7d8"}


def ask(visitor, game, action, puzzle, played=(), **more):
    return visitor.http.post(f"/api/puzzles/{game}/{action}", json={"puzzle": puzzle, "played": played, **more})


def judged(visitor, game, puzzle, played, move):
    return ask(visitor, game, "verdict", puzzle, played, move=move).raise_for_status().json()


def follow_hints(visitor, game, puzzle, played):
    while True:
        verdict = judged(visitor, game, puzzle, played, ask(visitor, game, "hint", puzzle, played).json()["move"])
        played = [*played, *verdict["moves"]]
        if verdict["result"] != "right":
            return verdict, played


@pytest.mark.parametrize("game", games_with_puzzles())
def test_hints_solve_a_puzzle_of_each_theme_and_length(host, game):
    outline = host.http.get(f"/api/puzzles/{game}").json()
    assert [entry["id"] for entry in outline["puzzles"]] == list(puzzles_of(game))
    for puzzle in {(it.theme, len(it.solution)): it for it in puzzles_of(game).values()}.values():
        setup = ask(host, game, "start", puzzle.id).json()
        assert puzzle.solution[0] in setup["frame"]["views"][str(setup["seat"])]["moves"]
        assert setup["goal"]["pictures"] == outline["themes"][puzzle.theme]["pictures"] != []
        verdict, played = follow_hints(host, game, puzzle.id, [])
        assert (verdict["result"], verdict["stars"], tuple(played)) == ("solved", 3, puzzle.solution)
        assert "moves" not in verdict["frames"][-1]["views"][str(setup["seat"])]
    assert host.http.get("/api/tables").json()["tables"] == []


@pytest.mark.parametrize("game", ["jungle", "babylon"])
def test_a_wrong_move_comes_with_its_refutation(host, game):
    puzzle = with_a_reply(game)
    move = wrong_move(game, puzzle)
    verdict = judged(host, game, puzzle.id, [], move)
    assert (verdict["result"], verdict["stars"], verdict["moves"][0]) == ("wrong", 0, move)
    assert len(verdict["frames"]) == len(verdict["moves"]) > 1
    right = judged(host, game, puzzle.id, [], puzzle.solution[0])
    assert right["result"] == "right" and right["frames"][0]["scene"] != verdict["frames"][0]["scene"]
    assert ask(host, game, "try", puzzle.id, moves=[move]).json()["played"] == 1


def test_babylon_accepts_every_winning_move_and_hints_go_on_from_it(host):
    others = 0
    for puzzle in [it for it in puzzles_of("babylon").values() if len(it.solution) >= 3][:4]:
        start = puzzle.state_after("babylon")
        for move in set(map(str, start.moves())) - {puzzle.solution[0]}:
            verdict = judged(host, "babylon", puzzle.id, [], move)
            assert (verdict["result"] == "wrong") == mover_wins(start.play(move))
            if verdict["result"] == "right":
                others += 1
                assert follow_hints(host, "babylon", puzzle.id, verdict["moves"])[0]["result"] == "solved"
    assert others


def mover_wins(state):
    return not state.outcome and not all(mover_wins(state.play(move)) for move in state.moves())


def test_the_arks_stars_follow_the_par_and_a_try_runs_out(host):
    puzzle = next(it for it in puzzles_of("ark").values() if it.par == 3)
    idle, (*first, last) = idle_move("ark", puzzle), puzzle.solution
    assert ask(host, "ark", "start", puzzle.id).json()["most_moves"] == 8
    assert [judged(host, "ark", puzzle.id, [idle] * wasted + first, last)["stars"] for wasted in (0, 2, 4)] == [3, 2, 1]
    assert [judged(host, "ark", puzzle.id, [idle] * count, idle)["result"] for count in (6, 7)] == ["right", "wrong"]
    assert follow_hints(host, "ark", puzzle.id, [idle])[0]["result"] == "solved"


def test_a_par_that_is_not_proven_is_called_the_best_found(host):
    for puzzle in {it.proven: it for it in puzzles_of("ark").values()}.values():
        key = ask(host, "ark", "start", puzzle.id).json()["details"][0]["key"]
        assert key == ("puzzles.length.proven" if puzzle.proven else "puzzles.length.found")


def test_a_players_own_mistake_is_a_puzzle(host):
    assert ask(host, "jungle", "start", WOLF).json()["goal"]["key"] == "puzzles.mistake.goal"
    again = judged(host, "jungle", WOLF, [], "d7d6")
    assert (again["result"], again["moves"][:2]) == ("wrong", ["d7d6", "d5d6"])
    assert again["reason"]["key"].startswith("jungle.coach.")
    assert follow_hints(host, "jungle", WOLF, [])[1] == ["d7d8"]


def test_another_good_move_mends_a_mistake_too(host):
    puzzle = with_a_reply("babylon")
    start, state = {"options": puzzle.options, "position": puzzle.position}, puzzle.state_after("babylon")
    good = [str(move) for move in state.moves() if not mover_wins(state.play(move))]
    bad = [str(move) for move in state.moves() if str(move) not in good]
    mistake = {**start, "move": bad[0], "better": good[0]}
    results = [judged(host, "babylon", mistake, [], move) for move in (good[-1], bad[-1])]
    assert len(good) > 1 and [it["result"] for it in results] == ["solved", "wrong"]
    assert results[0]["moves"] == [good[-1]]


def test_bad_questions_are_refused_with_their_cause(host):
    puzzle = with_a_reply("jungle")
    astray = judged(host, "jungle", puzzle.id, [], wrong_move("jungle", puzzle))["moves"][:2]
    for answer, refusal in [
        (host.http.get("/api/puzzles/rummy"), (404, "not_found")),
        (host.http.get("/api/games/rummy/puzzles.pdf"), (404, "not_found")),
        (host.http.get("/api/games/jungle/puzzles.pdf?level=99"), (400, "bad_input")),
        (ask(host, "jungle", "start", "<b>"), (404, "not_found")),
        (ask(host, "jungle", "start", {**WOLF, "position": "7"}), (400, "bad_input")),
        (ask(host, "jungle", "start", {**WOLF, "better": "a1a3"}), (422, "illegal_move")),
        (ask(host, "ark", "start", WOLF), (404, "not_found")),
        (ask(host, "jungle", "verdict", puzzle.id, move="?"), (422, "malformed_move")),
        (ask(host, "jungle", "hint", puzzle.id, puzzle.solution[:1]), (409, "conflict")),
        (ask(host, "jungle", "hint", puzzle.id, puzzle.solution), (409, "conflict")),
        (ask(host, "jungle", "hint", puzzle.id, astray), (409, "conflict")),
        (ask(host, "ark", "hint", next(iter(puzzles_of("ark"))), ["a1-b1"] * 301), (400, "bad_input")),
    ]:
        assert refused(answer) == refusal, answer.request.content


def test_every_star_and_mistake_fits_a_player_and_travels(host, guest):
    settings = {}
    for game in games_with_puzzles():
        for puzzle in puzzles_of(game).values():
            settings[f"puzzle.{game}.{puzzle.id}"] = 3
            settings |= {f"puzzle.{game}.{puzzle.id}.best": 99} if puzzle.par else {}
        if puzzle.par is None:
            mistake = {**WOLF, "options": puzzle.state_after(game).game.options, "position": "x" * 60}
            settings[f"puzzles.{game}.mistakes"] = [mistake] * 10
    player = host.new_player("fox")
    # With a quarter of the room left for all other settings.
    host.http.post(f"/api/players/{player}", json={"settings": {**settings, "others": "x" * 8000}}).raise_for_status()
    copy = guest.http.post("/api/players/import", content=host.http.get(f"/api/players/{player}/export").content)
    joined = guest.http.post(
        "/api/players/join", json={"code": host.http.post(f"/api/players/{player}/code").json()["code"]}
    )
    assert settings.items() <= copy.json()["settings"].items() and copy.json()["settings"] == joined.json()["settings"]


def test_a_sheet_is_downloaded(host):
    answer = host.http.get("/api/games/babylon/puzzles.pdf?level=2&language=fr&paper=letter")
    assert "babylon-enigmes-letter.pdf" in answer.headers["content-disposition"]
    assert "Niveau2" in pages_of(answer.content)[0].text()
