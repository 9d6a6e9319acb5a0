"""The Python of the guides passes mypy, which refuses a misspelt field. One run checks it all."""

import os
import re
import subprocess
import sys

from tests.support.guides import ROOT, copy_files

PAGES = ("README.md", "docs/library.md", "docs/arena.md")
WITHOUT_PYTORCH = """\
[mypy]
[mypy-sb3_contrib.*,stable_baselines3.*,torch.*]
ignore_missing_imports = True
"""
MISTAKES = """\
import ludotheque
from ludotheque.games.jungle.types import JungleView, Move
from ludotheque.games.rummy.types import RummyView, cards_of

def jungle(view: JungleView) -> Move:
    view.board.upper(), view.moves()[0].origin + 1, ludotheque.bot("easy").choose(view)
    view.bord  # attr-defined
    view.moves()[0].orign  # attr-defined
    view.board + 1  # operator
    return view.moves()[0]

def rummy(view: RummyView, plain: ludotheque.View) -> None:
    cards_of(view.game)[view.hand[0]].powr  # attr-defined
    plain.anything
    assert isinstance(plain, JungleView)
    plain.hand  # attr-defined
"""


def errors_in(folder):
    """Each as its file, line, message and code. The second game guide replaces a file of the first."""
    for page in sorted((ROOT / "docs" / "guides").glob("*.md"), key=lambda page: page.stem == "game-parts"):
        copy_files(page.stem, folder)
    for place, page in enumerate(PAGES):
        text = (ROOT / page).read_text(encoding="utf-8")
        for number, code in enumerate(re.findall(r"```python\n(.*?)```", text, re.DOTALL)):
            (folder / f"page_{place}_{number}.py").write_text(code, encoding="utf-8")
    (folder / "mistakes.py").write_text(MISTAKES)
    assert {"mybots.py", "train.py", "rules.py", "page_1_1.py"} <= {path.name for path in folder.rglob("*.py")}
    (folder / "mypy.ini").write_text(WITHOUT_PYTORCH)
    flags = ["--check-untyped-defs", "--follow-imports=silent", f"--cache-dir={ROOT / '.mypy_cache' / 'guides'}"]
    done = subprocess.run(
        [sys.executable, "-m", "mypy", "--config-file=mypy.ini", *flags, "."],
        cwd=folder,
        env={**os.environ, "MYPYPATH": str(ROOT / "src")},
        capture_output=True,
        text=True,
    )
    assert "checked" in done.stdout, done.stdout + done.stderr
    return re.findall(r"^(\S+):(\d+): error: (.*?)  \[([\w-]+)\]$", done.stdout, re.MULTILINE)


def test_the_guides_pass_and_each_mistake_is_refused(tmp_path):
    errors = errors_in(tmp_path)
    assert [error for error in errors if error[0] != "mistakes.py"] == []
    lines = enumerate(MISTAKES.splitlines(), 1)
    marked = [(str(number), line.partition("# ")[2]) for number, line in lines if "# " in line]
    assert [(line, code) for _, line, _, code in errors] == marked
