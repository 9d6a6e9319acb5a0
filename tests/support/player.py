"""Someone at a browser, who does everything by clicking."""

import json
import os
import re
from importlib.resources import files
from pathlib import Path

from playwright.sync_api import expect

PHONE, DESKTOP = (360, 640), (1280, 800)
PATIENCE_MS = 90_000
"""Long enough for an engine to compile on a slow machine."""
AXE = files("axe_playwright_python") / "axe.min.js"
SHELL_MODULE = """window.shellModule = (name) =>
  import(new URL(`${name}.js`, document.querySelector("script[src$='start.js']").src))"""
SNAPSHOT = """Promise.all(["transport", "navigation"].map(shellModule))
  .then(([{ transport }, { here }]) =>
    transport.fetch(here().pathname.replace("/table/", "/tables/"), { method: "GET", seconds: 60 }))
  .then((it) => it.text())"""
ENTRY = "(id) => shellModule('games').then((module) => module.gameEntry(id))"
MAKE_PLAYERS = """async (faces) => {
  const store = await shellModule("players/store");
  const made = [];
  for (const [name, face] of Object.entries(faces)) made.push((await store.createPlayer(name, face)).id);
  await store.choosePlayer(made[0]);
  return made;
}"""

expect.set_options(timeout=20_000)


