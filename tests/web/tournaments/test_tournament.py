"""Tournaments over HTTP, as a teacher runs them."""

import io
import json
import shutil
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from openpyxl import load_workbook

from ludotheque.bench.server_process import UNLIMITED_RATES, ServerProcess
from tests.support.tournaments import Organiser, play_first_moves, sit_down
from tests.support.visitor import receive, refused

NAMES = ["Léa", "Tom", "=1+1", "007", "1/2", "Zoé", "Max"]
STORED = Path(__file__).parents[2] / "fixtures" / "databases" / "version-4-tournament.sqlite3"


@pytest.fixture
def sockets():
    with ExitStack() as stack:
        yield stack


def switch_on(device, sockets):
    socket = sockets.enter_context(device.listen_to_room())
    receive(socket)
    return socket


def with_tablets(host, sockets, count):
    tablets = [host.guest() for _ in range(count)]
    for tablet in tablets:
        switch_on(tablet, sockets)
    return tablets


def play_round(tablets):
    """The second seat resigns each game. Returns the winners."""
    winners = []
    while called := [tablet for tablet in tablets if tablet.status()["call"]]:
        winners.append(called[0].status()["call"]["people"][0])
        called[0].post(sit_down(called[0]), "resign", seat=1).raise_for_status()
    return winners


def test_a_swiss_runs_to_its_standings_through_a_kill_a_withdrawal_and_a_correction(tmp_path, sockets):
    with ServerProcess(tmp_path / "data", *UNLIMITED_RATES) as server:
        host = Organiser(server.url).organise("babylon", NAMES)
        tablets = with_tablets(host, sockets, 2)
        host.do("rounds", round=1)
        first = host.tournament()
        assert [pairing["devices"] for pairing in first["pairings"]] == [[2, 2], [3, 3], []]
        table = sit_down(tablets[0])
        frame = play_first_moves(tablets[0], table, 2)

        server.stop(kill=True)
        server.start()
        for tablet in tablets:
            switch_on(tablet, sockets)
        host.do("rounds", round=1)
        assert [it["people"] for it in host.tournament()["pairings"]] == [it["people"] for it in first["pairings"]]
        assert tablets[0].status()["table"] == table and tablets[0].frame(table) == frame
        tablets[0].post(table, "resign", seat=1).raise_for_status()
        winners = [first["pairings"][0]["people"][0], first["bye"], *play_round(tablets)]

        host.do("rounds", round=2)
        second = host.tournament()
        gone, spared = second["pairings"][2]["people"]
        host.remove(f"/tournament/entrants/{gone}").raise_for_status()
        winners += [spared, second["bye"], *play_round(tablets)]
        host.do("result", round=1, board=1, result="second")
        winners[0] = first["pairings"][0]["people"][1]
        host.do("rounds", round=3)
        assert gone not in [person for it in host.tournament()["pairings"] for person in it["people"]]
        winners += play_round(tablets)
        host.do("finish")

        assert len(winners) == 11 and host.points() == {person: winners.count(person) for person in range(7)}
        rounds = host.read().json()["rounds"]
        assert rounds[0]["pairings"][0]["corrected"] and rounds[1]["pairings"][2]["result"] == "second_by_forfeit"
        export = host.read("/standings.xlsx?language=fr")
    assert "classement.xlsx" in export.headers["content-disposition"]
    book = load_workbook(io.BytesIO(export.content))
    rows = list(book["Classement"].iter_rows(min_row=2))
    assert {row[2].value: row[3].value for row in rows} == {it: winners.count(n) for n, it in enumerate(NAMES)}
    assert {(row[2].data_type, row[2].number_format) for row in rows} == {("s", "@")}
    assert not any(cell.data_type == "f" for sheet in book for row in sheet for cell in row)


