"""The printed deck, rendered to pictures."""

import csv
import io
import json

import numpy as np
import pytest
from PIL import Image

import ludotheque
from ludotheque.games.animals.components.options import default_deck, default_encounters, read_deck, write_deck
from ludotheque.games.animals.printing.deck import cards_pdf
from ludotheque.kit.printing import Paper
from tests.support.commands import attempt, complaint
from tests.support.pdfs import PAPERS, PIXELS, pages_of, squeezed

FRAMES = [(0xE0, 0xA3, 0x26)] * 3 + [(0xCF, 0x44, 0x36)] * 3 + [(0x2F, 0x8F, 0x4E)]
NAMES = [
    "Œil-de-bœuf d’Égypte",
    "Ŋgɔbɔ ɗaŋ",
    "Żółw čő ğș Hổ",
    "Жираф Ζέβρα",
    "<b>Lion</b> &amp; {name} (\\)",
    "W" * 40,
    "Très grand hippopotame nain du Libéria !",
]


def printed(deck, paper="a4", language="en", encounters=None):
    settings = {"deck": deck, "encounters": encounters or default_encounters()}
    return pages_of(cards_pdf(settings, Paper(paper), language))


def place(page, number, *, back=False):
    """Where a card of 63 × 88 mm lies, nine to a sheet."""
    row, column = divmod(number % 9, 3)
    return (page.size[0] - 189) / 2 + 63 * (2 - column if back else column), (page.size[1] - 264) / 2 + 88 * row


def near(pixels, colour):
    return np.abs(pixels - colour).max(axis=-1) < 24


def outline(mask):
    """The left, top, right and bottom of a mask, in millimetres."""
    rows, columns = np.nonzero(mask)
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]) / PIXELS


def own_rows(names):
    rows = write_deck(default_deck())
    return [
        rows[n % 60] | {"id": f"c{n}", "name_en": name, "name_fr": name, "role": ""} for n, name in enumerate(names)
    ]


@pytest.fixture(scope="module", params=[("a4", "fr", 1), ("letter", "en", 7)], ids=["a4-fr", "letter-en"])
def usual(request):
    """The whole deck, then one card in seven."""
    paper, language, step = request.param
    return paper, language, default_deck()[::step], printed(default_deck()[::step], paper, language)


