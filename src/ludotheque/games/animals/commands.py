"""`ludotheque deck` and `ludotheque encounters`."""

from ludotheque.games.animals.printing.command import print_deck
from ludotheque.kit.commands import Commands
from ludotheque.kit.component_commands import commands_for

_GROUPS = {
    "deck": commands_for("deck", "your own animal cards (CSV or xlsx)"),
    "encounters": commands_for("encounters", "your own encounter table (CSV or xlsx)"),
}
_GROUPS["deck"].command("print")(print_deck)
COMMANDS = Commands(groups=_GROUPS)
