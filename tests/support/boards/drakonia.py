"""Playing the Road to Drakonia by clicks."""

import ludotheque
from ludotheque.kit.registry import presenter_of

QUICK = {"preset": "short", "rounds": 40}


def tap(player, move):
    """Makes one move as a person would, once the board offers it."""
    page, (verb, *names) = player.page, str(move).split()
    if verb in ("with", "advance", "wound", "push", "heal", "forward", "back"):
        page.click(f"[data-hero={names[0]}].target")
        return
    if verb in ("retreat", "hide", "unhide", "retire"):
        page.click(f"[data-hero={names[0]}].can")
    elif verb == "exchange":
        page.click("[data-do=exchange].can")
    page.locator(f"[data-move='{move}'].can").first.click()


def state_on_screen(player):
    """The start of the awaited seat's turn, as far as its own scene tells."""
    snapshot = player.snapshot()
    (seat,) = snapshot["frame"]["to_move"]
    scene, game = (
        snapshot["frame"]["views"][str(seat)]["scene"],
        ludotheque.load("drakonia", **snapshot["table"]["options"]),
    )
    letter, wards = "abcdef"[seat], {one["mage"]: f" hides {one['id']}" for one in scene["heroes"]}
    clauses = [
        f"{one['id']} {one['class']} {one['space']}{' wounded' * one['wounded']}{wards.get(one['id'], '')}"
        for one in scene["heroes"]
    ]
    for klass, count in game.components["components"]["peoples"][game.options["peoples"][seat]].items():
        out = sum((one["seat"], one["class"]) == (seat, klass) for one in scene["heroes"])
        clauses.append(f"retired {letter}" + f" {klass}" * (count - out - scene["reserves"][seat][klass]))
    clauses += [f"hand {letter} {held['card']}" for held in scene["hand"]]
    return game.position("; ".join([*clauses, f"turn {letter}", f"round {scene['round']}"]))


def take_turn(player, rng):
    """A whole turn on a medium bot's advice. The steps with no choice are left to the board."""
    state, ply, adviser = state_on_screen(player), player.ply, ludotheque.bot("medium", seed=rng.getrandbits(32))
    (seat,) = state.to_move
    while state.to_move == (seat,):
        obvious = presenter_of(state.game).scene(state.view(seat))["obvious"]
        move = obvious or adviser.choose(state.view(seat))
        if not obvious:
            tap(player, move)
        state, ply = state.play(move), ply + 1
    player.page.wait_for_function("(ply) => document.querySelector('main').dataset.ply >= ply", arg=ply)
