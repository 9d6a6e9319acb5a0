"""An owner's components over HTTP."""

import base64
import io
import json
import socket

import pytest
from openpyxl.drawing.image import Image

from ludotheque.files import photos
from tests.support.decks import FIXTURES, SVG, as_csv, cards, colour_of, grid, picture, saved, workbook
from tests.support.pdfs import pages_of
from tests.support.visitor import reaches, receive, refused


def text(contents):
    return base64.b64encode(contents).decode()


def post(visitor, action, game="battle", **body):
    return visitor.http.post(f"/api/games/{game}/components/{action}", json=body)


def upload(visitor, rows, **pictures):
    return post(visitor, "deck/upload", name="deck.csv", file=text(as_csv(grid(rows)).encode()), pictures=pictures)


@pytest.mark.parametrize(
    ("game", "name", "kind"), [("ark", "encounters", "xlsx"), ("delta", "board", "toml"), ("rummy", "deck", "csv")]
)
def test_an_export_is_uploaded_back(host, game, name, kind):
    file = post(host, f"{name}/export", game, format=kind, language="fr").json()["file"]
    contents = post(host, f"{name}/upload", game, name=f"mine.{kind}", file=file).json()["contents"]
    assert contents == post(host, "check", game).json()["contents"][name]


def test_an_upload_lists_all_its_faults_and_names_no_file_of_the_server(host):
    beside = str(FIXTURES / "libreoffice-deck.csv")
    rows = cards(3, locust={"group": "fish"}, chameleon={"picture": beside}, jerboa={"picture": "a.svg"})
    response = upload(host, rows, **{"a.svg": text(SVG)})
    error = response.json()["error"]
    assert response.status_code == 400 and [fault["values"]["row"] for fault in error["faults"]] == [2, 3, 4]
    assert "No such picture came with the deck" in error["message"] and "Save this SVG" in error["message"]
    for action, more in (("check", {}), ("forms", {}), ("deck/illustrate", {}), ("deck/export", {"format": "csv"})):
        assert "not the name of a file" in post(host, action, components={"deck": beside}, **more).text


def test_other_requests_that_cannot_be_met(host):
    for response in (
        post(host, "check", "jungle"),
        post(host, "check", "chess"),
        post(host, "forms", components={"players": 3}),
        post(host, "board/export", format="toml"),
        post(host, "deck/export", format="exe"),
        post(host, "encounters/illustrate"),
        post(host, "deck/upload", name="deck.csv", file="é!"),
        host.http.post("/api/games/battle/components/shrink", content=SVG),
    ):
        assert refused(response) == (400, "bad_input")
    assert (
        refused(host.http.post("/api/games/battle/components/check", json={}, headers={"authorization": ""}))[0] == 401
    )


def test_the_set_up_form_follows_the_components(host):
    forms = post(host, "forms", "rummy", components={"deck": cards(30)}).json()
    assert (forms["players"], list(forms["options"]), forms["refusal"]["values"]["needed"]) == ([2], ["2"], 32)


def test_a_picture_is_fetched_once_and_no_message_of_the_table_carries_it(host, guest):
    deck = upload(
        host, cards(2), **{"locust.png": text(picture(None, (200, 200))), "Caméléon.gif": text(picture("blue"))}
    )
    table = host.create("battle", "person", "person", options={"deck": deck.json()["contents"]})
    with host.listen(table) as socket:
        snapshot = receive(socket)
        host.play(table, 0, "flip"), host.play(table, 1, "flip")
        update = json.dumps(receive(socket, reaches(2)))
    name = snapshot["reference"]["deck"]["cards"][1]["picture"]
    assert name in update and "base64" not in update + json.dumps(snapshot)
    path = f"/pictures/{name.removeprefix('own/')}"
    served = host.get(table, path)
    assert colour_of(served.content) == "blue" and served.headers["content-type"] == photos.MEDIA_TYPE
    assert "immutable" in served.headers["cache-control"]
    assert refused(guest.get(table, path)) == refused(host.get(table, "/pictures/0")) == (404, "not_found")


def test_an_upload_may_be_far_larger_than_other_requests(host, server):
    book = workbook(grid(cards()))
    book.active.add_image(Image(io.BytesIO(picture(None, (1300, 1100)))), "K2")
    file = saved(book)
    assert len(file) > 4_000_000
    contents = post(host, "deck/upload", name="deck.xlsx", file=text(file)).json()["contents"]
    assert [row["id"] for row in contents if "picture" in row] == ["locust"]
    assert refused(post(host, "check", components={"deck": text(file)})) == (413, "too_large")

    def announce(size):
        connection = socket.create_connection(("127.0.0.1", server.port), 30)
        head = f"POST /api/games/ark/components/deck/upload HTTP/1.1\r\nhost: localhost\r\ncontent-length: {size}"
        connection.sendall(f"{head}\r\n\r\n".encode())
        return connection

    with announce(70_000_000) as too_large:
        assert too_large.recv(12) == b"HTTP/1.1 413"
    with announce(60_000_000), announce(60_000_000):
        assert host.http.get("/health").is_success
        with announce(60_000_000) as third:
            assert third.recv(12) == b"HTTP/1.1 429"
        assert upload(host, cards()).is_success


def test_the_reference_and_the_rule_sheet_of_own_components(host):
    deck = upload(host, cards(lion={"name_en": "Leo"}), **{"lion.png": text(picture())}).json()["contents"]
    found = post(host, "reference", components={"deck": deck}).json()
    lion = next(card for card in found["reference"]["deck"]["cards"] if card["name"]["en"] == "Leo")
    assert colour_of(photos.at_address(found["pictures"][lion["picture"].removeprefix("own/")])) == "red"
    assert refused(post(host, "reference", "rummy", components={"deck": deck[:2]})) == (400, "bad_input")
    sheet = host.http.post("/api/games/battle/rules.pdf", json={"options": {"deck": deck}})
    assert "battle-rules" in sheet.headers["content-disposition"] and len(pages_of(sheet.content)) == 1
