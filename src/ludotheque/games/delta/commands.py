"""`ludotheque board`."""

from ludotheque.games.box_commands import commands_for

GROUPS = {"board": commands_for("board", "your own Dragon Delta board (TOML)")}
