"""Running the command line, and watching compiled code start in a process of its own."""

import json
import subprocess
import sys

from typer.testing import CliRunner

from ludotheque.cli.main import application

_COUNT_COMPILATIONS = """
import json, sys
from numba.core import event
with event.install_recorder("numba:run_pass") as passes:
    exec(sys.argv[1])
print(json.dumps([answer, len(passes.buffer)]))
"""


def command(*arguments):
    """Runs `ludotheque` in this process. An `Error` is raised, where the real command would print it."""
    return CliRunner().invoke(application(), list(map(str, arguments)), catch_exceptions=False)


def command_json(*arguments):
    return json.loads(command(*arguments, "--json").stdout)


def in_a_new_process(script):
    """The `answer` that a script sets, and whether Numba had to compile anything for it."""
    run = subprocess.run([sys.executable, "-c", _COUNT_COMPILATIONS, script], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    answer, passes = json.loads(run.stdout)
    return answer, passes > 0
