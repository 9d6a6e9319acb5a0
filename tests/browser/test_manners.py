"""A timed table on two phones: set-up, reactions, a pause, and a turn that runs out."""

from playwright.sync_api import expect

from tests.support.fit import check_fit
from tests.support.player import PHONE


def test_two_phones_react_pause_and_run_out_of_time(visit, server):
    host = visit(size=PHONE).start("jungle", ["person", "guest"], time="turn", turn_seconds="15", allow_hints=False)
    table = host.page.url.rpartition("/")[2]
    code = host.page.request.get(f"{server.url}/api/tables/{table}/invitation").json()["code"]
    expect(host.page.get_by_role("timer")).to_have_text("15")
    expect(host.page.locator("[data-do=hint], [data-do=react]")).to_have_count(0)
    host.press("pause")
    guest = visit(size=PHONE, language="fr", dark=True)
    guest.page.goto(f"{host.page.url}#{code}")
    guest.page.click("[data-do=claim][data-seat='1']")
    expect(guest.page.locator(".clocks-paused")).to_be_visible()
    expect(guest.page.locator("[data-do=resume]")).to_have_count(0)

    host.press("react")
    host.press("clap")
    expect(guest.page.locator(".seats [data-seat='0'] [data-reaction=clap]")).to_be_visible()
    host.press("react")
    host.page.set_checked("dialog [name=reactions]", False)
    host.press("close")

    host.press("resume")
    guest.press("react")
    guest.press("nudge")
    expect(guest.page.locator("[data-reaction=nudge]")).to_be_visible()
    assert host.page.locator("[data-reaction=nudge]").count() == 0
    expect(host.page.locator("clock-ring [role=status]")).to_have_text("Your time is nearly up.")
    expect(guest.page.locator(".log")).to_contain_text("Temps écoulé")
    check_fit(host, "turn-limit")
    host.check_page("turn-limit")
