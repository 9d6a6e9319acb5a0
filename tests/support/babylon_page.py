"""Playing Babylon in the browser."""

import ludotheque


def tap(player, move):
    for place in move.split("-"):
        player.page.click(f"[data-place='{place}']")


def best_move(player):
    snapshot = player.snapshot()
    stacks = " ".join(tiles or "-" for tiles in snapshot["frame"]["scene"]["stacks"])
    state = ludotheque.load("babylon", **snapshot["table"]["options"]).position(stacks)
    return str(ludotheque.bot("hard", seed=1).choose(state.view(state.to_move[0])))
