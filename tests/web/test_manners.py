"""A table's manners over HTTP: what it forbids, who is told of a hint, and reactions."""

import pytest

import ludotheque
from tests.support.visitor import Visitor, receive, refused

CONFLICT = (409, "conflict")


@pytest.mark.parametrize(
    ("game", "players", "manners", "cause"),
    [
        ("jungle", 2, {"turn_seconds": 30, "clock_seconds": 60}, "not both"),
        ("jungle", 2, {"increment_seconds": 5}, "needs clocks"),
        ("battle", 2, {"clock_seconds": 60}, "choices"),
        ("rummy", 3, {"clock_seconds": 60}, "two players"),
        ("jungle", 2, {"turn_seconds": 0}, "turn_seconds"),
        ("jungle", 2, {"hints": "no"}, "hints"),
        ("jungle", 2, {"hint": False}, "hint"),
    ],
)
def test_manners_that_do_not_fit_are_refused(host, game, players, manners, cause):
    answer = host.http.post(
        "/api/tables", json={"game": game, "seats": [{"who": "person"}] * players, "manners": manners}
    )
    assert refused(answer) == (400, "bad_input") and cause in answer.json()["error"]["message"]


def test_a_rematch_keeps_the_manners_with_fresh_clocks(host):
    table = host.create(
        "jungle", "person", "person", manners={"clock_seconds": 600, "increment_seconds": 9, "hints": False}
    )
    host.play(table, 0, "a3a4")
    host.post(table, "resign", seat=0)
    again = host.get(host.post(table, "rematch").json()["id"]).json()
    assert (again["table"]["manners"], again["clock"]["left"]) == (host.standing(table)["manners"], [600, 600])
    assert not again["table"]["manners"]["hints"]


def test_forbidden_hints_and_takebacks_are_refused(host):
    table = host.create("jungle", "person", "person", manners={"hints": False, "takebacks": False})
    host.play(table, 0, "a3a4")
    assert refused(host.post(table, "hint", seat=1)) == refused(host.post(table, "takeback", seat=0)) == CONFLICT
    assert host.standing(table)["can_take_back"] == []
    assert refused(host.post(host.create("jungle", "person", "person"), "hint", seat=0)) == CONFLICT
    assert refused(host.post(table, "pause", paused=True)) == CONFLICT


def test_a_forbidden_coach_is_refused_to_the_players_until_the_end(server, host, guest):
    options = {"tiles": [2, 2, 1]}
    state = ludotheque.load("babylon", **options).start(0)
    mistake = {"options": options, "position": state.position(), "move": "1-2", "better": "2-1"}

    def statuses(visitor):
        asked = [visitor.http.post(f"/api/games/babylon/{it}", json={"options": options}) for it in ("study", "lines")]
        asked.append(visitor.http.post("/api/puzzles/babylon/verdict", json={"puzzle": mistake, "move": "2-1"}))
        return {"allowed" if it.is_success else refused(it) for it in (*asked, visitor.upload(state.record()))}

    table = host.create("babylon", "person", "guest", manners={"coach": False})
    host.invite(table, guest, 1)
    watcher = host.invite(table, Visitor(server.url))
    guest.post(table, "give", seat=1, who="guest").raise_for_status()
    assert [statuses(it) for it in (host, guest, watcher)] == [{CONFLICT}, {CONFLICT}, {"allowed"}]
    assert host.http.post("/api/games/jungle/study", json={}).is_success
    assert host.post(table, "try", seat=0, moves=["1-2"]).is_success
    host.post(table, "resign", seat=0)
    assert statuses(host) == statuses(guest) == {"allowed"}


@pytest.mark.parametrize(
    ("manners", "back"), [({"clock_seconds": 600}, False), ({"hints": False}, False), ({"turn_seconds": 600}, True)]
)
@pytest.mark.parametrize("steps", [["random"], ["guest", "random"]])
def test_a_bot_cannot_be_borrowed_to_save_time_or_for_a_forbidden_hint(host, guest, manners, back, steps):
    table = host.create("jungle", "guest", "person", manners=manners)
    host.invite(table, guest, 0)
    for who in steps:
        host.post(table, "give", seat=1, who=who).raise_for_status()
    assert host.standing(table)["can_return"] == [1] * back
    assert host.post(table, "give", seat=1, who="person").is_success == back
    assert host.post(table, "claim", seat=1).is_success == back


def test_a_seat_that_the_host_gave_to_a_bot_can_always_be_taken_back(host, guest):
    table = host.create("jungle", "person", "guest", manners={"clock_seconds": 600, "hints": False})
    host.invite(table, guest, 1)
    host.post(table, "give", seat=1, who="random").raise_for_status()
    guest.post(table, "claim", seat=1).raise_for_status()
    assert guest.standing(table)["seats"][1]["mine"]


@pytest.mark.parametrize(("rival", "told"), [("person", ["play.hint"]), ("easy", [])])
def test_a_hint_is_told_among_people(host, rival, told):
    table = host.create("babylon", "person", rival, options={"tiles": [2, 2, 1]})
    host.post(table, "hint", seat=0).raise_for_status()
    assert host.notices(table) == told


def test_a_reaction_reaches_a_spectator_and_is_not_stored(server, host, guest):
    table = host.create("jungle", "person", "guest")
    assert refused(host.post(table, "react", seat=0, name="clap")) == CONFLICT
    host.invite(table, guest, 1)
    watcher = host.invite(table, Visitor(server.url))
    before = host.get(table).json()
    assert refused(watcher.post(table, "react", seat=0, name="clap")) == (403, "forbidden")
    assert refused(host.post(table, "react", seat=0, name="any words")) == (400, "bad_input")
    assert refused(host.post(table, "react", seat=0, name="nudge")) == CONFLICT
    with watcher.listen(table) as socket:
        receive(socket)
        guest.post(table, "react", seat=1, name="nudge").raise_for_status()
        assert receive(socket) == {"type": "reaction", "seat": 1, "name": "nudge", "to": [0]}
        after = host.get(table).json()
    assert (after["revision"], after["notices"]) == (before["revision"], before["notices"])
