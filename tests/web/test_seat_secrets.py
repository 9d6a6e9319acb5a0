"""Changing seats shows nobody a rival's secrets in silence, and every change and takeback is told."""

import json

import pytest

import ludotheque
from ludotheque.table.limits import FORMER_HOLDERS, SEAT_NOTICES, TAKEBACK_NOTICES
from tests.support.visitor import Visitor, receive, refused


def why_not(response):
    assert refused(response) == (409, "conflict")
    return response.json()["error"]["text"]["key"].removeprefix("table.")


def seen(visitor, table):
    return [int(seat) for seat in visitor.frame(table)["views"]]


def first_move(visitor, table, seat):
    visitor.play(table, seat, visitor.frame(table)["views"][str(seat)]["moves"][0]).raise_for_status()


def with_guest(host, guest, game, *others):
    table = host.create(game, "person", "guest", *others)
    host.invite(table, guest, 1, "Zoé")
    return table


@pytest.mark.parametrize("game", ["rummy", "delta", "drakonia", "savanna"])
@pytest.mark.parametrize("steps", [[], ["guest"], ["easy"], ["easy", "guest"], ["guest", "guest"]], ids="-".join)
def test_the_host_cannot_take_a_sleeping_rivals_seat_and_the_rival_gets_it_back(host, guest, game, steps):
    table = with_guest(host, guest, game)
    for who in steps:
        host.post(table, "give", seat=1, who=who).raise_for_status()
    assert why_not(host.post(table, "give", seat=1, who="person")) == "seats.rival"
    assert why_not(host.post(table, "claim", seat=1)) in ("seats.rival", "seats.taken")
    assert seen(host, table) == [0] and host.standing(table)["can_claim"] == []
    assert guest.standing(table)["can_return"] == ([1] if steps else [])
    guest.post(table, "claim", seat=1, name="" if steps else "Zoé").raise_for_status()
    assert seen(guest, table) == [1] and host.standing(table)["seats"][1]["name"] == "Zoé"


def test_the_host_gets_no_rivals_seat_by_leaving_their_own_or_moving_to_a_phone(host, guest, server):
    table, phone = with_guest(host, guest, "rummy"), Visitor(server.url)
    host.post(table, "give", seat=1, who="guest")
    host.post(table, "give", seat=0, who="guest")
    assert why_not(host.post(table, "claim", seat=1)) == "seats.seen"
    host.post(table, "claim", seat=0).raise_for_status()
    assert why_not(host.post(table, "claim", seat=1)) == "seats.rival"
    phone.post(table, "join", code=host.post(table, "handover", seat=0, host=True).json()["code"])
    assert why_not(phone.post(table, "claim", seat=1)) == "seats.rival"


def test_a_seat_that_moved_to_a_phone_is_a_rivals_from_then_on(host, guest):
    table = host.create("rummy", "person", "person")
    guest.post(table, "join", code=host.post(table, "handover", seat=1).json()["code"])
    assert host.notices(table) == ["moved", "seen"]
    host.post(table, "give", seat=1, who="guest")
    assert why_not(host.post(table, "claim", seat=1)) == "seats.rival"


def test_the_host_cannot_take_a_bots_seat_for_a_moment(host, guest):
    table = host.create("rummy", "person", "easy")
    assert why_not(host.post(table, "give", seat=1, who="person")) == "seats.rival"
    host.post(table, "give", seat=1, who="guest")
    assert why_not(host.post(table, "claim", seat=1)) == "seats.rival"
    assert seen(host.invite(table, guest, 1), table) == [1]


def test_a_visitor_who_gave_a_seat_back_gets_no_other_even_by_a_handover_or_a_new_invitation(host, guest, server):
    table = host.create("rummy", "person", "guest", "guest", "guest")
    host.invite(table, guest, 1).post(table, "give", seat=1, who="guest").raise_for_status()
    assert why_not(guest.post(table, "claim", seat=2)) == "seats.seen"
    code = host.invite(table, Visitor(server.url), 3).post(table, "handover", seat=3).json()["code"]
    assert why_not(guest.post(table, "join", code=code)) == "seats.seen"
    guest.delete(table)
    assert why_not(host.invite(table, guest).post(table, "claim", seat=2)) == "seats.seen"
    assert [guest.standing(table)[key] for key in ("can_claim", "can_return")] == [[], [1]]
    guest.post(table, "claim", seat=1).raise_for_status()


