"""The board, for its owner."""

from typing import Any

from ludotheque.files.toml_files import toml_line
from ludotheque.games.delta.components.board_file import BOARD, board_in
from ludotheque.games.delta.rules.pieces import say
from ludotheque.games.delta.rules.river import Board, river_of
from ludotheque.kit import ComponentFiles, ComponentFormat, Settings, Text


def _export(board: Board, kind: str, language: str) -> bytes:
    def comment(key: str) -> str:
        return f"# {say(f'export.{key}').render(language)}"

    lines = [comment("title"), "", comment("planks"), toml_line("planks", board.planks)]
    for name, places in (("villages", board.villages), ("islets", board.islets)):
        lines += ["", comment(name), f"[{name}]", *(toml_line(*place) for place in places)]
    return "\n".join([*lines, ""]).encode()


def _summary(board: Board) -> Text:
    return say("component.board.summary", islets=len(board.islets), spans=len(river_of(board).ends))


def preview(settings: Settings) -> dict[str, Any]:
    river = river_of(settings["board"])
    places = {"points": river.points, "villages": river.villages, "islets": river.islets}
    return {"lengths": river.board.planks, **places, "spans": river.shortest}


FILES = ComponentFiles([ComponentFormat(BOARD, "board", board_in, ("toml",), _export, _summary)], preview)
