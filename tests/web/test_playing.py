"""Moves, previews, hints, takebacks, resigning and records, over the protocol."""

import json
import random
from concurrent.futures import ThreadPoolExecutor

import ludotheque
from ludotheque.bench.server_process import ServerProcess
from tests.support.commands import patched
from tests.support.visitor import Visitor, answer_to, reaches, receive, refused


def two_people(host, guest, game="jungle", **settings):
    table = host.create(game, "person", "guest", **settings)
    host.invite(table, guest, 1, "Léa")
    return table


def test_a_move_arrives_live_at_the_other_seat(host, guest):
    table = two_people(host, guest)
    with guest.listen(table) as socket:
        assert receive(socket)["frame"]["views"]["1"]["moves"] == []
        host.play(table, 0, "a3a4").raise_for_status()
        (frame,) = receive(socket, reaches(1))["frames"]
    assert frame["events"][0]["data"] == {"seat": 0, "animal": "E", "origin": "a3", "target": "a4"}
    assert len(frame["views"]["1"]["moves"]) == 24 and list(frame["views"]) == ["1"]


def test_an_update_leaves_out_what_a_page_has_or_would_not_draw(server, host, guest):
    table = host.create("rummy", "person", "guest")
    watcher = host.invite(table, Visitor(server.url))
    host.invite(table, guest, 1)
    with guest.listen(table) as seated, watcher.listen(table) as watching:
        receive(watching)
        seat = host.frame(table)["to_move"][0]
        mover = (host, guest)[seat]
        mover.play(table, seat, "draw")
        moves = mover.frame(table)["views"][str(seat)]["moves"]
        mover.play(table, seat, next(move for move in moves if move.startswith("discard")))
        for socket, public in ((seated, False), (watching, True)):
            first, second = receive(socket, reaches(1)), receive(socket, reaches(2))
            assert "table" in first and "table" not in second
            assert ("scene" in second["frames"][0]) == public


def test_a_move_sent_twice_is_played_once(host):
    # A fixed deal, since seat 0 would sit out a battle between the other two.
    table = host.upload(ludotheque.load("battle", players=3).start(seed=1).record()).json()["id"]
    move = host.batch(table, 0, "flip")
    with ThreadPoolExecutor(4) as threads:
        answers = list(threads.map(lambda _: host.post(table, "moves", **move), range(4)))
    assert [answer.status_code for answer in answers] == [200] * 4
    host.play(table, 1, "flip")
    host.play(table, 2, "flip")
    assert "flip" in host.frame(table)["views"]["0"]["moves"]
    assert host.post(table, "moves", **move).status_code == 200
    assert host.frame(table)["ply"] == 3


def test_a_stale_move_is_refused_even_if_it_is_legal(host):
    table = host.create("jungle", "person", "person")
    stale = host.batch(table, 0, "g3g4")
    host.play(table, 0, "a3a4")
    host.play(table, 1, "a7a6")
    assert refused(host.post(table, "moves", **stale)) == (409, "stale")
    assert host.frame(table)["ply"] == 2


def test_illegal_and_malformed_moves_name_their_cause_and_a_batch_is_all_or_nothing(host):
    table = host.create("jungle", "person", "person")
    assert "cannot swim" in host.play(table, 0, "c3c4").json()["error"]["message"]
    assert refused(host.play(table, 0, "hello")) == (422, "malformed_move")
    assert refused(host.play(table, 1, "a7a6")) == (422, "illegal_move")
    assert refused(host.play(table, 0, "a3a4", "a4a5")) == (422, "illegal_move")
    assert host.frame(table)["ply"] == 0


def test_six_simultaneous_programmes_all_count(host, server):
    table = host.create("delta", "person", *["guest"] * 5)
    visitors = [host, *(host.invite(table, Visitor(server.url), seat) for seat in range(1, 6))]
    start, batches = ludotheque.load("delta", players=6).start(), []
    for seat, visitor in enumerate(visitors):
        state, programme = start, []
        while seat in state.to_move:
            programme.append(str(random.Random(seat).choice(state.moves(seat))))
            state = state.play(programme[-1], seat)
        batches.append(visitor.batch(table, seat, *programme))
    with ThreadPoolExecutor(6) as threads:
        answers = list(threads.map(lambda visitor, move: visitor.post(table, "moves", **move), visitors, batches))
    assert [answer.status_code for answer in answers] == [200] * 6
    assert host.frame(table)["ply"] == 30


