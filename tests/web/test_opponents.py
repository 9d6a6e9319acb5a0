"""Each level of the bots is a character."""

from importlib.resources import files

import pytest

from ludotheque.kit.levels import LADDER
from ludotheque.web.routes.pages import _sentences

NAMES = sorted({level.replace("+", "-") for level in (*LADDER, "beginner")})
PICTURES = files("ludotheque.web") / "shell" / "pictures"


@pytest.mark.parametrize("language", ["en", "fr"])
def test_each_level_has_its_own_short_name_which_needs_no_elision(language):
    names = {_sentences(language)[f"web.opponent.{name}"] for name in NAMES}
    assert len(names) == len(NAMES)
    assert [name for name in names if len(name) > 7 or name[0] in "AEÉIOUYH"] == []


def test_each_level_has_its_own_picture_which_is_no_players_face():
    faces = {path.read_bytes() for path in PICTURES.iterdir() if path.name.startswith("face-")}
    assert len({(PICTURES / f"{name}.svg").read_bytes() for name in NAMES} - faces) == len(NAMES)
