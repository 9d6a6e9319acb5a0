"""Each game's stored record still opens, and still tells the same story.

A record in `fixtures/records` stands for what users have saved, and is never rewritten. Its playthrough shows a change
of rules or wording as a diff. `pytest --record` writes the missing records and all the playthroughs.
"""

from pathlib import Path

import pytest

import ludotheque
from ludotheque.bots.playing import play_out
from ludotheque.core.records import Record
from ludotheque.files.records import decode, encode
from ludotheque.kit.presenter import who_won
from ludotheque.kit.registry import presenter_of, replay_states, rules_of
from tests.support.games import OURS

FIXTURES = Path(__file__).parents[1] / "fixtures"
DRAWINGS = 8


def new_record(game_id):
    game = ludotheque.load(game_id, **({"preset": "short"} if "short" in rules_of(game_id).presets else {}))
    bots = [ludotheque.bot("medium", seed=seat, work=300) for seat in range(game.players)]
    return play_out(game.start(seed=7), bots).record()


def playthrough(record):
    start, *states = replay_states(record)
    presenter = presenter_of(start.game)
    lines = [repr(start.game), "", presenter.draw(start.view(0), "en"), ""]
    for number, ((seat, move), state) in enumerate(zip(record.moves, states, strict=True), 1):
        lines.append(f"{number}. seat {seat}: {move}")
        told = ((presenter.narrate(event), event) for event in state.events)
        lines += [f"     {line or event.kind}{' (reveals)' * event.reveals}" for line, event in told]
        if state.outcome or number % (len(states) // DRAWINGS + 1) == 0:
            lines += ["", presenter.draw(state.view(0), "en"), ""]
    outcome = states[-1].outcome
    return "\n".join([*lines, f"{who_won(outcome, start.game.players)} {presenter.why(outcome)}", repr(outcome), ""])


@pytest.mark.parametrize("game_id", OURS)
def test_the_stored_record_tells_its_playthrough(game_id, request):
    stored, story = FIXTURES / "records" / f"{game_id}.json", FIXTURES / "playthroughs" / f"{game_id}.txt"
    recording = request.config.getoption("record")
    if recording and not stored.exists():
        stored.write_text(encode(new_record(game_id)), encoding="utf-8")
    told = playthrough(Record.from_json(decode(stored.read_bytes())))
    if recording:
        story.write_text(told, encoding="utf-8")
    assert told == story.read_text(encoding="utf-8")
