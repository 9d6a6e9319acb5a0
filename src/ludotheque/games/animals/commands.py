"""`ludotheque deck` and `ludotheque encounters`."""

from ludotheque.games.animals.printing.command import print_deck
from ludotheque.games.box_commands import commands_for

GROUPS = {
    "deck": commands_for("deck", "your own animal cards (CSV or xlsx)"),
    "encounters": commands_for("encounters", "your own encounter table (CSV or xlsx)"),
}
GROUPS["deck"].command("print")(print_deck)
