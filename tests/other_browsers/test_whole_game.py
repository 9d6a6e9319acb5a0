"""A whole game with secrets in Firefox and in WebKit. It runs only when named: see docs/architecture.md."""

import json
import os
import random
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.support.wait import WebDriverWait

from ludotheque.bench.file_server import FileServer
from tests.support.boards.rummy import take_turn

NOTE_FAULTS = """
window.faults = [];
console.error = (text) => faults.push(String(text));
addEventListener("error", (it) => faults.push(it.message));
addEventListener("unhandledrejection", (it) => faults.push(String(it.reason)));
addEventListener("securitypolicyviolation", (it) => faults.push(it.violatedDirective));
"""
SNAPSHOT = """(window.transport ?? { fetch: (path) => fetch(`/api${path}`) })
  .fetch(`/tables/${location.href.split("/table/")[1]}`, { method: "GET" }).then((it) => it.text())"""
SETTLED = """[...document.images].every((it) => it.complete && it.naturalWidth) &&
  document.getAnimations().every((it) => it.playState != "running" || it.effect.getTiming().iterations > 1)"""
NOT_READY = [
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
]
TURNS_BEFORE_RELOAD = 8


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.fail(f"{names[0]} is not on the PATH.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(program("WebKitWebDriver")))


class Page:
    """The little of Playwright's page that playing needs, over WebDriver."""

    def __init__(self, driver):
        self.driver = driver
        self.wait = WebDriverWait(driver, 120, 0.05, NOT_READY)

    def wait_for_selector(self, selector):
        return self.wait.until(lambda driver: driver.find_element("css selector", selector), selector)

    def click(self, selector):
        self.wait.until(lambda _: self.wait_for_selector(selector).click() or True, selector)

    def locator(self, selector):
        return SimpleNamespace(all=lambda: self.driver.find_elements("css selector", selector))

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")


class Player:
    def __init__(self, driver):
        self.driver, self.page = driver, Page(driver)

    def open(self, url, pace):
        if url != self.driver.current_url:
            self.driver.get(url)
        self.page.evaluate(f"localStorage['ludotheque.pace'] = {json.dumps(json.dumps(pace))}")
        # Firefox's driver would reload by force, which passes the service worker by.
        self.driver.execute_script("window.leaving = true; setTimeout(() => location.reload())")
        loaded = WebDriverWait(self.driver, 120, 0.2, [exceptions.WebDriverException])
        loaded.until(lambda _: self.page.evaluate("!window.leaving && document.readyState == 'complete'"))
        self.driver.execute_script(NOTE_FAULTS)

    def press(self, action):
        self.page.click(f"[data-do={action}]")

    def next_phase(self):
        phases = ", ".join(f"main[data-phase={phase}]" for phase in ("turn", "curtain", "looking", "over"))
        return self.page.wait_for_selector(phases).get_attribute("data-phase")

    def snapshot(self):
        return json.loads(self.page.evaluate(SNAPSHOT))

    def check(self, name):
        self.page.wait.until(lambda _: self.page.evaluate(SETTLED))
        assert self.page.evaluate("faults") == []
        assert self.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        if folder := os.environ.get("SCREENSHOTS"):
            self.driver.save_screenshot(Path(folder) / f"{self.driver.name}-{name}.png")


def secrets_drawn(player, frame):
    """The seats of which the board draws a card that the others do not know."""
    drawn = set(player.page.evaluate("[...document.querySelectorAll('#board [data-id]')].map((it) => it.dataset.id)"))
    public = {card for known in frame["scene"]["known"] for card in known}
    return [int(seat) for seat, view in frame["views"].items() if (drawn - public) & set(view["scene"]["hand"])]


def open_edition(player, edition, request):
    """The pocket edition's file server stops once the site is stored."""
    if edition == "full":
        player.open(request.getfixturevalue("server").url, "fast")
        return
    with FileServer(request.getfixturevalue("pocket_site").folder) as host:
        player.driver.get(host.url)
        player.page.wait_for_selector("html[data-offline=ready]")
    player.open(host.url, "fast")


@pytest.mark.parametrize("edition", ["full", "pocket"])
@pytest.mark.parametrize("launch", [firefox, webkit])
def test_two_people_play_rummy_on_one_screen(launch, edition, request):
    with launch() as driver:
        print(driver.name, driver.capabilities["browserVersion"])
        driver.set_window_size(1024, 800)
        player, rng = Player(driver), random.Random(0)
        page, turns, curtains = player.page, 0, 0
        open_edition(player, edition, request)
        page.click(".box[data-game=rummy]")
        page.click(".seat-choices [data-seat='1']")
        page.click(".seat-picker [data-who=person]")
        page.click("dialog.setup summary")
        page.click("label:has([name=preset][value=short])")
        assert page.evaluate("getComputedStyle(document.querySelector('dialog')).backgroundColor").startswith("rgb(")
        player.press("start")

        while (phase := player.next_phase()) != "over":
            frame = player.snapshot()["frame"]
            if phase == "looking":
                player.press("hand-on")
            elif phase == "curtain":
                assert secrets_drawn(player, frame) == []
                curtains += 1
                player.press("lift")
            elif (turns := turns + 1) == TURNS_BEFORE_RELOAD:
                player.check("turn")
                player.open(driver.current_url, "instant")
            else:
                assert secrets_drawn(player, frame) == frame["to_move"]
                take_turn(player, rng)

        assert page.wait_for_selector("dialog.ending").is_displayed()
        assert curtains >= 3 and turns > TURNS_BEFORE_RELOAD and player.snapshot()["table"]["ending"]["winners"]
        player.check("end")
        print(turns, "steps,", curtains, "curtains")
