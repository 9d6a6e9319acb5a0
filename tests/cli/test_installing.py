"""Installed away from the checkout, from a wheel and from a git URL, the command opens the table and a bot moves."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ludotheque.bench.server_process import ServerProcess
from tests.support.commands import attempt
from tests.support.games import GAMES
from tests.support.visitor import Visitor, reaches, receive

ROOT = Path(__file__).parents[2]
BIN = "Scripts" if os.name == "nt" else "bin"


def call(*command, **settings):
    subprocess.run(list(map(str, command)), check=True, capture_output=True, **settings)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a repository of its own, so that the test sees what has not been committed yet."""
    copy = tmp_path_factory.mktemp("repository")
    shutil.copytree(ROOT / "src", copy / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore", ".gitattributes"):
        shutil.copy(ROOT / name, copy)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], [*identity, "commit", "-m", "All"]):
        call("git", *arguments, cwd=copy)
    return copy


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    call(sys.executable, "-m", "venv", "--without-pip", folder)
    return folder / BIN


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_opens_the_table_and_its_bots_move(repository, environment, tmp_path, source, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    pip = [sys.executable, "-m", "pip", "--python", environment / "python"]
    requirement = f"git+{repository.as_uri()}"
    if source == "wheel":
        call(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, repository)
        requirement = next(tmp_path.glob("*.whl"))
    call(*pip, "uninstall", "--yes", "ludotheque")
    call(*pip, "install", "--no-compile", requirement)
    with ServerProcess(tmp_path / "data", command=[str(environment / "ludotheque")]) as server:
        visitor = Visitor(server.url)
        games = visitor.http.get("/api/games").json()["games"]
        assert [game["id"] for game in games] == GAMES
        for path in ("/", "/shell/main.js", "/shell/vendor/fredoka.woff2", "/api/texts/fr"):
            visitor.http.get(path).raise_for_status()
        for game in games:
            visitor.http.get(f"/games/{game['id']}/board/board.js").raise_for_status()
            table = visitor.create(game["id"], *["medium"] * game["default_players"])
            with visitor.listen(table) as socket:
                receive(socket, reaches(2))
            visitor.http.delete(f"/api/tables/{table}")
    assert server.log.read_text() == ""


def test_without_chromium_the_test_command_says_how_to_get_it_and_fails():
    settings = {"env": {**os.environ, "CHROMIUM": "no-such-browser"}, "cwd": ROOT, "capture_output": True, "text": True}
    done = subprocess.run([sys.executable, "-m", "tests.support.chromium"], check=False, **settings)
    assert done.returncode == 1 and "apt-get install chromium" in done.stderr


def test_the_version_is_printed():
    assert attempt("--version").stdout.startswith("ludotheque 0.")
