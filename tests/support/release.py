"""What release 0.1 stored and answered, and a server started as its users start one."""

import gzip
import json
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.support.visitor import Visitor

STORED = Path(__file__).parents[1] / "fixtures" / "release-0.1"


def stored(name):
    """A stored JSON file. The long ones are compressed."""
    contents = (STORED / name).read_bytes()
    return json.loads(gzip.decompress(contents) if name.endswith(".gz") else contents)


def losses(old, new, place=""):
    """Where `new` gives less than `old`, or something else. It may add keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        missing = [f"{place}/{key} is missing" for key in old if key not in new]
        return missing + [loss for key in old if key in new for loss in losses(old[key], new[key], f"{place}/{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [loss for index, item in enumerate(old) for loss in losses(item, new[index], f"{place}/{index}")]
    return [] if (type(old), old) == (type(new), new) else [f"{place} was {old!r:.200} and is {new!r:.200}"]


@contextmanager
def serving(data, *flags, **settings):
    """The address of `ludotheque serve` on a data folder, for the length of a `with` block."""
    rates = "--limit", "visitor_rate=1000000", "--limit", "address_rate=1000000"
    command = [sys.executable, "-m", "ludotheque", "serve", "--no-browser", "--port", "0", "--data", data, *rates]
    with subprocess.Popen([*command, *flags], stdout=subprocess.PIPE, encoding="utf-8", **settings) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0]
        finally:
            process.terminate()


def returning(url, token):
    """A visitor who comes back with the token that they were given."""
    visitor = Visitor(url)
    visitor.token, visitor.http.headers["authorization"] = token, f"Bearer {token}"
    return visitor