def test_every_card_is_whole_with_its_name_and_its_own_picture(usual):
    paper, language, deck, pages = usual
    assert [page.size for page in pages] == [PAPERS[paper]] * {60: 16, 9: 4}[len(deck)]
    shapes = []
    for number, card in enumerate(deck):
        page = pages[number // 9 * 2]
        x, y = place(page, number)
        assert page.text(x, y + 50, 63, 12) == squeezed(getattr(card.name, language))
        face = page.area(x, y, 63, 88)
        frame = near(face, FRAMES[card.power])
        assert outline(frame) == pytest.approx([2, 2.7, 61, 85.3], abs=0.5)
        assert frame[40:-40, 10].all() and frame[40:-40, -11].all(), card.id
        assert frame[13, 40:-40].all() and frame[-14, 40:-40].all(), card.id
        # Sky and ground are the same all the way across, so what differs from their edge is the animal.
        scene = page.area(x + 4, y + 18.5, 55, 18.5)
        animal = ~near(scene, scene[:, :1])
        left, _, right, _ = outline(animal)
        assert animal.mean() > 0.03 and 8 <= left < right <= 47, card.id
        shapes.append(animal)
    assert min((one != other).mean() for n, one in enumerate(shapes) for other in shapes[:n]) > 0.01


def test_cut_marks_stand_at_every_edge(usual):
    page = usual[-1][0]
    left, top = place(page, 0)
    for y in (top - 4, top + 267):
        marks = np.nonzero(page.area(0, y, page.size[0], 1).min(axis=(0, 2)) < 170)[0] / PIXELS
        assert {round((x - left) / 63, 1) for x in marks} == {0, 1, 2, 3}
    marks = np.nonzero(page.area(left + 192, 0, 1, page.size[1]).min(axis=(1, 2)) < 170)[0] / PIXELS
    assert {round((y - top) / 88, 1) for y in marks} == {0, 1, 2, 3}


@pytest.mark.parametrize("paper", PAPERS)
def test_each_back_lies_behind_its_card_and_nowhere_else(paper):
    front, back, _, _ = printed(default_deck()[:4], paper)
    for number in range(9):
        face, reverse = front.area(*place(front, number), 63, 88), back.area(*place(back, number, back=True), 63, 88)
        if number < 4:
            assert outline(reverse.max(axis=2) < 150) == pytest.approx([2.6, 3.3, 60.4, 84.7], abs=0.5)
        assert (face[30:-30, 30:-30] < 250).any() == (reverse[30:-30, 30:-30] < 250).any() == (number < 4)


def test_the_key_and_the_table_close_the_deck(usual):
    _, language, _, (*_, table, key) = usual
    words = {"fr": ("créés pour Ludothèque", "Forêt profonde"), "en": ("The encounter table", "Deep forest")}[language]
    assert squeezed(words[0]) in table.text() and squeezed(words[1]) in key.text()
    assert "Fredoka" in key.text() and "FluentEmoji" in key.text()


def test_the_table_is_the_owners():
    results = [["peace"] * 7 for _ in range(7)]
    results[0][1], results[1][0], results[6][6] = "wins", "loses", "battle"
    table = printed(default_deck()[:2], encounters=tuple(map(tuple, results)))[2].text()
    assert "".join(word for row in results for word in row) in table and "stand-in" not in table


def test_any_name_stays_text_and_stays_in_its_place():
    page = printed(read_deck(own_rows([*NAMES, "Ze\u0300bre"])))[0]
    for number, name in enumerate([*NAMES, "Zèbre"]):
        x, y = place(page, number)
        assert page.text(x, y + 50, 63, 12) == squeezed(name)
        lines = [(size, box) for size, box in page.lines() if x < box[0] < x + 63 and y + 45 < box[1] < y + 62]
        for size, (left, top, right, bottom) in lines:
            assert size > 8 and x + 5 < left < right < x + 58 and y + 49.9 < top < bottom < y + 61.7
        assert lines


def test_an_accent_is_drawn_and_not_only_named():
    names = ["e", "é", "è", "ê", "n", "ŋ", "č", "ő", "œ"]
    page = printed(read_deck(own_rows(names)))[0]
    inks = [page.area(x + 25, y + 51, 13, 10).max(axis=2) < 140 for x, y in (place(page, n) for n in range(9))]
    assert len({ink.tobytes() for ink in inks}) == 9
    tops, bottoms = ([outline(ink)[side] for ink in inks] for side in (1, 3))
    assert [name for name, top in zip(names, tops, strict=True) if top < tops[0] - 0.8] == list("éèêčő")
    assert [name for name, bottom in zip(names, bottoms, strict=True) if bottom > bottoms[0] + 0.8] == ["ŋ"]


def test_an_accent_that_has_no_letter_of_its_own_clears_a_capital():
    page = printed(read_deck(own_rows(["Ɛ", "Ɛ\u0303", "ɛ\u0303"])))[0]
    places = (place(page, number) for number in range(3))
    bare, capital, small = (outline(page.area(x + 25, y + 50, 13, 11).max(axis=2) < 140)[1] for x, y in places)
    assert capital < bare - 0.9 and capital < small - 0.9


def test_the_largest_deck_prints_its_owners_pictures_whole():
    def picture(size, mode="RGB"):
        image, file = Image.new(mode, size, (0, 0, 255, 0)), io.BytesIO()
        image.paste((255, 0, 255, 255), (0, 0, size[0], size[1] // 2))
        image.save(file, "WEBP", lossless=True)
        return file.getvalue()

    pictures = [picture((320, 80)), picture((40, 320)), picture((64, 64), "RGBA")]
    deck = read_deck(own_rows([f"Card {number}" for number in range(120)]))
    pages = printed(tuple(card._replace(picture=pictures[number % 3]) for number, card in enumerate(deck)))
    assert len(pages) == 30 and pages[26].text(*place(pages[26], 119), 63, 88).startswith("Card119")
    for number, proportions in zip((117, 118, 119), (8, 0.25, 2), strict=True):
        scene = pages[26].area(*place(pages[26], number), 63, 50)
        left, top, right, bottom = outline(near(scene, (255, 0, 255)))
        assert (right - left) / (bottom - top) == pytest.approx(proportions, rel=0.15)
        assert 10 < left < right < 53 and 13 < top < bottom < 32
        assert near(scene, (0, 0, 255)).any() == (number != 119)


def test_the_command_prints_a_file_and_tells_of_scripts_that_the_fonts_lack(tmp_path):
    rows = own_rows(["Bœuf 🐂", "象", "אריה", "Lion"])
    rows[3]["name_fr"] = "أسد"
    with (tmp_path / "mine.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
    choices = ("--set", "deck=mine.csv", "--paper", "Letter", "--lang", "fr", "--json")
    done = attempt("deck", "print", "mine.pdf", *choices, cwd=tmp_path)
    assert json.loads(done.stdout)["cards"] == ludotheque.load("battle", deck=tmp_path / "mine.csv").components["deck"]
    translated, blank = done.stderr.splitlines()
    assert translated.endswith(" c3") and blank.endswith(" c1, c2")
    front, _, _, key = pages_of((tmp_path / "mine.pdf").read_bytes())
    names = [front.text(x, y + 50, 63, 12) for x, y in (place(front, number) for number in range(4))]
    assert (front.size, names) == (PAPERS["letter"], ["Bœuf", "", "", "Lion"])
    assert squeezed(blank) in key.text()


def test_the_command_overwrites_no_spreadsheet_and_writes_nothing_from_a_bad_one(tmp_path):
    (tmp_path / "mine.csv").write_text("nonsense")
    assert "must end in .pdf" in complaint("deck", "print", "mine.csv", cwd=tmp_path)
    assert "names the columns" in complaint("deck", "print", "mine.pdf", "--set", "deck=mine.csv", cwd=tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["nonsense"]
