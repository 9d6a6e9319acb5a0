"""The base of each game's view type, which tells editors and type checkers what a view holds."""

from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from ludotheque.core.state import View

Move = TypeVar("Move")


class _ViewsOfOneGame(type):
    game_id: str

    def __instancecheck__(cls, view: object) -> bool:
        return isinstance(view, View) and view.game.id == cls.game_id


class TypedView(View, Generic[Move], metaclass=_ViewsOfOneGame):
    """A subclass annotates the fields of its game's `Seen`.

    Play never loads it and makes plain views, but `isinstance` is true of those of its game.
    """

    __slots__ = ()
    game_id: ClassVar[str]

    if TYPE_CHECKING:
        # A plain view may have any field. This one has only those that it declares.
        __getattr__: ClassVar[None]  # type: ignore[assignment, misc]

        def moves(self) -> tuple[Move, ...]:
            """This seat's legal moves. `in` finds a move as itself or by its notation."""
