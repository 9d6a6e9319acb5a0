"""Every byte sent to each seat and to a spectator is recorded, and must follow from that visitor's view.

The audit works out what each message should be from a *sample* of the view, in which every secret has been redrawn,
and allows no other field.
"""

import json
import random
import secrets
import sqlite3
from contextlib import ExitStack, closing, suppress

import pytest

import ludotheque
from ludotheque.bench.server_process import UNLIMITED_RATES, ServerProcess
from ludotheque.core.records import Record
from ludotheque.kit import Budget
from ludotheque.kit.hints import hint, hints_of
from ludotheque.kit.registry import presenter_of, replay_states, rules_of
from tests.support.commands import patched
from tests.support.games import GAMES
from tests.support.visitor import Visitor

MOVES = 40
WITH_CLOCKS = ("jungle", "delta")
HEADERS = {"date", "content-length", "content-type", "cache-control"}
HEADERS |= {"content-security-policy", "x-content-type-options", "referrer-policy"}
TABLE_STATUS = {"options", "seats", "host", "watchers", "open_hands", "aids", "hints", "takeback", "can_take_back"}
TABLE_STATUS |= {"ending", "rematch", "can_claim", "can_return", "seen", "shared", "tally", "manners"}
SEAT_STATUS = {"name", "face", "level", "open", "mine", "connected"}
LISTED = {"id", "game", "updated", "finished", "options", "custom", "plies", "to_move", "outcome", "seats", "hints"}
LISTED |= {"uploaded", "shared", "elsewhere"}


def as_json(value):
    return json.loads(json.dumps(value))


class Spy:
    """One visitor, and all that reached it, each response with the ply at which it was asked for."""

    def __init__(self, visitor, seat):
        self.visitor, self.seat = visitor, seat
        self.answers, self.messages = [], []
        earlier, mark = list(visitor.responses), secrets.token_hex(6)
        self.player, at_home = visitor.new_player("fox", "Seated"), visitor.new_player("pig", f"Home {mark}")
        visitor.http.post(f"/api/players/{self.player}", json={"settings": {"mark": mark}}).raise_for_status()
        code = visitor.http.post(f"/api/players/{self.player}/code").json()["code"]
        self.private = [self.player, at_home, mark, code]
        """All of its players but the seated one's name and face."""
        visitor.responses[:] = earlier

    def note(self, ply):
        self.answers += [(ply, response) for response in self.visitor.responses]
        self.visitor.responses.clear()

    def play(self, socket, batch):
        socket.send(json.dumps(batch))
        while True:
            self.messages.append(socket.recv(120))
            if json.loads(self.messages[-1])["type"] == "answer":
                return

    def everything(self):
        return "\n".join([*self.messages, *(f"{answer.headers.raw} {answer.text}" for _, answer in self.answers)])


def observe(server, game, players):
    """Plays a game in which everyone also asks for all that they can think of."""
    rng, host = random.Random(1), Visitor(server.url)
    timed = {"turn_seconds": 3600} if players > 2 else {"clock_seconds": 3600} if game in WITH_CLOCKS else {}
    table = host.create(game, "person", *["guest"] * (players - 1), manners=timed)
    visitors = [host, *(host.invite(table, Visitor(server.url)) for _ in range(players))]
    spies = [Spy(visitor, seat) for visitor, seat in zip(visitors, [*range(players), None], strict=True)]
    for spy in spies:
        if spy.seat is not None:
            spy.visitor.post(table, "claim", seat=spy.seat, player=spy.player).raise_for_status()
    space = [str(move) for move in ludotheque.load(game, players=players).rules.all_moves()]
    with ExitStack() as stack:
        sockets = [stack.enter_context(visitor.listen(table, max_queue=None)) for visitor in visitors]
        for ply in range(MOVES):
            if not (awaited := host.frame(table)["to_move"]):
                break
            seat = rng.choice(awaited)
            move = rng.choice(visitors[seat].frame(table)["views"][str(seat)]["moves"])
            visitors[seat].post(table, "try", seat=seat, moves=[move])
            if ply == 8:
                visitors[seat].post(table, "hint", seat=seat)
                for paused in (True, False):
                    host.post(table, "pause", paused=paused)
                for number, visitor in enumerate(visitors[:players]):
                    for name in ("clap", "nudge"):
                        visitor.post(table, "react", seat=number, name=name)
            for visitor in visitors if ply % 6 == 2 else ():
                for path in ("", "/record", "/frames"):
                    visitor.get(table, path)
                visitor.http.get("/api/tables")
                for other in range(players):
                    visitor.post(table, "try", seat=other, moves=[rng.choice(space)])
            if ply % 2:
                visitors[seat].play(table, seat, move).raise_for_status()
            else:
                spies[seat].play(sockets[seat], visitors[seat].batch(table, seat, move))
            for spy in spies:
                spy.note(ply)
        if players <= 2:
            host.post(table, "resign", seat=0)
        for spy, socket in zip(spies, sockets, strict=True):
            if players <= 2:
                spy.visitor.get(table, "/frames")
            spy.note(-1)
            with suppress(TimeoutError):
                while True:
                    spy.messages.append(socket.recv(0.1))
    return table, spies


