"""Checking that a table's page fits every screen. `misfits.js` does the measuring."""

import os
from pathlib import Path

SCREENS = {
    (360, 640): (352, 456),
    (390, 664): (382, 480),
    (844, 340): (620, 332),
    (768, 950): (752, 740),
    (1024, 690): (740, 670),
    (1280, 800): (940, 770),
}
"""What real browsers leave of each screen, and the least room that a board gets there."""
_SCRIPT = Path(__file__).with_name("misfits.js").read_text(encoding="utf-8").partition("export default ")[2]


def misfits(page):
    return page.evaluate(_SCRIPT)


def each_screen(page):
    """Resizes a page to each screen in turn, and then back."""
    before = page.viewport_size
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        yield width, height
    page.set_viewport_size(before)


def check_fit(player, name):
    """Nothing scrolls, or is hidden, tiny or cut off, on any screen. With SCREENSHOTS set to a folder, pictures too."""
    page, faults = player.page, []
    for width, height in each_screen(page):
        faults += [f"{width}x{height}: {fault}" for fault in misfits(page)]
        if os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(os.environ["SCREENSHOTS"]) / f"fit-{name}-{width}x{height}.png")
    assert not faults, "\n".join(faults)