@pytest.mark.parametrize("others", ["guest", "easy"])
def test_two_people_join_on_one_tablet_and_again_after_it_lost_its_cookie(host, server, others):
    table = host.create("rummy", "person", others, others)
    for tablet in (Visitor(server.url), Visitor(server.url)):
        for seat in (1, 2):
            host.post(table, "give", seat=seat, who="guest").raise_for_status()
        host.invite(table, tablet, 2).post(table, "claim", seat=1).raise_for_status()
        assert seen(tablet, table) == [1, 2] and host.notices(table)[-3:] == ["sat", "sat", "shared"]


def test_a_look_at_a_seat_is_told_for_good(host, guest):
    table = host.create("rummy", "person", "guest")
    host.post(table, "claim", seat=1).raise_for_status()
    host.post(table, "give", seat=1, who="guest").raise_for_status()
    assert host.notices(table) == ["sat", "shared", "left", "seen"]
    for number in range(SEAT_NOTICES):
        host.post(table, "claim", seat=0, name=str(number))
    assert host.invite(table, guest).standing(table)["seen"] == [{"seat": 1, "by": [0]}]
    assert guest.notices(table) == ["renamed"] * SEAT_NOTICES


def test_a_guest_is_told_that_the_game_came_from_a_file(host, guest):
    record = ludotheque.load("rummy").start(seed=1).record() | {
        "table": {"seats": [{"who": "person"}, {"who": "guest"}]}
    }
    table = host.upload(record).json()["id"]
    assert host.invite(table, guest, 1).notices(table) == ["sat", "loaded"]


def test_a_guest_takes_their_seat_back_even_from_a_newcomer_who_cannot_do_the_same(host, guest, server):
    table = with_guest(host, guest, "rummy")
    host.post(table, "give", seat=1, who="guest")
    newcomer = host.invite(table, Visitor(server.url), 1)
    guest.post(table, "claim", seat=1).raise_for_status()
    assert why_not(newcomer.post(table, "claim", seat=1)) == "seats.taken" and seen(newcomer, table) == []
    assert host.notices(table) == ["sat", "away.freed", "sat", "returned"]


@pytest.mark.parametrize(("game", "settings"), [("jungle", {}), ("rummy", {"open_hands": True})])
def test_without_secrets_seats_change_freely(host, guest, game, settings):
    table = host.create(game, "person", "easy", **settings)
    host.post(table, "give", seat=1, who="person").raise_for_status()
    host.post(table, "give", seat=0, who="guest").raise_for_status()
    host.invite(table, guest, 0)
    host.post(table, "give", seat=0, who="person").raise_for_status()
    assert host.notices(table) == ["sat", "left", "sat", "away.to_host"] and host.standing(table)["seen"] == []


def test_whoever_resigned_to_a_bot_takes_no_other_seat(host, guest):
    table = with_guest(host, guest, "rummy", "guest")
    guest.post(table, "resign", seat=1).raise_for_status()
    assert why_not(guest.post(table, "claim", seat=2)) == "seats.seen" and host.notices(table) == ["sat", "to_bot"]


@pytest.mark.parametrize(("game", "mine"), [("rummy", [True, True]), ("babylon", [False, True])])
def test_a_rematch_with_secrets_gives_a_seat_back_to_whoever_left_it_and_stayed(host, game, mine):
    table = host.create(game, "person", "person")
    host.post(table, "give", seat=1, who="easy")
    with host.listen(table) as socket:
        receive(socket)
        host.post(table, "resign", seat=0).raise_for_status()
        following = host.post(table, "rematch").json()["id"]
    assert [seat["mine"] for seat in host.standing(following)["seats"]] == mine