def test_a_stored_tournament_opens_whole_and_goes_on(tmp_path):
    known = json.loads(STORED.with_suffix(".json").read_text(encoding="utf-8"))
    (tmp_path / "data").mkdir()
    shutil.copy(STORED, tmp_path / "data" / "ludotheque.sqlite3")
    with ServerProcess(tmp_path / "data", *UNLIMITED_RATES) as server:
        host = Organiser(server.url)
        host.room, host.http.headers["authorization"] = known["room"], f"Bearer {known['token']}"
        found, summary = host.read().json(), host.read("/mistakes").json()
        assert [[row["person"], row["points"], row["withdrawn"]] for row in found["standings"]] == known["standings"]
        assert found["crosstable"] == known["crosstable"]
        assert [[it["kind"], it["count"]] for row in summary["entrants"] for it in row["kinds"]] == known["mistakes"]
        play_first_moves(host, host.status()["table"])
        host.do("rounds", round=3)


def test_a_game_with_secrets_is_played_and_moved_too(server, sockets):
    host = Organiser(server.url).organise("rummy", NAMES[:2])
    old, new = with_tablets(host, sockets, 2)
    host.do("rounds", round=1)
    table = sit_down(old)
    views = old.frame(table)["views"]
    assert sorted(views) == ["0", "1"] and not {"0", "1"} & set(host.frame(table)["views"])
    host.do("move", round=1, board=1, device=3)
    assert not {"0", "1"} & set(host.frame(table)["views"])
    assert sit_down(new) == table and new.frame(table)["views"] == views
    assert not {"0", "1"} & set(old.frame(table)["views"])


def test_own_devices_play_across_two_and_no_table_exists_before_both_sit_down(server):
    host = Organiser(server.url).organise("babylon", [])
    phones = [host.guest("fox"), host.guest("dog")]
    host.do("entrants", people=[0, 1])
    host.do("rounds", round=1)
    assert sit_down(phones[0]) is None and phones[0].status()["call"]["ready"] == [2]
    table = sit_down(phones[1])
    assert sorted(seat for phone in phones for seat in phone.frame(table)["views"]) == ["0", "1"]
    manners = host.standing(table)["manners"]
    assert not (manners["hints"] or manners["takebacks"] or manners["coach"])


def test_a_pair_shares_the_device_that_one_of_them_has(server):
    host = Organiser(server.url).organise("babylon", [])
    phone = host.guest("cat")
    host.do("entrants", text="cat\nTom")
    host.do("rounds", round=1)
    seats = phone.standing(sit_down(phone))["seats"]
    assert {(seat["name"], seat["face"]) for seat in seats} == {("Cat", "cat"), ("Tom", "dog")}


def test_a_waiting_pair_is_called_to_a_tablet_that_is_switched_on(server, sockets):
    host = Organiser(server.url).organise("babylon", NAMES[:2])
    tablet = host.guest()
    host.do("rounds", round=1)
    assert host.tournament()["pairings"][0]["devices"] == []
    socket = sockets.enter_context(tablet.listen_to_room())
    assert sorted(receive(socket, lambda message: message["call"])["call"]["people"]) == [0, 1]


@pytest.mark.parametrize("way", ["move", "set aside", "remove"])
def test_a_game_goes_on_from_a_dead_tablet_to_another(server, sockets, way):
    host = Organiser(server.url).organise("babylon", NAMES[:2], manners={"clock_seconds": 300})
    dead, spare = with_tablets(host, sockets, 2)
    host.do("rounds", round=1)
    table = sit_down(dead)
    play_first_moves(dead, table, 2)
    assert host.get(table).json()["clock"]["running"] == [0]
    if way == "move":
        host.do("move", round=1, board=1, device=3)
    elif way == "set aside":
        host.do("devices", device=2, used=False)
    else:
        host.remove("/devices/2").raise_for_status()
    assert host.get(table).json()["clock"]["running"] == []
    assert sit_down(spare) == table
    assert spare.get(table).json()["clock"]["running"] == [0]
    assert dead.post(table, "resign", seat=0).status_code in (403, 404)
    assert play_first_moves(spare, table, 1)["ply"] == 3
    play_first_moves(spare, table)
    assert sorted(host.points().values()) == [0, 1]


