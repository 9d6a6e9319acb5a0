"""`python -m tests.support.chromium` installs Chromium if need be, or says how to."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import sync_playwright

from ludotheque.bench.chromium import NAMES, find

ADVICE = """The browser tests need Chromium, and it could not be found or installed.
Install it with your system's package manager (on Debian: sudo apt-get install chromium),
or with: python -m playwright install --with-deps chromium
If it is installed somewhere unusual, set CHROMIUM to its path."""


def installers():
    if shutil.which("apt-get") and os.geteuid() == 0:
        for package in NAMES[:2]:
            yield [
                ["apt-get", "update", "-qq"],
                ["apt-get", "install", "-y", "-qq", "--no-install-recommends", package],
            ]
    yield [[sys.executable, "-m", "playwright", "install", "chromium"]]


def main():
    with sync_playwright() as playwright:
        for commands in () if os.environ.get("CHROMIUM") else installers():
            if not find(playwright):
                for command in commands:
                    subprocess.run(command, check=False, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})
        if not find(playwright):
            sys.exit(ADVICE)


if __name__ == "__main__":
    main()
