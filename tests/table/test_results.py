"""What a finished table means for each player, and what storage keeps of it."""

from contextlib import closing

import pytest

from ludotheque.core.events import Outcome
from ludotheque.table import database, player_storage, results
from ludotheque.table.errors import NotFound
from ludotheque.table.info import Seat, TableInfo
from ludotheque.table.limits import Limits
from ludotheque.table.players import new_player
from ludotheque.table.results import Result, TableResults
from ludotheque.table.storage import Storage

ADA, BOB, NOBODY = (Seat(holder="host", player=player) for player in ("ada", "bob", None))
EASY, HARD = Seat(level="easy"), Seat(level="hard")


def ended(seats, winners, **fields):
    info = TableInfo.new("host", seats, open_hands=False, aids={})._replace(**fields)
    return results.of_table("any", info, Outcome(winners, "over"))


@pytest.mark.parametrize(
    ("seats", "winners", "fields", "expected"),
    [
        ((ADA, EASY), (0,), {}, ("won", 1, (("easy", "won"),))),
        ((ADA, EASY), (), {}, ("drawn", 1, (("easy", "drawn"),))),
        ((ADA, EASY), (0, 1), {}, ("drawn", 1, (("easy", "drawn"),))),
        ((ADA, EASY, HARD), (2,), {}, ("lost", 1, (("easy", "drawn"), ("hard", "lost")))),
        ((ADA, EASY, HARD), (0, 2), {}, ("won", 1, (("easy", "won"), ("hard", "drawn")))),
        ((ADA, EASY), (0,), {"hints": 1}, ("won", 0.5, (("easy", "won"),))),
        ((ADA, EASY), (0,), {"takebacks": 1}, ("won", 0.5, (("easy", "won"),))),
        ((ADA, EASY), (0,), {"substituted": True}, ("won", 0, ())),
        ((ADA, EASY, BOB), (0,), {}, ("won", 0, ())),
        ((ADA, Seat(level="my:bot")), (1,), {}, ("lost", 0, ())),
        ((ADA,), (0,), {}, ("won", 0, ())),
        ((ADA,), (), {}, ("lost", 0, ())),
        ((ADA, EASY), (0,), {"uploaded": True}, None),
        ((ADA, ADA), (0,), {}, None),
    ],
)
def test_a_players_result(seats, winners, fields, expected):
    assert ended(seats, winners, **fields).by_player.get("ada") == (expected and ("any", *expected))


def test_a_group_is_the_same_wherever_its_members_sit():
    assert ended((ADA, BOB, EASY), (0,))[1:] == ended((BOB, EASY, ADA), (2,))[1:]
    assert len({ended(seats, (0,)).group for seats in ((ADA, EASY), (ADA, HARD), (ADA, BOB), (ADA, EASY, EASY))}) == 4
    assert ended((ADA, NOBODY), (0,)).group is None


@pytest.fixture
def stored(tmp_path):
    """The players' storage, and the id of the one player in it."""
    with closing(Storage(database.connect(tmp_path, migrate=True))) as storage:
        player = new_player("Ada", "fox", {})
        storage.players.create("host", player, (), Limits())
        yield storage.players, player["id"]


def test_only_the_latest_results_are_kept(stored, monkeypatch):
    players, player = stored
    monkeypatch.setattr(player_storage, "PLAYER_RESULTS", 3)
    for game in "abcde":
        players.replace_results(game, TableResults({player: Result(game, "won", 0, ())}))
    assert [result.game for result in players.results("host", player)[1]] == list("cde")


def test_a_code_expires(stored, monkeypatch):
    players, player = stored
    monkeypatch.setattr(player_storage, "CODE_MINUTES", -1)
    with pytest.raises(NotFound):
        players.join("guest", players.new_code("host", player), Limits())
