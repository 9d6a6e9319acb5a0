"""What release 0.1 stored and answered, and a server started as its users start one."""

import gzip
import json
import os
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


def assert_kept(name, found):
    """What is found now holds all that the same test found in the release. A set may have grown."""
    released = stored(f"{name}.json.gz")
    if isinstance(found, set):
        assert released and sorted(set(released) - found) == []
    else:
        assert released and losses(released, json.loads(json.dumps(found))) == []


def shape(value, place=""):
    """The path and type of each value in some JSON. Words that a client tests for are given in full."""
    if isinstance(value, dict):
        return {f"{place}: object"}.union(*(shape(item, f"{place}/{key}") for key, item in value.items()))
    if isinstance(value, list):
        return {f"{place}: array"}.union(*(shape(item, f"{place}[]") for item in value))
    if place.endswith(("/key", "/type", "/kind", "/error/code")):
        return {f"{place}: {value}"}
    return {f"{place}: {'number' if type(value) in (int, float) else type(value).__name__}"}


def install_ninth_game(folder):
    """The files of the release's guide, with the entry point that pip would write. Returns the package's folder."""
    guide = (STORED / "ninth-game.txt").read_text(encoding="utf-8")
    files = dict(re.findall(r"^`([\w./]+)`\n\n```\w+\n(.*?)```", guide, re.DOTALL | re.MULTILINE))
    files["sticks-1.0.dist-info/METADATA"] = "Metadata-Version: 2.1\nName: sticks\nVersion: 1.0\n"
    files["sticks-1.0.dist-info/entry_points.txt"] = "[ludotheque.games]\nsticks = sticks\n"
    write_files(folder, files)
    return folder / "sticks"


def add_option(package):
    """Sticks gains the option `most`: a player now takes two at most, where they took three."""
    rules = (package / "rules.py").read_text(encoding="utf-8")
    rules = rules.replace("15, 2, 40),", '15, 2, 40), Number("most", 2, 1, 3, older=3)')
    write_files(package, {"rules.py": rules.replace("[: pile.sticks]", '[: min(pile.sticks, self.settings["most"])]')})
    for texts in (package / "texts").iterdir():
        with texts.open("a", encoding="utf-8") as file:
            file.write('option.most = { label = "Maximum", help = "1, 2, 3" }\n')


def write_files(folder, files):
    for path, contents in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(contents, encoding="utf-8")


def finding(folder):
    """An environment in which Python also finds the packages of a folder."""
    paths = [str(folder), *filter(None, [os.environ.get("PYTHONPATH")])]
    return {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}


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
