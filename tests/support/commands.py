"""The command line, as a user runs it."""

import subprocess
import sys

_SEEDING = "import random, secrets; secrets.randbits = lambda bits: random.Random(7).getrandbits(bits)"


def patched(script):
    """The command, in a process that first runs a script. Every table gets the same seed, so a failure recurs."""
    return [sys.executable, "-c", f"{_SEEDING}\n{script}\nfrom ludotheque.cli.main import main\nmain()"]


SEEDED = patched("")
SEED_7 = patched("secrets.randbits = lambda bits: 7")
"""For the tests that know what this seed deals."""


def attempt(*arguments, typed="", **settings):
    command = [sys.executable, "-m", "ludotheque", *map(str, arguments)]
    return subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", timeout=300, check=False, **settings
    )


def run(*arguments, **settings):
    """What a command that succeeds prints."""
    done = attempt(*arguments, **settings)
    assert done.returncode == 0, done.stderr
    return done.stdout


def complaint(*arguments, **settings):
    """The short message of a command that is given bad input."""
    done = attempt(*arguments, **settings)
    assert (done.returncode, done.stdout) == (2, ""), done.stderr
    assert "Traceback" not in done.stderr and len(done.stderr) < 700
    return done.stderr
