"""`scripts/run.py`, and the files that start it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from scripts import run

ROOT = Path(__file__).parents[1]
NO_BUILD = "ERROR: No matching distribution found for numba<0.63,>=0.62"
OFFLINE = f"WARNING: Retrying after connection broken by 'NewConnectionError(...)'\n{NO_BUILD}"


@pytest.fixture
def clone(tmp_path, monkeypatch):
    root = tmp_path / "Ma Ludothèque"
    (root / "src").mkdir(parents=True)
    (root / "src" / "found_me.py").touch()
    for name in ("pyproject.toml", "requirements-test.txt"):
        (root / name).touch()
    monkeypatch.setattr(run, "PYTHON", root / run.PYTHON.relative_to(run.ROOT))
    monkeypatch.setattr(run, "VENV", root / ".venv")
    monkeypatch.setattr(run, "ROOT", root)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    return root


@pytest.fixture
def computer(clone, monkeypatch):
    """Simulates the Pythons of a computer. Each is given with what pip says in its `.venv`: nothing if it succeeds."""

    def simulate(errors, venv=None):
        def call(command, **_):
            made_by = run.VENV / "made-by"
            inside = command[0] == str(run.PYTHON) or command[0] == run.PYTHON
            error = errors.get(made_by.read_text() if inside and made_by.exists() else command[0], "not found")
            if "venv" in command:
                make(command[0])
            failed = bool(error) if "install" in command else error == "not found"
            return subprocess.CompletedProcess(command, int(failed), "", error)

        def make(python):
            run.VENV.mkdir(exist_ok=True)
            (run.VENV / "made-by").write_text(python)

        if venv:
            make(venv)
        monkeypatch.setattr(run, "pythons", lambda: [["3.14"], ["3.13"], ["3.12"]])
        monkeypatch.setattr(run.subprocess, "run", call)
        return run.VENV / "made-by"

    return simulate


@pytest.mark.parametrize("venv", [None, "3.14"])
def test_another_python_takes_over_from_one_that_cannot_install_the_package(computer, venv):
    made_by = computer({"3.14": NO_BUILD, "3.12": ""}, venv)
    run.install("table")
    assert made_by.read_text() == "3.12" and (run.VENV / "table.stamp").exists()


def test_if_no_python_can_the_message_says_so_and_no_venv_is_kept(computer):
    computer({"3.14": NO_BUILD})
    with pytest.raises(SystemExit, match=r"cannot be installed with Python .* Install Python 3\.13") as stop:
        run.install("table")
    assert "internet" not in str(stop.value) and not run.VENV.exists()


@pytest.mark.parametrize(("error", "message"), [(OFFLINE, "needs the internet"), ("No space left", "reason above")])
def test_another_failure_is_named_and_keeps_the_venv(computer, capsys, error, message):
    made_by = computer({"3.14": "", "3.13": error}, "3.13")
    with pytest.raises(SystemExit, match=message):
        run.install("table")
    assert made_by.read_text() == "3.13" and error in capsys.readouterr().err


def test_the_source_is_found_by_a_path_without_accents_and_even_if_that_is_skipped(clone, monkeypatch):
    def finds_the_source():
        return run.succeeds(run.PYTHON, "-c", "import found_me", quietly=True)

    subprocess.run([sys.executable, "-m", "venv", "--without-pip", run.VENV], check=True)
    file = next(run.VENV.glob("**/site-packages")) / "_editable_impl_ludotheque.pth"
    # As Windows reads it.
    file.write_text(str(clone / "src").encode().decode("cp1252"), encoding="utf-8")
    assert not finds_the_source()
    run.make_source_path_relative()
    assert file.read_bytes().isascii() and finds_the_source()

    file.unlink()
    assert not finds_the_source()
    monkeypatch.setenv("PYTHONPATH", "")
    monkeypatch.setattr(os, "execv", lambda *_: None)
    with pytest.raises(SystemExit) as stop:
        run.become("-c", "import found_me")
    assert stop.value.code == 0


@pytest.mark.skipif(os.name == "nt", reason="the launcher of a Mac")
@pytest.mark.parametrize(("status", "printed"), [(0, "ran\n"), (3, "ran\nPress Enter to close this window. ")])
def test_the_double_clicked_launcher_keeps_its_window_open_on_failure(clone, status, printed):
    shutil.copy(ROOT / "run.command", clone)
    (clone / "run").write_text(f"#!/bin/sh\necho ran\nexit {status}\n")
    (clone / "run").chmod(0o755)
    done = subprocess.run([clone / "run.command"], input="\n", capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (status, printed)


@pytest.mark.parametrize(
    ("arguments", "needed"),
    [
        ([], True),
        (["--all", "-q"], True),
        (["tests"], True),
        (["tests/core", "tests/browser/test_ark.py::test_it"], True),
        (["tests/games/jungle/test_jungle_rules.py::test_it", "-k", "rat"], False),
        (["tests/conformance"], False),
    ],
)
def test_only_browser_tests_need_chromium(arguments, needed):
    assert run.needs_browser(arguments) is needed
