"""Your own deck, encounter table, board or cards: write the stand-in to a file, and check the file that you edited."""

from ludotheque.kit.components import Report, check, export

__all__ = ["Report", "check", "export"]
