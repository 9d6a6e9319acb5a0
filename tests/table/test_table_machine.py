"""Whatever happens at a table, and in whatever order, it equals the replay of its stored record."""

import asyncio
import json
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import ludotheque
from ludotheque.kit.registry import rules_of
from ludotheque.table import database, seating
from ludotheque.table.errors import Conflict
from ludotheque.table.limits import Limits
from ludotheque.table.manager import TableManager
from ludotheque.table.storage import Storage
from tests.support.games import GAMES

DEVICES = ("host", "phone", "tablet")
ANY = st.integers(0, 10**6)


class Page:
    """Follows a table by its messages alone."""

    def __init__(self, visitor):
        self.visitor, self.frame, self.table_status = visitor, None, None

    def send(self, message):
        message = json.loads(json.dumps(message))
        if message["type"] == "update":
            assert [frame["ply"] - self.frame["ply"] for frame in message["frames"]] == [
                *range(1, len(message["frames"]) + 1)
            ]
        if message["type"] != "gone":
            self.frame = [self.frame, *(message["frames"] if "frames" in message else [message["frame"]])][-1]
            self.table_status = message.get("table", self.table_status)


class TableMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.loop = asyncio.new_event_loop()
        self.run = self.loop.run_until_complete
        self.open()
        self.pages, self.sent = {}, []

    def open(self):
        self.manager = TableManager(Storage(database.connect(self.folder, migrate=True)), Limits())
        self.manager.workers.prepare = lambda *_: asyncio.sleep(0)

    def close(self):
        self.run(self.manager.close())
        self.manager.storage.close()

    def teardown(self):
        self.close()
        self.run(self.loop.shutdown_default_executor())
        self.loop.close()
        shutil.rmtree(self.folder)

    def holder(self, seat):
        return self.table.info.seats[seat].holder

    def seat(self, pick):
        return pick % len(self.table.info.seats)

    @initialize(game=st.sampled_from(GAMES), pick=ANY, seed=ANY)
    def sit_down(self, game, pick, seed):
        counts = rules_of(game).player_counts
        record = ludotheque.load(game, players=counts[pick % len(counts)]).start(seed).record()
        self.table = self.run(self.manager.load_record("host", json.dumps(record).encode()))
        self.expected = [ludotheque.replay(record)]
        self.reconnect("host")

    @precondition(lambda self: not self.table.finished)
    @rule(picks=st.lists(ANY, min_size=1, max_size=12))
    def play(self, picks):
        for pick in picks:
            state = self.expected[-1]
            if state.outcome:
                return
            seat = state.to_move[pick % len(state.to_move)]
            move = state.moves(seat)[pick % len(state.moves(seat))]
            self.sent.append((seat, self.table.info.counters[seat], f"move-{len(self.sent)}", [str(move)]))
            self.run(self.table.play(self.holder(seat), *self.sent[-1]))
            self.expected.append(state.play(move, seat))

    @precondition(lambda self: self.sent)
    @rule(pick=ANY)
    def send_an_old_move_again(self, pick):
        move = self.sent[-1 - pick % min(len(self.sent), 4)]
        with suppress(Conflict):
            self.run(self.table.play(self.holder(move[0]), *move))

    @rule(pick=ANY, answers=st.lists(st.sampled_from([True] * 9 + [False]), max_size=5) | st.just([True] * 5))
    def take_back(self, pick, answers):
        seat, before = self.seat(pick), self.expected
        try:
            self.run(self.table.ask_takeback(self.holder(seat), seat))
        except Conflict:
            return
        others = [other for other in range(len(self.table.info.seats)) if other != seat]
        for other, agree in zip(others, answers, strict=False):
            self.run(self.table.answer_takeback(self.holder(other), other, agree=agree))
            if not agree:
                return
        if len(answers) >= len(others):
            moves = before[-1].record()["moves"]
            last = max(
                ply for ply, (mover, _) in enumerate(moves) if mover == seat and len(before[ply].moves(seat)) > 1
            )
            assert not others or not any(event.reveals for state in before[last + 1 :] for event in state.events)
            self.expected = before[: last + 1]

    @rule(pick=ANY, device=st.sampled_from(DEVICES))
    def hand_over(self, pick, device):
        seat = self.seat(pick)
        info = self.run(self.table.amend(lambda info: seating.offer_handover(info, self.holder(seat), seat)))
        self.run(self.manager.join(self.table.id, device, info.seats[seat].handover))
        assert self.holder(seat) == device
        self.reconnect(device)

    @rule(device=st.sampled_from(DEVICES))
    def reconnect(self, device):
        self.disconnect(device)
        if device in self.table.info.members:
            self.pages[device] = Page(device)
            self.table.listen(self.pages[device])

    @rule(device=st.sampled_from(DEVICES))
    def disconnect(self, device):
        if device in self.pages:
            self.table.forget(self.pages.pop(device))

    @rule()
    def restart(self):
        info = self.table.info
        self.close()
        self.open()
        self.table, self.pages = self.run(self.manager.find(self.table.id, "host")), {}
        assert self.table.info == info

    @invariant()
    def the_table_is_the_replay_of_its_record(self):
        storage = self.manager.storage
        _, opening, played = storage.call(storage.read, self.table.id)
        replayed = ludotheque.replay(json.loads(opening) | {"moves": [[seat, move] for seat, move, _ in played]})
        assert replayed == self.table.history.state == self.expected[-1]
        assert replayed.record() == self.table.history.state.record() == self.expected[-1].record()

    @invariant()
    def every_page_shows_what_a_fresh_one_would(self):
        for device, page in self.pages.items():
            fresh = Page(device)
            fresh.send(self.table.snapshot(device))
            if "scene" not in page.frame:
                (own,) = page.frame["views"].values()
                assert "scene" in own and fresh.frame.pop("scene")
            assert (page.frame, page.table_status) == (fresh.frame, fresh.table_status)


TestTable = TableMachine.TestCase
TestTable.settings = settings(
    max_examples=40,
    stateful_step_count=25,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
