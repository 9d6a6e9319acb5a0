"""The pocket edition in Chromium, at a phone's size: its first download, later starts, taps and bots."""

import gzip
import json
import random
import shutil
import statistics
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, NamedTuple

from ludotheque.bench import chromium
from ludotheque.bench.file_server import FileServer
from ludotheque.core.errors import Error
from ludotheque.kit.benchmarks import Measurement, benchmarks_of
from ludotheque.lab import say

if TYPE_CHECKING:
    from playwright.sync_api import Page

DOWNLOAD_MB, HOME_SECONDS, START_RATIO, TAP_MS, BOT_SECONDS = 12, 1, 1.5, 100, 2
TAPS, BOT_WATCH_SECONDS = 25, 15
_PROBES = Path(__file__).with_name("pocket_probes.js")
_BARE = {
    "index.html": "<!doctype html><title>Bare Pyodide</title>",
    "worker.js": 'import { loadPyodide } from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1"));',
}


class _Device(NamedTuple):
    """A browser's profile that has visited the site once."""

    launch: Callable[[], AbstractContextManager["Page"]]
    server: FileServer
    games: list[dict[str, Any]]


@contextmanager
def _device() -> Iterator[_Device]:
    if not find_spec("playwright"):
        raise Error(say("bench.no_browser"))
    from playwright.sync_api import sync_playwright

    from ludotheque.pocket.site.build import build_site

    with TemporaryDirectory() as temporary, ExitStack() as stack:
        site, profile = Path(temporary, "site"), Path(temporary, "profile")
        # Before Playwright takes this thread's event loop. PDFs are fetched on demand, and so count in no figure.
        build_site(site, pdfs=False)
        playwright = stack.enter_context(sync_playwright())
        if not (program := chromium.find(playwright)):
            raise Error(say("bench.no_browser"))

        @contextmanager
        def launch() -> Iterator["Page"]:
            with playwright.chromium.launch_persistent_context(
                profile, executable_path=program, args=chromium.FLAGS, viewport={"width": 390, "height": 664}
            ) as context:
                context.set_default_timeout(120_000)
                context.add_init_script(path=_PROBES)
                yield context.pages[0]

        with FileServer(site) as server:
            with launch() as page:
                page.goto(server.url)
                page.wait_for_selector("html[data-offline=ready][data-app=ready]")
            yield _Device(launch, server, json.loads((site / "api/games.json").read_bytes())["games"])


def start(quick: bool) -> Iterator[Measurement]:
    with _device() as device:
        yield _download(device.server)
        with FileServer(_bare_pyodide(device.server.folder.with_name("bare"))) as bare_server:
            _bare_start(device, bare_server.url)
            bare, starts = [], {}
            for number, game in enumerate(device.games[: 1 if quick else None]):
                if number % 2 == 0:
                    bare.append(_bare_start(device, bare_server.url))
                with device.launch() as page:
                    page.goto(device.server.url, wait_until="commit")
                    starts[game["id"]] = page.evaluate("(game) => probes.firstMove(game)", game["id"])
    homes, moves = zip(*starts.values(), strict=True)
    home, move, pyodide = map(statistics.median, (homes, moves, bare))
    note = f"slowest {max(homes):.2f} s"
    yield Measurement("The home page can be tapped", home, "s", f"{HOME_SECONDS} s", home <= HOME_SECONDS, note)
    yield Measurement("Bare Pyodide has started", pyodide, "s")
    note = ", ".join(f"{game_id} {seconds:.1f}" for game_id, (_, seconds) in starts.items())
    yield Measurement("A first move can be played", move, "s", note=note)
    ratio = move / pyodide
    yield Measurement("The same, over bare Pyodide", ratio, "times", f"{START_RATIO}", ratio <= START_RATIO)


def _download(server: FileServer) -> Measurement:
    files = {server.folder / (name or "index.html") for name in server.served}
    size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6
    note = f"{len(files)} files, {sum(path.stat().st_size for path in files) / 1e6:.1f} MB as stored"
    return Measurement("First download, by gzip", size, "MB", f"{DOWNLOAD_MB} MB", size <= DOWNLOAD_MB, note)


def _bare_pyodide(folder: Path) -> Path:
    from ludotheque.pocket.site.downloads import pyodide_folder

    shutil.copytree(pyodide_folder(), folder)
    for name, text in _BARE.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def _bare_start(device: _Device, url: str) -> float:
    with device.launch() as page:
        page.goto(url, wait_until="commit")
        return float(page.evaluate("probes.bareStart()"))


def play(quick: bool) -> Iterator[Measurement]:
    with _device() as device, device.launch() as page:
        page.goto(device.server.url)
        games = device.games[: 2 if quick else None]
        taps = {game["id"]: _taps(page, game["id"], 3 if quick else TAPS) for game in games}
        every = [time for times in taps.values() for time in times]
        slow = statistics.quantiles(every, n=20, method="inclusive")[-1]
        medians = ", ".join(f"{name} {statistics.median(times):.0f}" for name, times in taps.items() if times)
        note = f"{len(every)} moves; medians: {medians}"
        yield Measurement("From a tap to the move, 95th percentile", slow, "ms", f"{TAP_MS} ms", slow <= TAP_MS, note)
        page.evaluate("probes.goHome()")
        for game in games:
            if game["choices"]:
                yield from _decisions(page, game)


def _decisions(page: "Page", game: dict[str, Any]) -> Iterator[Measurement]:
    """The top rung in every seat, for two and at a full table: a bot may think another way against one rival."""
    rung = game["ladder"][-1]
    for players in sorted({2, game["players"][-1]} & {*game["players"]} - {1}):
        table = {"game": game["id"], "seats": [{"who": rung}] * players}
        times = page.evaluate("(it) => probes.decisions(...it)", [table, BOT_WATCH_SECONDS])
        name, most = f"Longest decision of {game['id']}'s {rung}, {players} players", max(times)
        note = f"median {statistics.median(times):.2f} s of {len(times)}"
        yield Measurement(name, most, "s", f"{BOT_SECONDS} s", most <= BOT_SECONDS, note)


def _taps(page: "Page", game_id: str, count: int) -> list[float]:
    """Milliseconds for each of some random moves, against the opponent that set-up first offers."""
    selectors, rng, times = benchmarks_of(game_id).taps, random.Random(0), list[float]()
    while selectors and len(times) < count:
        page.evaluate("probes.goHome()")
        page.evaluate("(game) => probes.firstMove(game)", game_id)
        while len(times) < count and (moves := page.evaluate("probes.nextMoves()")):
            ply = page.get_attribute("main", "data-ply")
            for selector in selectors(rng.choice(moves)):
                page.click(f"#board {selector}")
            page.wait_for_selector(f"main:not([data-ply='{ply}']), dialog.question", timeout=10_000)
            if page.is_visible("dialog.question"):
                page.wait_for_timeout(600)
                page.click("[data-do=yes]")
            times.append(page.evaluate("probes.shown"))
    return times
