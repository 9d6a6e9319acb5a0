"""Turn limits, clocks and pauses, under a time source that the tests move."""

import asyncio
import json
from pathlib import Path

import pytest

import ludotheque
from ludotheque.files.records import encode
from ludotheque.kit import Budget, levels
from ludotheque.kit.registry import rules_of
from ludotheque.table import archive, database, reactions, results, seating
from ludotheque.table.clock import Clock
from ludotheque.table.collection import reading, transfer
from ludotheque.table.errors import Conflict, Forbidden, NotStored, OverLimit, say
from ludotheque.table.info import TableInfo
from ludotheque.table.limits import NUDGE_SECONDS, REACTION_SECONDS, REACTIONS, Limits
from ludotheque.table.manager import TableManager
from ludotheque.table.manners import Manners
from ludotheque.table.storage import Storage
from ludotheque.table.timekeeper import CURTAIN_SECONDS, LINE_SECONDS, RESUME_SECONDS, SAVE_SECONDS
from ludotheque.table.tournaments.mistakes import Mistake, by_kind
from ludotheque.table.tournaments.tournament import Mistakes
from tests.support.fake_time import FakeTime
from tests.support.games import GAMES

FIXTURES = Path(__file__).parents[1] / "fixtures"
CLOCKS, TURNS = Manners(clock_seconds=60, increment_seconds=5), Manners(turn_seconds=30)
DEVICES = ("host", "phone", "tablet")


class Page(list):
    shown = None
    __hash__, __eq__, send = object.__hash__, object.__eq__, list.append


class Server:
    """A manager with one table, whose guests each have a device."""

    def __init__(self, folder):
        self.folder, self.time, self.loop = folder, FakeTime(), asyncio.new_event_loop()
        self.run, self.pages = self.loop.run_until_complete, {}
        self.start()

    def start(self):
        async def choose(view, level, *_):
            return str(levels.Bot(level, 0, Budget(), fallback=True).choose(view))

        self.manager = TableManager(Storage(database.connect(self.folder, migrate=True)), Limits(), (), None, self.time)
        self.manager.workers.prepare, self.manager.workers.choose = lambda *_: asyncio.sleep(0), choose

    def stop(self):
        """Stores nothing on the way out, like `kill -9`."""
        self.run(self.manager.close())
        self.manager.storage.close()

    def create(self, game, manners, *who):
        game, seats = ludotheque.load(game, players=len(who)), [(it, "") for it in who]
        self.table = self.run(self.manager.create("host", game, seats, open_hands=False, aids={}, manners=manners))
        self.open("host")
        return self.table

    def play_at(self, game, manners, *who):
        """A table whose time is just starting to run down."""
        table = self.create(game, manners, *(who or ("person", "guest")))
        for seat in [seat for seat, it in enumerate(table.info.seats) if it.open]:
            self.arrive(seat)
        self.skip_wait()
        return table

    def arrive(self, seat):
        self.run(self.manager.join(self.table.id, DEVICES[seat], self.table.info.invitation))
        self.run(self.table.claim(DEVICES[seat], seat, "", None))
        self.open(DEVICES[seat])

    def open(self, device):
        async def listen():
            self.table = await self.manager.find(self.table.id, device)
            self.table.listen(page)

        page = self.pages[device] = Page()
        page.visitor = device
        self.run(listen())
        self.wait(0)

    def close_pages(self):
        while self.pages:
            self.table.forget(self.pages.popitem()[1])

    def wait(self, seconds):
        self.run(self.time.advance(seconds, self.manager))

    def skip_wait(self):
        self.wait(max(self.clock["waits"]))

    def move(self, seat):
        info, moves = self.table.info, self.table.history.state.moves(seat)
        counter = info.counters[seat]
        self.run(self.table.play(info.seats[seat].holder, seat, counter, f"move {counter}", [str(moves[0])]))

    @property
    def clock(self):
        return self.table.clock_status()

    @property
    def told(self):
        return [(notice.kind, notice.player.seat) for notice in self.table.notices if notice.sort == "play"]


@pytest.fixture
def at(tmp_path):
    server = Server(tmp_path)
    yield server
    server.stop()
    server.run(server.loop.shutdown_default_executor())
    server.loop.close()


def test_only_the_awaited_clock_runs_and_a_turn_earns_the_increment(at):
    at.play_at("jungle", CLOCKS)
    at.wait(10)
    at.move(0)
    told = {"left": [55, 60], "running": [1], "waits": [0, LINE_SECONDS], "full": 60, "paused": False}
    assert at.pages["phone"][-1]["clock"] == at.pages["host"][-1]["clock"] == told
    revision, messages = at.table.revision, len(at.pages["host"])
    at.wait(LINE_SECONDS + 20)
    assert (at.clock["left"], at.table.revision, len(at.pages["host"])) == ([55, 40], revision, messages)


def test_a_move_just_before_the_flag_counts(at):
    at.play_at("jungle", CLOCKS)
    at.wait(59.99)
    at.move(0)
    at.wait(1)
    assert not at.table.finished and at.clock["left"][0] == pytest.approx(5.01)