def drawing_move(state, seat):
    return next(str(move) for move in state.moves(seat) if any(it.reveals for it in state.play(move, seat).events))


def test_a_batch_and_a_preview_stop_at_what_reveals(host):
    state = ludotheque.load("rummy").start(seed=1)
    table, draw = host.upload(state.record()).json()["id"], drawing_move(state, 0)
    follow = str(state.play(draw).moves()[0])
    assert "only the last" in host.play(table, 0, draw, follow).json()["error"]["message"]
    trial = host.post(table, "try", seat=0, moves=[draw, follow]).json()
    assert (trial["played"], trial["events"], trial["scene"]) == (0, [], host.frame(table)["views"]["0"]["scene"])
    assert host.frame(table)["ply"] == 0


def test_a_hint_is_a_legal_move_and_is_counted(host):
    table = host.create("babylon", "person", "person")
    (move,) = host.post(table, "hint", seat=0).json()["moves"]
    assert move in host.frame(table)["views"]["0"]["moves"] and host.standing(table)["hints"] == 1
    assert refused(host.post(table, "hint", seat=1)) == (409, "conflict")


def test_a_takeback_between_people_needs_consent(host, guest):
    table = two_people(host, guest)
    assert refused(host.post(table, "takeback", seat=0)) == (409, "conflict")
    host.play(table, 0, "a3a4")
    reply = guest.batch(table, 1, "a7a6")
    host.post(table, "takeback", seat=0)
    assert guest.standing(table)["takeback"] == {"seat": 0, "waiting": [1]}
    assert refused(host.post(table, "consent", seat=1, agree=True)) == (403, "forbidden")
    host.post(table, "consent", seat=0, agree=True)
    guest.post(table, "consent", seat=1, agree=False)
    assert host.standing(table)["takeback"] is None and host.frame(table)["ply"] == 1
    host.post(table, "takeback", seat=0)
    guest.post(table, "consent", seat=1, agree=True)
    assert host.frame(table)["ply"] == 0
    host.play(table, 0, "a3a4")
    assert refused(guest.post(table, "moves", **reply)) == (409, "stale")


def test_a_takeback_crosses_a_draw_only_against_bots(host):
    state = ludotheque.load("rummy").start(seed=1)
    for other, status, plies in (("person", 409, 1), ("easy", 200, 0)):
        record = state.record() | {"table": {"seats": [{"who": "person"}, {"who": other}]}}
        table = host.upload(record).json()["id"]
        host.play(table, 0, drawing_move(state, 0)).raise_for_status()
        assert (host.post(table, "takeback", seat=0).status_code, host.frame(table)["ply"]) == (status, plies)


def test_resigning_ends_a_game_of_two_and_seats_a_bot_in_a_larger_one(host, guest):
    table = two_people(host, guest)
    guest.post(table, "resign", seat=1)
    assert (ending := host.standing(table)["ending"])["winners"] == [0] and ending["reason"] == "resigned"
    assert refused(host.post(table, "moves", seat=0, counter=0, id="late", moves=["a3a4"])) == (409, "conflict")
    table = host.create("rummy", "person", "person", "person")
    host.post(table, "resign", seat=0)
    with host.listen(table) as socket:
        receive(socket, reaches(2))
    assert host.standing(table)["ending"] is None and host.standing(table)["seats"][0]["level"] == "medium"


def test_a_rematch_keeps_the_group_and_moves_the_seats_on(host, guest, server):
    table = two_people(host, guest, options={"capture": "free"})
    watcher = host.invite(table, Visitor(server.url))
    assert refused(host.post(table, "rematch")) == (409, "conflict")
    host.post(table, "resign", seat=0)
    following = guest.post(table, "rematch").json()["id"]
    assert host.post(table, "rematch").json()["id"] == following == watcher.standing(table)["rematch"]
    table_status = guest.standing(following)
    assert [(seat["name"], seat["mine"]) for seat in table_status["seats"]] == [("Léa", True), ("", False)]
    assert table_status["options"]["capture"] == "free" and watcher.frame(following)["views"] == {}


