"""Playing Dragon Delta by clicking. A bot chooses the clicks, from what the server tells this browser."""

import ludotheque
from ludotheque.games.delta.rules.facts import Seen
from ludotheque.games.delta.rules.pieces import Plank

QUICK = {}


def state_on_screen(player, rng):
    """The seat that has the device, and a state that agrees with its scene."""
    seat, snapshot = int(player.page.get_attribute(".delta", "data-viewer")), player.snapshot()
    scene = snapshot["frame"]["views"][str(seat)]["scene"]
    seen = Seen(
        frozenset(scene["stones"]),
        frozenset((span, Plank(**plank)) for span, plank in scene["planks"].items()),
        tuple(scene["pawns"]),
        tuple(tuple(Plank(**plank) for plank in reserve) for reserve in scene["reserves"]),
        scene["round"],
        scene["oya"],
        tuple(map(tuple, scene["programmes"])),
        scene["slot"],
        scene["actor"],
        scene["second_half"],
    )
    game = ludotheque.load("delta", **snapshot["table"]["options"])
    return seat, ludotheque.State(game, game.rules.sample(seen, seat, rng), None)


def lay(player, cards):
    for card in cards:
        player.page.click(f"[data-card={card}]")
    player.page.click("[data-do=confirm][aria-disabled=false]")


def take_turn(player, rng):
    page = player.page
    seat, state = state_on_screen(player, rng)
    adviser = ludotheque.bot("medium", seed=rng.getrandbits(32))
    if not state.view(seat).slot:
        cards = []
        while len(state.view(seat).programmes[seat]) < 4:
            move = adviser.choose(state.view(seat))
            cards.append(move.target)
            state = state.play(move, seat)
        lay(player, [*cards, adviser.choose(state.view(seat)).target])
        page.wait_for_selector(f".delta[data-viewer='{seat}'] .planner .slot .delta-card", state="detached")
        return
    move, ply = adviser.choose(state.view(seat)), player.ply
    # The last plank of a reserve is already in hand, and the only gap is already picked.
    if len({other.size for other in state.moves()}) > 1:
        page.click(f"[data-size='{move.size}']")
    if len({other.target for other in state.moves()}) > 1:
        page.click(f"[data-place='{move.target}']")
    if page.locator("dialog.question").count():
        player.press("yes")
    page.wait_for_selector(f"main:not([data-ply='{ply}'])")