class Player:
    def __init__(self, browser, url, size=DESKTOP, language="en", dark=False, pace="instant", axe=True):
        self._axe = axe
        self.url = url
        self.faults = []
        self._started = set()
        self._reload_from = None
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            color_scheme="dark" if dark else "light",
            has_touch=size == PHONE,
        )
        self.context.add_init_script(f"localStorage['ludotheque.pace'] ??= {json.dumps(json.dumps(pace))}")
        self.context.add_init_script(SHELL_MODULE + "; null")
        self.context.set_default_timeout(30_000)
        self.open_tab()

    def open_tab(self):
        """The player goes on in a new tab."""
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error.stack or str(error)))
        self.page.on("console", self._on_console)
        self.page.on("request", self._on_request)
        self.page.on("response", self._on_response)
        return self.page

    def _on_console(self, message):
        # The browser itself reports each refusal and each lost connection.
        if message.type == "error" and not re.match("Failed to load resource|WebSocket connection", message.text):
            self.faults.append(message.text)

    def _on_request(self, request):
        if not request.url.startswith((self.url.removesuffix("#"), "data:", "blob:")):
            self.faults.append(f"asked another host for {request.url}")

    def _on_response(self, response):
        if response.status >= 400 and "/api/" not in response.url:
            self.faults.append(f"{response.status} for {response.url}")

    def start(self, game, seats=None, preset=None, **settings):
        """Sets a table from the home page. `settings` are options and aids, by the names of their controls.

        A first table has the library's rules and the person in the first seat, whatever set-up would offer.
        """
        page = self.page
        self.open_setup(game)
        if game not in self._started:
            self._started.add(game)
            entry = page.evaluate(ENTRY, game)
            if entry["person_seat"] and not seats:
                seats = sorted(self.seated(), key=lambda who: who != "person")
            if str(len(seats or self.seated())) in entry["table_presets"]:
                preset = preset or "default"
        if seats:
            self.set_seats(seats)
        if preset or settings:
            self.unfold()
        if preset == "contest":
            page.set_checked("[data-do=contest]", True)
        elif preset:
            page.check(f"[name=preset][value={preset}]")
        for name, value in settings.items():
            if isinstance(value, bool):
                page.set_checked(f"[name={name}]", value)
            elif isinstance(value, int):
                page.fill(f"[name={name}]", str(value))
                page.press(f"[name={name}]", "Tab")
            else:
                page.check(f"[name={name}][value='{value}']")
        self.press("start")
        page.wait_for_selector("main.table", timeout=PATIENCE_MS)
        return self

    def make_players(self, **faces):
        """The ids of new players, given as name=face. The first becomes the current one."""
        self.page.goto(self.url)
        self.page.wait_for_selector(".box")
        return self.page.evaluate(MAKE_PLAYERS, faces)

    def open_setup(self, game):
        self.page.goto(self.url)
        self.page.click(f".box[data-game={game}]")
        self.page.wait_for_selector("dialog.setup")
        return self

    def unfold(self):
        """Shows what set-up keeps folded away."""
        if (summary := self.page.locator("dialog.setup details:not([open]) > summary")).count():
            summary.click()

    def seated(self):
        """Who has each seat in set-up: `person`, `guest` or a bot's level."""
        return self.page.eval_on_selector_all(".seat-choices [data-seat]", "(all) => all.map((it) => it.dataset.who)")

    def open_seat(self, number):
        self.page.click(f".seat-choices [data-seat='{number}']")
        return self.page.locator("dialog.seat-picker")

    def pick_for_seat(self, number, selector):
        """Taps a seat's face in set-up, and then something that it offers."""
        picker = self.open_seat(number)
        picker.locator(selector).click()
        picker.wait_for(state="detached")

    def go_first(self, number):
        self.pick_for_seat(number, "[data-do=first]")

    def set_seats(self, seats):
        while len(self.seated()) < len(seats):
            self.press("add-seat")
        while (count := len(self.seated())) > len(seats):
            self.pick_for_seat(count - 1, "[data-do=remove-seat]")
        for number, who in enumerate(seats):
            if (wanted := self.seated())[number] != who:
                wanted[number] = who
                self.pick_for_seat(number, f"[data-who='{who}']")
                # A game may have moved a person who is left alone against bots.
                if (now := self.seated()) != wanted:
                    self.go_first((now.index("person") - wanted.index("person")) % len(seats))
        assert self.seated() == list(seats)

    def load(self, state, seats=None):
        """Opens a state's record in the grown-ups' corner, to start from a chosen moment. All are people by default."""
        record = state.record() | ({"table": {"seats": [{"who": who} for who in seats]}} if seats else {})
        self.page.goto(f"{self.url}/grown-ups")
        self.page.wait_for_selector("main.corner", timeout=PATIENCE_MS)
        upload = {"name": "game.json", "mimeType": "application/json", "buffer": json.dumps(record).encode()}
        self.page.set_input_files("input[name=record]", upload)
        self.page.wait_for_selector("main.table")
        return self

    def press(self, action):
        """Clicks one of the shell's buttons: in the top dialog if one is open, or in the drawer."""
        dialogs = self.page.locator("dialog[open]")
        if self.page.locator(f"dialog.setup details [data-do={action}]").count():
            self.unfold()
        if not dialogs.count() and self.page.locator(f"#drawer [data-do={action}]").count():
            self.open_drawer()
        (dialogs.last if dialogs.count() else self.page).locator(f"[data-do={action}]").first.click()

    def open_drawer(self):
        """Brings the top bar and the log into sight, on a screen where they are not."""
        button = self.page.locator("[data-do=drawer][aria-expanded=false]")
        if button.is_visible():
            button.click()

    @property
    def ply(self):
        return int(self.page.get_attribute("main.table", "data-ply"))

    @property
    def phase(self):
        """`turn`, `waiting`, `acting`, `curtain`, `looking`, `over` or `review`."""
        return self.page.get_attribute("main.table", "data-phase")

    def wait_for(self, *phases):
        selector = ", ".join(f"main[data-phase={phase}]" for phase in phases)
        return self.page.wait_for_selector(selector, timeout=PATIENCE_MS).get_attribute("data-phase")

    def next_turn(self):
        """Waits until someone at this screen can move, lifting the curtain if need be. False once the game is over."""
        while (phase := self.wait_for("turn", "curtain", "looking", "over")) in ("curtain", "looking"):
            self.press("lift" if phase == "curtain" else "hand-on")
        if phase == "turn" and self._reload_from is not None and self.ply >= self._reload_from:
            self._reload_from = None
            self.reload()
            return self.next_turn()
        assert phase == "turn" or self._reload_from is None, "the game ended before its reload"
        return phase == "turn"

    def reload(self):
        """Loads a table's page again, and finds every move that was shown."""
        ply = self.ply
        self.page.reload()
        self.wait_for("turn", "curtain", "looking", "over")
        assert self.ply >= ply

    def reload_on_the_way(self, ply=2):
        """Has `next_turn` reload the page once, at the first turn from that ply on."""
        self._reload_from = ply
        return self

    def snapshot(self):
        """The table as the server gives it to this browser. It comes as text, which Playwright carries far faster."""
        return json.loads(self.page.evaluate(SNAPSHOT))

    def expect_news(self, text):
        expect(self.page.locator(".banner .news")).to_contain_text(text)

    def expect_ending(self, text=""):
        expect(self.page.locator("dialog.ending")).to_be_visible()
        expect(self.page.locator("dialog.ending")).to_contain_text(text)

    def check_page(self, name=None):
        """No sideways scrolling and no serious finding of axe-core. With SCREENSHOTS set to a folder, a picture too."""
        page = self.page
        if name and os.environ.get("SCREENSHOTS"):
            page.wait_for_timeout(600)
            page.screenshot(path=Path(os.environ["SCREENSHOTS"]) / f"{name}.png")
        assert page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
        if not self._axe:
            return
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8") + "; null")
        violations = page.evaluate("axe.run({resultTypes: ['violations'], preload: false}).then((it) => it.violations)")
        assert [
            (found["id"], [(node["html"][:150], node["failureSummary"]) for node in found["nodes"][:3]])
            for found in violations
            if found["impact"] in ("serious", "critical")
        ] == []