class Audit:
    def __init__(self, server, table):
        with closing(sqlite3.connect(server.data / "ludotheque.sqlite3")) as database:
            query = "SELECT record, sheet FROM tables JOIN openings ON id = table_id WHERE id = ?"
            opening, self.info = map(json.loads, database.execute(query, [table]).fetchone())
            moves = database.execute("SELECT seat, move FROM moves WHERE table_id = ? ORDER BY ply", [table]).fetchall()
        self.record = Record.from_json(opening)._replace(moves=moves)
        self.states = list(replay_states(self.record))
        self.presenter = presenter_of(self.states[0].game)
        self.frames = 0

    def check(self, spy, spies):
        sent, seed = spy.everything(), self.record.seed
        forbidden = [
            str(seed),
            f"{seed:x}",
            self.info["host"],
            *self.info["guests"],
            *(it.visitor.token for it in spies),
        ]
        assert not [word for word in forbidden if word in sent], "a seed or a token was sent"
        others = [word for other in spies if other is not spy for word in other.private]
        assert not [word for word in others if word in sent], "another visitor's player was sent"
        assert spy.seat == 0 or self.info["invitation"] not in sent
        for text in spy.messages:
            self.message(json.loads(text), spy.seat)
        for ply, answer in spy.answers:
            assert set(answer.headers) <= HEADERS
            self.answer(answer, self.sample(ply, spy.seat), spy.seat)

    def sample(self, ply, seat):
        return self.states[ply].view(seat).sample(random.Random(0))

    def answer(self, answer, sample, seat):
        body, action = answer.json(), answer.request.url.path.split("/")[-1]
        asked = json.loads(answer.request.content or "{}")
        if answer.status_code == 422:
            with pytest.raises(ludotheque.IllegalMove) as refusal:
                sample.play(asked["moves"][0], seat)
            text = refusal.value.text
            assert body == as_json({"error": {"code": "illegal_move", "message": str(text), "text": text.to_json()}})
        elif answer.is_error:
            assert answer.status_code in (403, 409, 429) and body["error"]["text"]["values"] == {}
        elif action == "try":
            assert asked["seat"] == seat
            after = sample.play(asked["moves"][0], seat)
            played = not any(event.reveals for event in after.events)
            view = (after if played else sample).view(seat)
            assert isinstance(body.pop("unfinished"), bool)
            expected = {
                "played": int(played),
                "events": self.events(after.events * played, seat),
                "to_move": view.to_move,
            }
            assert body == as_json(expected | {"scene": self.presenter.scene(view), "moves": self.moves(view)})
        elif action == "hint":
            assert list(body) == ["moves", "reason"] and body["moves"][0] in self.moves(sample.view(seat))
            if sample.game.rules.secrets and hints_of(sample.game.id):
                moves, reason = hint(sample.view(seat), Budget())
                assert body == as_json({"moves": moves, "reason": reason.to_json()})
        elif action == "frames":
            assert list(body) == ["frames"]
            for frame in body["frames"]:
                self.frame(frame, seat)
        elif "type" in body:
            self.message(body, seat)
        elif "tables" in body:
            assert [set(table) for table in body["tables"]] == [LISTED]
        else:
            assert set(body) in (set(), {"id"}, {"revision"}, {"revision", "id"}, {"code", "links", "can_open"})

    def message(self, message, seat):
        if message == {"type": "heartbeat"}:
            return
        if message["type"] == "answer":
            assert set(message) == {"type", "id", "revision"}
            return
        if message["type"] == "reaction":
            assert set(message) == {"type", "seat", "name", "to"}
            assert any(set(message["to"]) <= set(state.to_move) for state in self.states)
            return
        if clock := message.pop("clock", None):
            assert set(clock) == {"left", "running", "waits", "full", "paused"}
            for frame in message.get("frames", [message.get("frame")])[-1:]:
                assert set(clock["running"]) <= set(frame["to_move"])
        for notice in message.pop("notices", ()):
            assert set(notice) == {"number", "ply", "line"}
            kinds = ("sat", "play.hint", "play.paused", "play.resumed") if notice["number"] > 1 else ("renamed",)
            assert notice["line"]["key"].removeprefix("table.notice.") in kinds
            assert set(notice["line"]["values"]) == {"number", "player", "before", "others"}
        if "table" in message or message["type"] == "snapshot":
            assert (
                set(table_status := message.pop("table")) - {"room"} == TABLE_STATUS
                and table_status["options"] == self.record.options
            )
            assert all(
                set(seat_status) == SEAT_STATUS | ({"player"} if number == seat else set())
                for number, seat_status in enumerate(table_status["seats"])
            )
        if message["type"] == "snapshot":
            assert message.pop("own_components") is False
            assert message.pop("reference") == as_json(self.presenter.reference())
            for entry in message.pop("log"):
                assert entry == {"ply": entry["ply"], "events": self.events(self.states[entry["ply"]].events, seat)}
        for frame in message.pop("frames") if message["type"] == "update" else [message.pop("frame")]:
            self.frame(frame, seat, lean=message["type"] == "update")
        if status := message.pop("bot_status", None):
            assert status["key"].startswith("table.bot_status.") and not status["values"]
        assert set(message) <= {"type", "revision", "id", "game"}

    def frame(self, frame, seat, lean=False):
        ply = frame["ply"]
        public, view = self.sample(ply, None).view(None), self.sample(ply, seat).view(seat)
        assert list(frame["views"]) == ([] if seat is None else [str(seat)]), "another seat's view was sent"
        for own in frame.pop("views").values():
            assert isinstance(own.pop("counter", 0), int)
            known = {
                "private": self.presenter.private(view),
                "scene": self.presenter.scene(view),
                "moves": self.moves(view),
            }
            assert own == as_json({name: known[name] for name in own})
        assert frame == as_json(
            {
                "ply": ply,
                "seat": self.record.moves[ply - 1][0] if ply else None,
                "events": self.events(self.states[ply].events, seat),
                "to_move": public.to_move,
                "outcome": public.outcome and public.outcome.to_json(),
            }
            | ({} if lean and seat is not None and view.game.rules.secrets else {"scene": self.presenter.scene(public)})
        )
        self.frames += 1

    def moves(self, view):
        return [str(move) for move in view.moves()]

    def events(self, events, seat):
        def line(event, viewer):
            return (text := self.presenter.narrate(event.seen_by(viewer))) and text.to_json()

        return as_json(
            [
                {"kind": it.kind, "data": it.data, "reveals": it.reveals, "line": line(it, None)}
                | (
                    {"private": {"seats": [seat], "secret": it.secret, "line": line(it, seat)}}
                    if seat in it.audience
                    else {}
                )
                for it in events
            ]
        )


