"""The owner's pictures: where they are found, what is kept of them, and what is refused."""

import base64
import io
import json

import pytest
from openpyxl.drawing.image import Image as Drawing
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor
from PIL import Image

import ludotheque
from ludotheque import components
from ludotheque.files import photos
from ludotheque.files.records import encode
from ludotheque.games.animals.components.options import DECK, MOST_CARDS, default_deck, write_deck
from ludotheque.games.animals.components.own_pictures import with_pictures
from ludotheque.games.animals.pictures import picture_of
from ludotheque.table.limits import Limits
from tests.support.decks import FIXTURES, SVG, as_csv, cards, colour_of, grid, picture, refusal, saved, workbook


def colours(deck):
    return [colour_of(card.picture) for card in deck]


def naming(file):
    return as_csv(grid(cards(2, locust={"picture": file})))


def test_a_card_has_its_owners_picture_or_a_drawing_or_its_groups_symbol():
    own, usual, new = DECK.read(
        cards(3, locust={"picture": picture()}, jerboa={"id": "x", "name_en": "X", "name_fr": "X"})
    )
    assert picture_of(own) == ("image/webp", own.picture)
    assert picture_of(usual)[0] == picture_of(new)[0] == "image/svg+xml"
    assert picture_of(new) == picture_of(new._replace(id="y")) != picture_of(default_deck()[2])


def test_files_are_named_in_a_cell_or_after_their_card(read, tmp_path):
    for name, colour in {
        "Mine.PNG": "red",
        "art/b.png": "green",
        "pictures/GERBOISE.jpg": "blue",
        "snail.png": "red",
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(picture(colour))
    rows = cards(4, locust={"picture": "mine"}, chameleon={"picture": "art\\b.png"})
    assert colours(read(as_csv(grid(rows)))) == ["red", "green", "blue", None]
    assert "“Mnie.png” cannot be used. There is no such picture" in refusal(read, naming("Mnie.png"))
    assert "nearest valid value is “Mine.PNG”" in refusal(read, naming("Mnie.png"))


def test_a_sheet_names_nothing_outside_its_folder_and_contents_name_no_file(tmp_path):
    private, path = tmp_path / "private.png", tmp_path / "deck" / "deck.csv"
    private.write_bytes(picture())
    path.parent.mkdir()
    for name in (str(private), "../private.png"):
        path.write_text(naming(name), encoding="utf-8")
        assert "no such picture" in refusal(DECK.check, path, {})
        assert "No such picture" in refusal(DECK.read, cards(2, locust={"picture": name}))


def test_pictures_laid_on_the_rows_of_a_workbook(read):
    assert colours(DECK.check(FIXTURES / "libreoffice-pictures.xlsx", {})) == ["red", None, "blue", None]

    def laid(*anchors):
        book = workbook(grid(cards(3)))
        for anchor in anchors:
            book.active.add_image(Drawing(io.BytesIO(picture("green"))), anchor)
        return saved(book)

    overlapping = TwoCellAnchor(_from=AnchorMarker(row=1), to=AnchorMarker(row=3))
    assert colours(read(laid("A1", overlapping))) == [None, "green", None]
    assert "row 4, column picture: the picture on this row cannot be used. Several" in refusal(read, laid("J4", "K4"))


def test_pictures_are_added_by_name_or_none_is():
    deck = default_deck()[:3]
    assert colours(with_pictures(deck, {"Criquet_pelerin.JPG": picture(), "jerboa": picture("blue")})) == [
        "red",
        None,
        "blue",
    ]
    faults = refusal(with_pictures, deck, {"gerbose.png": picture(), "locust.svg": SVG, "jerboa.png": picture()})
    assert "2 faults" in faults and "nearest valid value is “Gerboise”" in faults and "Save this SVG" in faults


@pytest.mark.parametrize("kind", photos.FORMATS)
def test_any_picture_becomes_a_small_webp_that_is_then_left_alone(kind):
    kept = photos.shrunk(picture(None, (400, 330), kind))
    image = Image.open(io.BytesIO(kept))
    assert image.format == "WEBP" and max(image.size) <= photos.SIDE and len(kept) <= photos.KEPT_BYTES
    assert photos.shrunk(kept) == photos.at_address(photos.address_of(kept)) == kept


@pytest.mark.parametrize("kind", ["JPEG", "WEBP"])
def test_a_photograph_is_turned_upright_and_loses_its_details(kind):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x013B: "Zoe Martin"})
    kept = photos.shrunk(picture(size=(64, 48), kind=kind, exif=exif))
    assert Image.open(io.BytesIO(kept)).size == (48, 64) and b"Zoe" not in kept


@pytest.mark.parametrize(
    ("mode", "colour", "pixel"), [("RGBA", (0, 0, 0, 0), (0, 0)), ("I;16", 128 * 257, (128, 255)), ("1", 1, (255, 255))]
)
def test_transparency_and_greys_are_kept(mode, colour, pixel):
    contents = io.BytesIO()
    Image.new(mode, (9, 9), colour).save(contents, "PNG")
    red, *_, alpha = Image.open(io.BytesIO(photos.shrunk(contents.getvalue()))).convert("RGBA").getpixel((4, 4))
    assert (red, alpha) == pytest.approx(pixel, abs=3)


def test_what_is_no_picture_is_refused():
    huge = io.BytesIO()
    Image.new("1", (6000, 6000)).save(huge, "PNG")
    for contents, cause in (
        (SVG, "SVG"),
        (picture()[:60], "undamaged"),
        (b"", "undamaged"),
        (huge.getvalue(), "25 million"),
    ):
        assert cause in refusal(DECK.read, cards(2, locust={"picture": contents}))
    for kind, contents in (("svg+xml", SVG), ("webp", SVG), ("webp", picture(size=(321, 9), kind="WEBP"))):
        address = f"data:image/{kind};base64,{base64.b64encode(contents).decode()}"
        assert "row 1, column picture" in refusal(DECK.read, cards(2, locust={"picture": address}))


def test_the_heaviest_deck_leaves_room_in_a_record_and_is_exported_whole(tmp_path):
    heaviest = photos.shrunk(picture()).ljust(photos.KEPT_BYTES, b"\0")
    rows = [row | {"id": f"c{n}", "role": "", "picture": heaviest} for n, row in enumerate(cards() * 2)]
    state = ludotheque.load("battle", deck=rows).start(seed=1)
    deck, text = state.game.rules.deck, encode(state.record())
    assert [card.picture for card in deck] == [heaviest] * MOST_CARDS
    assert len(text.encode()) < 0.7 * Limits().body_bytes and ludotheque.replay(json.loads(text)) == state
    for name in ("deck.csv", "deck.xlsx"):
        components.export("deck", tmp_path / name, write_deck(deck))
        assert DECK.check(tmp_path / name, {}) == deck
        assert (tmp_path / name).stat().st_size < 0.7 * Limits().body_bytes


def test_a_stored_record_with_a_picture_still_replays():
    record = json.loads((FIXTURES / "record-with-picture.json").read_text(encoding="utf-8"))
    state = ludotheque.replay(record)
    assert state.record() == record and colours(state.game.rules.deck) == ["red", None, None, None]