@pytest.mark.parametrize("who", ["easy", "guest"])
@pytest.mark.parametrize("draws_first", [True, False])
def test_a_draw_is_not_taken_back_while_a_rival_may_return(host, guest, who, draws_first):
    start = ludotheque.load("rummy").start(seed=1)
    draw = next(str(move) for move in start.moves(0) if any(event.reveals for event in start.play(move, 0).events))
    table = host.upload(start.record() | {"table": {"seats": [{"who": "person"}, {"who": "guest"}]}}).json()["id"]
    host.invite(table, guest, 1)
    steps = [lambda: host.play(table, 0, draw), lambda: host.post(table, "give", seat=1, who=who)]
    for step in steps if draws_first else steps[::-1]:
        step().raise_for_status()
    assert why_not(host.post(table, "takeback", seat=0)) == "takeback.revealed" and host.frame(table)["ply"] == 1


@pytest.mark.parametrize("who", ["easy", "guest", "person"])
def test_giving_a_rivals_seat_away_does_not_replace_their_consent(host, guest, who):
    table = with_guest(host, guest, "jungle")
    host.play(table, 0, "a3a4")
    guest.play(table, 1, "a7a6")
    host.post(table, "give", seat=1, who=who).raise_for_status()
    assert why_not(host.post(table, "takeback", seat=0)) == "takeback.absent"
    host.play(table, 0, "g3g4")
    host.post(table, "takeback", seat=0).raise_for_status()


def test_every_takeback_is_told_at_once_and_kept(host, guest):
    table = with_guest(host, guest, "jungle")
    host.play(table, 0, "a3a4")
    endings = {
        "refused": lambda: guest.post(table, "consent", seat=1, agree=False),
        "withdrawn": lambda: host.post(table, "consent", seat=0, agree=False),
        "dropped": lambda: guest.play(table, 1, "a7a6"),
        "done": lambda: guest.post(table, "consent", seat=1, agree=True),
    }
    with guest.listen(table) as socket:
        receive(socket)
        for ending, end in endings.items():
            for kind, step in (("asked", lambda: host.post(table, "takeback", seat=0)), (ending, end)):
                step().raise_for_status()
                assert receive(socket)["notices"][-1]["line"]["key"] == f"table.notice.takeback.{kind}"
    assert guest.notices(table) == ["sat", *(f"takeback.{it}" for ending in endings for it in ("asked", ending))]
    assert {notice["ply"] for notice in guest.get(table).json()["notices"]} == {0}


def test_takebacks_push_no_change_of_seat_out_of_the_log(host):
    table = host.create("ark", "person")
    host.post(table, "claim", seat=0, name="Noé")
    for _ in range(TAKEBACK_NOTICES + 1):
        host.play(table, 0, "a1-b1")
        host.post(table, "takeback", seat=0)
    assert host.notices(table) == ["renamed"] + ["takeback.done"] * TAKEBACK_NOTICES


def test_earlier_moves_keep_the_name_of_who_made_them(host, guest, server):
    table = with_guest(host, guest, "babylon")
    for visitor, seat in ((host, 0), (guest, 1), (host, 0)):
        first_move(visitor, table, seat)
    guest.post(table, "give", seat=1, who="guest")
    first_move(host.invite(table, Visitor(server.url), 1, "Léa"), table, 1)
    host.post(table, "resign", seat=0)
    for entries in (host.get(table).json()["log"], host.get(table, "/frames").json()["frames"][1:]):
        lines = [json.dumps(entry["events"], ensure_ascii=False) for entry in entries]
        assert ['"name": "Zoé"' in line for line in lines] == [False, True, False, False]
        assert '{"seat": 1}' in lines[3]


def test_a_seat_changes_hands_a_bounded_number_of_times(host, server):
    table, visitor = host.create("jungle", "person", "guest"), Visitor(server.url)
    code = host.get(table, "/invitation").json()["code"]
    for _ in range(FORMER_HOLDERS + 1):
        visitor.http.headers["authorization"] = f"Bearer {visitor.http.post('/api/visitors').json()['token']}"
        visitor.post(table, "join", code=code).raise_for_status()
        answer = visitor.post(table, "claim", seat=1)
        visitor.delete(table)
    assert refused(answer) == (429, "over_limit")
