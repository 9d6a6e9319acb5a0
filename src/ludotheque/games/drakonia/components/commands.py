"""`ludotheque components`."""

from ludotheque.kit.commands import Commands
from ludotheque.kit.component_commands import commands_for

COMMANDS = Commands(groups={"components": commands_for("components", "your own Drakonia components (TOML)")})
