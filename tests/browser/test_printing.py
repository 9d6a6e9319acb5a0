"""Downloading the PDFs from a rules page."""

from playwright.sync_api import expect

from tests.support.pdfs import PAPERS, pages_of
from tests.support.player import PATIENCE_MS, PHONE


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


def test_the_cards_come_at_the_second_try_when_the_first_gets_no_answer(visit):
    player = visit()
    page = player.page
    page.goto(f"{player.url}/game/battle/rules")
    page.route("**/cards.pdf*", lambda route: route.abort(), times=1)
    player.press("print-cards")
    expect(page.locator("dialog .saying")).to_be_visible()
    player.press("close")
    name, pages = download(player, "cards")
    assert (name, len(pages)) == ("battle-cards-a4.pdf", 16) and "Chameleon" in pages[0].text()
    player.check_page("printing-desktop")
