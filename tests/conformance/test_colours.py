"""Each game's colours are defined once."""

import re
from xml.etree.ElementTree import fromstring

import pytest

import ludotheque
from ludotheque.kit.registry import colours_of, folder_path, folders

BUILT_IN = [name for name, package in folders().items() if package.startswith("ludotheque.games.")]
WITH_COLOURS = [name for name in BUILT_IN if (folder_path(name) / "board" / "colours.css").is_file()]


def source(folder, suffix):
    paths = folder_path(folder).rglob(f"*.{suffix}")
    return "\n".join(path.read_text(encoding="utf-8") for path in paths if path.name != "colours.css")


def stated(folder, suffix):
    """The opaque colours that are written out in files of one kind."""
    return set(re.findall(r"#[0-9a-f]{6}\b", source(folder, suffix).lower()))


def fills(view, tag):
    return [shape.get("fill") for shape in fromstring(view._repr_svg_()).findall(f".//{{*}}{tag}")]


@pytest.mark.parametrize("folder", BUILT_IN)
def test_python_states_no_colour_and_scripts_repeat_none_of_the_stylesheets(folder):
    assert stated(folder, "py") == set()
    assert stated(folder, "js") & stated(folder, "css") == set()


@pytest.mark.parametrize("folder", WITH_COLOURS)
def test_a_shared_colour_is_defined_once_and_read_by_a_name_that_exists(folder):
    colours = colours_of(folder)
    stylesheet = (folder_path(folder) / "board" / "colours.css").read_text(encoding="utf-8")
    assert len(set(colours.values())) == len(re.findall(r"^ *--", stylesheet, re.MULTILINE)) > 0
    assert set(colours.values()) & (stated(folder, "js") | stated(folder, "css")) == set()
    read = set(re.findall(rf"var\(--{folder}-([\w-]+)\)", source(folder, "js") + source(folder, "css")))
    assert read and read <= set(colours)


def test_deltas_sketch_has_the_yellow_of_its_board():
    assert colours_of("delta")["yellow"] == "#fbc926"
    assert "#fbc926" in fills(ludotheque.load("delta").start(seed=1).view(0), "rect")


def test_drakonias_sketch_colours_a_hero_by_its_people_as_the_board_does():
    state = ludotheque.load("drakonia", players=2, peoples=["yellow", "red"]).start(seed=1)
    for _ in range(20):
        state = state.play(state.moves(state.to_move[0])[0], state.to_move[0])
    colours = colours_of("drakonia")
    assert set(fills(state.view(0), "rect")) & set(colours.values()) == {colours["yellow"], colours["red"]}
