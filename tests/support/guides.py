"""The guides' files and commands, as a reader would copy them."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def guide(name):
    return (ROOT / "docs" / "guides" / f"{name}.md").read_text(encoding="utf-8")


def copy_files(name, folder):
    """A file is a block of code under a line that holds only its name. Sentences are added to those that are there."""
    for path, contents in re.findall(r"^`([\w./]+)`\n\n```\w+\n(.*?)```", guide(name), re.DOTALL | re.MULTILINE):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        with (folder / path).open("a" if "/texts/" in path else "w", encoding="utf-8") as file:
            file.write(contents)


def arguments(name, start):
    """What follows `start` in the guide's command that begins so."""
    return shlex.split(re.search(rf"^{re.escape(start)} (.*)$", guide(name), re.MULTILINE)[1])


def python(*arguments, **settings):
    done = subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, text=True, **settings)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def with_path(folder):
    return {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))}
