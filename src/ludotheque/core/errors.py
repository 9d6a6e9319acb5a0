"""The errors that bad input raises."""

from collections.abc import Iterable

from ludotheque.core.sentences import Text, say


class Error(Exception):
    """Bad input. `str(error)` names the cause in English: each of a file's `faults` on a line of its own."""

    def __init__(self, text: Text, *others: Text) -> None:
        super().__init__(text, *others)
        self.faults = (text, *others)
        self.text = say("faults.first", count=len(self.faults), fault=text) if others else text

    def render(self, language: str) -> str:
        heading = [say("faults.all", count=len(self.faults))] if len(self.faults) > 1 else []
        return "\n".join(text.render(language) for text in (*heading, *self.faults))

    def __str__(self) -> str:
        return self.render("en")


class IllegalMove(Error):
    """A move that the rules forbid here and now."""


class MalformedMove(IllegalMove):
    """Something that is not a move of this game at all."""


def refuse_any(faults: Iterable[Text]) -> None:
    """Raises all the faults as one `Error`, if there are any."""
    if found := list(faults):
        raise Error(*found)