def test_a_move_as_the_flag_falls_is_too_late_even_before_the_alarm_rings(at):
    table = at.play_at("jungle", CLOCKS)
    at.time.now += 60
    with pytest.raises(Conflict, match="over"):
        at.move(0)
    at.wait(100)
    assert (table.info.early_end, table.history.played, at.clock["left"]) == (("time", 0), (), [0, 60])


def test_a_flag_falls_with_no_page_open_and_the_game_loads_again_as_lost_on_time(at):
    table = at.play_at("jungle", CLOCKS)
    at.move(0)
    at.close_pages()
    at.wait(LINE_SECONDS + 60)
    assert at.time.alarms == []
    download = encode(archive.record_of(table.history.state, table.info)).encode()
    for contents in (download, (FIXTURES / "lost-on-time.json").read_bytes()):
        ending = at.run(at.manager.load_record("other", contents)).snapshot("other")["table"]["ending"]
        assert (ending["reason"], ending["winners"], ending["why"]["key"]) == ("time", [0], "table.time")


@pytest.mark.parametrize(("quick", "loser"), [((), None), ((0,), 1)])
def test_simultaneous_clocks_both_run(at, quick, loser):
    table = at.play_at("delta", CLOCKS)
    for seat in quick:
        while seat in table.history.state.to_move:
            at.move(seat)
        assert at.clock["left"][seat] == 65
    at.wait(60)
    assert table.info.early_end == ("time", loser)
    assert "ran out" in str(table.info.early_end.why())


def test_time_waits_for_a_guest_but_not_for_someone_who_walks_out(at):
    table = at.create("jungle", CLOCKS, "person", "guest")
    at.move(0)
    at.wait(500)
    assert (at.clock["left"][1], at.clock["running"]) == (60, [])
    at.arrive(1)
    assert at.pages["host"][-1]["clock"]["running"] == [1]
    at.run(table.amend(lambda info: seating.give(info, "phone", 1, "guest", (), table.progress)))
    at.wait(RESUME_SECONDS + 60)
    assert table.info.early_end == ("time", 1)


def test_a_bot_has_no_clock_and_its_moves_are_given_time_to_be_told(at):
    at.play_at("jungle", CLOCKS, "person", "easy")
    at.move(0)
    at.wait(0)
    assert (at.clock["left"], at.clock["waits"]) == ([65, None], [2 * LINE_SECONDS, 0])


def test_people_at_one_screen_are_timed_in_turn_and_get_time_to_pass_it(at):
    table = at.play_at("delta", TURNS, "person", "person")
    at.wait(20)
    assert (at.clock["left"], at.clock["running"]) == ([10, 30], [0])
    while 0 in table.history.state.to_move:
        at.move(0)
    assert at.clock["running"] == [1] and at.clock["waits"][1] >= CURTAIN_SECONDS


def test_a_takeback_restores_the_rivals_clock_and_gains_the_asker_nothing(at):
    table = at.play_at("jungle", CLOCKS)
    at.wait(10)
    at.move(0)
    at.wait(LINE_SECONDS + 20)
    at.run(table.ask_takeback("host", 0))
    at.wait(500)
    assert at.clock["left"] == [55, 40]
    at.run(table.answer_takeback("phone", 1, agree=True))
    assert (at.clock["left"], at.clock["running"]) == ([50, 60], [0])
    at.move(0)
    at.move(1)
    at.wait(LINE_SECONDS + 30)
    at.run(table.ask_takeback("host", 0))
    at.wait(5)
    at.run(table.answer_takeback("phone", 1, agree=True))
    assert at.clock["left"] == [20, 60]


def test_a_pause_stops_time_and_moves_even_through_a_restart(at):
    table = at.play_at("jungle", CLOCKS)
    at.wait(10)
    with pytest.raises(Forbidden):
        at.run(table.pause("phone", paused=True))
    at.run(table.pause("host", paused=True))
    at.stop()
    at.start()
    at.open("host")
    at.wait(500)
    with pytest.raises(Conflict, match="paused"):
        at.move(0)
    at.run(at.table.pause("host", paused=False))
    at.wait(RESUME_SECONDS + 5)
    assert (at.clock["left"], at.told) == ([45, 60], [("play.paused", 0), ("play.resumed", 0)])


def test_a_bot_waits_for_the_end_of_a_pause(at):
    table = at.play_at("jungle", TURNS)
    at.run(table.pause("host", paused=True))
    at.run(table.amend(lambda info: seating.give(info, "host", 0, "easy", (), table.progress)))
    at.wait(500)
    assert not table.history.played
    at.run(table.pause("host", paused=False))
    at.wait(0)
    assert len(table.history.played) == 1


@pytest.mark.parametrize("manners", [CLOCKS, TURNS])
def test_a_restart_takes_no_time_and_gives_back_a_few_seconds_at_most(at, manners):
    at.play_at("jungle", manners)
    at.wait(23.9)
    left = at.clock["left"][0]
    at.stop()
    at.time.now += 5000
    at.start()
    at.wait(5000)
    at.open("phone")
    assert at.clock["running"] == [0] and left <= at.clock["left"][0] <= left + SAVE_SECONDS
    at.wait(left + SAVE_SECONDS + RESUME_SECONDS)
    assert at.table.finished or at.told