def test_a_finished_game_is_downloaded_loaded_again_and_watched(host, guest):
    table = two_people(host, guest)
    host.play(table, 0, "a3a4")
    assert refused(host.get(table, "/record")) == refused(host.get(table, "/frames")) == (409, "conflict")
    guest.post(table, "resign", seat=1)
    record = host.get(table, "/record").json()
    assert ludotheque.replay(record) == ludotheque.load("jungle").start().play("a3a4")
    assert int(record["seed"]).bit_length() > 96
    again = guest.upload(record).json()["id"]
    assert guest.get(again, "/record").json() == record
    assert [frame["ply"] for frame in guest.get(again, "/frames").json()["frames"]] == [0, 1]


def test_the_list_tells_an_uploaded_table_from_one_played_here_and_from_its_rematch(host, guest):
    played = host.create("ark", "person", options={"swaps": 1})
    host.play(played, 0, "a1-b1").raise_for_status()
    record = host.get(played, "/record").json()
    uploaded = guest.upload(record).json()["id"]
    bare = guest.upload({key: value for key, value in record.items() if key != "table"}).json()["id"]
    rematch = guest.post(uploaded, "rematch").json()["id"]
    listed = [table for visitor in (host, guest) for table in visitor.http.get("/api/tables").json()["tables"]]
    assert {it["id"]: it["uploaded"] for it in listed} == {played: False, uploaded: True, bare: True, rematch: False}


def test_open_hands_show_people_to_each_other_but_no_bot_and_to_no_watcher(host, guest, server):
    table = host.create("rummy", "person", "guest", "easy", open_hands=True)
    host.invite(table, guest, 1)
    views = guest.frame(table)["views"]
    assert list(views) == ["0", "1"] and "moves" not in views["0"] and not views["1"]["private"]
    assert host.invite(table, Visitor(server.url)).frame(table)["views"] == {}


def test_bots_alone_play_a_game_to_its_end(host):
    table = host.create("babylon", "easy", "hard")
    with host.listen(table) as socket:
        ending = receive(socket, lambda message: message.get("table", {}).get("ending"))["table"]["ending"]
    assert ending["winners"] == [1]


def test_a_quiet_table_sends_heartbeats(tmp_path):
    command = patched("from ludotheque.web import outbox; outbox.HEARTBEAT_SECONDS = 0.05")
    with ServerProcess(tmp_path / "data", command=command) as server:
        host = Visitor(server.url)
        with host.listen(host.create("babylon", "person", "person")) as socket:
            assert [receive(socket)["type"] for _ in range(3)] == ["snapshot", "heartbeat", "heartbeat"]


def test_a_move_gets_the_same_answer_on_the_socket_as_by_a_request(host):
    def batches(table):
        good = host.batch(table, 0, "a3a4") | {"id": "first"}
        wrong = [good | {"moves": ["nonsense"]}, good | {"moves": ["a3a5"]}, good | {"seat": 1}]
        return [*wrong, good, good, good | {"id": "another"}]

    one, other = (host.create("jungle", "person", "guest") for _ in range(2))
    asked = [{"type": "answer", "id": it["id"], **host.post(one, "moves", **it).json()} for it in batches(one)]
    with host.listen(other) as socket:
        assert [answer_to(socket, it) for it in batches(other)] == asked
    codes = [answer.get("revision") or answer["error"]["code"] for answer in asked]
    assert codes == ["malformed_move", "illegal_move", "forbidden", 1, 1, "stale"]
    assert host.frame(other)["ply"] == 1


def test_a_move_on_the_socket_is_shown_and_then_answered(host):
    table = host.create("jungle", "person", "person")
    with host.listen(table) as socket:
        socket.send(json.dumps(host.batch(table, 0, "a3a4")))
        assert [receive(socket)["type"] for _ in range(3)] == ["snapshot", "update", "answer"]


def test_a_watcher_cannot_move_on_the_socket(host, guest):
    table = host.create("jungle", "person", "person")
    with host.invite(table, guest).listen(table) as socket:
        assert answer_to(socket, host.batch(table, 0, "a3a4"))["error"]["code"] == "forbidden"
    assert host.frame(table)["ply"] == 0
