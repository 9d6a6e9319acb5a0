"""A game package that was written from release 0.1's manual keeps working."""

import json

from tests.support.arena import until
from tests.support.commands import run
from tests.support.guides import python
from tests.support.release import assert_kept, finding, install_ninth_game, serving, write_files
from tests.support.visitor import Visitor

OTHER_PARTS = {
    "bots.py": """
def easy(view, rng, budget):
    return 1

def medium(view, rng, budget):
    return rng.choice(view.moves()[1:2])

def hard(view, rng, budget):
    return view.moves()[-1] if budget.work == 5 else None

STEPS = {"easy+1": medium}
""",
    "lesson/__init__.py": """
from ludotheque.games.lessons import Chapter, Step

STEPS = [Step("take", "sticks/cover", ["3"], ["button"], ["1"]), Step("done", "shell/star")]
CHAPTERS = [Chapter(STEPS, options={"sticks": 8})]
""",
    "lesson/texts/en.toml": 'take = "Take three."\ndone = "Well done."',
    "lesson/texts/fr.toml": 'take = "Prends-en trois."\ndone = "Bravo."',
}
PLAYING = """
import json, ludotheque
from ludotheque.games.lessons import lesson_of

state = ludotheque.load("sticks", sticks=9).start(seed=1)
levels = ("easy", "easy+2", "medium", "hard")
choices = [ludotheque.bot(level, seed=1, work=5).choose(state.view(0)) for level in levels]
assert all(choice in (1, 2, 3) for choice in choices)
state = state.play(3).play("3").play(3)
assert ludotheque.replay(state.record()) == state and "(0)" in str(state)
print(json.dumps({"record": state.record(), "steps": len(lesson_of("sticks")), "choices": choices}))
"""


def test_the_guides_game_plays_in_the_library_the_terminal_and_at_the_table(tmp_path):
    install_ninth_game(tmp_path)
    environment = finding(tmp_path)
    library = json.loads(python("-c", PLAYING, env=environment))
    assert "took the last stick" in run("play", "sticks", "--set", "sticks=2", typed="1\n\n", env=environment)
    run("rules", "sticks", tmp_path / "rules.pdf", env=environment)
    with serving(tmp_path / "data", env=environment) as url:
        visitor = Visitor(url)
        table = visitor.create("sticks", "person", "easy", options={"sticks": 2})
        refusal = visitor.play(table, 0, "3").json()
        visitor.play(table, 0, "1").raise_for_status()
        found = {
            "record": library["record"],
            "refusal": refusal,
            "ending": until(lambda: visitor.standing(table)["ending"]),
            "frames": visitor.get(table, "/frames").json(),
            "entry": visitor.http.get("/api/games").json()["games"][-1],
            "title": visitor.http.get("/api/texts/fr").json()["sticks.title"],
            "board": visitor.http.get("/games/sticks/board/board.js").text,
            "taught": "sticks" in visitor.http.get("/api/lessons").json()["games"],
        }
    assert_kept("ninth-game/guide", found)


def test_its_plain_bots_module_and_lesson_folder_are_found(tmp_path):
    write_files(install_ninth_game(tmp_path), OTHER_PARTS)
    library = json.loads(python("-c", PLAYING, env=finding(tmp_path)))
    assert (library["choices"], library["steps"]) == ([1, 2, 2, 3], 2)
    with serving(tmp_path / "data", env=finding(tmp_path)) as url:
        http = Visitor(url).http
        found = {
            "levels": http.get("/api/games").json()["games"][-1]["levels"],
            "taught": "sticks" in http.get("/api/lessons").json()["games"],
            "lesson": http.get("/api/lessons/sticks").json(),
            "played": http.post("/api/lessons/sticks/steps/1/moves", json={"moves": ["3"]}).json(),
        }
    assert_kept("ninth-game/other-parts", found)