@pytest.mark.parametrize(("result", "winners"), [("second", [1]), ("draw", [])])
def test_a_decided_game_ends_as_such_and_its_record_loads_again(server, sockets, result, winners):
    host = Organiser(server.url).organise("jungle", NAMES[:2])
    (tablet,) = with_tablets(host, sockets, 1)
    host.do("rounds", round=1)
    table = sit_down(tablet)
    play_first_moves(tablet, table, 2)
    assert refused(host.ask("tournament/rounds", round=2)) == (409, "conflict")
    host.do("result", round=1, board=1, result=result)
    loaded = host.upload(tablet.get(table, "/record").json()).raise_for_status().json()["id"]
    for ending in (tablet.standing(table)["ending"], host.standing(loaded)["ending"]):
        assert (ending["reason"], ending["winners"]) == ("decided", winners)
    assert refused(host.ask("tournament/result", round=1, board=1, result=None)) == (409, "conflict")


def test_a_forfeit_can_be_taken_back_when_the_child_turns_up(server, sockets):
    host = Organiser(server.url).organise("babylon", NAMES[:2])
    (tablet,) = with_tablets(host, sockets, 1)
    host.do("rounds", round=1)
    host.do("result", round=1, board=1, result="first_by_forfeit")
    assert tablet.status()["call"] is None
    host.do("result", round=1, board=1, result=None)
    assert sit_down(tablet) and set(host.points().values()) == {0}


def test_a_game_that_is_stopped_for_an_absence_is_not_called_corrected(server, sockets):
    host = Organiser(server.url).organise("babylon", NAMES[:2])
    (tablet,) = with_tablets(host, sockets, 1)
    host.do("rounds", round=1)
    sit_down(tablet)
    for result, corrected in (("first_by_forfeit", False), ("draw", True), ("first", False)):
        host.do("result", round=1, board=1, result=result)
        assert host.tournament()["pairings"][0]["corrected"] == corrected


def test_a_tournaments_games_earn_no_trophy_in_the_evenings_score(server, sockets):
    host = Organiser(server.url).organise("babylon", NAMES[:2])
    tablets = with_tablets(host, sockets, 1)
    host.do("rounds", round=1)
    assert play_round(tablets)
    host.remove("/tournament").raise_for_status()
    assert (host.trophies(), host.status()["games_played"]) == ([[], []], 0)


def test_a_pair_is_not_left_waiting_at_the_phone_of_someone_who_has_just_come_in(server, sockets):
    host = Organiser(server.url).organise("babylon", NAMES[:2])
    host.do("rounds", round=1)
    phone = host.guest()
    receive(sockets.enter_context(phone.listen_to_room()), lambda message: message["call"])
    phone.bring("pig", "A parent")
    assert phone.status()["call"] is None and host.tournament()["pairings"][0]["devices"] == []


def test_a_game_whose_end_is_taken_back_waits_for_the_next_pair_to_leave_its_tablet(server, sockets):
    host = Organiser(server.url).organise("babylon", NAMES[:4], options={"tiles": [2]}, manners={"takebacks": True})
    (tablet,) = with_tablets(host, sockets, 1)
    host.do("rounds", round=1)
    first = sit_down(tablet)
    play_first_moves(tablet, first)
    assert tablet.status()["call"]["board"] == 2
    tablet.post(first, "takeback", seat=0).raise_for_status()
    tablet.post(first, "consent", seat=1, agree=True).raise_for_status()
    assert [it["devices"] for it in host.tournament()["pairings"]] == [[], [2, 2]]
    second = sit_down(tablet)
    assert second != first
    play_first_moves(tablet, second)
    assert sit_down(tablet) == first


