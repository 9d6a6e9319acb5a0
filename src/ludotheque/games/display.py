"""How states and views print and draw themselves: with their game's presenter and sketch, if it has them."""

from ludotheque.core.state import View
from ludotheque.games.discovery import part


def text(view: View) -> str:
    if part(view.game.id, "presenter") is None:
        return "\n".join(f"{name}: {value!r}" for name, value in view.seen._asdict().items())
    from ludotheque.games.presenter import presenter_of

    return presenter_of(view.game).draw(view, "en")


def svg(view: View) -> str | None:
    module = part(view.game.id, "sketch")
    return module.sketch(view).svg() if module else None
