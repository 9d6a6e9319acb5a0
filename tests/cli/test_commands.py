"""`play`, `replay`, `arena` and `bench`, as a user runs them."""

import json
from pathlib import Path

import pytest

import ludotheque
from ludotheque.kit.registry import presenter_of
from tests.support.commands import complaint, run
from tests.support.games import GAMES

RECORDS = Path(__file__).parents[1] / "fixtures" / "records"
BOTS = """
class First:
    def choose(self, view):
        print("thinking aloud")
        return view.moves()[0]

class Cheat:
    def choose(self, view):
        return "1-1"
"""


@pytest.mark.parametrize("game", GAMES)
def test_a_stored_game_is_typed_again_in_the_terminal_and_replayed(game, tmp_path):
    record = json.loads((RECORDS / f"{game}.json").read_text(encoding="utf-8"))
    options = record["options"]
    words = {name: ",".join(map(str, it)) if isinstance(it, list) else it for name, it in options.items()}
    flags = [f"--set={name}={value}" for name, value in words.items()]
    # A blank line lifts a curtain, and where there is none it only lists the moves, unless there is a single one.
    state, typed, holder = ludotheque.replay(record | {"moves": []}), [], None
    presenter = presenter_of(state.game)
    for seat, move in record["moves"]:
        seats = {seat, seat if holder is None else holder}
        if options["players"] > 1 and seat != holder and any(presenter.private(state.view(it)) for it in seats):
            typed.append("")
        state, holder = state.play(move, seat), seat
        typed.append(move)
    saved, people = tmp_path / "game.json", ",".join(["person"] * options["players"])
    printed = run(
        "play", game, *flags, "--seats", people, "--seed", record["seed"], "--save", saved, typed="\n".join(typed)
    )
    assert str(presenter.why(state.outcome)) in printed
    assert json.loads(saved.read_text(encoding="utf-8")) == record
    summary = json.loads(run("replay", saved, "--json"))
    assert (summary["moves"], summary["outcome"]) == (len(record["moves"]), state.outcome.to_json())


def test_the_terminal_explains_hints_undoes_and_keeps_an_unfinished_game(tmp_path):
    saved = tmp_path / "game.json"
    printed = run("play", "babylon", "--lang", "fr", "--save", saved, typed="undo\nblah\n1-1\nhint\n1-2\nundo\n4-5\n")
    for part in ("Aucun coup", "n’est pas un coup", "pas sur elle-même", "Essaie", "Joueur 2 pose", "pas terminée"):
        assert part in printed
    assert [seat for seat, _ in json.loads(saved.read_text(encoding="utf-8"))["moves"]] == [0, 1]
    assert "Player 1 puts a blue tile on a blue tile." in run("replay", saved)
    assert "already exists" in complaint("play", "babylon", "--save", saved)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "chess"], "no game called “chess”"),
        (["play", "jungle", "--set", "capture"], "name=value"),
        (["play", "jungle", "--position", "l5t w"], "9 ranks"),
        (["play", "jungle", "--seats", "person,cat"], "--seats takes"),
        (["replay", "no-such-file.json"], "cannot be read"),
        (["replay", __file__], "not a game record"),
        (["arena", "jungle", "easy", "clever"], "“clever” is no bot"),
        (["arena", "jungle", "easy", "nowhere:Bot"], "No module named 'nowhere'"),
        (["arena", "rummy", "easy", "easy", "--players", "3"], "needs as many bots"),
        (["bench", "speed"], "no benchmark “speed”"),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_bad_input_gets_a_short_message(arguments, cause):
    assert cause in complaint(*arguments)


def test_a_match_gives_the_same_scores_on_any_number_of_workers():
    match = ["arena", "rummy", "medium", "random", "random", "--set", "deals=1", "--games", 6, "--work", 5, "--json"]
    one, two = (json.loads(run(*match, "--workers", workers)) for workers in (1, 2))
    assert one == two and sum(one["scores"]) == pytest.approx(1) and one["forfeits"] == 0
    assert all(low <= score <= high for score, (low, high) in zip(one["scores"], one["intervals"], strict=True))


def test_a_users_bot_plays_and_an_illegal_move_forfeits(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    result = json.loads(run("arena", "babylon", "mine:First", "mine:Cheat", "--games", 4, "--json", cwd=tmp_path))
    assert (result["scores"], result["forfeits"], result["truncated"]) == ([1, 0], 4, 0)


def test_the_shared_benchmarks_run():
    names = [
        "library.random_play",
        "library.cfr",
        "server.start",
        "server.empty_cache",
        "server.stored_games",
        "server.suggestions",
        "server.long_games",
        "server.crowd",
        "server.room",
    ]
    figures = json.loads(run("bench", *names, "--quick", "--json"))["figures"]
    assert {figure["benchmark"] for figure in figures} == set(names)
    assert all(figure["value"] > 0 for figure in figures)
