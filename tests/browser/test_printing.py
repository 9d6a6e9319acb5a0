"""Downloading the PDFs from a rules page."""

from playwright.sync_api import expect

from tests.support.pdfs import PAPERS, pages_of
from tests.support.player import PATIENCE_MS, PHONE

DECK = """id,name_en,group,weight_kg,power,territories,diets,role
ox,Bœuf,mammal,700,3 stars,savanna,plants,
wolf,Wolf,mammal,40,3 red crowns,savanna,meat,
"""


def download(player, kind):
    with player.page.expect_download(timeout=PATIENCE_MS) as coming:
        player.press(f"print-{kind}")
    return coming.value.suggested_filename, pages_of(coming.value.path().read_bytes())


def test_the_rule_sheet_comes_in_the_pages_language_on_the_chosen_paper(visit):
    player = visit(language="fr-CA", size=PHONE, dark=True)
    page = player.page
    page.goto(f"{player.url}/game/jungle/rules")
    expect(page.locator(".print-buttons [value=letter]")).to_be_checked()
    expect(page.locator("[data-do=print-cards]")).to_have_count(0)
    expect(page.locator("[data-do=lesson]")).to_have_attribute("href", "/game/jungle/lesson")
    page.check(".print-buttons [value=a4]")
    name, (sheet,) = download(player, "rules")
    assert (name, sheet.size) == ("jungle-regles-a4.pdf", PAPERS["a4"]) and "tanière" in sheet.text()
    player.check_page("printing-phone")


def test_the_deck_in_use_is_printed_at_the_second_try_when_the_first_gets_no_answer(visit):
    player = visit()
    page = player.page
    page.goto(f"{player.url}/game/battle/rules")
    player.check_page("printing-desktop")
    player.press("play")
    page.wait_for_selector("dialog.setup")
    player.press("own")
    upload = {"name": "class.csv", "mimeType": "text/csv", "buffer": DECK.encode()}
    page.locator("dialog input[type=file]").first.set_input_files(upload)
    expect(page.locator("dialog .file-name").last).to_have_text("class.csv")
    page.route("**/cards.pdf*", lambda route: route.abort(), times=1)
    player.press("print-cards")
    expect(page.locator("dialog.question .saying")).to_be_visible()
    page.reload()
    name, pages = download(player, "cards")
    assert (name, len(pages)) == ("battle-cards-a4.pdf", 4) and "Bœuf" in pages[0].text()
