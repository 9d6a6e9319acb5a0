"""`ludotheque board`."""

from ludotheque.kit.commands import Commands
from ludotheque.kit.component_commands import commands_for

COMMANDS = Commands(groups={"board": commands_for("board", "your own Dragon Delta board (TOML)")})
