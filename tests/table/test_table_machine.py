"""Whatever happens at a table, in whatever order, it equals the replay of its stored record and keeps its secrets."""

import asyncio
import json
import shutil
import tempfile
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import ludotheque
from ludotheque.kit.registry import rules_of
from ludotheque.table import database, notices, seating
from ludotheque.table.errors import Conflict, Forbidden, NotFound
from ludotheque.table.limits import Limits
from ludotheque.table.manager import TableManager
from ludotheque.table.manners import Manners
from ludotheque.table.storage import Storage
from ludotheque.table.timekeeper import SAVE_SECONDS
from tests.support.fake_time import FakeTime
from tests.support.games import GAMES

DEVICES = ("host", "phone", "tablet")
WHO = st.sampled_from(["guest", "guest", "person", "easy"])
SECRET_GAMES = [game for game in GAMES if rules_of(game).secrets]
ANY = st.integers(0, 10**6)


class Page:
    """Follows a table by its messages alone."""

    def __init__(self, visitor):
        self.visitor, self.frame, self.table_status = visitor, None, None
        self.notices, self.gone = [], False

    def send(self, message):
        message = json.loads(json.dumps(message))
        if message["type"] == "update":
            assert [frame["ply"] - self.frame["ply"] for frame in message["frames"]] == [
                *range(1, len(message["frames"]) + 1)
            ]
        self.gone = message["type"] == "gone"
        if not self.gone:
            kept = [] if message["type"] == "snapshot" else self.notices
            self.notices = [*kept, *message.get("notices", ())]
            self.frame = [self.frame, *(message["frames"] if "frames" in message else [message["frame"]])][-1]
            self.table_status = message.get("table", self.table_status)


class TableMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.loop = asyncio.new_event_loop()
        self.run = self.loop.run_until_complete
        self.time = FakeTime()
        self.open()
        self.pages, self.sent = {}, []
        self.keepers = {"host"}
        self.shown = defaultdict(set)
        """By device, every seat whose view it was ever sent."""
        self.rivals = defaultdict(set)
        """By device, the seats that someone else played while it was seated."""
        self.put_out = set()
        """The devices whose seat the host gave away, each with that seat."""
        self.owners = {}
        """By seat, the last device that held it, and how many moves had been played when it last did."""

    def open(self):
        self.manager = TableManager(
            Storage(database.connect(self.folder, migrate=True)), Limits(), time_source=self.time
        )
        self.manager.workers.prepare = lambda *_: asyncio.sleep(0)
        self.manager.bots.wake = lambda _: None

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

    def device(self, pick):
        return sorted(self.keepers)[pick % len(self.keepers)]

    def views(self, device):
        return {int(seat) for seat in self.table.snapshot(device)["frame"]["views"]}

    def change_seats(self, change, consenting=()):
        """Runs a change, which may be refused, and checks what it shows to whom. Returns whether it was made."""
        info, told = self.table.info, self.table.notices
        try:
            self.run(change)
        except (Conflict, Forbidden):
            assert self.table.info == info
            return False
        new = [notice for notice in self.table.notices if notice.number > (told[-1].number if told else 0)]
        for seat, (old, now) in enumerate(zip(info.seats, self.table.info.seats, strict=True)):
            if (old.holder, old.level) != (now.holder, now.level):
                assert any(notice.player.seat == seat for notice in new), "a change of seat was not told"
            if not (self.secrets and now.holder) or now.holder == old.holder:
                continue
            device = now.holder
            if seat not in self.shown[device]:
                assert self.shown[device] <= self.views(device), "a device left one seat and took another"
            if seat not in consenting and not self.is_owner(device, seat):
                assert seat not in self.rivals[device], "a device took a rival's seat"
            if len(self.views(device)) > 1 and not self.table.finished:
                assert "shared" in [notice.kind for notice in new], "a shared screen was not told"
        self.note_who_sees_what()
        return True

    def is_owner(self, device, seat):
        return self.owners.get(seat, [None])[0] == device or (device, seat) in self.put_out

    def note_who_sees_what(self):
        for device in self.table.info.members:
            views = self.views(device)
            self.shown[device] |= views
            self.owners |= dict.fromkeys(views, (device, len(self.expected) - 1))
            self.put_out -= {(device, seat) for seat in views}
            if views:
                self.rivals[device] |= {n for n, it in enumerate(self.table.info.seats) if not it.open} - views

    @initialize(
        game=st.sampled_from(GAMES) | st.sampled_from(SECRET_GAMES),
        pick=ANY,
        seed=ANY,
        others=st.just(["person"] * 7) | st.lists(WHO, min_size=7, max_size=7),
    )
    def sit_down(self, game, pick, seed, others):
        counts = rules_of(game).player_counts
        record = ludotheque.load(game, players=counts[pick % len(counts)]).start(seed).record()
        self.expected, self.secrets = [ludotheque.replay(record)], rules_of(game).secrets
        seats = [{"who": who} for who in ["person", *others][: self.expected[0].game.players]]
        self.table = self.run(
            self.manager.load_record("host", json.dumps(record | {"table": {"seats": seats}}).encode())
        )
        self.note_who_sees_what()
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
            counter = self.table.info.counters[seat]
            if self.holder(seat):
                self.sent.append((seat, counter, f"move-{len(self.sent)}", [str(move)]))
                self.run(self.table.play(self.holder(seat), *self.sent[-1]))
            elif seat in self.table.awaited_bots():
                self.run(self.table.play_for_bot(seat, counter, str(move)))
            else:
                continue
            self.expected.append(state.play(move, seat))
            self.owners |= {n: (self.holder(n), len(self.expected) - 1) for n in self.owners if self.holder(n)}

    @precondition(lambda self: self.sent)
    @rule(pick=ANY)
    def send_an_old_move_again(self, pick):
        move = self.sent[-1 - pick % min(len(self.sent), 4)]
        with suppress(Conflict, Forbidden):
            self.run(self.table.play(self.holder(move[0]) or "host", *move))

    @rule(pick=ANY, answers=st.lists(st.sampled_from([True] * 9 + [False]), max_size=5) | st.just([True] * 5))
    def take_back(self, pick, answers):
        seat, before = self.seat(pick), self.expected
        try:
            self.run(self.table.ask_takeback(self.holder(seat) or "host", seat))
        except (Conflict, Forbidden):
            return
        others = [other for other in range(len(self.table.info.seats)) if other != seat and self.holder(other)]
        for other, agree in zip(others, answers, strict=False):
            self.run(self.table.answer_takeback(self.holder(other), other, agree=agree))
            if not agree:
                return
        if len(answers) >= len(others):
            moves = before[-1].record()["moves"]
            last = max(
                ply for ply, (mover, _) in enumerate(moves) if mover == seat and len(before[ply].moves(seat)) > 1
            )
            revealed = any(event.reveals for state in before[last + 1 :] for event in state.events)
            assert not (revealed and self.owners.keys() - {seat}), "a takeback between people crossed a draw"
            for other, (device, plies) in self.owners.items():
                assert self.holder(other) or device == self.holder(seat) or plies <= last, "a takeback had no consent"
            assert self.table.notices[-1].kind == "takeback.done"
            self.expected = before[: last + 1]
            self.owners = {other: (device, min(plies, last)) for other, (device, plies) in self.owners.items()}

    @rule(pick=ANY, device=st.sampled_from(DEVICES), rights=st.booleans())
    def hand_over(self, pick, device, rights):
        seat = self.seat(pick)
        if not (holder := self.holder(seat)):
            return
        host = rights and holder == self.table.info.host
        info = self.run(self.table.amend(lambda info: seating.offer_handover(info, holder, seat, host=host)))
        if self.change_seats(self.manager.join(self.table.id, device, info.seats[seat].handover), [seat]):
            assert (self.holder(seat), self.table.info.host) == (device, device if host else info.host)
            self.keepers.add(device)
            self.reconnect(device)
        else:
            assert self.secrets and self.shown[device] - self.views(device)

    @rule(pick=ANY, device=st.sampled_from(DEVICES))
    def claim(self, pick, device):
        """By way of the invitation, and for choice a seat that nobody holds."""
        table = self.table
        self.run(self.manager.join(table.id, device, table.info.invitation))
        self.keepers.add(device)
        seats = [seat for seat in range(len(table.info.seats)) if not self.holder(seat)] or [self.seat(pick)]
        seat = seats[pick % len(seats)]
        easy = not self.holder(seat) and (
            self.is_owner(device, seat) or (table.info.seats[seat].open and not self.secrets)
        )
        taken = self.change_seats(table.amend(lambda info: seating.claim(info, device, seat, "", table.progress)))
        assert taken or not easy, "a seat was wrongly refused"

    @rule(pick=ANY, who=WHO, as_host=st.booleans(), then_claim=st.booleans())
    def give(self, pick, who, as_host, then_claim):
        table, seat = self.table, self.seat(pick)
        holder = self.holder(seat)
        giver = table.info.host if as_host or not holder else holder
        if holder != giver:
            self.disconnect(holder)
        change = table.amend(lambda info: seating.give(info, giver, seat, who, table.present, table.progress))
        if self.change_seats(change) and holder not in (giver, None):
            self.put_out.add((holder, seat))
        if then_claim:
            self.claim(pick, giver)

    @precondition(lambda self: len(self.table.info.seats) > 2)
    @rule(pick=ANY)
    def resign_to_a_bot(self, pick):
        seat = self.seat(pick)
        self.change_seats(self.table.resign(self.holder(seat) or "host", seat))

    @precondition(lambda self: len(self.keepers) > 1)
    @rule(pick=ANY)
    def delete(self, pick):
        device = self.device(pick)
        assert self.change_seats(self.manager.delete(self.table.id, device))
        self.keepers.remove(device)
        assert device not in self.pages or self.pages.pop(device).gone
        with pytest.raises(NotFound):
            self.run(self.manager.find(self.table.id, device))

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
        info, told = self.table.info, self.table.notices
        self.close()
        self.open()
        self.table, self.pages = self.run(self.manager.find(self.table.id, info.host)), {}
        assert (self.table.info, self.table.notices) == (info, told)

    @invariant()
    def the_table_is_listed_for_those_who_keep_it(self):
        storage = self.manager.storage
        listed = {device for device in DEVICES if storage.call(storage.listing, device, None, None, 0, 1)}
        assert listed == self.keepers and self.table.info.host in listed, "a table was lost or kept"
        assert self.table.info.shared == (len(listed) > 1)

    @invariant()
    def everyone_knows_who_has_seen_what(self):
        info = self.table.info
        expected = {
            (seat, playing)
            for device in (self.keepers if self.secrets else ())
            for playing in info.held_by(device)
            for seat in self.shown[device] - set(info.held_by(device))
        }
        for device in self.keepers:
            snapshot = self.table.snapshot(device)
            assert list(snapshot["frame"]["views"]) == list(map(str, info.held_by(device)))
            told = {(it["seat"], playing) for it in snapshot["table"]["seen"] for playing in it["by"]}
            assert told == expected, "a look at a seat was not told"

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
            assert page.notices == fresh.notices


