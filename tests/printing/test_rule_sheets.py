"""Each game's rules on one page."""

import itertools
import sys

import numpy as np
import pytest
import typer
from typer.testing import CliRunner

import ludotheque
from ludotheque.cli.printing import rules
from ludotheque.core.sentences import Catalog
from ludotheque.kit import registry
from ludotheque.kit.pdf.pages import Pages, Rectangle
from ludotheque.kit.printing import Paper, printing_of
from ludotheque.kit.registry import presenter_type, rules_of
from ludotheque.web.printing.rule_sheet import RuleSheet, picture, rules_pdf
from tests.support.games import GAMES
from tests.support.pdfs import PAPERS, pages_of, squeezed

BANNER = (0x14, 0x52, 0x4D)
GUEST = """
from ludotheque.core.sentences import Catalog
from ludotheque.games.babylon.rules import Babylon as Base

class RULES(Base):
    id, say = __package__, Catalog(__package__)
"""


def overlap(one, other):
    return all(min(one[side + 2], other[side + 2]) - max(one[side], other[side]) > 0.4 for side in (0, 1))


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game_id", GAMES)
def test_a_sheet_is_one_legible_page_with_every_rule(game_id, language, paper):
    sheet = RuleSheet(game_id, Paper(paper), language)
    assert sheet.draw() >= 8
    (page,) = pages_of(sheet.pages.contents())
    assert page.size == PAPERS[paper]
    text, sentences = page.text(), rules_of(game_id).say.sentences(language)
    wanted = ("title", "tagline", "credit", "stand_in", "rules", "house")
    assert [key for key in sentences if key.split(".")[0] in wanted and squeezed(sentences[key]) not in text] == []
    heading = squeezed(Catalog("ludotheque.web").sentences(language)["rules.house"])
    rulings = [squeezed(sentence) for key, sentence in sentences.items() if key.startswith("house.")]
    assert (heading in text) == bool(rulings) and all(ruling in text.partition(heading)[2] for ruling in rulings)
    assert f"{presenter_type(game_id).minutes}min" in text
    sizes, boxes = zip(*page.lines(), strict=True)
    assert min(sizes) > 6.4
    assert np.min(boxes) > 9.5 and (np.max(boxes, axis=0)[2:] < np.array(page.size) - 9.5).all()
    assert not any(itertools.starmap(overlap, itertools.combinations(boxes, 2)))
    if (language, paper) == ("fr", "letter"):
        cover = np.abs(page.area(15, 15, 40, 20) - BANNER).max(axis=2) > 30
        assert cover.mean() > 0.7


@pytest.mark.parametrize("game_id", GAMES)
def test_each_picture_exists_and_belongs_to_a_section(game_id):
    pictures, sentences = printing_of(game_id).pictures, rules_of(game_id).say.sentences("en")
    assert all(f"rules.{section}.text" in sentences and picture(name) for section, name in pictures.items())


def test_a_drawing_keeps_its_shapes_gradients_and_transparency():
    svg = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10">
      <linearGradient id="g"><stop stop-color="#f00"/><stop offset="100%" stop-color="#00f"/></linearGradient>
      <defs><path id="dot" d="M1 5a4 4 0 1 0 8 0a4 4 0 1 0-8 0"/></defs>
      <rect width="20" height="10" fill="url(#g)"/>
      <use href="#dot" fill="#0f0" transform="translate(20)"/>
      <path d="M30 5q5 0 10 0" fill="none" stroke="#000" stroke-width="4" opacity=".5"/></svg>"""
    pages = Pages("", Paper.A4, "en")
    with pages.page():
        pages.drawing(svg, Rectangle(0, 0, 80, 20))
    (page,) = pages_of(pages.contents())
    seen = [page.area(x, y, 1, 1)[0, 0] for x, y in ((0.5, 10), (39, 10), (50, 4), (43, 3), (70, 7), (70, 4))]
    colours = [(255, 0, 0), (0, 0, 255), (0, 255, 0), (255, 255, 255), (128, 128, 128), (255, 255, 255)]
    assert np.abs(np.array(seen) - colours).max() < 12


@pytest.fixture
def guest(tmp_path, monkeypatch, request):
    """Installs a game of another package that has only rules and sentences."""
    name = request.node.originalname

    def install(text):
        (tmp_path / name / "texts").mkdir(parents=True)
        (tmp_path / name / "__init__.py").touch()
        (tmp_path / name / "rules.py").write_text(GUEST)
        sentences = f'title = "Awalé ŋ"\nrules.sow = {{title = "<i>Sow</i>", text = "{text}"}}'
        (tmp_path / name / "texts" / "en.toml").write_text(sentences, encoding="utf-8")
        (tmp_path / "guest-1.dist-info").mkdir()
        (tmp_path / "guest-1.dist-info" / "METADATA").write_text("Name: guest\nVersion: 1\n")
        (tmp_path / "guest-1.dist-info" / "entry_points.txt").write_text(f"[ludotheque.games]\n{name} = {name}\n")
        monkeypatch.syspath_prepend(tmp_path)
        registry.folders.cache_clear()
        return name

    yield install
    registry.folders.cache_clear()
    for module in (name, f"{name}.rules"):
        sys.modules.pop(module, None)


def test_a_ninth_game_gets_a_sheet(guest):
    (page,) = pages_of(rules_pdf(guest("Sow the seeds."), Paper.A4, "en"))
    assert page.text().startswith(squeezed("Awalé ŋ 2 players 1 <i>Sow</i> Sow the seeds."))


def test_rules_that_no_page_could_hold_are_refused(guest):
    with pytest.raises(ludotheque.Error, match="too long for one page"):
        rules_pdf(guest("Sow the seeds. " * 1000), Paper.A4, "en")


def test_the_command_writes_a_sheet_or_says_why_not(tmp_path):
    app, file = typer.Typer(), tmp_path / "rules.pdf"
    app.command()(rules)
    for arguments, cause in ((["chess", file], "no game called"), (["babylon", tmp_path / "no" / "a.pdf"], "written")):
        done = CliRunner().invoke(app, list(map(str, arguments)))
        assert done.exit_code == 2 and cause in done.stderr and not file.exists()
    assert CliRunner().invoke(app, ["babylon", str(file), "--lang", "fr", "--paper", "letter"]).exit_code == 0
    assert file.read_bytes() == rules_pdf("babylon", Paper.LETTER, "fr")


def test_a_sheet_shows_the_owners_components_and_does_not_call_them_stand_ins():
    own = ludotheque.load("drakonia").components["components"]
    own = own | {"spaces": [0, 2, 5, 77], "peoples": {"elfes": {"mage": 9}, "green": {"thief": 3}}}
    (page,) = pages_of(
        rules_pdf("drakonia", Paper.A4, "fr", ludotheque.load("drakonia", components=own).rules.settings)
    )
    assert all(word in page.text() for word in ("Elfes", "Vert", "77"))
    assert squeezed(rules_of("drakonia").say.sentences("fr")["stand_in"]) not in page.text()
