"""Printing, and showing in a notebook. The core knows no presenter, so the package plugs one in as it is imported."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

if TYPE_CHECKING:
    from ludotheque.core.state import View


class Display(Protocol):
    def text(self, view: "View") -> str: ...

    def svg(self, view: "View") -> str | None: ...


class Displayed:
    """What shows itself as a view."""

    __slots__ = ()
    _display: ClassVar[Display]

    @abstractmethod
    def _shown(self) -> "View": ...

    def __str__(self) -> str:
        return f"{self!r}\n{self._display.text(self._shown())}"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_svg_(self) -> str | None:
        return self._display.svg(self._shown())