TestTable = TableMachine.TestCase
TestTable.settings = settings(
    max_examples=50,
    stateful_step_count=35,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)


class TimedMachine(TableMachine):
    """The same, while time passes and the host pauses. Time that is gained or lost unfairly is a fault."""

    def open(self):
        super().open()
        self.manager.workers.choose = lambda view, _: asyncio.sleep(0, str(view.moves()[-1]))

    @initialize(
        game=st.sampled_from(["jungle", "delta", "rummy", "drakonia"]),
        seed=ANY,
        manners=st.sampled_from([Manners(turn_seconds=20), Manners(clock_seconds=60, increment_seconds=2)]),
        other=st.sampled_from(["person", "easy"]),
    )
    def sit_down(self, game, seed, manners, other):
        super().sit_down(game, 0, seed, [other])
        self.run(self.table.amend(lambda info: info._replace(manners=manners)))
        self.restart()
        self.reconnect("host")

    def settle(self, seconds=0):
        self.run(self.time.advance(seconds, self.manager))

    @rule(device=st.sampled_from(DEVICES))
    def reconnect(self, device):
        self.run(self.in_the_loop(super().reconnect, device))
        self.settle()

    async def in_the_loop(self, function, *arguments):
        function(*arguments)

    @precondition(lambda self: not self.table.finished and not self.table.info.paused)
    @rule(picks=st.lists(ANY, min_size=1, max_size=6))
    def play(self, picks):
        super().play(picks)

    @precondition(lambda self: not self.table.finished)
    @rule(stay=st.sampled_from([False, False, True]))
    def pause(self, stay):
        self.run(self.table.pause(self.table.info.host, paused=True))
        left = self.table.clock_status()["left"]
        self.settle(100)
        assert self.table.clock_status()["left"] == left, "time ran during a pause"
        self.run(self.table.pause(self.table.info.host, paused=stay))

    @rule(seconds=st.sampled_from([1, 7, 25, 40]))
    def wait(self, seconds):
        self.settle()
        table, before, plies = self.table, self.table.clock_status(), len(self.expected) - 1
        self.settle(seconds)
        allowed = {seat: before["left"][seat] + before["waits"][seat] for seat in before["running"]}
        late = [seat for seat in allowed if allowed[seat] <= seconds]
        new = table.history.played[plies:]
        for seat, move, _ in new:
            self.expected.append(self.expected[-1].play(move, seat))
        self.note_who_sees_what()
        if table.info.manners.turn_seconds:
            assert bool(new) == bool(late) and (not new or new[0].seat in late), "the wrong seat was played for"
        elif before["running"]:
            assert not new and table.finished == bool(late), "a flag fell at the wrong time"

    @rule()
    def restart(self):
        before = self.table.clock_status()
        self.time.now += 1000
        super().restart()
        self.settle()
        for left, now in zip(before["left"], self.table.clock_status()["left"], strict=True) if before else ():
            assert left is now is None or left <= now <= left + SAVE_SECONDS, "a restart changed the time"

    @invariant()
    def only_the_time_of_awaited_people_runs(self):
        table, clock = self.table, self.table.clock_status()
        assert all(
            seat in table.history.state.to_move and not table.info.seats[seat].level for seat in clock["running"]
        )
        assert not (clock["running"] and (table.finished or clock["paused"]))
        assert len(table.history.played) >= table.info.bot_ply, "a takeback undid a late bot's move"