def audit(server, game, players):
    table, spies = observe(server, game, players)
    auditor = Audit(server, table)
    for spy in spies:
        auditor.check(spy, spies)
    assert auditor.frames >= len(spies) * len(auditor.record.moves) > 0
    assert not [spy for spy in spies if spy.visitor.token in server.log.read_text()]


@pytest.mark.parametrize(
    ("game", "players"),
    [(game, rules_of(game).player_counts[0]) for game in GAMES]
    + [(game, 3) for game in GAMES if rules_of(game).secrets],
)
def test_nobody_is_sent_anything_outside_their_view(server, game, players):
    audit(server, game, players)


PLANTED = {
    "the seed": """
from ludotheque.table.table import Table
snapshot = Table.snapshot
Table.snapshot = lambda self, visitor: snapshot(self, visitor) | {"id": str(self.history.opening.seed)}
""",
    "a hand in the public scene": """
from ludotheque.table.messages import MessageBuilder
frame = MessageBuilder.frame
def leaky(self, entry, **how):
    return frame(self, entry, **how) | {"scene": self.presenter.scene(entry.state.view(0))}
MessageBuilder.frame = leaky
""",
    "another seat's secret events": """
from ludotheque.table.messages import MessageBuilder
events = MessageBuilder.events
MessageBuilder.events = lambda self, told, seats: events(self, told, range(len(self.info.seats)))
""",
    "another visitor's player in a list": """
from ludotheque.table import messages
listed = messages.listed
messages.listed = lambda row, visitor, _: listed(row, visitor, messages.TableInfo.loads(row.info).player_ids)
""",
    "a preview of another seat": """
from ludotheque.table.table import Table
Table.view_for = lambda self, visitor, seat: self.history.state.view(seat)
""",
}


@pytest.mark.parametrize("leak", PLANTED)
def test_a_planted_leak_is_found(tmp_path, leak):
    with ServerProcess(tmp_path / "data", *UNLIMITED_RATES, command=patched(PLANTED[leak])) as server:
        table, spies = observe(server, "rummy", 2)
        spectator = spies[-1]
        with pytest.raises(AssertionError):
            Audit(server, table).check(spectator, spies)