def test_time_stands_still_while_the_disk_refuses(at, monkeypatch):
    def refuse(*_):
        raise NotStored(say("storage.full"))

    at.play_at("jungle", CLOCKS)
    with monkeypatch.context() as patch:
        patch.setattr(Storage, "replace_info", refuse)
        at.wait(500)
    assert [message["type"] for message in at.pages["host"][-2:]] == ["trouble", "update"]
    at.move(0)
    assert not at.table.finished and at.clock["running"] == [1]


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_plays_one_whole_decision_for_whoever_is_late(at, game):
    table = at.play_at(game, TURNS, "person", *["guest"] * (rules_of(game).player_counts[0] - 1))
    awaited = table.history.state.to_move
    at.wait(29.9)
    assert not table.history.played
    at.wait(0.1)
    state = table.history.state
    assert sorted(at.told) == [("play.late", seat) for seat in awaited]
    assert not any(state.game.rules.unfinished(state.facts, seat) for seat in awaited)
    assert set(at.clock["left"]) == {30}
    assert any("play.late" in json.dumps(message.get("notices")) for message in at.pages["host"])


def test_a_partly_sent_decision_gains_no_time_and_is_finished_by_the_bot(at):
    table = at.play_at("delta", TURNS)
    at.wait(20)
    at.move(0)
    first = table.history.played[0]
    at.wait(10)
    own = [it for it in table.history.played if it.seat == 0]
    assert (own[0], len(own), len(at.told)) == (first, 5, 2)


def test_a_move_that_beats_the_late_bot_counts(at):
    table = at.play_at("jungle", TURNS)
    choose = table.timekeeper._choose

    async def slowly(view, level):
        await table.play("host", 0, 0, "just in time", ["a3a4"])
        return await choose(view, level)

    table.timekeeper._choose = slowly
    at.wait(30)
    assert ([it.move for it in table.history.played], at.told) == (["a3a4"], [])


def test_a_late_bots_move_is_not_taken_back_and_earns_no_rating(at):
    table = at.play_at("jungle", TURNS, "person", "easy")
    at.wait(30)
    assert table.snapshot("host")["table"]["can_take_back"] == []
    with pytest.raises(Conflict, match="bot played"):
        at.run(table.ask_takeback("host", 0))
    info = table.info.reseated(0, table.info.seats[0]._replace(player="child"))
    ends = [ludotheque.Outcome((winner,), "den") for winner in (0, 1)]
    assert [results.of_table("jungle", info, end).by_player["child"].weight for end in ends] == [0, 1]


def test_a_late_bots_mistake_is_not_the_childs(at):
    table = at.play_at("jungle", TURNS)
    at.move(0)
    at.wait(LINE_SECONDS + 30)
    at.move(0)
    at.move(1)
    found = [Mistake(ply % 2, "hanging", ply, 1 / (ply + 1)) for ply in range(4)]
    assert by_kind(found, table.notices) == (Mistakes(0, "hanging", 2, 0), Mistakes(1, "hanging", 1, 3))


def test_with_no_page_open_the_bot_plays_once_and_the_game_waits(at):
    table = at.play_at("jungle", TURNS, "person", "easy")
    at.close_pages()
    at.wait(5000)
    assert len(table.history.played) == 2
    at.open("host")
    assert at.clock["running"] == [0]


def test_stored_time_still_loads():
    info = TableInfo.loads((FIXTURES / "timed-table-info.json").read_text(encoding="utf-8"))
    assert info.manners == CLOCKS._replace(hints=False)
    assert info.clock == Clock((55, 40), True, True, 0, ((0, (50, 60)),))


def test_a_backup_keeps_the_manners_and_the_time(at):
    table = at.play_at("jungle", CLOCKS, "person", "person")
    at.wait(10)
    at.move(0)
    at.run(table.timekeeper.pause("host", paused=True))
    file = json.dumps(at.run(transfer.export_file(at.manager, "host"))).encode()
    [game] = reading.read(file, Limits()).games
    info = TableInfo.loads(reading.replayed(game, "other", {}, 99).row.info)
    assert (info.manners, info.clock.left, info.paused) == (CLOCKS, (55, 60), True)


def test_reactions_and_nudges_are_limited_in_rate(at):
    table = at.play_at("jungle", TURNS)
    for device, seat, name, most, seconds in (
        ("host", 0, "clap", REACTIONS, REACTION_SECONDS),
        ("phone", 1, "nudge", 1, NUDGE_SECONDS),
    ):
        for _ in range(most):
            reactions.react(table, device, seat, name, 0)
        with pytest.raises(OverLimit):
            reactions.react(table, device, seat, name, seconds - 1)
        reactions.react(table, device, seat, name, seconds)
    assert sum(message["type"] == "reaction" for message in at.pages["host"]) == REACTIONS + 3
