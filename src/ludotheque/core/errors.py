"""The errors that bad input raises."""

from ludotheque.core.words import Text


class Error(Exception):
    """Bad input. `str(error)` names the cause in English."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


class IllegalMove(Error):
    """A move that the rules forbid here and now."""


class MalformedMove(IllegalMove):
    """Something that is not a move of this game at all."""
