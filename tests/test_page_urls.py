"""The page works under any path and without a server, because only two of its modules know where they are."""

import re
from pathlib import Path

import pytest

import ludotheque

SOURCE = Path(ludotheque.__file__).parent
PAGE = [
    path
    for folder in (SOURCE / "web/shell", *SOURCE.glob("games/*/board"))
    for path in folder.rglob("*")
    if path.suffix in (".js", ".css", ".html") and "vendor" not in path.parts
]
RULES = {
    "a file's address is relative": (r"""(from |import ?\(?|url\(|URL\(|src ?= ?(\$\{)?)["'`]?(/[\w$]|https?:)""", ()),
    "a link holds pageUrl()": (r"""href ?[=:] ?(\$\{)?["'`](/|#/|https?:)""", ()),
    "the app is reached through the transport": (
        r"""["'`]/api\b|(?<![.#\w])(?<!async )fetch\(|new (WebSocket|XMLHttpRequest|EventSource)""",
        ("transport.js", "pocket/"),
    ),
    "the address is read and changed in navigation.js": (
        r"\blocation\.(?!reload)\w|\bhistory\.(push|replace)State",
        ("navigation.js", "transport.js", "pocket/"),
    ),
}


@pytest.mark.parametrize("rule", RULES)
def test_the_page_assumes_no_server_and_no_path(rule):
    pattern, exempt = RULES[rule]
    broken = [
        f"{path.relative_to(SOURCE)}:{number}"
        for path in PAGE
        if not any(f"web/shell/{name}" in path.as_posix() for name in exempt)
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if re.search(pattern, line)
    ]
    assert len(PAGE) > 100
    assert broken == []


@pytest.mark.parametrize(
    "line",
    [
        'import { html } from "/shell/kit.js";',
        "await import(`/games/${id}/board/board.js`);",
        'background: url("/shell/pictures/no.svg");',
        '<img src="https://example.org/a.png">',
        '<a href="/table/${id}">',
        "<a href=${`/table/${id}`}>",
        "await fetch(address);",
        "location.pathname",
    ],
)
def test_a_line_that_assumes_them_is_found(line):
    assert any(re.search(pattern, line) for pattern, _ in RULES.values())