TestTimedTable = TimedMachine.TestCase
TestTimedTable.settings = settings(TestTable.settings, max_examples=25)


class RummyMachine(TableMachine):
    """A table at which faults in the seats' rules show soon."""

    @initialize()
    def sit_down(self):
        super().sit_down("rummy", 1, 0, ["guest", "easy"])


def forgetting(field):
    reseated = seating._reseated
    return seating, "_reseated", lambda *change: reseated(*change)._replace(**{field: ()})


def refusing_only_rivals(info, *claim, refusal=seating._refusal):
    return refusal(info._replace(former=()), *claim)


async def erase(manager, table_id, visitor):
    await manager.storage.run(manager.storage.delete, table_id)
    manager._tables.pop(table_id).close()


PLANTED = {
    "took a rival's seat": forgetting("rivals"),
    "left one seat and took another": (seating, "_refusal", refusing_only_rivals),
    "a look at a seat was not told": (seating, "seen_by", lambda *_: []),
    "a change of seat was not told": (notices, "of_seats", lambda *_, secrets: ()),
    "a table was lost": (TableManager, "delete", erase),
}


@pytest.mark.parametrize("fault", PLANTED)
def test_a_planted_fault_is_found(monkeypatch, fault):
    monkeypatch.setattr(*PLANTED[fault])
    first_failure = settings(TestTable.settings, phases=[Phase.generate], report_multiple_bugs=False)
    with pytest.raises(AssertionError, match=fault):
        run_state_machine_as_test(RummyMachine, settings=first_failure)
