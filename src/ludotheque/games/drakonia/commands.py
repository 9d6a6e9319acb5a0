"""`ludotheque components`."""

from ludotheque.games.box_commands import commands_for

GROUPS = {"components": commands_for("components", "your own Drakonia components (TOML)")}
