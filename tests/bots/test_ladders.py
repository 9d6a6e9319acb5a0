"""The benchmarks of strength report what was played, against the right targets."""

from functools import partial
from types import SimpleNamespace

import pytest

import ludotheque
from ludotheque.bots import duels
from ludotheque.kit import strength
from ludotheque.kit.benchmarks import benchmarks_of
from ludotheque.kit.levels import ladder_of


def test_a_duel_gives_each_bot_the_time_of_its_own_choices(monkeypatch):
    clock, asked = SimpleNamespace(now=0), []
    monkeypatch.setattr(duels, "time", SimpleNamespace(process_time=lambda: clock.now))

    def taking(seconds, seed):
        def choose(view):
            asked.append(len(view.moves()))
            clock.now += seconds if len(view.moves()) > 1 else 1000
            return view.moves()[0]

        return SimpleNamespace(choose=choose)

    result = duels.duel(ludotheque.load("savanna").start, partial(taking, 0.05), partial(taking, 0.002), 2)
    assert result.milliseconds == pytest.approx((50, 2)) and 1 in asked


@pytest.mark.parametrize(
    ("game_id", "share", "met"),
    [
        ("delta", 64.9, [True, False, False, False]),
        ("drakonia", 65, [True, False, True, True]),
        ("rummy", 58, [True, False, False, True]),
        ("jungle", 90, [True, True, True, True]),
    ],
)
def test_a_ladder_plays_400_games_a_step_and_holds_each_to_its_target(game_id, share, met, monkeypatch):
    monkeypatch.setattr(strength, "prepare", lambda *_: None)
    monkeypatch.setattr(strength, "duel", lambda start, first, second, games: duels.Duel(share, 5, 80, games, (48, 1)))
    measurements = list(benchmarks_of(game_id).benchmarks["ladder"].run(False))
    assert [measurement.met for measurement in measurements] == met
    assert measurements[-1].name.endswith("hard against medium")
    assert all(
        "± 5 over 400 games" in measurement.note and "48.00 and 1.00 ms" in measurement.note
        for measurement in measurements
    )


@pytest.mark.parametrize("game_id", ["delta", "drakonia"])
def test_the_benchmarks_of_strength_run(game_id):
    benchmarks = benchmarks_of(game_id).benchmarks
    measurements = [measurement for name in ("ladder", "ismcts") for measurement in benchmarks[name].run(True)]
    assert len(measurements) == 5 and all(0 <= measurement.value <= 100 for measurement in measurements)


@pytest.mark.parametrize("game_id", ["jungle", "babylon", "delta", "drakonia", "rummy"])
@pytest.mark.parametrize(("share", "met"), [(54.9, False), (55, True), (80, True), (80.1, False)])
def test_each_rung_is_held_to_an_even_step(game_id, share, met, monkeypatch):
    monkeypatch.setattr(strength, "prepare", lambda *_: None)
    monkeypatch.setattr(strength, "duel", lambda start, first, second, games: duels.Duel(share, 5, 80, games, (48, 1)))
    measurements = list(benchmarks_of(game_id).benchmarks["steps"].run(False))
    assert [measurement.met for measurement in measurements] == [met] * (len(ladder_of(game_id)) - 2)
    assert measurements[0].name.endswith("easy against beginner") and "hard against" in measurements[-1].name
