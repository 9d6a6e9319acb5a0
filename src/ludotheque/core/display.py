"""Printing, and showing in a notebook. The core knows no presenter, so each `Game` is given its `Display`."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ludotheque.core.state import View


@dataclass(frozen=True)
class Display:
    """How a game's views are drawn. This one lists their fields."""

    def text(self, view: "View") -> str:
        return "\n".join(f"{name}: {value!r}" for name, value in view.seen._asdict().items())

    def svg(self, view: "View") -> str | None:
        return None


PLAIN = Display()


class Displayed:
    """What shows itself as a view."""

    __slots__ = ()

    @abstractmethod
    def _shown(self) -> "View": ...

    def __str__(self) -> str:
        view = self._shown()
        return f"{self!r}\n{view.game._display.text(view)}"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_svg_(self) -> str | None:
        view = self._shown()
        return view.game._display.svg(view)