def test_a_roster_pasted_twice_adds_nobody_and_a_late_arrival_plays_next(server):
    host = Organiser(server.url).organise("babylon", NAMES[:3], system="round_robin")
    host.remove("/tournament/entrants/2").raise_for_status()
    host.do("rounds", round=1)
    assert host.do("entrants", text="léa\nTom\nAna")["already"] == ["léa", "Tom"]
    assert sorted(host.points()) == [0, 1, 3] and host.tournament()["rounds"] == 3
    host.do("result", round=1, board=1, result="draw")
    host.do("rounds", round=2)
    assert 3 in host.tournament()["pairings"][0]["people"]


def test_bad_requests_are_refused_and_change_nothing(server):
    host = Organiser(server.url).organise("babylon", NAMES[:1])
    before = host.status()
    for status, action, body in [
        (400, "tournament", {"game": "battle"}),
        (400, "tournament", {"game": "jungle", "open_hands": True}),
        (400, "tournament", {"game": "rummy", "options": {"players": 3}}),
        (400, "tournament", {"game": "jungle", "options": {"wings": True}}),
        (400, "tournament", {"game": "jungle", "manners": {"increment_seconds": 5}}),
        (400, "tournament/entrants", {"text": " \n"}),
        (400, "tournament/entrants", {"text": "x" * 40_000}),
        (429, "tournament/entrants", {"text": "\n".join(f"Child{number}" for number in range(64))}),
        (429, "tournament/entrants", {"text": "x\n" * 15_000}),
        (404, "tournament/entrants", {"people": [9]}),
        (409, "tournament/rounds", {"round": 1}),
        (404, "tournament/result", {"round": 1, "board": 1, "result": "draw"}),
        (409, "tournament/finish", {}),
        (409, "tables", {"game": "babylon", "players": 2}),
    ]:
        assert refused(host.ask(action, **body))[0] == status, (action, body)
    assert host.status() == before


def test_only_the_host_organises_and_only_the_called_device_sits_down(server, sockets):
    host = Organiser(server.url).organise("babylon", NAMES[:2])
    called, other = with_tablets(host, sockets, 2)
    host.do("rounds", round=1)
    board, before = {"round": 1, "board": 1}, host.tournament()
    assert refused(called.ask("tournament/result", **board, result="first")) == (403, "forbidden")
    assert refused(called.remove("/tournament/entrants/0")) == (403, "forbidden")
    assert refused(other.ask("tournament/ready", **board)) == (403, "forbidden")
    assert host.tournament() == before


def test_the_coach_sums_up_each_entrants_mistakes_once(server, sockets):
    host = Organiser(server.url).organise("babylon", NAMES[:2])
    (tablet,) = with_tablets(host, sockets, 1)
    host.do("rounds", round=1)
    table = sit_down(tablet)
    play_first_moves(tablet, table)
    people = host.tournament()["pairings"][0]["people"]
    summary = host.do("mistakes")
    assert (summary["reviewed"], summary["games"], summary["working"]) == (0, 1, True)
    while summary["working"]:
        time.sleep(0.05)
        summary = host.read("/mistakes").json()
    record = host.get(table, "/record").json()
    moves, expected = [move for _, move in record["moves"]], []
    for ply, move in enumerate(moves):
        body = {"options": record["options"], "moves": moves[:ply], "move": move}
        review = host.http.post("/api/games/babylon/lesson", json=body).raise_for_status().json()
        if review["grade"] == "mistake":
            expected.append((people[review["seat"]], review["played"]["reason"]["key"].split(".")[-1], ply))
    found = [(row["person"], kind) for row in summary["entrants"] for kind in row["kinds"]]
    assert expected and all((person, kind["kind"], kind["ply"]) in expected for person, kind in found)
    assert sorted((person, it["kind"]) for person, it in found for _ in range(it["count"])) == sorted(
        it[:2] for it in expected
    )
    assert all(kind["label"]["key"] == f"babylon.coach.kind.{kind['kind']}" for _, kind in found)
    assert host.do("mistakes") == summary
