"""Finding Chromium, for benchmarks and tests."""

import os
import shutil
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Playwright

# The headless shell takes a fraction of the whole browser's processor time.
NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
FLAGS = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-gpu",
    "--no-proxy-server",
]


def find(playwright: "Playwright") -> str | None:
    named = os.environ.get("CHROMIUM")
    candidates = [
        *map(shutil.which, [named] if named else NAMES),
        None if named else playwright.chromium.executable_path,
    ]
    return next((path for path in candidates if path and Path(path).is_file()), None)
